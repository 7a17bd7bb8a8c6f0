# An open book: a town, and a warehouse that can be explored in any order. Read it for shops, a pack, an
# ally, spells, decks, routines, a foe with phases, a typed name, pictures, and other adventures' keepsakes.
#
# A strand is either a day or a try at the Gale. A door costs an hour, and stairs and shops cost nothing. What
# a room offers are rivals: each leads back out to its floor.
title: Weather in Bond
author: The Lonehand project
summary: >-
  Five floors of other people's weather, and a gale in the attic that has nearly chewed through its rope. You
  have come to take stock.
picture:
  file: pictures/underlee.svg
  alt: A tall warehouse stands over a small town. Every roof but its own is roped down.
house_rules: {tens_succeed: true}
start: underlee
death: carried_forward
status: 'Strands: {strands}. Hours of light: {hours}. Gale: {gale_left} of 10. Shillings: {amount(shillings)}'
pack: 4

vars:
  strands: {start: 3, min: 0, max: 5}
  hours: {start: 6, min: 0, max: 8}
  gale_left: {start: 10, min: 1, max: 10}  # its wounds last from one fight to the next
  # These two are dealt afresh in each game.
  wind: {start: 1, min: 1, max: 3}
  key_at: {start: 1, min: 1, max: 3}
  with_hurn: false
  with_pet: false
  pet: Tuppence  # the player types another
  dressed: false  # by the nurse, today
  knows_end: false
  knows_hitch: false
  knows_damage: false
  peachey_found: false
  abated: false
  cowl_set: false
  louvres_shut: false
  hoist_works: false
  loft_open: false
  caught_it: false

define:
  northerly: wind == 1
  westerly: wind == 2
  southerly: wind == 3
  duty: 5 if abated else 14
  hurt: health < max_health
  winded: gale_left <= 5
  # Only prose reads this, so it costs a proof nothing.
  rooms_seen: >-
    count(visited(weighing_hall), visited(counting_house), visited(long_room), visited(windfalls),
    visited(mess), visited(forge), visited(hoist), visited(vaults), visited(fog_vault), visited(in_the_fog),
    visited(cistern), visited(dew_room), visited(frost_vault), visited(snow_store), visited(thunder_cellar),
    visited(gallery), visited(afternoon), visited(sundays), visited(funerals), visited(board_room),
    visited(cage), visited(sick_bay), visited(ropewalk), visited(knotting_room), visited(schoolroom),
    visited(trimmings), visited(doldrums), visited(cord_store), visited(top_landing), visited(leads),
    visited(roost), visited(cowl), visited(jar_room), visited(great_loft), visited(complaints),
    visited(forecasts), visited(kennels), visited(prodigies), visited(nights), visited(foreign))

routines:
  hour:
    - set: {hours: hours - 1}
  # Each floor does this before its menu, so no door is opened with no hour to pay for it.
  daylight:
    - {if: hours == 0, go: dusk}
  tire_the_gale:
    - set: {gale_left: gale_left - 2}
    - take_stock
  take_stock:
    - text: >-
        You make a note. *Lot One: {gale_left} of 10.*
        {"At that rate a person could walk in." if winded else ""}

sheet:
  - >-
    **The stock book.** Rooms entered: {rooms_seen} of 40. The wind is {"north" if northerly else "west" if
    westerly else "south"}. A door takes an hour, for one job behind it. A day has six hours, and a night
    takes a strand.
  - >-
    *To tie it:* wear it down. It stays tired from one try to the next. Its Health is {gale_left} of 10, and
    at 5 you can walk into the eye.
  - >-
    *To clear it:* a docket from the Long Room ({"got" if has(docket) else "not got"}), and the cowl turned to
    the moor ({"done" if cowl_set else "not done"}).
  - if: not loft_open and not has(loft_key)
    text: >-
      *The loft key:* {"somewhere cold" if key_at == 1 else "the directors had it" if key_at == 2 else
      "something gilt flew off with it"}.
  - if: knows_end
    text: >-
      *To finish it:* find its end, and carry that into the eye.
  - if: with_pet
    text: >-
      *Not on the inventory:* one small wind, answering to {pet}.

deeds:
  took_stock: Took stock at Thrower's Bond, and left Underlee its roofs.
  tied_the_gale: Tied the Candlemas Gale.
  cleared_the_gale: Got a gale through Customs.
  ended_the_gale: Gave the Candlemas Gale its end back.
  brought_in_the_washing: Brought in Mrs Hurn's washing.
  found_Mr_Peachey: Led an officer of Excise out of a fog.
  let_out_the_afternoon: Persuaded Mr Lovick to let it get to evening.
  signed_all_correct: Signed for a gale without looking at it.

items:
  shillings: {name: shillings, stack: 30, carried: 5, keepsake: true}
  # Spells. Each is used up when it is untied.
  squall: {name: squall, text: In tarred twine. Hold it with the loop away from you., stack: 2, price: 3}
  june: {name: half-hour of June, text: In yellow wool. It is warm in the pocket., stack: 2, price: 2}
  calm: {name: flat calm, text: 'In grey silk, and heavier than it looks.', price: 6}
  # Whatever has a weight takes room in the pack. `rope`, `lantern` and `crowbar` are shared items.
  prop:
    name: clothes prop
    text: Eight feet of ash with a fork at the end. The only weapon ever devised against wind.
    weight: 2
    weapon: melee
    damage: 1
    price: 3
  boots:
    name: loftman's boots
    text: Soled with lead. You will not be blown over, or mistaken for a cat.
    weight: 4
    armour: 1
    hinders: {stealth: 2}
    price: 4
  weathercock: {name: gilt weathercock, text: It keeps trying to face the other way., weight: 3}
  rainbow:
    name: remnant of rainbow
    text: A yard and a half, a little faded along the fold. A storm that sees it thinks that it must be over.
    weight: 1
  thunderbolt: {name: thunderbolt, text: 'Like a black carrot. Still ticking, and good to throw.', weight: 2}
  dew: {name: quart of May dew, text: Ladies pay for it by the spoon., weight: 1}
  cold:
    name: streaming cold
    text: It is somebody else's, from the winter before last.
    hinders: {stealth: 2, persuasion: 1, performance: 2}
  loft_key: {name: loft key, text: 'The label says LOT 1, and under that, in pencil, DON''T.'}
  docket: {name: Excise docket, text: 'One gale, used. Duty paid. Not to be consumed on the premises.'}
  small_wind:
    name: small wind
    text: It sleeps in your sleeve, and will fill a sail about the size of a handkerchief.
    bonus: {boats: 1}
    keepsake: true
  storm_glass:
    name: Miss Thrower's storm glass
    text: It grows feathers the day before anything happens.
    bonus: {survival: 1}
    keepsake: true
  # What a hero may bring from the campaign. None is needed.
  harbour_badge: {from: low-water, name: harbour badge}
  oakshotts_lens: {from: the-drowned-surveyor, name: Oakshott's lens}
  wind_cord: {from: ninety-miles-dry, name: wind cord, stack: 1}
  pass_key: {from: the-perpetual, name: Company pass-key}

allies:
  hurn: {name: Mrs Hurn, if: with_hurn, force: 2, strength: 7, bonus: {resolve: 1}}

foes:
  moths: {name: The moths, plural: true, finesse: 3, force: 1, fortitude: 1, agility: 7, health: 4}
  cock: {name: The weathercock, finesse: 4, force: 2, fortitude: 1, agility: 8, health: 2}
  hen: {name: The weatherhen, finesse: 3, force: 2, fortitude: 1, agility: 7, health: 3}
  eddy: {name: The whirlwind, finesse: 3, force: 2, fortitude: 2, agility: 7, health: 3, tactic: hinder}
  peachey: {name: Mr Peachey, etiquette: 3, insight: 3}
  lovick: {name: Mr Lovick, fortitude: 2}
  gale: {name: The Gale, finesse: 3, force: 3, fortitude: 5, etiquette: 3, strength: 8, health: gale_left}

anytime:
  - say: Untie a squall
    if: has(squall)
    in_fight: only
    lose: squall
    check: {attribute: insight, difficulty: easy, tags: [magic]}
    great:
      text: It comes out all in one piece, with hail in it.
      foe_damage: {all: 3}
    success:
      text: Four seconds of a dirty night go across the room.
      foe_damage: {all: 2}
    failure:
      text: It goes off sideways, and most of it is spent on the ceiling.
      foe_damage: 1
    botch:
      text: You had the loop toward you.
      bruise: 1
  - say: Throw the thunderbolt
    if: has(thunderbolt)
    in_fight: only
    text: It had been meaning to strike something all along.
    lose: thunderbolt
    foe_damage: 3
  - say: Untie a half-hour of June, and sit in it
    if: has(june) and health <= max_health - 2
    lose: june
    text:
      - shuffle:
          - It is about eleven in the morning, with a bee. You take off your boots.
          - Somebody has been cutting hay in this one. When it is over there is a freckle on your wrist.
          - It is an evening one, with swifts. You had forgotten that your shoulders went down so far.
    heal: 3

triggers:
  - if: with_pet and knows_end
    text: >-
      You look at {pet}, who is chasing a bit of fluff. A yard long, twenty-six years in the building, and
      frayed at one end, as if by scissors. You had been thinking about where it would sleep, at home.
  - if: strands == 1
    text: >-
      A note has begun, high up, like a wet finger on a glass. It is the last strand. Down in the town they
      are carrying the children into the crypt.

# A heist, in which failure raises an alarm and the alarm is paid for on the way out.
# Read it for a shop (a menu inside a menu), a text variable, a riddle, a tag of its own, and an
# `anytime` choice that can be used once.
id: the-perpetual
title: The Perpetual
author: The Lonehand project
summary: >-
  The Company knows the day the sea comes back, and keeps it in a safe. Tonight the Company is giving a ball.
follows: ninety-miles-dry
rules: [pool, 2d6]
house_rules: {tens_succeed: true, saved_limit: 2}
start: foreword
death: written_off
tags: [dancing]
status: 'Alarm: {alarm} of 6. Crowns: {crowns}'

vars:
  mate: nobody
  crowns: {start: 2, min: 0, max: 2}
  alarm: {start: 0, min: 0, max: 6}
  heard_riddle: false
  mate_seen: false
  promised: false
  knows_him: false

define:
  haul: count(has(date), has(easing_key), has(page))

# The pawnshop sells `fine_clothes`, `lockpicks`, `crowbar` and `cudgel`, all from content/items.yaml.
items:
  clerks-key:  # not a plain word, so expressions put it in quotes
    name: chief clerk's key
    text: It opens every door aboard but one.
  date: {name: the Date, text: 'One sheet of foolscap, with a figure at the bottom, underlined twice.'}
  easing_key:
    name: easing key
    text: A bronze crank as long as your leg, with a square socket.
    weight: 6
  canary: {name: Duchess, text: 'A canary, rather grey about the beak.'}
  sandwiches: {name: packet of sandwiches, text: Egg and cress. They are for Mr Sleath.}
  page: {name: page of the signal log, text: 'The ninth of November, in a lovely clear hand.'}
  pass_key:
    name: Company pass-key
    text: The Perpetual buys all its locks from one maker, to get the discount.
    bonus: {mechanisms: 1}
    keepsake: true

foes:
  chief_clerk: {name: Mr Tooke, finesse: 2, etiquette: 2, insight: 3}
  sleath: {name: Mr Sleath, etiquette: 3, insight: 3, fortitude: 3}
  gander: {name: The senior goose, finesse: 3, agility: 7, force: 2, fortitude: 1, health: 3, tactic: hinder}
  stoker: {name: The stoker, finesse: 3, agility: 7, force: 3, fortitude: 2, health: 4}
  jex: {name: Captain Jex, finesse: 3, agility: 9, force: 3, fortitude: 2, health: 5}

deeds:
  saved_the_canary: Went back for the canary
  burned_the_page: Put a page of the signal log in the stove
  published_the_date: Published the Date
  stole_the_easing_key: Stole the easing key

anytime:
  # Offered at every menu while its `if` holds, until it has been taken.
  - say: Send {mate} to draw them off, though they will know her face
    if: alarm >= 3 and not visited(strongroom_door)
    once: true
    text: >-
      She goes without a word. At the other end of the ship a great deal of china falls downstairs, and all
      the boots turn round. She is back in five minutes with a sleeve torn off. "One of them called me by
      name," she says.
    set: {alarm: alarm - 2, mate_seen: true}

triggers:
  - if: alarm >= 2
    text: Somewhere a speaking tube whistles, and is answered. They have begun to look for somebody.
  - if: alarm >= 4
    text: >-
      The band is still playing, but under it you can hear iron doors being shut, one after another. If the
      alarm reaches six, they will have shut them all.

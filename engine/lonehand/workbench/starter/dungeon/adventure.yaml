# yaml-language-server: $schema=.schemas/adventure.json
# A line that starts with # is a note to yourself. Lines that belong together start in the same
# column: indent with spaces, never with tabs.
title: TITLE
id: ID  # Saves know the story by this, whatever you rename. Keep it as it is.
summary: Something has moved into the salt mine, and the village would like it back.
house_rules: {tens_succeed: true}  # A 10 always succeeds, so no roll is hopeless.
status: 'Silver: {amount(silver)}'

vars:
  hired: false
  troll_left: {start: 5, min: 0, max: 5}

items:
  # A `stack` is counted. A `keepsake` goes with the hero to later adventures.
  silver: {stack: 10, carried: 6, keepsake: true}
  flask: {name: blasting flask, price: 2}
  helmet: {armour: 1, price: 4}
  plank: {price: 4}

allies:
  wren: {name: Wren, if: hired, force: 2}

foes:
  crabs: {name: The salt crabs, plural: true, finesse: 1, force: 2, fortitude: 1, health: 3}
  # Its Health is a variable, so its wounds last from one fight to the next.
  troll: {name: The troll, finesse: 2, force: 3, fortitude: 3, armour: 1, health: troll_left}

deeds:
  cleared_the_mine: Drove the troll from the salt mine

anytime:
  - say: Throw a flask
    in_fight: only
    if: has(flask)
    lose: flask
    foe_damage: 1d3

scenes:
  village:
    title: Brinewell
    text: Nobody has had salt on an egg since Easter.
    choices:
      - say: Visit the store
        shop:
          pay: silver
          sells: [helmet, flask, plank]
          buys: [helmet]
      - say: Hire Wren for 2 silver
        once: true
        if: amount(silver) >= 2
        locked: You are short.
        lose: {silver: 2}
        set: {hired: true}
      - say: Sleep at the inn for 1 silver
        if: has(silver) and health < max_health
        lose: silver
        rest: true
        heal: max_health
      - say: Go down the mine
        call: tunnel
        then: gallery
      - say: Move away
        go: gone

  # Any passage can `call` this scene. `return` goes on along that passage, and `leave` abandons it.
  tunnel:
    random:
      - {weight: 2, text: The tunnel is quiet., return: true}
      - text: The floor gets up on a great many legs.
        fight: crabs
        success: {text: They had been collecting buttons and coins., gain: {silver: 1d3}, return: true}
        failure: {leave: village}

  gallery:
    title: The white gallery
    text: The walls glitter. Beyond a crust of salt over deep brine, something is licking them.
    choices:
      - say: Go on to the face
        do: {if: has(plank) or visited(face), go: face}
        roll: 1d6 >= 3  # Dice of your own, which are the same for every hero.
        success: face
        failure: {text: 'The crust gives, and the brine takes you out to sea.', go: gone}
      - say: Climb back up
        go: village

  face:
    text: {if: troll_left == 5, text: A troll looks round., else: The troll is still nursing its bruises.}
    fight:
      foes: [troll]
      # An action takes the place of the hero's attack.
      actions:
        - say: Knock out the pit prop
          once: true
          check: {attribute: insight}
          success: {text: The roof lands where you meant it to., foe_damage: 3}
          failure: {text: The roof is even-handed., foe_damage: 1, bruise: 1}
      # After each round, every event whose `if` is true happens.
      events:
        - if: foe_health <= 2 and hired
          text: The troll roars, and Wren remembers an appointment.
          set: {hired: false}
    success: salted
    failure: {set: {troll_left: foe_health}, go: gallery}

  salted:
    text: The troll leaves by a new exit. That night, everything is oversalted.
    deed: cleared_the_mine
    end: win

  gone:
    text: You hear that they have taken to pepper.
    end: loss

# yaml-language-server: $schema=.schemas/adventure.json
# A line that starts with # is a note to yourself. Lines that belong together start in the same
# column: indent with spaces, never with tabs.
title: TITLE
id: ID  # Saves know the story by this, whatever you rename. Keep it as it is.
summary: The doctor lives beyond the moor, and you have until dark.
house_rules: {tens_succeed: true}  # A 10 always succeeds, so no roll is hopeless.
status: "It is {hour} o'clock. Luck {luck}. In hand: {in_hand}."

vars:
  hour: {start: 1, min: 1, max: 7}
  hunger: {start: 0, min: 0, max: 3}
  luck: {start: 8, min: 2, max: 8}
  in_hand: nothing
  dial: {start: 0, min: 0, max: 99}

items:
  pasty: {name: cold pasty, carried: true}
  # An item with an `if` helps only while that is true.
  crook: {name: shepherd's crook, weapon: melee, damage: 1, if: in_hand == "crook"}

foes:
  ram: {name: The ram, finesse: 2, force: 2, fortitude: 2, health: 3}

# Any step can run a routine with `do`.
routines:
  walk:
    - set: {hour: hour + 1, hunger: hunger + 1}
    - {if: hunger == 3, text: Your legs are going., bruise: 1}
    - {if: hour == 7, go: dark}

anytime:
  - {say: Eat the pasty, if: has(pasty) and hunger >= 2, lose: pasty, set: {hunger: 0}, heal: 1}
  - {say: Take up the crook, if: has(crook) and in_hand != "crook", set: {in_hand: crook}}

scenes:
  stile:
    title: The stile
    text: The path forks. One way is wet, and the other has a ram on it.
    choices:
      - {say: Look in the shepherd's hut, once: true, do: walk, go: hut}
      - {say: Cross the bog, do: walk, go: bog}
      - say: Cross the pasture
        do: walk
        fight: ram
        success: gate
        failure: stile
        beaten: {text: You come round some time later., do: walk, go: stile}

  hut:
    text: There is a crook behind the door, and somebody has chalked GATE 41 on the wall.
    gain: crook
    menu: stile

  bog:
    text: Test your luck.
    # `roll` throws dice of your own, against numbers of your own.
    roll: 2d6 <= luck
    success: {text: The tussocks hold., set: {luck: luck - 1}, go: gate}
    failure: {text: It takes an hour to get your boot back., set: {luck: luck - 1}, do: walk, go: stile}

  gate:
    title: The doctor's gate
    text: It has a padlock with two dials.
    choices:
      - say: Set the dials
        input: dial
        clue: {if: visited(hut), value: 41}  # Tells `lonehand odds` what a reader would know.
        then:
          do: [{if: dial == 41, go: doctor}, {text: It stays shut.}, walk]
      - say: Climb the wall
        do: walk
        check: {attribute: finesse, difficulty: hard}
        success: doctor
        failure: {text: The ivy comes away in your hand., bruise: 1}

  doctor:
    text: The doctor reaches for her bag, and says that there is a perfectly good road.
    end: win

  dark:
    text: Night comes down on the moor, and you sit under a wall until it is over.
    end: loss

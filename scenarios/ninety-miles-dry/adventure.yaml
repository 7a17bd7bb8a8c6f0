# A journey on dwindling water. Read it for `call` and `return` (the nightly camp), `random`,
# text that varies, the three kinds of weapon, load, strain, and a drink that works in a fight.
title: Ninety Miles Dry
author: The Lonehand project
summary: Sail a cart due east across the sea bed until you find the sea. Take more water than you think.
follows: the-drowned-surveyor
house_rules: {tens_succeed: true}
start: yard
death: bones
status: 'Water: {water} {"day" if water == 1 else "days"}'

vars:
  water: {start: 6, min: 0, max: 8}
  with_davy: false
  has_word: false

define:
  bruise: min(1, health - 1)
  water_home: 4 if with_davy else 3

items:
  # Weight matters under 2d6 only: more than the hero's Strength is a load.
  harpoon: {name: harpoon, text: It is meant to be thrown., weight: 3, weapon: missile, damage: 1}
  tarpaulin: {name: tarpaulin, text: 'Shade by day, dew by night, and a dead weight always.', weight: 7, bonus: {survival: 2}}
  rum: {name: flask of rum, text: Keziah's. There is one good swallow in it.}
  wind_cord:
    name: wind cord
    text: A yard of tarred line with a squall in every knot. Point it before you pull.
    weapon: spell
    damage: 1
    bonus: {magic: 1}
    keepsake: true

foes:
  # Attributes may be given in either ruleset's terms. These two use 2d6's.
  picker: {name: The wreck-picker, strength: 6, agility: 6, mind: 6, personality: 6, health: 3}
  pickers_dog: {name: His dog, strength: 4, agility: 6, mind: 4, health: 2}
  conger: {name: The conger, finesse: 2, force: 3, fortitude: 3, insight: 2, health: 5}
  larwood: {name: Mrs Larwood, etiquette: 3, insight: 3, fortitude: 3}

anytime:
  # With `in_fight`, it can also take the place of the hero's action in a fight.
  - say: Drink the rum
    if: has(rum) and health < max_health
    in_fight: true
    text: It goes down like a lit rope.
    lose: rum
    heal: max_health // 2

scenes:
  # Each leg of the journey calls this scene, and goes on with its own `then` at `return`.
  camp:
    text:
      # A shuffle shows its entries in any order; a cycle goes round and round.
      - shuffle:
          - >-
            You camp in the lee of an anchor as tall as a house. Keziah says goodnight to the yacht, and then
            to you.
          - You camp on a bed of cockles that runs to the horizon. All night, as they cool, they click.
          - You camp inside a whale. It is a good deal like a chapel, and you find that you are both whispering.
          - >-
            You camp on bare ribbed sand. The ripples are just as the last wave left them, and it seems rude
            to lie on them.
      - cycle:
          - Supper is biscuit.
          - Supper is biscuit, the other way up.
    branch:
      - if: water > 0
        text: Keziah measures out the day's water with her thumb in the mug, and licks the thumb.
        set: {water: water - 1}
        rest: true
        return: true
      - text: >-
          There is nothing to drink. Your tongue feels like something that you have been asked to hold for a
          friend. Many more nights of this will kill you.
        damage: 1
        return: true

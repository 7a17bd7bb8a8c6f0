# A journey on dwindling water. Read it for `call` and `return` (the nightly camp), `random`,
# text that varies, missile and spell weapons, load, strain, and a drink that works in a fight.
title: Ninety Miles Dry
author: The Lonehand project
summary: Sail a cart due east across the sea bed until you find the sea. Take more water than you think.
follows: the-drowned-surveyor
house_rules: {tens_succeed: true}
start: foreword
death: bones
status: 'Water: {water} {"day" if water == 1 else "days"}'

vars:
  water: {start: 6, min: 0, max: 8}
  with_davy: false
  has_word: false
  expected: false  # the Company knows that somebody went out, and will be ready

define:
  water_home: 4 if with_davy else 3

items:
  # Weight matters under 2d6 only: more than the hero's Strength is a load.
  harpoon: {name: harpoon, text: It is meant to be thrown., weight: 3, weapon: missile, damage: 1}
  tarpaulin:
    name: tarpaulin
    text: Shade by day, dew by night, and a dead weight always.
    weight: 7
    bonus: {survival: 2}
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
  picker: {name: The wreck-picker, strength: 7, agility: 7, mind: 6, personality: 6, health: 3}
  pickers_dog: {name: The picker's dog, strength: 6, agility: 8, mind: 4, health: 2}
  conger: {name: The conger, finesse: 3, agility: 8, force: 3, fortitude: 3, insight: 2, health: 5}
  larwood: {name: Mrs Larwood, etiquette: 3, insight: 3, fortitude: 3}

deeds:
  saw_the_Stand: Found the sea, and reported it
  spoke_with_Abel: Told Abel Ludkin how late he is
  brought_Davy_home: Brought Davy Scarfe home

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
      # With `once`, an entry is passed over after its first time.
      - if: has(tarpaulin) and water <= 3
        once: true
        text: >-
          The night is cold and clear, and in the morning there are five pints of dew in the tarpaulin. It
          tastes of tar. The casks stay shut.
        rest: true
        return: true
      - if: water > 0
        text: Keziah measures out the day's water with her thumb in the mug, and licks the thumb.
        set: {water: water - 1}
        rest: true
        go: small_hours
      - text: >-
          There is nothing to drink. Your tongue has swollen, and neither of you sleeps. Much more of this
          will kill you.
        bruise: 2
        return: true

  # The call is still open here. Each entry is told once at most, and `otherwise` serves when both are used.
  small_hours:
    random:
      - once: true
        text:
          - >-
            You wake in the dark. Keziah is sitting up with the chart on her knees, moving a finger over it,
            and murmuring. She is bringing a ship in. She gives the helm orders and the soundings, allows for
            the set of the flood across the bar, and wishes the captain good night.
          - >-
            "Dad made me do it every evening," she says, without turning round. "So as not to lose the way of
            it. He did it the night he died. He put her on the Scaup, first time ever, and he looked at me,
            and I said, *No, Dad, she's cleared it.*" She rolls up the chart. "She hadn't."
        return: true
      - once: true
        text:
          - >-
            Some time after midnight the ground drops under your blanket, like a missed stair. All round you,
            for miles, there is a tiny crackling. You light the lamp. Every dry shell in the sand has opened,
            thousands on thousands of them, all dead these thirty years and all facing east.
          - They stay so for as long as it takes to say a short grace. Then they shut.
          - >-
            "I didn't see that," says Keziah, "and nor did Maud."
        return: true
    otherwise:
      text: Nothing wakes you. You dream of taps.
      return: true

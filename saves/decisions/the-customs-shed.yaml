# The adventure that the samples beside it were made in. It is frozen with them: do not edit it.
title: The Customs Shed
status: 'Stamps: {stamps}. Tide: {tide}.'
death: drowned

vars:
  stamps: 0
  debt: {start: 2, min: -3, max: 5}
  tide: low
  alarm: false

items:
  salve: {name: pot of salve, carried: true}
  hook: {name: bale hook, weapon: melee, damage: 1}
  sling: {name: sling, weapon: missile}
  charm: {name: storm charm, weapon: spell, damage: 2}
  seal: {name: lead seal, keepsake: true, bonus: {persuasion: 1}}

foes:
  dog: {name: Dog, finesse: 4, force: 2, fortitude: 2, health: 6}
  porter: {name: Porter, finesse: 3, force: 2, fortitude: 3, health: 9}
  clerk: {name: Clerk, finesse: 1, force: 3, fortitude: 2, etiquette: 3, health: 9, tactic: hinder}

anytime:
  - say: Use the salve
    if: has(salve)
    in_fight: true
    lose: salve
    set: {stamps: stamps + 100}
    treat: true
    text: The pot is empty.
  - say: Open your notebook
    if: stamps == 0
    choices:
      - {say: Note the tide, set: {tide: turning}, menu: shed}
      - {say: Shut it, go: shed}
  - say: Ring for the office
    once: true
    call: office
    then: {text: You hang up the bell., set: {debt: debt + 1}}

triggers:
  - if: alarm
    text: The watchman looks in.
    choices:
      - {say: Wave, set: {debt: debt - 4}, go: shed}
      - say: Hide
        check: {attribute: finesse, tags: [stealth]}
        success: {text: He goes away., go: shed}
        failure: {text: He takes your name., set: {stamps: stamps - 7}, go: shed}

scenes:
  shed:
    title: The shed
    text:
      - sequence: [The door sticks., The door gives., The door is off.]
      - cycle: [A gull lands., A gull leaves.]
      - shuffle: [Tar., Tea., Tallow., Tobacco.]
    choices:
      - say: Open the crate
        once: true
        gain: [hook, sling, charm, seal]
        deed: opened_the_crate
        set: {tide: high, stamps: stamps + 1}
        go: shed
      - {say: Kick the gong, set: {alarm: true}}
      - {say: Try the safe, go: safe}
      - say: Go to the office
        call: office
        then: {text: You are back among the bales., go: shed}
      - say: Read the manifest
        check: {attribute: insight, tags: [investigation]}
        great: {text: It is forged., set: {stamps: stamps + 3}}
        success: {text: It is wrong., set: {stamps: stamps + 2}}
        failure: {text: It is long.}
      - {say: Fall off the ladder, bruise: 2, strain: 1}
      - say: Sleep
        set: {stamps: stamps + 10}
        rest: true
        text: You wake stiff.
      - {say: Go to the yard, go: yard}
      - {say: Show the seal, if: has(seal), locked: You have none., go: cleared}
      - {say: Walk off the quay, damage: 99}

  safe:
    text: The lock wants a word.
    ask:
      - {answer: tariff, text: It opens., set: {debt: 0}, go: shed}
    otherwise: {text: It stays shut., go: shed}

  office:
    text: Ledgers to the ceiling.
    choices:
      - say: Go down to the cellar
        call: cellar
        then: {text: You climb up again., set: {stamps: stamps + 20}}
      - {say: Leave the office, return: true}

  cellar:
    text: It smells of brandy.
    choices:
      - say: Fight the cellar dog
        fight: dog
        success: {return: true}
        failure: {return: true}
      - {say: Leave the cellar, return: true}

  yard:
    text: They are all waiting.
    choices:
      - say: Fight them all
        fight: {foes: [dog, porter, clerk]}
        success: cleared
        failure: shed
        beaten: {text: They leave you in the mud., go: shed}
      - say: Fight the porters
        fight: {foes: [porter, porter]}
        success: cleared
        failure: shed
      - say: Fight the clerk
        fight: {foes: [clerk], escape: false}
        success: cleared
      - say: Argue with the clerk
        contest: {attribute: etiquette, against: clerk, needs: 6}
        success: cleared
        failure: shed

  cleared: {title: Cleared, text: 'You owe {debt}.', deed: cleared_customs, end: win}
  drowned: {title: Drowned, text: 'The tide was {tide}.', end: death}

scenes:
  wander:
    random:
      - {weight: 9, return: true}
      - text: A goblin comes round the corner.
        fight: goblin
        success: &purse {gain: {gold: 1d6}, return: true}
        failure: &flee {text: You run until you see daylight., leave: mouth}
      - {text: Bones assemble themselves., fight: bones, success: *purse, failure: *flee}
      - {text: The ceiling drips on purpose., fight: ooze, success: {return: true}, failure: *flee}
  mouth:
    title: The Barrow Mouth
    text: Two stones and a lintel.
    choices:
      - {say: Go in, go: hall}
      - {say: Back to town, go: town}
  hall:
    title: Pillared Hall
    text: Ways lead north, east and west.
    choices:
      - {say: North, call: wander, then: crossing}
      - {say: East, branch: [{if: visited(guardroom), go: guardroom}, guards]}
      - {say: West, call: wander, then: well}
      - {say: Out, go: mouth}
  guards:
    text: Two goblins look up from their dice.
    choices:
      - say: Fight them
        fight: {foes: [goblin, goblin], actions: {say: Overturn the table, once: true, foe_damage: {all: 1}}}
        success: &stakes {text: You take a key and the stakes., gain: {iron_key: 1, gold: 12}, go: guardroom}
        failure: hall
      - say: Cast Sleep
        if: sleeps > 0
        set: {sleeps: sleeps - 1}
        check: {attribute: insight, tags: magic}
        success: *stakes
        failure: {text: They yawn and draw knives.}
      - {say: Back away, go: hall}
  guardroom:
    title: Guardroom
    text: The dice lie where they fell.
    choices:
      - {say: East, go: armoury}
      - {say: West, go: hall}
  armoury:
    title: Armoury
    text: Rust in racks.
    choices:
      - say: Pick the chest
        once: true
        check: {attribute: finesse, difficulty: hard, tags: mechanisms}
        success: {gain: {gold: 20}}
        failure: {text: A needle., damage: 2}
      - {say: West, go: guardroom}
  well:
    title: Well Room
    text: A shaft goes down.
    choices:
      - say: Climb down
        check: {attribute: finesse, difficulty: tricky, tags: athletics}
        success: cistern
        failure: {text: You arrive early., damage: 2, go: cistern}
      - {say: Sound the shaft with the bone key, if: has(bone_key), text: Deep., lose: bone_key, doomed: true}
      - {say: North, go: fungus}
      - {say: East, go: hall}
  cistern:
    title: Cistern
    text: Black water.
    choices:
      - {say: Take the jade idol, once: true, gain: idol}
      - say: Follow the drain
        branch:
          - {if: visited(larder), go: larder}
          - text: The drain is curtained with silk, and only wide enough for one.
            fight: {foes: spider, alone: true, events: {if: round == 3, text: It stops for a snack., foe_heal: 1}}
            success: larder
            failure: cistern
      - {say: Climb up, go: well}
  larder:
    title: The Spider's Larder
    text: Bundles hang in rows.
    choices:
      - {say: Cut one down, once: true, gain: bone_key}
      - {say: Back, go: cistern}
  fungus:
    title: Fungus Garden
    text: Everything glows a little.
    choices:
      - {say: Eat one, once: true, random: [{text: Wonderful., heal: 3}, {text: Not wonderful., damage: 2}]}
      - {say: East, call: wander, then: crossing}
      - {say: South, go: well}
  crossing:
    title: Crossing
    text: An iron door stands north.
    choices:
      - {say: Unlock the iron door, if: has(iron_key) and not iron_open, lose: iron_key, set: {iron_open: true}}
      - say: Force the iron door
        if: not iron_open
        check: {attribute: force, difficulty: desperate, tags: breaking}
        success: {set: {iron_open: true}}
        failure: {damage: 1}
      - {say: North, if: iron_open, locked: The door is shut., branch: [{if: ogre_left == 0, go: bridge}, ogre]}
      - {say: East, go: library}
      - {say: West, go: fungus}
      - {say: South, call: wander, then: hall}
  library:
    title: Library
    text: Lead tablets.
    choices:
      - say: Read them
        once: true
        check: {attribute: insight, difficulty: tricky, tags: lore}
        success: {text: A word against cold., set: {warded: true}}
        failure: {text: Accounts.}
      - {say: East, go: shrine}
      - {say: West, go: crossing}
  shrine:
    title: Shrine
    text: A god with no face left.
    choices:
      - say: Pray
        once: true
        text: For what?
        ask: {mentions: [health, healing, strength, life], heal: max_health}
        otherwise: {text: The god does what it can., heal: 2}
      - {say: West, go: library}
  ogre:
    text: An ogre sits on the bridge.
    fight: ogre
    success: {set: {ogre_left: 0}, gain: {gold: 25}, go: bridge}
    failure: {set: {ogre_left: foe_health}, go: crossing}
  bridge:
    title: Bridge
    text: It is a long way down.
    choices:
      - {say: North, call: wander, then: gallery}
      - {say: South, go: crossing}
  gallery:
    title: Gallery of Queens
    text: Seven statues, all cross.
    choices:
      - {say: East, go: forge}
      - {say: North, go: antechamber}
      - {say: South, go: bridge}
  forge:
    title: Cold Forge
    text: {if: has(runeblade), text: The anvil has a slot in it., else: A blade stands in the anvil.}
    choices:
      - say: Draw it
        if: not has(runeblade)
        check: {attribute: force, difficulty: hard}
        success: {gain: runeblade, deed: drew_runeblade}
        failure: {text: It bites., damage: 1}
      - {say: West, go: gallery}
  antechamber:
    title: Antechamber
    text: A door of knuckles.
    choices:
      - {say: Enter the tomb, if: has(bone_key), locked: It is locked., go: tomb}
      - {say: South, go: gallery}
  tomb:
    title: The Tomb
    text: {if: orm_left > 5, text: Orm sits up., else: What is left of Orm hangs in the air.}
    fight:
      foes: orm
      difficulty: {if: foe_health <= 5, value: 1, why: there is little left to hit}
      actions:
        - {say: Kick the brazier over him, once: true, check: force, success: {foe_damage: 3}, failure: {text: It rocks.}}
      events:
        - if: foe_health <= 5
          once: true
          text: The body falls. The king does not. He breathes out winter.
          check: {attribute: fortitude, difficulty: hard, bonus: {if: warded, value: 3, why: the word against cold}}
          success: {text: It goes by you.}
          failure: {damage: 2}
    success: victory
    failure: {set: {orm_left: foe_health}, go: antechamber}

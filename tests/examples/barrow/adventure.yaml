title: The Barrow of King Orm
id: barrow-of-orm
summary: A town, a hole in a hill, and a king who will not lie down.
house_rules: {tens_succeed: true}
status: 'Gold {amount(gold)} | Potions {amount(potion)} | Bolt {bolts} Mend {mends} Sleep {sleeps}'
sheet: {if: warded, text: You know a word against cold.}
pack: 5
vars:
  bolts: {start: 2, min: 0, max: 2}
  mends: {start: 1, min: 0, max: 1}
  sleeps: {start: 1, min: 0, max: 1}
  ogre_left: {start: 8, min: 0, max: 8}
  orm_left: {start: 11, min: 0, max: 11}
  hired: false
  iron_open: false
  warded: false
items:
  gold: {stack: 100, carried: 30, keepsake: true}
  potion: {stack: 3, price: 10, keepsake: true}
  dagger: {weapon: melee, damage: 1, weight: 1, price: 8}
  sword: {weapon: melee, damage: 2, weight: 2, price: 20}
  leather: {name: leather jerkin, armour: 1, weight: 1, price: 12}
  mail: {name: chain mail, armour: 2, weight: 3, price: 40}
  rope: {bonus: {athletics: 1}, weight: 2, price: 4}
  lantern: {bonus: {lore: 1}, weight: 1, price: 6}
  lockpicks: {bonus: {mechanisms: 2}, weight: 1, price: 10}
  idol: {name: jade idol, weight: 2, price: 70, hinders: {athletics: 2}}
  runeblade: {name: Orm's runeblade, weapon: melee, damage: 3, weight: 2, keepsake: true}
  crown: {name: crown of Orm, keepsake: true, bonus: {leadership: 2}}
  iron_key: {name: iron key}
  bone_key: {name: bone key}
allies:
  hob: {name: Hob, if: hired, force: 3}
foes:
  goblin: {name: The goblin, finesse: 2, force: 2, fortitude: 1, health: 2}
  bones: {name: The bones, plural: true, finesse: 2, force: 2, fortitude: 2, health: 3}
  ooze: {name: The ooze, finesse: 1, force: 3, fortitude: 3, tactic: hinder}
  spider: {name: The spider, finesse: 3, force: 2, fortitude: 2, health: 4}
  ogre: {name: The ogre, finesse: 2, force: 4, fortitude: 3, health: ogre_left}
  orm: {name: King Orm, finesse: 3, force: 3, fortitude: 3, health: orm_left}
deeds:
  slew_orm: Laid King Orm to rest
  drew_runeblade: Drew the runeblade from the anvil
anytime:
  - {say: Drink a potion, in_fight: true, if: has(potion) and health < max_health, lose: potion, heal: 4}
  - {say: Cast Mend, in_fight: true, if: mends > 0 and health < max_health, set: {mends: mends - 1}, heal: 3}
  - {say: Cast Firebolt, in_fight: only, if: bolts > 0, set: {bolts: bolts - 1}, foe_damage: 1d3 + 1}
scenes:
  intro:
    text: King Orm has been dead three hundred years, and has lately taken to walking it off.
    go: town
  town:
    title: Ormsby
    text: One street, one inn, one shop.
    choices:
      - say: The shop
        text: Mother Gudge has sold all this before, some of it twice.
        shop:
          pay: gold
          sells: [dagger, sword, leather, mail, rope, lantern, lockpicks, potion]
          buys: [dagger, sword, leather, mail, rope, lantern, lockpicks, idol]
      - {say: The inn, go: inn}
      - {say: The barrow, go: mouth}
      - {say: Give up adventuring, if: visited(mouth), go: retire}
  inn:
    title: The Sleeping King
    text: The beds are cheap and inhabited.
    choices:
      - say: Take a bed (5 gold)
        if: amount(gold) >= 5
        locked: You are short.
        lose: {gold: 5}
        set: {bolts: 2, mends: 1, sleeps: 1}
        rest: true
        heal: max_health
      - {say: Hire Hob (15 gold), if: amount(gold) >= 15 and not hired, lose: {gold: 15}, set: {hired: true}}
      - {say: Leave, go: town}
  victory: {text: The crown rolls to your feet. The hill is only a hill again., gain: crown, deed: slew_orm, end: win}
  retire: {text: You take up turnips., end: loss}

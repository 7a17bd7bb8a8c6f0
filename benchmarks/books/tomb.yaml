title: The Tomb
vars:
  hired: true
  bolts: {start: 2, min: 0, max: 2}
  orm_left: {start: 8, min: 0, max: 8}
items:
  mail: {armour: 1, carried: true}
allies:
  hob: {name: Hob, if: hired, force: 3}
foes:
  orm: {name: King Orm, health: orm_left, armour: 1}
anytime:
  - {say: Cast Firebolt, in_fight: only, if: bolts > 0, set: {bolts: bolts - 1}, foe_damage: 1d3}
scenes:
  stairs:
    choices: [{say: Go down, go: tomb}]
  tomb:
    fight:
      foes: [orm]
      actions:
        - say: Kick the brazier over him
          once: true
          check: {attribute: force}
          success: {foe_damage: 3}
          failure: {text: It rocks and stays.}
      events:
        - {if: foe_health <= 3, once: true, text: He throws Hob at the wall., set: {hired: false}}
        - {if: round == 6, go: buried}
    success: crowned
    failure: {set: {orm_left: foe_health}, go: stairs}
  crowned: {end: win}
  buried: {end: loss}

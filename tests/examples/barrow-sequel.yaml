title: The Heir of Orm
follows: barrow-of-orm
items:
  gold: {from: barrow-of-orm, stack: 999}
  crown: {from: barrow-of-orm, name: crown of Orm, price: 200}
  runeblade: {from: barrow-of-orm, name: Orm's runeblade}
  horse: {price: 10, keepsake: true}
scenes:
  gate:
    text:
      - {if: has(crown), text: You still wear the crown.}
      - {if: has(runeblade), text: The runeblade hums.}
    shop: {pay: gold, sells: horse, buys: [crown, {item: runeblade, price: 40}]}
    then: fin
  fin: {end: win}

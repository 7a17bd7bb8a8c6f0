title: The Lamplighter
id: lamplighter
heroes:
  - {name: Wick, rules: 2d6, summary: Knows every roof., training: [Blacksmith, Drover]}
visitors: false
scenes:
  street:
    text: '{hero} shoulders the ladder.'
    choices: [{say: Light the lamp, go: lit}]
  lit: {end: win}

# yaml-language-server: $schema=.schemas/playthrough.json
#
# A playthrough plays the adventure for you, and says if an edit has broken it: run `lonehand test`.
# To make another, play with `lonehand play . --record second.play.yaml`.
adventure: adventure.yaml
hero: [mara, bram]  # It runs once for each. Mara plays by the pool rules, and Bram by 2d6.
steps:
  - choose: Look in the shepherd's hut
  - choose: Cross the bog
    dice: [3, 4]  # 7, which is lucky.
  - expect: {scene: gate, holds: [hour == 3, luck == 7]}
  - choose: Set the dials
  - choose: '41'
  - expect: {ending: doctor}

# yaml-language-server: $schema=.schemas/playthrough.json
#
# A playthrough plays the adventure for you, and says if an edit has broken it: run `lonehand test`.
# To make another, play with `lonehand play . --record second.play.yaml`.
adventure: adventure.yaml
hero: [mara, bram]  # It runs once for each. Mara plays by the pool rules, and Bram by 2d6.
steps:
  - choose: Visit the store
  - choose: Buy blasting flask
  - choose: Leave
  - choose: Hire Wren
  - expect: {has: {silver: 2, flask: 1}}
  - choose: Go down the mine
    pick: 2  # The second entry of the `random`.
    force: success  # No dice: the fight is just won.
    dice: 3  # For the `1d3`.
  - expect: {scene: gallery, has: {silver: 5}}
  - choose: Go on to the face
    force: [success, success]  # The roll, and then the fight.
  - expect: {ending: salted}

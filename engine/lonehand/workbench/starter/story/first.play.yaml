# yaml-language-server: $schema=.schemas/playthrough.json
#
# A playthrough plays the adventure for you, and says if an edit has broken it: run `lonehand test`.
# To make another, play with `lonehand play . --record second.play.yaml`.
adventure: adventure.yaml
hero: [mara, bram]  # It runs once for each. Mara plays by the pool rules, and Bram by 2d6.
steps:
  - expect: {scene: landing, lacks: [Blow the horn]}
  - choose: Look in the ferryman's hut
  - expect: {says: brass mouthpiece, holds: found_horn, offers: [Blow the horn]}
  - choose: Swim for it
    force: success  # No dice: the check just succeeds.
  - expect: {ending: across}

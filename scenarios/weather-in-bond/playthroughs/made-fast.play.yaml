# A squall takes the Gale below 6, which opens the eye. Its wounds last.
adventure: ../adventure.yaml
hero: [Oda, Bram]
from: great_loft
set: {squall: true, gale_left: 6, loft_open: true}
seed: 1
steps:
  - choose: Fight your way in
  - {choose: Untie a squall, force: success}
  - expect: {scene: the_eye, holds: [gale_left == 4, not has(squall)], lacks: Guess, says: still somewhere in the building}
  - choose: Drop through the cable hole
  - {choose: Up to the top landing, pick: 1}
  - choose: The door of the great loft
  - expect: {says: low and ragged, lacks: Fight your way in}
  - choose: Walk in
  - {choose: Haul the knot tight, force: success}
  - expect: {ending: made_fast, hero: {deeds: [tied_the_gale]}}

# A squall takes the front of the Gale down to 5, which opens the eye. Its wounds last.
adventure: ../adventure.yaml
hero: [Oda, Bram]
from: great_loft
set: {squall: true, gale_left: 7, loft_open: true}
seed: 1
steps:
  - choose: Fight your way in
  - {choose: Untie a squall, force: success}
  - expect: {scene: the_eye, holds: [gale_left == 5, not has(squall)]}
  - choose: Drop through the cable hole
  - {choose: Up to the top landing, pick: 1}
  - choose: The door of the great loft
  - expect: {says: low and ragged, lacks: Fight your way in}
  - choose: Walk in
  - {choose: Haul the knot tight, force: success}
  - expect: {ending: made_fast, hero: {deeds: [tied_the_gale]}}

# The Gale gets Health back only with a reason given.
adventure: ../adventure.yaml
hero: [Oda, Bram]
from: great_loft
set: {squall: true, loft_open: true}
seed: 1
steps:
  - choose: Fight your way in
  - choose: Untie a squall
  - expect: {says: the Gale gets its breath back through them}

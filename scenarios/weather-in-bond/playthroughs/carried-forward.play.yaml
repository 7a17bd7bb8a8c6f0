# Both heroes have 5 or 6 Health, and each slip costs 2.
adventure: ../adventure.yaml
hero: [Jory, Fitch]
from: cowl
steps:
  - {choose: Climb out to the gear, force: failure}
  - {choose: Climb out to the gear, force: failure}
  - {choose: Climb out to the gear, force: failure}
  - expect: {ending: carried_forward}

adventure: ../adventure.yaml
hero: [Jory, Nessa]
steps:
  - choose: Go into the Set Fair
  - choose: Sit down by somebody
  - choose: The sexton
  - expect: {says: such a good drying day, holds: [hours == 5, has(june)]}
  - choose: Look in on Mr Ollard
  - choose: Give it up
  - expect: {ending: all_correct, hero: {deeds: [signed_all_correct]}}

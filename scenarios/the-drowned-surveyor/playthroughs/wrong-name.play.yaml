# The jury believes in the murder, and is given the landlady.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Get to work
  - choose: Point out the size
  - choose: See the body
  - {choose: Press on his chest, force: success}
  - choose: Search the attic
  - {choose: Take up a widow's floor, force: success}
  - choose: Talk to the landlady
  - choose: Frighten it out of her
  - choose: Call at the Land Office
  - choose: Simply take it
  - choose: Say that you were never
  - {choose: Show them how he died, force: success}
  - choose: Call it murder
  - choose: the landlady
  - expect: {ending: wrong_name, says: [Mrs Blyth says, fourteen years], hero: {deeds: [lost_the_inquest], keepsakes: []}}

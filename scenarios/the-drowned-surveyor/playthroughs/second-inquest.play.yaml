# Hurt by Jex on the stairs, the hero goes down to the cellar anyway, and drowns.
adventure: ../adventure.yaml
hero: [mara, fitch]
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
  - {choose: Go through him, force: failure}
  - {choose: Show them how he died, force: success}
  - choose: Call it murder
  - choose: Gaze
  - {choose: Keep at him, force: success}
  - expect: {says: That's killed one man}
  - choose: Go down after him
  - {choose: Kick the tray, force: [failure, failure]}
  - expect: {ending: second_inquest, says: Mr Gaze did it}

# Rough methods lose the town, a failed accusation loses the jury, and it comes to blows.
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
  - expect: {says: The town is against you}
  - choose: Say that you were never
  - {choose: Stand over Jex, force: success}
  - choose: Call it murder
  - choose: Mr Gaze
  - {choose: Keep at him, force: failure}
  - expect: {says: leaves us where we began, lacks: Get up on the pump}
  - {choose: Go for the corporal, force: success}
  - expect:
      ending: outlaws
      says: a pound of candles
      hero: {deeds: [cleared_Pud_Utting], keepsakes: [{id: oakshotts_lens}]}

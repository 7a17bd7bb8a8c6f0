# A bully gets the proof past Bulmer, and sells it to Mr Sleath.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Pocket the shilling
  - choose: Take the boathook
  - {choose: Climb down, force: success}
  - choose: Take the road
  - {choose: Frighten him, force: success}
  - choose: Leave them to it
  - choose: Go on to the lightship
  - choose: Mind the harbour's business
  - choose: Keep to the path
  - choose: Go down the well
  - choose: Slide down the chain
  - {choose: Keep still, force: [success, success]}
  - expect: {lacks: Ask him where, says: what you did to his nephew}
  - {choose: Pass what you have, force: success}
  - {choose: Walk back in the dark, force: success}
  - choose: Ask to see the money
  - choose: Take the twenty guineas
  - expect: {ending: twenty_guineas, says: on top of the hill, hero: {deeds: [sold_the_proof], keepsakes: []}}

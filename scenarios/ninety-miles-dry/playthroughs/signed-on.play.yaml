# Abel asks whether there is anybody good ashore, and the hero stays all the same.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a spare cask
  - choose: Cut the wire
  - choose: Go through the Wrack
  - {choose: Fight the pair, force: success}
  - choose: Rig a tackle
  - {choose: Show her that it is coming, force: success}
  - choose: Cut a stair
  - choose: Tell him how long
  - choose: Offer to stay
  - choose: Take hold of the rope
  - expect: {ending: signed_on, says: ran off with the lifeboat fund, hero: {deeds: [spoke_with_Abel], keepsakes: []}}

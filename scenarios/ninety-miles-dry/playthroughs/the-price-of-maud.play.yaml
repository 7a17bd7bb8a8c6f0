# Davy slips away, the water runs out aboard, and the big knot wrecks the yacht.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a spare cask
  - {choose: Pass as the Company's, force: failure}
  - choose: Go through the Wrack
  - {choose: Sell him the news, force: failure}
  - {choose: Run Maud along the cable, force: success}
  - {choose: Tell her about the four thousand, force: failure}
  - {choose: Climb the hanging spray, force: failure}
  - choose: Ask what he needs
  - choose: Ask him to let you take the boy
  - {choose: Tell him that he is to carry, force: failure}
  - expect: {says: waving an empty cask, scene: short_of_water}
  - {choose: Undo the big knot, force: [failure, success]}
  - expect:
      ending: the_price_of_maud
      says: [his mother is never to know, lost with honour]
      holds: not did(brought_Davy_home)
      hero: {deeds: [saw_the_Stand], keepsakes: [{id: wind_cord}]}

# The Wives give water for an oath of silence, and the oath is kept.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a harpoon
  - {choose: Hunt for the dead surveyor's, force: success}
  - choose: Go through the Wrack
  - choose: Trade him the rum
  - choose: Rig a tackle
  - choose: Swear to tell nobody
  - choose: You have seen enough
  - {choose: Stagger up, force: success}
  - expect: {offers: Break your oath}
  - choose: Keep it
  - expect: {ending: your_word, says: adding a room to the school, hero: {deeds: [], keepsakes: []}}

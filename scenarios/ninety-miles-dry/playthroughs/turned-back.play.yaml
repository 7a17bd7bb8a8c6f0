# The salt breaks under Maud, and there is too little water to cross the Deep.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a harpoon
  - choose: Cut the wire
  - {choose: Cross the Pans, pick: 3, force: [failure, failure]}
  - expect: {says: We could get home from here, holds: water == 2}
  - choose: Turn back
  - expect: {ending: turned_back, says: She made it forty-three, hero: {deeds: [], keepsakes: []}}

# The hero sees the sea, is run down at the fence, and signs it away.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a spare cask
  - choose: Cut the wire
  - {choose: Cross the Pans, pick: 2}
  - {choose: Talk her out of it, force: [success, success]}
  - expect: {says: sixty-six feet due north}
  - choose: Go down by the ferns
  - {choose: It hunts by sound, force: failure}
  - expect: {says: takes you by the thigh}
  - {choose: Say nothing, force: success}
  - choose: You have seen enough
  - {choose: Go for the gap, force: [failure, failure]}
  - expect: {ending: company_water, says: the east stays blank, hero: {deeds: [], keepsakes: []}}

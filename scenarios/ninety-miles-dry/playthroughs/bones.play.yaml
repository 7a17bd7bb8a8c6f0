# Every gamble loses water, until there is a dry night on the way out and too little to get home.
adventure: ../adventure.yaml
hero: [mara, fitch]
steps:
  - choose: Go on anyway
  - choose: Load a harpoon
  - {choose: Pass as the Company's, force: failure}
  - {choose: Cross the Pans, pick: 3, force: [failure, failure]}
  - {choose: Run Maud along the cable, force: failure}
  - expect: {says: Much more of this will kill you, holds: water == 0}
  - {choose: Say nothing, force: failure}
  - choose: You have seen enough
  - expect: {says: "You need 3 days' water, and you have 1"}
  - {choose: Give up your share, force: failure}
  - expect: {ending: bones, says: good for plaice}

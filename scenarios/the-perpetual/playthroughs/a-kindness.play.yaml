# A clean escape with nothing but the page. She is not grateful.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Suppose that a person
  - choose: Take Miss Thirkettle
  - choose: Wait for dark
  - {choose: Look for a pipe, force: success}
  - {choose: Take an empty stool, force: success}
  - {choose: Touch nothing, pick: 2}
  - {choose: Whistle, force: success}
  - choose: Set the rings
  - choose: guess
  - {choose: Attack his arithmetic, force: success}
  - choose: Take the page
  - choose: Run with what you have
  - {choose: Work out which ladders, force: success}
  - {choose: Run for the quay, force: success}
  - choose: Leave it with her
  - expect:
      ending: a_kindness
      says: [pastes the page back in, And you spent it on me]
      hero: {deeds: []}

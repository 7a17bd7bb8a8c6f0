# The crank is dropped under the searchlight, so only the Date gets home.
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
  - expect: {lacks: Run with what you have}
  - choose: Take the Date
  - choose: Take the easing key
  - choose: Run with what you have
  - {choose: Lower a lifeboat, force: success}
  - choose: Drop the easing key
  - {choose: Move only when, force: success}
  - expect:
      ending: a_day
      says: [It was quite legible, what to use for a key]
      holds: not did(stole_the_easing_key)
      hero: {deeds: [published_the_date], keepsakes: [{id: pass_key}]}

# A broken door and a slow descent let Jex catch up.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Make an easing key
  - {choose: Beat it out, force: failure}
  - choose: Take down the pendulum
  - {choose: Show him the error, force: failure}
  - {choose: Go along the rotten gutter, force: failure}
  - {choose: Sit with Tibby, pick: 2}
  - {choose: Ask the first man, force: failure}
  - {choose: Find a hole, force: failure}
  - expect: {scene: breach, holds: door == 0}
  - choose: Spend Keziah's gale
  - {choose: Watch the dust, force: failure}
  - {choose: Just give it the kick, force: success}
  - {choose: Count the beat, force: success}
  - expect: {scene: jex, says: You have been too long}
  - {choose: Tell him to look at her, force: [failure, failure]}
  - expect:
      ending: pinned_by_jex
      says: and then the hammer
      hero: {deeds: []}

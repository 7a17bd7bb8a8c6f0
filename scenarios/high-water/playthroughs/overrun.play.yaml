# Every watch goes badly, and the door comes in.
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
  - {choose: Scream that the sea is here, force: failure}
  - expect: {ending: overrun, says: The tick under the floor has stopped, hero: {deeds: []}}

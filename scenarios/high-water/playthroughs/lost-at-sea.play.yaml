# A fall, the wheels and a hammer are too much for a frail hero who forgets the cordial.
adventure: ../adventure.yaml
hero: [mara, fitch]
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
  - {choose: Knock him off it, force: success}
  - {choose: Slide down the weight chain, force: failure}
  - {choose: Just give it the kick, force: failure}
  - {choose: Count the beat, force: failure}
  - expect: {holds: health == max_health - 4, offers: Drink Mother Scarfe's cordial}
  - {choose: Tell him to look at her, force: failure}
  - expect: {ending: lost_at_sea, says: so that is what it sounds like}

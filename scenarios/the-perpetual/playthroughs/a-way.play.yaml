# A noisy night. Tibby's diversion can be used once, and costs her the chance to rescue you.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Suppose that a person
  - choose: Take Tibby
  - choose: Wait for dark
  - {choose: Force the ash hatch, force: failure}
  - {choose: Announce a tea break, force: failure}
  - expect: {holds: alarm == 4, says: iron doors being shut}
  - choose: Send Tibby
  - expect: {holds: alarm == 2, says: called me by name}
  - {choose: Touch nothing, pick: 2}
  - {choose: Get him by the neck, force: failure}
  - expect: {holds: alarm == 4, lacks: Send Tibby}
  - {choose: Study the wear, force: success}
  - {choose: Ask him if he has ever, force: success}
  - choose: Take the easing key
  - choose: Run with what you have
  - {choose: Work out which ladders, force: success}
  - {choose: Run for the quay, force: failure}
  - expect: {scene: cornered, lacks: Keep him talking}
  - {choose: Make him work, force: success}
  - expect:
      ending: a_way
      says: [turned out by Monday, Effie always made the noises]
      hero: {deeds: [stole_the_easing_key], keepsakes: [{id: pass_key}]}

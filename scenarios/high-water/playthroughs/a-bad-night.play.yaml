# One notch and a lamp bring most of the fleet in. Nobody saw to Catchpole.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - {choose: Shore up the door, force: success}
  - {choose: Read Effie's notebook, force: success}
  - choose: Give them no time
  - {choose: Call out the stroke, force: success}
  - {choose: Sit with Tibby, pick: 1}
  - choose: Spend Keziah's gale
  - {choose: Tell him that after tonight, force: success}
  - expect: {says: I AM SORRY I WAS SO LONG}
  - {choose: Watch the dust, force: success}
  - choose: Spell out a word
  - choose: moon
  - {choose: Count the beat, force: success}
  - choose: Give her the message
  - choose: Tell her that you are going to
  - {choose: Sing out the time, force: success}
  - {choose: Keep her with you, force: failure}
  - {choose: 'Let go, at exactly', force: failure}
  - {choose: Send the others to the roof, force: success}
  - expect:
      ending: a_bad_night
      says: [Forty-one boats get in, a wound that he had not liked to mention]
      hero: {deeds: [brought_the_sea_home], keepsakes: [{id: reckoners_pen}]}

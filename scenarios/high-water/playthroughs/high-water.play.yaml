# The door holds, Effie gets her message, and all three notches are caught.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Make an easing key
  - {choose: Beat it out, force: success}
  - {choose: Shore up the door, force: success}
  - {choose: Show him the error, force: success}
  - {choose: Drop out and fight, force: success}
  - {choose: See to Catchpole, force: success, pick: 1}
  - {choose: Go up the chimney, force: success}
  - {choose: Put your back to the door, force: success}
  - {choose: Slide down the weight chain, force: success}
  - choose: Spell out a word
  - choose: the moon
  - {choose: Count the beat, force: success}
  - expect:
      says: ['Has Dorcas sent you?', She was told to hold it]
      lacks: Tell her that you are going to
  - choose: Tell her how long
  - choose: Give her the message
  - choose: Tell her that you are going to
  - {choose: Take it on your own back, force: success}
  - {choose: Keep her with you, force: success}
  - {choose: Shout up the stairs, force: success}
  - expect:
      ending: high_water
      says: [FORTY-THREE, they are the next size up, I held it, High.]
      holds: notches == 3
      hero: {deeds: [brought_the_sea_home], keepsakes: [{id: reckoners_pen}]}

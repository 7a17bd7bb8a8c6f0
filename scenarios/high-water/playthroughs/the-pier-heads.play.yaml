# One notch, and no light for the fleet to steer by.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - {choose: Shore up the door, force: success}
  - {choose: Read Effie's notebook, force: success}
  - choose: Give them no time
  - {choose: Call out the stroke, force: success}
  - {choose: See to Catchpole, force: success, pick: 1}
  - choose: Spend Keziah's gale
  - {choose: Tell him that after tonight, force: success}
  - expect: {says: I AM SORRY I WAS SO LONG}
  - {choose: Watch the dust, force: success}
  - choose: Spell out a word
  - choose: moon
  - {choose: Count the beat, force: success}
  - choose: Give her the message
  - choose: Tell her that you are going to
  - {choose: Use your spare minutes, force: failure}
  - {choose: Speak to the sea, force: success}
  - {choose: Shout up the stairs, force: failure}
  - {choose: Flash the town, force: failure}
  - expect:
      ending: the_pier_heads
      says: Seventeen boats find the gap
      hero: {deeds: [brought_the_sea_home], keepsakes: []}

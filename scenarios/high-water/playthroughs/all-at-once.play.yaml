# A fumbled change of hands loses the first notch, and the other two follow it.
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
  - choose: Ask her what else
  - {choose: Take her place, force: failure}
  - expect: {says: two notches left}
  - {choose: Keep her with you, force: failure}
  - {choose: Shout up the stairs, force: failure}
  - expect:
      ending: all_at_once
      says: There were still lights in Meantime
      holds: notches == 0
      hero: {deeds: []}

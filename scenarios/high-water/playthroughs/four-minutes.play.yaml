# Take Effie's place, and do not last.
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
  - {choose: Take her place, force: success}
  - {choose: Shut your eyes, force: failure}
  - expect:
      ending: four_minutes
      says: Of the fleet they have found a bucket
      hero: {deeds: [took_the_wheel], keepsakes: []}

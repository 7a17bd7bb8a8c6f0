# By the Gut. The herring is lost on the way home, and an oath stands in for the second exhibit.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Pocket the shilling
  - choose: Take the rope
  - {choose: Climb down, force: success}
  - choose: Take the Gut
  - {choose: Read the ground, force: success}
  - choose: Climb out
  - choose: Go on to the lightship
  - choose: Mind the harbour's business
  - {choose: Put your ear on it, force: success}
  - expect: {says: still breathing in, holds: late}
  - choose: Go down the well
  - choose: Slide down the chain
  - {choose: Think what a crab wants, force: [success, success]}
  - {choose: Go through the warrant, force: success}
  - {choose: Sleep aboard, force: failure}
  - expect: {says: The jar has broken, holds: exhibits == 1}
  - choose: Ask to see the money
  - choose: Tell him that people
  - {choose: Swear to it, force: success}
  - expect:
      ending: on_oath
      says: [the breathing in the rock, it is you that they blame]
      hero: {deeds: [logged_the_tide], keepsakes: [{id: harbour_badge}]}

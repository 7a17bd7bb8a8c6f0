# A hedge wizard's way: a string that only she would know to take, a spell, and a cure.
adventure: ../adventure.yaml
hero: nessa
steps:
  - choose: Pocket the shilling
  - choose: Take the rope
  - {choose: Climb down, force: botch}
  - expect: {holds: [not has_shilling, health == max_health - 1]}
  - choose: Take the Gut
  - {choose: Read the ground, force: success}
  - choose: Pick out a string
  - choose: Climb out
  - choose: Go on to the lightship
  - choose: Mind the harbour's business
  - choose: Keep to the path
  - choose: Go down the well
  - {choose: Put your back, force: success}
  - choose: Fight the crab
  # A critical success on the spell, and then a plain one in the search for the bottle.
  - {choose: Let the wind out, dice: [1, 1, 2, 3]}
  - expect: {says: a whole equinox, holds: [exhibits == 2, not has(wind_string)]}
  - {choose: Offer to look at his feet, force: great}
  - expect: {says: a piece of razor shell, holds: health == max_health}
  - {choose: Sleep aboard, force: success}
  - choose: Walk past him
  - expect: {ending: rising}

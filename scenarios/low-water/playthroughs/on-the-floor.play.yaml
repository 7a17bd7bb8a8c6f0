# Small hurts never kill, but they leave too little for the crabs, and the label says so.
adventure: ../adventure.yaml
hero: [mara, fitch]
steps:
  - choose: Pocket the shilling
  - choose: Take the rope
  - {choose: Climb down, force: failure}
  - choose: Take the Gut
  - {choose: Read the ground, force: [failure, failure]}
  - choose: Climb out
  - choose: Go on to the lightship
  - choose: Mind the harbour's business
  - choose: Keep to the path
  - choose: Get the paper
  - {choose: Smash the glass, force: success}
  - expect: {holds: health == max_health - 4}
  - choose: Go down the well
  - choose: Slide down the chain
  - {choose: Keep still, force: [success, failure]}
  - {choose: Make him move about, force: success}
  - {choose: Walk back in the dark, force: failure}
  - {choose: Hold on to everything and wade through. It could kill you, force: failure}
  - expect: {ending: on_the_floor, says: the register of those lost at sea}

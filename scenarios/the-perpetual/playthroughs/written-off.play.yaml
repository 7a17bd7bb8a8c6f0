# Two injuries leave a frail hero with too little breath for the shaft tunnel.
adventure: ../adventure.yaml
hero: [mara, fitch]
steps:
  - choose: Go on anyway
  - choose: Suppose that a person
  - choose: Take Tibby
  - choose: Wait for dark
  - {choose: Climb the anchor chain, force: failure}
  - choose: Go to the baize door
  - choose: Put your shoulder
  - {choose: Carry a full filing cabinet, force: failure}
  - expect: {holds: health == max_health - 4}
  - {choose: Touch nothing, pick: 2}
  - {choose: Whistle, force: success}
  - {choose: Study the wear, force: success}
  - {choose: Lift him off, force: success}
  - choose: Take the Date
  - choose: Run with what you have
  - expect: {says: bad enough to kill}
  - choose: Hold your breath
  - {choose: Stop for the canary, force: failure}
  - expect: {ending: written_off, says: It turns out that you were insured}

# Everything goes wrong, and each failure still leads on, to an empty desk.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Pocket the shilling
  - choose: Take the boathook
  - {choose: Talk your way, force: failure}
  - choose: Take the road
  - expect: {lacks: Give him your shilling, says: Tibby has it}
  - {choose: Argue, force: failure}
  - choose: Leave them to it
  - choose: Go on to the lightship
  - choose: Stay and talk the girl out of it
  - choose: Keep to the path
  - choose: Get the paper
  - expect: {lacks: Pick the lock}
  - {choose: Work out which pin, force: failure}
  - choose: Go down the well
  - {choose: Put your back, force: failure}
  - {choose: Fight the crab, force: [failure, failure]}
  - {choose: Make him move about, force: beaten}
  - expect: {says: finds nothing}
  - {choose: Sleep aboard, force: success}
  - choose: Walk past him
  - {choose: Tell it anyway, force: failure}
  - expect: {ending: low, says: she fetches the sock, hero: {deeds: [], keepsakes: []}}

# The clock never takes the last strand. A lantern buys two hours, and a small wind can be tied on by guess.
adventure: ../adventure.yaml
hero: [Jory, Bram]
from: weighing_hall
set: {strands: 1, hours: 1, lantern: true, with_hurn: true, loft_key: true, gale_left: 9}
steps:
  - choose: Complaints
  - expect: {says: Mrs Hurn has found the tray}
  - choose: Show Mrs Hurn the speaking tube
  - expect: {scene: dusk, says: 'Lot One: 7 of 10', lacks: Sleep}
  - choose: Light a lantern
  - choose: The ground floor
  - choose: The porters' mess
  - choose: Throw the leaf
  - choose: Biscuit
  - choose: The door marked WINDFALLS
  - choose: Go through the hatbands
  - choose: Go up to Lot One tonight
  - choose: Unlock it
  - choose: Walk in
  - {choose: 'Guess, and tie Biscuit back on', force: success}
  - expect: {ending: blown_out}

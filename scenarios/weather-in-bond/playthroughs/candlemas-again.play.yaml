# A day of doors, an early night and one bad guess use up three strands.
adventure: ../adventure.yaml
hero: [Mara, Bram]
from: weighing_hall
steps:
  - choose: The counting house
  - choose: Look under the stones
  - expect: {scene: weighing_hall, lacks: The counting house, holds: hours == 5}
  - choose: The door marked WINDFALLS
  - choose: Go through the hatbands
  - choose: Complaints
  - choose: Go through Farmers
  - choose: The porters' mess
  - choose: Shoo it off
  - choose: The forge
  - {choose: Finish the pawl, force: success}
  - expect: {says: 'Lot One: 8 of 10'}
  - choose: The porters' mess
  - choose: Leave it at that
  - expect: {scene: dusk, lacks: Light a lantern, holds: strands == 3}
  - choose: Sleep
  - expect: {scene: morning, holds: [strands == 2, hours == 6]}
  - choose: The town
  - choose: Go into the Set Fair
  - choose: Sleep
  - expect: {says: It is the last strand, lacks: Sleep}
  - choose: Go out
  - choose: Go into the Bond
  - choose: The hoist
  - choose: Ride to the top landing
  - choose: The door of the great loft
  - {choose: Break it in, force: failure}
  - expect: {lacks: Walk in}
  - {choose: Slip through to the eye, force: failure}
  - expect: {ending: roofs}

# Two nights' sleep and one bad guess use up three strands.
adventure: ../adventure.yaml
hero: [Mara, Bram]
steps:
  - choose: Call at Thrower
  - choose: Buy and sell
  - choose: Buy squall
  - choose: Leave
  - choose: Go out
  - choose: Go into the Set Fair
  - choose: Sleep
  - choose: Sleep
  - expect: {says: It is the last strand, lacks: Sleep}
  - choose: Go out
  - choose: Go into the Bond
  - choose: The hoist
  - choose: Untie a squall under the sail
  - choose: The door of the great loft
  - {choose: Break it in, force: failure}
  - expect: {ending: roofs}

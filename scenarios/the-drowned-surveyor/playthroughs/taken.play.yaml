# No evidence, a failed plea, and nobody stops the yacht.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Get to work
  - choose: Point out the size
  - choose: See the body
  - {choose: Examine him, force: failure}
  - choose: You cannot spare it
  - choose: Search the attic
  - {choose: Pick the parlour lock, force: failure}
  - choose: Leave it
  - choose: Talk to the landlady
  - {choose: Say how hard, force: failure}
  - choose: Wish her good afternoon
  - choose: Call at the Land Office
  - {choose: Play the buyer, force: failure}
  - expect: {lacks: Spend another hour, says: The inquest would be over}
  - choose: Let it go
  - choose: Say that you were never
  - {choose: Leave the sea out of it, force: failure}
  - {choose: Get up on the pump, force: failure}
  - expect: {ending: taken, says: a light where he sleeps, hero: {deeds: [lost_the_inquest], keepsakes: []}}

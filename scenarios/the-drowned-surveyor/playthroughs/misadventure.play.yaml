# With no evidence at all, Pud can still be pleaded for.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Get to work
  - {choose: Get the poor horse, force: success}
  - expect: {says: The town is with you}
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
  - expect: {lacks: Show them how he died}
  - {choose: Leave the sea out of it, force: success}
  - expect:
      ending: misadventure
      says: as might happen to anyone
      holds: not did(warned_Meantime)
      hero: {deeds: [cleared_Pud_Utting], keepsakes: [{id: oakshotts_lens}]}

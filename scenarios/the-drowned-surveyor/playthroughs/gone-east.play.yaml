# Two failures are bought off with an hour each. Jex has an alibi, and Gaze gets away.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Get to work
  - choose: Point out the size
  - choose: Find the surveyor's assistant
  - {choose: 'Ask her, gently', force: failure}
  - choose: Spend another hour
  - choose: Visit Pud
  - {choose: Stand on your warrant, force: failure}
  - choose: Spend another hour
  - choose: Say that you were never
  - {choose: Show them how he died, force: success}
  - expect: {says: I put it on the bed myself}
  - choose: Call it murder
  - choose: Jex
  - expect: {scene: name_them, says: We are never wasteful}
  - choose: Jex
  - choose: Point at Mr Gaze
  - {choose: Keep at him, force: success}
  - choose: Let him run
  - expect:
      ending: gone_east
      says: learn to swim
      holds: not did(caught_Gaze)
      hero: {deeds: [cleared_Pud_Utting, warned_Meantime], keepsakes: [{id: oakshotts_lens}]}

# Four hours, four clues, the right name, and an arrest in the cellar.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Get to work
  - choose: Break the seal
  - choose: See the body
  - {choose: Examine him, force: success}
  - choose: Search the attic
  - {choose: Pick the parlour lock, force: success}
  - expect: {says: [like a missed stair, turns to ordinary water], holds: hour == 4}
  - choose: Talk to the landlady
  - {choose: Say how hard, force: success}
  - choose: Call at the Land Office
  - {choose: Play the buyer, force: success}
  - expect: {scene: on_the_stairs, holds: [how == 2, who == 2]}
  - choose: Read over your notes
  - expect: {says: [not cart water, Marked L.O.]}
  - choose: Say that you were never
  - {choose: Show them how he died, force: success}
  - choose: Call it murder
  - choose: the land agent
  - {choose: Tell him a lie, force: success}
  - choose: Go down after him
  - {choose: Take the spade, force: success}
  - expect:
      ending: wilful_murder
      says: Thank you for my son
      hero:
        deeds: [cleared_Pud_Utting, caught_Gaze, warned_Meantime]
        keepsakes: [{id: oakshotts_lens}]

# Water won on the way out pays for three questions aboard, and a fourth day for Davy.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a spare cask
  - {choose: Pass as the Company's, force: success}
  - choose: Go through the Wrack
  - {choose: Offer to improve, force: success}
  - choose: Go down by the ferns
  - {choose: Stand between, force: success}
  - {choose: Tell her about the four thousand, force: success}
  - expect: {says: HOLD IT, holds: water == 8}
  - {choose: Climb the hanging spray, force: success}
  - choose: Tell him how long
  - choose: Tell him to put his oilskin on
  - choose: Ask what he needs
  - choose: Ask him to let you take the boy
  - {choose: Tell him that he is to carry, force: success}
  - choose: Go back over the side
  - expect: {says: "You need 4 days' water, and you have 5", lacks: Stagger up}
  - {choose: Go for the gap, force: success}
  - expect:
      ending: back_by_thursday
      says: [There was a key for that, Idiot, look at the state of that jersey]
      hero:
        deeds: [spoke_with_Abel, saw_the_Stand, brought_Davy_home]
        keepsakes: [{id: wind_cord}]

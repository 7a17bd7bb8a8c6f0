# Dance, shop and listen; then give up the escape to read the Date to the shareholders.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Suppose that a person
  - choose: Take Tibby
  - choose: Look in at the pawnshop
  - choose: Buy the evening clothes
  - choose: Buy the lockpicks
  - expect: {lacks: Buy the crowbar, holds: crowns == 0}
  - choose: Leave the shop
  - choose: Wait for dark
  - {choose: Climb the anchor chain, force: success}
  - {choose: Ask the Chairman's mother, force: success}
  - expect: {says: Tooke has been guessing for eleven years}
  - {choose: Stay for the Actuary's speech, force: success}
  - choose: Go to the baize door
  - {choose: Pick it, force: success}
  - {choose: Carry a full filing cabinet, force: success}
  - {choose: Read the letters, pick: 1, force: success}
  - {choose: Whistle, force: success}
  - {choose: Feel for the gates, force: success}
  - {choose: Tell him what you saw, force: success}
  - choose: Take the Date
  - choose: Run with what you have
  - {choose: Go out through the ball, force: success}
  - {choose: Get up there, force: success}
  - expect:
      ending: read_aloud
      says: there begin to be carts on it
      hero: {deeds: [published_the_date], keepsakes: [{id: pass_key}]}

adventure: adventure.yaml
hero: [Ilse, Anton]
steps:
  - choose: The pawnshop
  - choose: Buy fur
  - choose: Buy knife
  - choose: Leave
  - choose: Put on the furs
  - choose: Draw the knife
  - choose: The church
  - choose: Enter
  - choose: Answer
  - choose: Is it a candle?
  - choose: Go out
  - choose: Leave town
  - choose: Follow
  - {choose: Attack, force: [success, success]}
  - choose: Hand over
  - expect: {ending: safe}

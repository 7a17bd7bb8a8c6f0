# yaml-language-server: $schema=.schemas/playthrough.json
#
# A playthrough plays the adventure for you, and says if an edit has broken it: run `lonehand test`.
# To make another, play with `lonehand play . --record second.play.yaml`.
adventure: adventure.yaml
hero: [mara, bram]  # It runs once for each. Mara plays by the pool rules, and Bram by 2d6.
steps:
  - choose: Kingfisher  # The line that the player types.
  - expect: {says: aboard the Kingfisher, lacks: [Carry the lock-keeper's wedding party]}
  - choose: Carry coal
    pick: 2  # The second card of the deck that is drawn from.
  - choose: Lend a shoulder
  - choose: Carry the lock-keeper's wedding party
    dice: 2  # For the `1d3`.
    pick: 1
  - expect: {holds: coins == 5}
  - choose: Carry a piano
    force: failure  # No dice: the check just fails.
    pick: 1
  - choose: Carry coal
    pick: 1
  - expect: {ending: paid}

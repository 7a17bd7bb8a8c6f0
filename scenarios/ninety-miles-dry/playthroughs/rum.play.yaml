# The rum is offered only to a hero who is hurt, and can be drunk in the middle of a fight.
adventure: ../adventure.yaml
hero: bram
steps:
  - choose: Go on anyway
  - choose: Load a harpoon
  - expect: {lacks: Drink the rum}
  - choose: Cut the wire
  - choose: Go through the Wrack
  - {choose: Sell him the news, force: success}
  - choose: Go down by the ferns
  - choose: Stand between
    dice: [6, 5, 6, 5]  # Bram misses, and the conger does not.
  - choose: ''
  - choose: Drink the rum
  - expect: {says: like a lit rope, holds: not has(rum)}

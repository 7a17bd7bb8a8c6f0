# Bulmer need not be hit at all: four rounds finish his feet. Bram misses every time and evades every blow.
adventure: ../adventure.yaml
hero: bram
from: cart
steps:
  - choose: Make him move about
  - {choose: '', dice: [6, 6, 1, 1]}
  - {choose: '', dice: [6, 6, 1, 1]}
  - {choose: '', dice: [6, 6, 1, 1]}
  - {choose: '', dice: [6, 6, 1, 1]}
  # His lean does 5 damage less the hero's Force, and Strength 10 is Force 4.
  - expect: {scene: evening, says: That's me overpowered, holds: health == max_health - 1}

adventure: ../adventure.yaml
hero: [Oda, Fitch]
from: gallery
steps:
  - choose: The board room
  - {choose: Call the meeting to order, force: failure}
  - choose: The sunny door
  - {choose: Lie down in the grass, force: failure}
  - choose: Push the door shut
  - choose: Try the door
  - expect: {says: There is a willow where it was}
  - choose: Close your eyes
  - expect: {ending: ten_past_three}

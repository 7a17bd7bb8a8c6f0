# Mara and Orm both have Finesse 3, so a round's dice are hers, Hob's three and then Orm's three.
# Hob and Orm hit on 7 or more. No die hits on a 1.
adventure: adventure.yaml
hero: mara
from: antechamber
set: {hired: true, bone_key: true}
steps:
  - choose: Enter the tomb
  - choose: Cast Firebolt
    dice: [3,  7, 8, 1,  1, 1, 1]  # The bolt does 4 and Hob 2, which leaves 5.
    force: success  # Against the winter.
  - choose: Break off
    dice: [1, 1, 1]
  - expect: {scene: antechamber, says: [Hob, He breathes out winter.], holds: [orm_left == 5, bolts == 1]}
  - choose: Enter the tomb
  - choose: Cast Firebolt
    dice: [2,  9, 9, 1,  1, 1, 1]  # 3 and 2 fell him only because he is still wounded.
  - expect: {ending: victory, says: What is left of Orm, holds: health == max_health}

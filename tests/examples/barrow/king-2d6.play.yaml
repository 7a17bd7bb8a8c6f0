# Bram is as quick as Orm, so a round's dice are his own, Hob's attack and then his evading.
# Hob hits on 7 or less, for 2. Bram evades on 5 or less.
adventure: adventure.yaml
hero: bram
from: antechamber
set: {hired: true, bone_key: true}
steps:
  - choose: Enter the tomb
  - choose: Cast Firebolt
    dice: [3,  3, 4,  2, 3]  # The bolt does 4 and Hob 2, which leaves 5.
    force: success  # Against the winter.
  - choose: Break off
  - expect: {scene: antechamber, says: [Hob, He breathes out winter.], holds: [orm_left == 5, bolts == 1]}
  - choose: Enter the tomb
  - choose: Cast Firebolt
    dice: [2,  3, 4]  # 3 and 2 fell him only because he is still wounded.
  - expect: {ending: victory, says: What is left of Orm, holds: health == max_health}

# From the town to the crown, and on into the sequel. The king's fight is rolled in the other playthroughs.
adventure: adventure.yaml
hero: [mara, bram]
steps:
  - choose: The shop
  - choose: Buy leather jerkin
  - expect: {has: {gold: 18, leather: 1}, lacks: Buy sword, says: You cannot afford it.}
  - choose: Leave
  - choose: The inn
  - choose: Hire Hob
  - choose: Leave
  - choose: The barrow
  - choose: Go in
  - {choose: West, pick: 2, force: failure}
  - expect: {scene: mouth, says: daylight}
  - choose: Go in
  - choose: East
  - {choose: Fight them, force: success}
  - choose: West
  - {choose: West, pick: 2, force: success, dice: 4}
  - expect: {scene: well, has: {gold: 19, iron_key: 1}}  # 18, less 15 for Hob, with 12 and 4 won.
  - {choose: Climb down, force: success}
  - {choose: Follow the drain, force: success}
  - choose: Cut one down
  - choose: Back
  - choose: Climb up
  - choose: North
  - {choose: East, pick: 1}
  - choose: Unlock
  - {choose: North, force: success}
  - {choose: North, pick: 1}
  - choose: North
  - {choose: Enter the tomb, force: success}
  - expect: {ending: victory, says: Laid King Orm to rest, has: {gold: 44, crown: 1}}
  - adventure: ../barrow-sequel.yaml
  - expect: {says: You still wear the crown., has: {gold: 44}, lacks: Sell Orm's runeblade}
  - choose: Buy horse
  - expect: {has: {gold: 34, horse: 1}}
  - choose: Sell crown of Orm for 100 gold
  - choose: Leave
  - expect:
      ending: fin
      has: {crown: 0}
      hero: {keepsakes: [{id: gold, from: barrow-of-orm, amount: 134}, {id: horse, amount: 1}]}

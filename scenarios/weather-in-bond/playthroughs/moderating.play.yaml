# The whole way round: Mrs Hurn, the small wind, the cupboard, the lesson, the calm, and the splice.
adventure: ../adventure.yaml
hero: [Mara, Nessa]
steps:
  - pick: [2, 2]
  - expect: {scene: market, says: [wind is in the west, the directors had it]}
  - choose: Walk down to the drying green
  - choose: Ask her to accompany
  - choose: Go into the Bond
  - choose: The porters' mess
  - choose: Throw the leaf
  - choose: Admiral
  - expect: {says: '"Admiral." Your cuff flutters', holds: has(small_wind)}
  - {choose: Up to Private Deposits, pick: 1}
  - choose: The board room
  - {choose: Call the meeting to order, force: success}
  - expect: {holds: has(loft_key)}
  - {choose: Up to the ropewalk, pick: 1}
  - choose: The knotting room
  - choose: The apprentices' schoolroom
  - choose: Stand up
  - choose: The end, miss
  - expect: {holds: knows_hitch}
  - choose: The knotting room
  - choose: The hatch marked TRIMMINGS
  - choose: Read the door
  - expect: {says: You look at Admiral}
  - choose: The baize door
  - choose: Send Admiral to fetch it
  - {choose: Up to the top landing, pick: 1}
  - choose: The door of the great loft
  - choose: Unlock it
  - choose: Untie the calm
  - {choose: Reach in among the slates, force: success}
  - expect: {says: That's dry}
  - {choose: Splice Admiral back on, force: success}
  - expect:
      ending: blown_out
      says: You have entered 11 rooms
      holds: not has(small_wind)
      hero: {deeds: [ended_the_gale, brought_in_the_washing], keepsakes: [storm_glass, shillings]}

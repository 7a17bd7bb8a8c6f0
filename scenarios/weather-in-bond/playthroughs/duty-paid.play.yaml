# Through Customs without a fight, and then the same hero comes back next year with the money.
adventure: ../adventure.yaml
hero: [Jory, Fitch]
steps:
  - pick: [1, 3]
  - choose: Go into the Bond
  - {choose: Down to the vaults, pick: 1}
  - choose: The wisp
  - {choose: Go in after the voice, force: failure}
  - expect: {scene: in_the_fog, holds: has(cold)}
  - choose: Tell him that there is somebody
  - expect: {says: is 14 shillings, lacks: Pay the duty}
  - {choose: Dispute the assessment, force: success}
  - choose: Pay the duty
  - expect: {holds: amount(shillings) == 0}
  - choose: The forge
  - {choose: Finish the pawl, force: success}
  - choose: The hoist
  - choose: Ride to the top landing
  - choose: Up the ladder
  - choose: Along to the chimney stack
  - {choose: Come at the nest, force: success}
  - choose: Up the ladder
  - choose: Along to the cowl
  - {choose: Climb out to the gear, force: success}
  - choose: The door of the great loft
  - choose: Unlock it
  - {choose: Show it the docket, force: success}
  # Four from the nest, ten for wages, and the five of the duty back.
  - expect: {ending: exported, hero: {keepsakes: [{id: shillings, amount: 19}]}}
  - adventure: ../adventure.yaml
  - expect: {says: It comes round again, holds: amount(shillings) == 19}

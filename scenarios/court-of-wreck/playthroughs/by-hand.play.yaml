# Acquitted with nothing proved, so Meantime has to be moved without an order.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Ask what she wants
  - choose: Call on the Admiral
  - {choose: Match him glass for glass, force: success}
  - choose: Call on the Canon
  - {choose: Trick him, force: success}
  - {choose: Get in first, force: success}
  - {choose: For the Admiral, force: success}
  - {choose: For Mrs Pye, force: failure}
  - {choose: For the Canon, force: success}
  - choose: Give him back his pie
  - choose: Call Zillah Utting
  - {choose: Coax the rest, force: failure}
  - choose: Call the sea
  - {choose: Whistle for it, force: failure}
  - choose: Leave her where she is
  - {choose: Make them weep, force: failure}
  - expect: {scene: no_order, says: I asked you for one thing, holds: [votes == 2, peril == 0]}
  - {choose: Get up on a bollard, force: success}
  - expect:
      ending: by_hand
      says: I spoke hastily
      hero: {deeds: [cleared_Mrs_Ludkin, emptied_Meantime], keepsakes: [{id: silver_oar}]}

# All proof and one judge: the Floor is cleared, and she is to hang.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Ask what she wants
  - choose: Look for proof
  - {choose: Wade in, force: success}
  - choose: Call on the Admiral
  - {choose: Ask him what signal, force: success}
  - {choose: Drown her out, force: success}
  - {choose: 'For proof, take him through', force: success}
  - {choose: 'For proof, knock', force: success}
  - {choose: 'For proof, fight Moy', force: success}
  - expect: {scene: moys_offer, holds: [peril == 4, votes == 1]}
  - choose: Go and put it
  - choose: Tell her that she is not
  - choose: Call Zillah Utting
  - {choose: Coax the rest, force: success}
  - choose: Call the sea
  - {choose: Whistle for it, force: success}
  - expect: {says: [the witness attended, You have proved the peril already]}
  - choose: Leave her where she is
  - {choose: Say nothing and just hold it, force: success}
  - expect:
      ending: the_order
      says: [Effie Rix has done thirty, I seem to be detained]
      holds: not did(cleared_Mrs_Ludkin)
      hero: {deeds: [emptied_Meantime], keepsakes: [{id: silver_oar}]}

# She pleads guilty, and the truth is not enough to move Meantime.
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
  - choose: Take the Company's terms
  - {choose: Tell her no, force: failure}
  - expect:
      ending: empty_wagons
      says: [I'll stop with what I've got, she must have missed the thousands]
      hero: {deeds: []}

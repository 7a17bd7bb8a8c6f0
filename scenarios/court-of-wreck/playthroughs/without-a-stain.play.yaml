# A promise to the Admiral, kept: she confesses, and is acquitted all the same.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Ask what she wants
  - choose: Call on the Admiral
  - choose: Give him your word
  - choose: Call on Mrs Alderman Pye
  - {choose: Let her be angry, force: success}
  - {choose: Get in first, force: success}
  - {choose: 'For proof, take him through', force: success}
  - {choose: 'For proof, knock', force: success}
  - {choose: For the Canon, force: success}
  - choose: Give him back his pie
  - choose: Call Tibby
  - {choose: For the bench, force: success}
  - choose: Call Bulmer
  - {choose: Ask him how fast, force: success}
  - expect: {holds: [peril == 3, votes == 3], says: You gave him your word}
  - choose: Call Dorcas Ludkin
  - expect: {says: Please go and get your things}
  - {choose: Ask her one more question, force: success}
  - {choose: Leave them no way out, force: success}
  - expect:
      ending: without_a_stain
      says: ["I'll never speak to her again", she has never slept so well]
      hero: {deeds: [cleared_Mrs_Ludkin, emptied_Meantime], keepsakes: [{id: silver_oar}]}

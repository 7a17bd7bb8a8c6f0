# A broken promise loses the only friendly judge, and a third witness does not mend it.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Ask what she wants
  - choose: Call on the Admiral
  - choose: Give him your word
  - choose: Call on the Canon
  - {choose: Never mind his vote, force: success}
  - {choose: Drown her out, force: success}
  - {choose: 'For proof, take him through', force: failure}
  - {choose: For Mrs Pye, force: failure}
  - {choose: 'For proof, slip', force: failure}
  - expect: {says: [it has not been thought necessary, three witnesses], holds: votes == 1}
  - choose: Call Bulmer
  - {choose: Ask him how fast, force: failure}
  - choose: Call Zillah Utting
  - {choose: Coax the rest, force: failure}
  - choose: Call Tibby
  - {choose: For proof, force: failure}
  - choose: Leave her where she is
  - expect: {says: does not look in your direction again, holds: votes == 0}
  - {choose: Make them weep, force: failure}
  - expect:
      ending: condemned
      says: she ought not to be by herself
      hero: {deeds: [], keepsakes: []}

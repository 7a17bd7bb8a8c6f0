# Only a hero who brought Davy Scarfe home from the wave can call him.
adventure: ../adventure.yaml
hero:
  - {name: Ann, rules: pool, traits: [Bookish, Nimble], deeds: [brought_Davy_home]}
  - {name: Ben, rules: 2d6, training: [Acrobat, Advocate], deeds: [brought_Davy_home]}
steps:
  - choose: Go on anyway
  - choose: Ask what she wants
  - choose: Call on the Canon
  - {choose: Read the indictment, force: success}
  - choose: Call on Mrs Alderman Pye
  - choose: Shovel the shift
  - {choose: Drown her out, force: failure}
  - {choose: For the Admiral, force: success}
  - {choose: For Mrs Pye, force: failure}
  - {choose: For the Canon, force: failure}
  - expect: {holds: [alderman == 1, peril == 0]}
  - choose: Call Davy Scarfe
  - expect: {says: He's got my mouth organ, holds: [alderman == 2, peril == 1]}

name: Jory
rules: pool
summary: A talker with quick hands, who has never won a fight or needed to.
traits:
  - name: Plausible
    tags: [persuasion, deception, bargaining]
    says: You put on the face that people lend money to.
    levels:
      - {raise: etiquette, lower: force}
  - name: Light-Fingered
    tags: [stealth, mechanisms]
    says: It is done before anyone thinks to listen.
    levels:
      - {raise: finesse, lower: fortitude}

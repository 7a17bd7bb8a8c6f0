name: Oda
rules: pool
summary: A fighter, slow to start and very hard to stop.
traits:
  - name: Brawler
    tags: [combat, breaking, athletics]
    says: You stop thinking, which has always helped.
    levels:
      - {raise: force, lower: insight}
  - name: Stubborn
    tags: [endurance, resolve]
    says: It will have to give up first.
    levels:
      - {raise: fortitude, lower: etiquette}

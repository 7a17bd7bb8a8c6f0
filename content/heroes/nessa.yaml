name: Nessa
rules: 2d6
summary: A thinker who reads dead languages and sometimes gets an answer.
attributes: {strength: 7, agility: 8, mind: 10, personality: 7}
training:
  - {name: Antiquary, tags: [lore, investigation], level: expertise}
  - {name: Hedge wizard, tags: [magic, resolve], level: expertise}

name: Fitch
rules: 2d6
summary: A talker who could sell you your own pheasant, and knows the back way out.
attributes: {strength: 6, agility: 9, mind: 7, personality: 10}
training:
  - {name: Auctioneer, tags: [persuasion, bargaining, performance], level: expertise}
  - {name: Poacher, tags: [stealth, survival, evasion], level: expertise}

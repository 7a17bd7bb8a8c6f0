# Any adventure may use these by id. Its own foe of the same id wins.
# A foe with 3 in everything beats a typical hero about half the time, so most are weaker.
foes:
  rats: {name: The rats, plural: true, finesse: 2, force: 1, fortitude: 1, etiquette: 1, insight: 1, health: 3}
  dog: {name: The guard dog, finesse: 3, force: 2, fortitude: 1, etiquette: 1, insight: 2, health: 3}
  wolf: {name: The wolf, finesse: 3, force: 2, fortitude: 2, etiquette: 1, insight: 2}
  bear: {name: The bear, finesse: 2, force: 5, fortitude: 4, etiquette: 1, insight: 1}
  ruffian: {name: The ruffian, finesse: 2, force: 2, fortitude: 2, etiquette: 2, insight: 2}
  watchman: {name: The watchman, finesse: 2, force: 3, fortitude: 2, tactic: hinder}
  soldier: {name: The soldier, finesse: 3, force: 3, fortitude: 3}
  duellist: {name: The duellist, finesse: 4, force: 2, fortitude: 2}
  merchant: {name: The merchant, finesse: 2, force: 2, fortitude: 2, etiquette: 4}
  official: {name: The official, finesse: 2, force: 2, fortitude: 3, etiquette: 3, insight: 3}

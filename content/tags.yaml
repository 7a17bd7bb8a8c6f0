# A Trait or an area fits a challenge when they share a tag. An adventure may add tags of its own.
tags:
  animals: Calming, driving, riding or understanding a beast.
  athletics: Climbing, swimming, running, jumping and hauling.
  bargaining: Prices, debts, bribes and terms.
  boats: Handling anything that floats, and reading the water under it.
  breaking: Forcing a door, a lock, a wall or a chain.
  ceremony: Manners, ritual, law and knowing who bows first.
  combat: Attacking, with a weapon or without.
  deception: Lies, disguises and forgeries.
  empathy: Telling what someone feels, and knowing what to say to it.
  endurance: Bearing cold, hunger, pain and long labour, and healing afterwards.
  evasion: Not being where the blow lands.
  intimidation: Getting your way through fear.
  investigation: Searching a place, a record or a story for what does not fit.
  leadership: Getting a crowd or a crew to act together.
  lore: History, languages, learning and old tales.
  magic: Spells, charms and dealings with the uncanny.
  mechanisms: Locks, clocks, pumps and other things with moving parts.
  medicine: Treating wounds and sickness, your own too, and reading a body.
  metalwork: Forging, mending and judging metal.
  perception: Noticing it in time.
  performance: Singing, acting and holding an audience.
  persuasion: Winning someone over with reasons or charm.
  resolve: Keeping your head against fear, grief or temptation.
  stealth: Going unseen and unheard.
  survival: Finding the way, water and shelter in wild country.

# Any adventure may use these by id. Its own item of the same id wins.
items:
  axe: {name: felling axe, weight: 3, weapon: melee, damage: 1, bonus: {breaking: 2}}
  bow: {name: hunting bow, weight: 1, weapon: missile, damage: 1}
  cudgel: {name: cudgel, weight: 2, weapon: melee, damage: 1}
  sword: {name: sword, weight: 2, weapon: melee, damage: 2}
  wand: {name: rowan wand, weapon: spell, damage: 1}
  crowbar: {name: crowbar, weight: 2, bonus: {breaking: 2}}
  dark_cloak: {name: dark cloak, weight: 1, bonus: {stealth: 1}}
  fine_clothes: {name: fine clothes, weight: 1, bonus: {ceremony: 1, persuasion: 1}}
  lantern: {name: lantern, weight: 1, bonus: {perception: 1}}
  lens: {name: magnifying lens, bonus: {investigation: 1}}
  lockpicks: {name: lockpicks, bonus: {mechanisms: 2}}
  rope: {name: coil of rope, weight: 2, bonus: {athletics: 1}}
  surgeons_kit: {name: surgeon's kit, weight: 1, bonus: {medicine: 2}}

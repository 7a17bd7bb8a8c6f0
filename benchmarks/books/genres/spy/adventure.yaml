title: Cold Crossing
id: cold-crossing
house_rules: {tens_succeed: true}
heroes:
  - {name: Ilse, rules: pool, summary: A forger., traits: [Detective, {name: Light-footed, tags: [stealth, athletics], levels: [{raise: finesse, lower: force}]}]}
  - {name: Anton, rules: 2d6, summary: A smuggler., attributes: {strength: 9, agility: 9, mind: 7, personality: 7}, training: [Drover, {name: Brawler, tags: [combat]}]}
visitors: false
pack: 4
vars:
  warmth: {start: 14, min: 0, max: 14}
  alert: {start: 0, min: 0, max: 5}
  wearing: nothing
  wielded: nothing
  outdoors: false
  tries: {start: 0, min: 0, max: 3}
status: 'Warmth {warmth}. Wearing {wearing}, holding {wielded}. {amount(crowns)} crowns.'
sheet:
  - {meter: warmth, name: Warmth}
  - {meter: alert, name: Alert}
items:
  crowns: {stack: 40, carried: 12}
  furs: {name: fur coat, weight: 1, price: 5, armour: 1, if: wearing == "furs"}
  uniform: {name: guard's uniform, weight: 1, bonus: {deception: 2}, if: wearing == "uniform"}
  knife: {weight: 1, price: 3, weapon: melee, damage: 1, if: wielded == "knife"}
  pistol: {weight: 1, price: 8, weapon: missile, damage: 2, if: wielded == "pistol"}
  brandy: {name: nips of brandy, weight: 1, price: 2, stack: 3}
  cutters: {name: wire cutters, weight: 1, price: 4}
  film: {name: roll of film, weight: 1, fixed: true}
  icon: {name: weeping icon, weight: 1, fixed: true, hinders: {stealth: 2}}
foes:
  sentry: {name: The sentry, finesse: 2, force: 2, fortitude: 2}
  dog: {name: The dog, finesse: 2, force: 2, fortitude: 1}
define:
  wears(x): wearing == x
snippets:
  snow: {shuffle: [Snow ticks on your collar., The wind drops., A dog barks far off.]}
routines:
  noise:
    - set: {alert: alert + 1}
    - {if: alert == 3, text: A siren starts.}
    - {if: alert >= 5, go: arrested}
triggers:
  - repeat: true
    if: outdoors
    set: {warmth: warmth - (1 if has(furs) and wears("furs") else 2)}
    do:
      - {if: warmth <= 4, text: You cannot feel your hands.}
      - {if: warmth == 0, damage: 1}
  - {if: has(icon), text: The icon will not leave your pocket.}
anytime:
  - {say: Put on the furs, if: has(furs) and not wears("furs"), set: {wearing: furs}}
  - {say: Put on the uniform, if: has(uniform) and not wears("uniform"), set: {wearing: uniform}}
  - {say: Draw the knife, if: has(knife) and wielded != "knife", in_fight: true, set: {wielded: knife}}
  - {say: Draw the pistol, if: has(pistol) and wielded != "pistol", in_fight: true, set: {wielded: pistol}}
  - {say: Drink brandy, if: has(brandy), lose: brandy, heal: 1, set: {warmth: warmth + 4}}
scenes:
  station:
    text: '{hero} steps off the last train.'
    go: square
  square:
    set: {outdoors: true}
    text: '{snow}'
    choices:
      - {say: The pawnshop, go: pawnshop}
      - {say: The church, go: church}
      - {say: The inn, go: inn}
      - {say: The barracks, if: not has(uniform), go: barracks}
      - {say: Leave town, if: has(film), locked: Not without the film., go: forest, doomed: true}
      - {say: Take the train back, go: recalled}
  pawnshop:
    shop: {pay: crowns, sells: [furs, knife, pistol, brandy, cutters], buys: [furs, knife, pistol, cutters]}
    then: square
  inn:
    set: {outdoors: false}
    choices:
      - {say: Sit by the stove for a crown, if: has(crowns), lose: crowns, set: {warmth: 14}}
      - {say: Read the hymn sheet, once: true, text: Someone has ringed the word *candle*., go: hymn}
      - {say: Go out, go: square}
  hymn: {text: You burn it., menu: inn}
  church:
    set: {outdoors: false}
    choices:
      - {say: Enter the confessional, if: not has(film), go: priest}
      - {say: Rob the altar, once: true, gain: [icon, {crowns: 8}]}
      - {say: Confess the theft, if: has(icon), lose: icon, do: noise}
      - {say: Pay for a blessing, if: has(icon) and amount(crowns) >= 3, lose: [icon, {crowns: 3}]}
      - {say: Go out, go: square}
  priest:
    text: '"Tall when young, short when old. What am I?"'
    choices:
      - say: Answer
        ask:
          - {mentions: [candle, taper], clue: visited(hymn), go: drop}
        otherwise:
          text: '"No, my child."'
          set: {tries: tries + 1}
          do: [noise, {if: tries == 3, go: arrested}]
      - {say: Slip away, go: church}
  drop: {text: A roll of film comes through the grille., gain: film, go: church}
  barracks:
    choices:
      - say: Steal from the washing line
        check: {attribute: finesse, tags: [stealth]}
        success: {gain: uniform, go: square}
        failure: {do: noise}
      - {say: Go back, go: square}
  forest:
    chapter: true
    text: '{snow}'
    choices:
      - {say: Follow the road, go: checkpoint}
      - {say: Cut through the trees, check: {attribute: insight, tags: [perception]}, success: hut, failure: kennels}
  hut:
    text: A woodcutter's hut.
    choices:
      - {say: Light the stove, once: true, rest: true, set: {warmth: 14}, do: noise}
      - {say: Push on, go: wire}
  kennels:
    fight: dog
    success: wire
    failure: {do: noise, go: forest}
  checkpoint:
    choices:
      - say: Bluff
        once: true
        check: {attribute: etiquette, difficulty: [tricky, {if: alert >= 3, value: hard, why: the siren}], tags: [deception]}
        success: bridge
        failure: {do: noise}
      - {say: Attack the sentry, fight: sentry, success: {do: noise, go: bridge}, failure: forest, beaten: arrested}
      - {say: Turn back, go: forest}
  wire:
    choices:
      - {say: Cut it, if: has(cutters), locked: You need cutters., go: river}
      - {say: Climb it, check: {attribute: finesse, tags: [athletics]}, success: river, failure: {damage: 1, do: noise}}
  river:
    text: The ice creaks.
    roll: 2d6 >= 3 + load
    success: bank
    failure: {text: You go through., damage: 2, set: {warmth: 0}, go: bank}
  bridge:
    check: {attribute: fortitude, tags: [stealth]}
    success: bank
    failure: {text: A shot., damage: 2, go: bank}
  bank:
    choices:
      - {say: Hand over the film, if: not has(icon), go: safe}
      - {say: Explain the icon, if: has(icon), go: haunted}
  safe: {text: Coffee., deed: crossed, end: win}
  haunted: {text: They do not trust thieves., end: loss}
  arrested: {text: A hand on your shoulder., end: loss}
  recalled: {text: A desk job., end: loss}

title: The Air Vote
id: air-vote
rules: none
start: arrival
look: {paper: '#10161f', ink: '#dfe7ee', accent: '#f0b040', font: sans}
vars:
  name: Vale
  they: they
  them: them
  their: their
  singular: false
  bold: {start: 50, min: 0, max: 100}
  honest: {start: 50, min: 0, max: 100}
  oratory: {start: 20, min: 0, max: 100}
  systems: {start: 20, min: 0, max: 100}
  ines: {start: 40, min: 0, max: 100}
  okoro: {start: 40, min: 0, max: 100}
  dockers: {start: 35, min: 0, max: 100}
  air: {start: 80, min: 0, max: 100}
  days: {start: 3, min: 0, max: 3}
  votes: {start: 0, min: 0, max: 9}
  met_ines: false
  partner: nobody
  scandal: false
items:
  ledger: {name: scrubber ledger}
define:
  verb(one, many): one if singular else many
  band(n): '"devoted" if n >= 70 else "warm" if n >= 50 else "cool"'
  passes(stat, n): stat + (10 if partner == "Ines" else 0) >= n
  careful: 100 - bold
snippets:
  feed: 'The feed says: "Councillor {name} {verb("has", "has")} spoken. {cap(they)} {verb("knows", "know")} {their} mind."'
  hum: {cycle: [The fans hum., The fans cough., The fans stop and start.]}
  recap:
    - Ines is {band(ines)}, and Okoro is {band(okoro)}.
    - {if: scandal, text: People lower their voices as you pass.}
routines:
  day:
    - set: {days: days - 1, air: air %- 15}
    - {if: air < 55, text: Your head aches from the thin air.}
  lie:
    - set: {honest: honest %- 25}
    - {if: honest < 30, text: Someone has been keeping count., set: {scandal: true}}
status: 'Air {air}%'
sheet:
  - Councillor {name} ({they}/{them})
  - {meter: bold, left: Bold, right: Careful}
  - {meter: honest, left: Candid, right: Sly}
  - {meter: oratory, name: Oratory}
  - {meter: systems, name: Systems}
  - {meter: ines, name: Ines, if: met_ines}
  - {meter: okoro, name: Okoro}
  - {meter: dockers, name: The dockers}
  - {snippet: recap}

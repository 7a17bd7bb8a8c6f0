scenes:
  arrival:
    title: 1. Sworn In
    chapter: true
    text: The clerk of Tern Station asks for your surname.
    input: name
    then: pronouns
  pronouns:
    text: And for the minutes?
    choices:
      - {say: She, set: {they: she, them: her, their: her, singular: true}, go: past}
      - {say: He, set: {they: he, them: him, their: his, singular: true}, go: past}
      - {say: They, go: past}
  past:
    text: What were you before?
    choices:
      - {say: An advocate, set: {oratory: oratory %+ 40}, go: oath}
      - {say: An engineer, set: {systems: systems %+ 40}, go: oath}
      - {say: A docker, set: {dockers: dockers %+ 40, bold: bold %+ 10}, go: oath}
  oath:
    text: ['{hum}', The oath is a page long.]
    choices:
      - {say: Add a promise of your own, set: {bold: bold %+ 20, oratory: oratory %+ 15}, text: '{feed}', go: reception}
      - {say: Read it as written, set: {bold: bold %- 20, okoro: okoro %+ 15}, go: reception}
  reception:
    text: Chief Engineer Ines asks if you have read her report.
    set: {met_ines: true}
    choices:
      - {say: Admit that you have not, set: {honest: honest %+ 20, ines: ines %+ 20}, go: alarm}
      - {say: Say that you loved it, do: lie, set: {ines: ines %+ 10}, go: alarm}
  alarm:
    text: Scrubber Three fails during the toasts.
    choices:
      - say: Run to the plant
        branch:
          - {if: systems >= 45, text: You find the valve., set: {ines: ines %+ 30, systems: systems %+ 20}, go: ch2}
          - {text: You hold the torch., set: {ines: ines %+ 10, air: air - 5}, go: ch2}
      - say: Calm the room
        branch:
          - {if: oratory >= 45, text: They listen., set: {okoro: okoro %+ 25, oratory: oratory %+ 20}, go: ch2}
          - {text: They stampede., set: {okoro: okoro %- 10}, go: ch2}

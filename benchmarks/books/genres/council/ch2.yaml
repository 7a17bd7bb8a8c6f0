scenes:
  ch2:
    title: 2. Three Days
    chapter: true
    text: {snippet: recap}
    go: office
  office:
    text: '{hum} The vote is in {days} {plural(days, "day", "days")}.'
    choices:
      - {say: Visit the plant, if: days > 0, once: true, do: day, go: plant}
      - {say: Dine with Okoro, if: days > 0, once: true, do: day, go: dinner}
      - {say: Walk the docks, if: days > 0, once: true, do: day, go: docks}
      - {say: Search the archive, if: days > 0, once: true, do: day, go: archive}
      - {say: Rehearse, if: days > 0, do: day, set: {oratory: oratory %+ 15}, go: evening}
      - {say: Read the feed, text: '{feed}'}
    otherwise: ch3
  plant:
    text: Ines is inside a duct.
    choices:
      - {say: Learn the system, set: {systems: systems %+ 25, ines: ines %+ 15}, go: evening}
      - {say: Ask her to supper, if: ines >= 60, locked: She hardly knows you., go: supper}
  supper:
    text: Noodles, by the long window.
    choices:
      - {say: Take her hand, set: {partner: Ines, ines: ines %+ 30}, go: evening}
      - {say: Talk shop, set: {systems: systems %+ 20}, go: evening}
  dinner:
    text: Okoro wants the refit dropped.
    choices:
      - {say: Promise him anything, doomed: true, do: lie, set: {okoro: okoro %+ 35}, go: evening}
      - {say: Refuse, set: {honest: honest %+ 20, okoro: okoro %- 20, dockers: dockers %+ 15}, go: evening}
      - {say: Give him the ledger, if: has(ledger), lose: ledger, set: {okoro: okoro %+ 60}, go: evening}
  docks:
    text: The night shift is talking of a strike.
    choices:
      - {say: Climb on a crate, if: bold >= 55, locked: You are too careful., set: {dockers: dockers %+ 40}, go: evening}
      - {say: Listen, set: {dockers: dockers %+ 20, bold: bold %- 10}, go: evening}
  archive:
    branch:
      - {if: 'passes(systems, 45) or careful >= 60', text: The filters were paid for twice., gain: ledger, go: evening}
      - {text: Dust., go: evening}
  evening:
    branch:
      - {if: days == 0, go: ch3}
      - office

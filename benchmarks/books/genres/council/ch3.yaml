scenes:
  ch3:
    title: 3. The Vote
    chapter: true
    text: [{snippet: recap}, The chamber is full.]
    choices:
      - {say: Speak from the heart, do: [{if: 'passes(oratory, 55)', text: They stand., set: {votes: votes + 2}}], go: question}
      - {say: Show the figures, do: [{if: 'passes(systems, 55)', text: They go pale., set: {votes: votes + 2}}], go: question}
      - {say: Resign, go: quiet_life}
  question:
    text: Okoro asks who will pay.
    choices:
      - {say: Produce the ledger, if: has(ledger), set: {votes: votes + 2, okoro: okoro %- 60}, go: tally}
      - {say: Say that nobody will, do: lie, set: {votes: votes + 1}, go: tally}
      - {say: Say that everybody will, set: {honest: honest %+ 20}, go: tally}
  tally:
    do:
      - {if: dockers >= 55, text: The docks vote aye., set: {votes: votes + 2}}
      - {if: okoro >= 60, text: Okoro votes aye., set: {votes: votes + 2}}
      - {if: ines >= 60, text: Engineering votes aye., set: {votes: votes + 1}}
    text: The ayes are {votes}.
    branch:
      - {if: scandal, go: recalled}
      - {if: votes >= 5, go: carried}
      - {if: votes >= 3, go: half_measure}
      - evacuation
  carried:
    text: The refit is carried.
    choices:
      - {say: Stand for Administrator, if: bold >= 60 and dockers >= 55, locked: You have no base., go: administrator}
      - {say: Go home with Ines, if: partner == "Ines", go: window}
      - {say: Go back to work, go: clean_air}
  administrator: {title: Administrator, text: '{feed}', end: win}
  window: {title: The Long Window, text: Noodles again., end: win}
  clean_air: {title: Clean Air, text: Nobody thanks you., end: win}
  half_measure: {title: Half a Refit, text: It will last five years., end: loss}
  evacuation: {title: Evacuation, text: The last shuttle leaves., end: loss}
  recalled: {title: Recalled, text: They take back the sash., end: loss}
  quiet_life: {title: A Quiet Life, text: You grow tomatoes., end: loss}

# yaml-language-server: $schema=.schemas/adventure.json
# A line that starts with # is a note to yourself. Lines that belong together start in the same
# column: indent with spaces, never with tabs.
title: TITLE
id: ID  # Saves know the story by this, whatever you rename. Keep it as it is.
summary: The lighthouse has a new keeper, and the island has opinions.
rules: none  # No hero and no dice: the reader's choices decide everything.
look: {paper: '#f8f4ea', ink: '#22282e', accent: '#1d5673', font: serif}  # For the web page.

vars:
  name: Robin
  they: they
  singular: false
  bold: {start: 50, min: 0, max: 100}
  trust: {start: 30, min: 0, max: 100}

define:
  verb(one, many): one if singular else many

# Words that you use more than once. Write {lamp} to fill one in.
snippets:
  lamp: the great lamp, which is older than anyone who dusts it

# The reader can look at this at any time.
sheet:
  - {meter: bold, left: Bold, right: Careful}
  - {meter: trust, name: The island's trust}

deeds:
  rowed_out: Rowed out to the wreck

scenes:
  jetty:
    title: One. The jetty
    text: The harbourmistress has her ledger open in the rain. What name shall she write?
    input: name
    then: pronouns

  pronouns:
    text: She turns to shout the news up the hill.
    choices:
      - {say: '"He has come!"', set: {they: he, singular: true}, go: supper}
      - {say: '"She has come!"', set: {they: she, singular: true}, go: supper}
      - {say: '"They have come!"', go: supper}

  supper:
    text: >
      The whole island watches you eat. "{cap(they)} {verb("looks", "look")} thin," says somebody,
      and somebody else asks what you know about {lamp}.
    choices:
      # %+ 30 goes 30% of the way to 100, and %- 30 goes 30% of the way to 0.
      - say: Say that you could run it blindfold.
        set: {bold: bold %+ 30}
        go: storm
      - say: Ask them to teach you.
        set: {bold: bold %- 30, trust: trust %+ 40}
        go: storm

  storm:
    title: Two. The storm
    chapter: true
    text: At midnight the wind puts out {lamp}. There is a boat near the rocks.
    choices:
      - say: Row out yourself.
        if: bold >= 60
        locked: You have not the nerve.
        deed: rowed_out
        go: rescue
      - say: Ring the bell for help.
        branch:
          - {if: trust >= 50, go: lanterns}
          - go: dismissed

  rescue:
    title: The oars
    text: You bring in three men and a goat. The goat is named {name} that same night.
    end: win

  lanterns:
    title: The lanterns
    text: Forty lanterns come up the hill, and the boat steers home by them.
    end: win

  dismissed:
    title: The mail boat
    text: They hear the bell, and suppose that you have it in hand. The crew swim. You leave on Friday.
    end: loss

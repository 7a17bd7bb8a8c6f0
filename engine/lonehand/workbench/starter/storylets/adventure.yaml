# yaml-language-server: $schema=.schemas/adventure.json
# A line that starts with # is a note to yourself. Lines that belong together start in the same
# column: indent with spaces, never with tabs.
title: TITLE
id: ID  # Saves know the story by this, whatever you rename. Keep it as it is.
summary: Four days on the canal, in a boat that is not yet paid for.
house_rules: {tens_succeed: true}  # A 10 always succeeds, so no roll is hopeless.
status: 'Day {day} of 4. {coins} {plural(coins, "coin", "coins")}'

# Your own page of the hero's sheet.
sheet:
  - You owe 6 coins on the {boat}.
  - {if: goodwill > 0, text: The lock-keepers speak well of you.}

vars:
  boat: Patience
  day: {start: 1, min: 1, max: 4}
  coins: {start: 1, min: 0, max: 12}
  goodwill: {start: 0, min: 0, max: 2}

deeds:
  owns_a_boat: Paid off a canal boat

scenes:
  wharf:
    text: The paint is wet and the signwriter is waiting. What is she called?
    input: boat
    then: morning

  # Each day the player picks a card from one deck, and chance picks one from another.
  morning:
    title: Day {day} aboard the {boat}
    offer: work
    then: evening

  evening:
    draw: towpath
    then:
      branch:
        - {if: day < 4, set: {day: day + 1}, go: morning}
        - {if: coins >= 6, go: paid}
        - go: repossessed

  # A card is a scene with a `deck`, and it ends with `return`. To add to the story, add a card.
  coal:
    deck: work
    say: Carry coal
    text: It pays a little, and gets into the tea.
    set: {coins: coins + 1}
    return: true

  piano:
    deck: work
    say: Carry a piano
    once: true
    check: {attribute: finesse, difficulty: tricky}
    success: {text: It arrives nearly in tune., set: {coins: coins + 3}, return: true}
    failure: {text: The third bridge plays a chord., return: true}

  # This card is on offer only once another has opened the way to it.
  wedding:
    deck: work
    say: Carry the lock-keeper's wedding party
    if: goodwill > 0
    once: true
    text: They pass a hat round for the {boat}.
    set: {coins: coins + 1d3 + goodwill}
    return: true

  heron:
    deck: towpath
    text:
      - cycle: [A heron watches you moor., The same heron watches you moor.]
    return: true

  jammed_gate:
    deck: towpath
    if: goodwill < 2
    weight: 2  # It comes twice as often as the heron.
    text: A lock-keeper is swearing at a jammed gate.
    choices:
      - {say: Lend a shoulder, bruise: 1, set: {goodwill: goodwill + 1}, return: true}
      - {say: Put the kettle on, return: true}

  paid:
    text: You count six coins on to the desk. The {boat} is yours, leaks and all.
    deed: owns_a_boat
    end: win

  repossessed:
    text: The signwriter is already painting out the name.
    end: loss

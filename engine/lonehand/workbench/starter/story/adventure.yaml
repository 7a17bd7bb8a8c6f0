# yaml-language-server: $schema=.schemas/adventure.json
# A line that starts with # is a note to yourself. Lines that belong together start in the same
# column: indent with spaces, never with tabs.
title: TITLE
id: ID  # Saves know the story by this, whatever you rename. Keep it as it is.
summary: The ferry is on the far bank, and the ferryman is asleep in it.
house_rules: {tens_succeed: true}  # A 10 always succeeds, so no roll is hopeless.

# What the story remembers: true or false, a whole number, or text.
vars:
  found_horn: false

# The story starts at the first scene.
scenes:
  landing:
    title: The landing
    text: The ferry is tied up on the far bank. A pair of boots sticks out of one end of it.
    choices:
      # A choice that goes nowhere comes back to this menu.
      - say: Look in the ferryman's hut
        once: true
        text: On a nail behind the door hangs a cow's horn with a brass mouthpiece.
        set: {found_horn: true}

      # This one is offered only while its `if` is true.
      - say: Blow the horn
        if: found_horn
        text: The boots twitch. So does every rook for a mile.
        go: across

      # A check rolls the dice, by whichever rules the hero plays.
      - say: Swim for it
        check: {attribute: fortitude, difficulty: tricky, tags: [athletics]}
        success: across
        failure:
          text: The river has other plans.
          damage: 1
          go: downstream

  # An ending is a win, a loss or a death.
  across:
    text: You reach the far bank with an hour of daylight left, {hero}.
    end: win

  downstream:
    text: You climb out three miles down, on the side that you started from.
    end: loss

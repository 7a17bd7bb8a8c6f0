# The adventure that the sample saves were made in. It is frozen with them: do not edit it.
title: The Ice House
house_rules: {tens_succeed: true}
status: 'Matches: {matches}'

vars:
  matches: {start: 3, min: 0, max: 5}
  weather: clear
  warned: false

items:
  pie: {name: cold pie, carried: true}
  tongs: {name: ice tongs, weapon: melee, damage: 1}
  tally: {name: brass tally, keepsake: true, bonus: {persuasion: 1}}

foes:
  rat: {name: Rat, finesse: 2, force: 2, fortitude: 2}

anytime:
  - say: Eat the pie
    if: has(pie)
    in_fight: true
    lose: pie
    heal: 1
    treat: true

triggers:
  - if: matches < 3
    text: The wind gets up.
    set: {weather: sleet}

scenes:
  yard:
    title: The yard
    text:
      - cycle: [The cart horse stamps., The cart horse sighs., The cart horse sleeps.]
    choices:
      - say: Ask the carter about the noise
        once: true
        text: '"Rats," she says. "Two, and they have been at the butter."'
        set: {warned: true}
      - say: Look under the cart
        once: true
        check: {attribute: insight, difficulty: easy, tags: [perception]}
        success: {text: The tongs hang from the axle., gain: tongs}
        failure: {text: Mud.}
      - say: Light a match and go down
        if: matches > 0
        set: {matches: matches - 1}
        call: stairs
        then: {text: You climb back into the light., go: yard}
      - say: Go home
        go: home

  stairs:
    title: The stairs
    text: Twelve steps, each colder than the last.
    choices:
      - say: Kick the butter crock
        id: crock
        fight: {foes: [rat, rat]}
        success: {text: A brass tally lies in the straw., gain: tally, deed: cleared_the_ice_house, return: true}
        failure: {return: true}
      - say: Think better of it
        return: true

  home:
    title: Home
    text: '{"You have earned your supper." if has(tally) else "The butter can wait."}'
    end: win

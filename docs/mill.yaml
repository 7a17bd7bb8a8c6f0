# The finished story of writing.md.
title: The Stopped Mill
house_rules: {tens_succeed: true}

vars:
  heard_noise: false

items:
  pole: {name: eel pole, weapon: melee, damage: 1, bonus: {athletics: 1}}

foes:
  badger: {name: The badger, finesse: 2, force: 3, fortitude: 2}

allies:
  cat: {name: The mill cat, force: 1}

scenes:
  yard:
    text:
      - if: not visited(yard)
        text: The wheel has not turned since Tuesday, and the village is down to its last loaf.
        else: The wheel still has not turned.
      - The mill door is shut.
    choices:
      - say: Listen at the door
        once: true
        text: Something upstairs is chewing.
        set: {heard_noise: true}
      - say: Find something to hit it with
        if: heard_noise and not has(pole)
        text: The miller's eel pole is leaning on the fence.
        gain: pole
      - say: Go into the mill
        go: loft
      - say: Go home
        go: hungry

  loft:
    text: The ladder to the loft has been pulled up from above.
    choices:
      - say: Climb the wheel
        check: {attribute: finesse, difficulty: tricky, tags: [athletics]}
        success: gears
        failure:
          text: You go round with it, under the water, and are delivered to the upper window.
          bruise: 2
          go: gears

  gears:
    text: A badger has made its bed in the gears, and eaten most of the flour.
    choices:
      - say: Drive it out
        fight:
          foes: [badger]
          actions:
            - {say: Drop a sack on it, once: true, foe_damage: 1d3}
          events:
            - {if: round == 2, text: It kicks up a blizzard of flour.}
            - {if: foe_health <= 1, text: It has had enough., go: bread}
        success: bread
        failure: hungry
        beaten:
          text: You wake in the yard. The badger has kept your hat.
          go: hungry
      - say: Stare it down
        once: true
        contest: {attribute: fortitude, against: badger, needs: 2, tags: [animals]}
        success: bread
        failure:
          text: You blink.

  bread:
    text: It leaves by the sack chute, with dignity. By morning the whole street smells of bread.
    deed: started_the_mill
    end: win

  hungry:
    title: Supper
    text:
      - It is turnips again.
      - >
        "I thought you were seeing to the mill, {hero}," says your aunt. She says
        nothing else all evening: it is *very* loud.
    end: loss

scenes:
  top_landing:
    title: The top landing
    text:
      - sequence:
          - >-
            The floor is going up and down. At the end of the landing is an oak door with a figure 1 on it,
            bending in and out like the side of a cow. Along the wall runs a row of louvres, rusted open, and
            every time the door goes in, they suck. A ladder leads to the roof.
          - The door goes in and out.
      - if: with_hurn and not visited(top_landing)
        text: >-
          Mrs Hurn has her head on one side. Under the roar there is a flat, regular crack. "That's my bolster
          case," she says.
    do: daylight
    choices:
      - {say: The door of the great loft, go: loft_door}
      - say: Shut the louvres, so that it cannot get its breath back (an hour)
        once: true
        do: hour
        check: {attribute: force, difficulty: tricky, tags: [metalwork, mechanisms]}
        success:
          text: They come down all together. Behind the door, something takes a breath and does not get it.
          set: {louvres_shut: true}
          go: top_landing
        failure:
          text: They come down on your fingers, go up again, and jam.
          bruise: 1
          go: top_landing
      - {say: 'The door with the rubber mat, for lightning', once: true, do: hour, go: jar_room}
      - say: Up the ladder to the leads, for the cowl or {"the key" if key_at == 3 else "a nest"} (an hour)
        if: not (cowl_set and visited(nest))
        do: hour
        go: leads
      - say: Ride the hoist down to the weighing hall
        text:
          - if: not hoist_works
            text: >-
              It needs no pawl for going down. There is a heap of old sacks at the bottom, with a dent in it.
        go: weighing_hall
      - {say: Down to the ropewalk, draw: stairs, then: ropewalk}

  jar_room:
    title: The lightning room
    text: >-
      Your hair gets there first. It is kept in pickle jars, sheet on the left and forked on the right, and it
      was never a good line, since nobody would have it twice in the same place. A jackdaw has got in by the
      flue and pecked a lid. It is lying on the mat with its feet up, smoking slightly, but one eye follows
      you round.
    choices:
      - say: See what can be done for the jackdaw
        once: true
        check: {attribute: insight, tags: [medicine, animals]}
        success:
          text: >-
            It sneezes a spark, gets up, and walks twice round the mat. Then it goes up the flue, and things
            begin to drop down it: a thimble, a glass eye and three shillings. It does not like to be under an
            obligation.
          gain: {shillings: 3}
          go: top_landing
        failure:
          text: It was still charged. You both sit up at the same moment, and it leaves without a word.
          bruise: 1
          go: top_landing
      - say: Loose a jar through the keyhole of the loft. It may go through you instead
        once: true
        check: {attribute: insight, difficulty: tricky, tags: [magic, lore]}
        success:
          text: >-
            For an instant you can see the nails in the door, right through the wood. The Gale yelps, and
            comes round again a good deal lower.
          do: tire_the_gale
          go: top_landing
        failure:
          text: It takes the shortest way to the ground, and you are on it.
          bruise: 2
          go: top_landing
      - {say: Leave it at that, go: top_landing}

  leads:
    title: The leads
    text:
      - sequence:
          - >-
            You come out on top of everything. On one side is Underlee, with its roofs tied on like bonnets.
            On the other is the moor, thirty miles of it, with nothing to knock over. Gannock is a smudge in
            the east, too far off to tell what the tide is doing. At one end of the ridge stands a tin cowl as
            big as a chapel; at the other, a chimney stack, from which comes a sound of rusty clucking.
          - The slates lift and settle under you like feathers.
      - if: with_hurn and not visited(leads)
        text: Mrs Hurn wets a finger and holds it up. "You could do blankets up here," she says, with longing.
    choices:
      - {say: 'Along to the cowl, to turn it to the moor', if: not cowl_set, go: cowl}
      - {say: 'Along to the chimney stack, where something glints', if: not visited(nest), go: roost}
      - {say: Down the ladder, go: top_landing}

  cowl:
    title: The cowl
    text:
      - sequence:
          - >-
            This is how goods left the building. It is a tin hood on a ring of wheels, with a throat that goes
            straight down into the great loft, and whatever comes up it goes where it is pointed. The gear is
            on the outside, over a drop of ninety feet.
          - The cowl booms to itself.
      - if: cowl_set
        text: It is pointing at the moor.
        else: It is pointing at the infants' school.
    choices:
      - say: Climb out to the gear. A fall could kill you
        if: not cowl_set
        check: {attribute: finesse, tags: [mechanisms, athletics]}
        success: cowl_turns
        failure:
          text: The cowl shrugs. You go down the slates on your face, and are stopped by a gutter.
          damage: 2
      - say: Force it round from the ridge
        if: not cowl_set
        once: true
        check: {attribute: force, difficulty: tricky, tags: [breaking, metalwork]}
        success: cowl_turns
        failure:
          text: It goes an inch, and comes back a foot.
          bruise: 1
      - say: Back it round like a jib, and let the wind do the work
        if: not cowl_set and (knows(boats) or knows(survival))
        go: cowl_turns
      - say: Untie a squall at its tail
        if: not cowl_set and has(squall)
        lose: squall
        go: cowl_turns
      - {say: Give it up and go down, go: top_landing}

  cowl_turns:
    text: >-
      It comes round with a scream, past the school, the chapel and the Set Fair, and drops into a notch
      marked EXPORT. Far out on the moor, a sheep gets up and moves.
    set: {cowl_set: true}
    go: top_landing

  roost:
    title: The roost
    text:
      - if: visited(nest)
        text: There is nothing left on the stack but some gilt fluff.
        else: >-
          The Gale took every weathercock in the district, and two got away. They have gone wild. They have
          built a nest of fencing wire behind the stack, and lined it with whatever shines; and they are
          standing over it, a yard high, with edges like scythes. They cannot help facing the wind, but they
          can see you perfectly well.
      - if: key_at == 3 and not visited(nest)
        text: The hen is sitting on the loft key, and seems to have hopes of it.
    choices:
      - say: Fight them for the nest. They have maimed a steeplejack
        if: not visited(nest)
        text: There is room on the ridge for one.
        fight:
          foes: [cock, hen]
          alone: true
          events:
            - if: foes_left == 1
              once: true
              text: The one that is left spins round three times, and comes at you from the north-north-east.
        success:
          text: >-
            The second goes over the parapet, and is heard arriving. The first is worth something as scrap.
          gain: weathercock
          go: nest
        failure: {text: They see you off as far as the ladder., go: top_landing}
        beaten:
          text: You roll into the gutter, and they go up on the stack and creak in triumph.
          go: top_landing
      - say: Come at the nest from downwind, and hope that it holds
        if: not visited(nest)
        check:
          attribute: finesse
          difficulty: tricky
          tags: [stealth, animals]
          bonus: {if: with_pet, value: 1, why: a small wind turns their heads}
        success:
          text: They know that you are there, and it is agony to them, but the wind does not change.
          go: nest
        failure:
          text: The wind changes.
          bruise: 2
          go: top_landing
      - {say: Give it up and go down, go: top_landing}

  nest:
    text: In the nest are nine teaspoons, four shillings and a small brass egg, which you leave.
    gain: {shillings: 4}
    do: {if: key_at == 3, text: The loft key is still warm., gain: loft_key}
    go: top_landing

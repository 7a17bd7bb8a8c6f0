scenes:
  shut_in:
    title: Every door
    text:
      - >-
        {mate} is at the foot of the ladder, shaking her head. The hatch above it has been screwed down, and
        so has the next. They have left one stair open, with all the lamps lit, and you know what that means.
        The only other way is aft, along the propeller shaft, where the air is bad enough to kill.
      - if: promised
        text: That is where they have hung Bulmer's canary.
    choices:
      - {say: Go up the lighted stair, go: cornered}
      - {say: Hold your breath and take the shaft tunnel, go: shaft_tunnel}

  ways_out:
    title: Out
    text:
      - >-
        {mate} has been keeping watch at the ladder, and holds up fingers to show how many are coming, and
        then does it again.
      - if: has(easing_key) and rules == "2d6" and strength < 8
        text: >-
          The crank is nearly as much as you can lift. With anything else in your pockets, you will not be
          nimble.
      - >-
        You can go up through the ball, or dodge the search among the cabins. You can go on up to the
        lifeboats, which still hang ninety feet above the sand. Or you can go aft along the propeller shaft,
        where the air is bad enough to kill and nobody will follow.
      - if: has(easing_key)
        text: At the ball, a bronze crank would be remarked on.
      - if: promised
        text: The shaft tunnel is where they have hung Bulmer's canary.
    choices:
      - say: Go out through the ball, with your head up
        check:
          attribute: etiquette
          wounds: false
          # Every way out shares these, so they are written once and named.
          difficulty:
            - normal
            - &sought {if: alarm >= 2, value: tricky, why: they are looking for you}
            - &hunted {if: alarm >= 4, value: hard, why: the whole ship is up}
            - {if: has(easing_key), value: hard, why: a crank as long as your leg}
          tags: [deception, performance]
        success: through_the_ball
        failure:
          text: You get as far as the palms. A steward asks to see your card, and you have to run for it, aft.
          go: cornered
      - say: Lower a lifeboat, and risk the drop
        check: {attribute: finesse, difficulty: [easy, *hunted], tags: [boats, mechanisms]}
        success:
          text: >-
            The falls have been greased every month for thirty-one years by a man who was never told to stop.
            You sink past the saloon windows, sitting upright, and a shareholder raises his glass to you. It
            is the only one of her boats that was ever launched.
          go: the_mile
        failure:
          text: >-
            One end goes down and the other does not. You are tipped out on to the deck below, at the feet of
            a steward.
          bruise: 3
          go: cornered
      - say: Work out which ladders they have left unguarded
        check:
          attribute: insight
          difficulty: [normal, *sought, *hunted]
          tags: [perception, investigation]
          wounds: false
        success:
          text: >-
            The search is being made by a methodical man, from the bottom up. You walk out through the parts
            that are known to be empty.
          go: the_mile
        great:
          text: >-
            The search is being made by a methodical man, and you follow it out, and so does the man who works
            the searchlight, who wants to know what everyone is looking for. You cross the sand in the dark.
          go: the_sand
        failure:
          text: You pick the one ladder that nobody would think of guarding. Somebody has thought of it.
          go: cornered
      - say: Hold your breath and take the shaft tunnel
        go: shaft_tunnel

  through_the_ball:
    text: >-
      You come into the ballroom by a baize door, in the middle of the Lancers, and are passed from hand to
      hand down the whole length of the room. At the far end you fetch up against the band. The stair is ten
      feet away. So is the conductor's rostrum, with three hundred shareholders and the man from the *Gannock
      Packet* all facing it.
    choices:
      - say: Keep walking
        text: A footman wishes you both good night.
        go: the_mile
      - say: Get up there and read them the Date, if you can get a hearing
        if: has(date)
        check: {attribute: [force, personality], tags: [leadership, performance]}
        success: read_aloud
        failure:
          text: >-
            The band, at a nod from a neat grey man, goes into the gallop. You are danced out of a side door.
          go: cornered

  shaft_tunnel:
    title: The shaft tunnel
    text:
      - >-
        It is two hundred feet long and four feet high, and your candle burns blue and then gives up. You send
        {mate} ahead at a run. At the far end there is a grey coin of moonlight, where the propeller has been
        sold.
      - >-
        Halfway along, your head hits a birdcage, hung there to test the air. There is a small yellow heap on
        the floor of it. As you look, it opens one eye. The cage is wired to a pipe, and your chest is already
        beginning to buck.
    choices:
      - say: Stop for the canary, on no air
        check: {attribute: fortitude, difficulty: hard, tags: [endurance, resolve]}
        success:
          text: >-
            There are six turns of wire, and coloured lights, and then somehow there is moonlight. Outside she
            lies on your palm, and sneezes, and says *weet*.
          gain: canary
          deed: saved_the_canary
          go: the_stern
        failure:
          text: >-
            You get her loose, and throw the cage at the moonlight, and hear {mate} catch it. Then you breathe
            in. Somebody in the Company's boots is coming along the tunnel, in no hurry.
          gain: canary
          deed: saved_the_canary
          damage: 3
          go: cornered
      - say: Leave her, and keep going
        check: {attribute: fortitude, tags: [endurance, athletics]}
        success:
          text: The coin grows to a plate, and then to a hole, and you fall out of it and breathe.
          go: the_stern
        failure:
          text: >-
            Twenty feet from the end you decide to have a little rest. You are woken by being dragged
            backwards by the ankles.
          damage: 2
          go: cornered

  the_stern:
    branch:
      - {if: alarm < 4, go: the_mile}
      - text: >-
          They have thought of this, but only just, and have only spared one stoker for it. He is waiting
          under the rudder with a coal shovel.
        fight:
          foes: [stoker]
          events:
            - if: round == 2
              text: He bangs the shovel on the rudder, and somebody answers. They will be here in two rounds.
            - if: round == 4
              text: Boots come round the stern, a good many. The only way left is up the rudder ladder.
              go: cornered
        success:
          text: >-
            He sits down on his shovel. You and {mate} are well out on the sand before he has the breath to
            shout.
          go: the_sand
        failure:
          text: The only way from the shovel is up the rudder ladder, and it takes you back aboard.
          go: cornered
        beaten:
          text: The shovel rings like a dinner gong, and you wake up in handcuffs.
          go: caught

  the_mile:
    title: The searchlight
    text:
      - >-
        You are a hundred yards from the ship when they get the searchlight going. It swings across a mile of
        flat white sand, on which there is nothing to hide behind but each other. Men are running for the
        Company's land-yachts.
      - if: has(easing_key)
        text: The crank is dragging your shoulder out. You would go twice as fast without it.
    choices:
      - say: Run for the quay
        check:
          attribute: fortitude
          difficulty: &laden
            - normal
            - {if: has(easing_key), value: tricky, why: the crank}
          tags: [survival]
        success:
          text: The beam treads on your heels the whole way, and never quite catches up.
          go: the_sand
        failure: run_down
      - say: Move only when the beam has passed
        check: {attribute: finesse, difficulty: *laden, tags: [evasion]}
        success:
          text: >-
            You cross the mile in forty instalments, and whenever the beam comes by there is nothing there but
            a heap of weed.
          go: the_sand
        failure: run_down
      - say: Drop the easing key
        if: has(easing_key) and haul > 1
        text: It goes into the sand without a sound. By morning it will be back on its shelf.
        lose: easing_key

  run_down:
    text: >-
      The beam goes over you, stops, and comes back. You have time to push {mate} into the dark before the
      yacht pulls up, and they march you all the way back aboard.
    go: cornered

  cornered:
    title: Captain Jex
    text:
      - >-
        It ends on the after deck, against the rail, with a ring of stewards holding lanterns. Captain Jex,
        the Company's hard hand, comes through them, turning back his cuffs.
      - >-
        "Mr Sleath would like you handed to the police," he says. "I'll do that, if you put everything down.
        If you make me work, I'll finish the job, and say you fell."
      - >-
        It is forty feet to the sand. A little way out, and a long way down, is the roof of the marquee where
        they are doing the washing-up. Of {mate} there is no sign, which is something.
    choices:
      - say: Put everything down
        go: caught
      - say: Jump for the marquee, which may break your neck
        check: {attribute: finesse, difficulty: hard, tags: [evasion]}
        success:
          text: >-
            It takes you, and lowers you, with a long tearing sigh, into four hundred dirty plates.
          bruise: 1
          go: the_sand
        great:
          text: >-
            It takes you, and lowers you, with a long sigh, on to your feet. Somebody hands you a tea towel.
          go: the_sand
        failure:
          text: You get the pole.
          damage: 2
          go: caught
      - say: Whistle up a wind, and step off the rail on to it
        if: knows(magic)
        check: {attribute: insight, difficulty: tricky, tags: [magic]}
        success:
          text: >-
            It is a small, elderly wind, and grumbles, but it gets you as far as the sand. Jex looks over the
            rail, and decides that he will not be putting this in his report.
          go: the_sand
        failure:
          text: You have one leg over when you realise that nothing is coming. Jex helps you back.
          go: caught
      - say: Make him work, to the death
        # No breaking off, so no `failure`; and no `beaten`, as he warned you.
        fight:
          foes: [jex]
          escape: false
          actions:
            - say: Take his offer, while he is still making it
              text: He stops at once, in the middle of a blow, like a man hearing the dinner bell.
              go: caught
          events:
            - if: round == 2
              text: >-
                Jex steps back, and looks at his watch. "Mr Sleath has sent for the police," he says. "They'll
                be two rounds. I'd still let them have you, if you asked. Otherwise I shall have to hurry."
            - if: round == 4
              text: A constable comes through the lanterns, and Jex is found to be helping you up.
              go: caught
        success:
          text: >-
            He sits down against the rail, looking mildly put out. The stewards find that they are needed
            indoors.
          go: the_sand
      - say: Keep him talking, and trust your accomplice
        if: not mate_seen
        locked: They know her face, and are watching for her.
        check: {attribute: etiquette, difficulty: hard, tags: [performance], wounds: false}
        success:
          text: >-
            He has begun to wonder whether his wages fall due before the sea does, when every light on the
            ship goes out, and {mate} takes you by the sleeve, smelling of fuses.
          go: the_sand
        failure:
          text: He lets you get to the end. "I'm paid weekly," he says.
          go: caught

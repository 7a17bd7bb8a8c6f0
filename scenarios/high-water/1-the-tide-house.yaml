scenes:
  # A hero who has played the mystery goes straight through, with nothing to decide.
  foreword:
    branch:
      - {if: did(cleared_Pud_Utting) or did(lost_the_inquest), go: causeway}
      - go: spoiler_warning

  spoiler_warning:
    title: Before you begin
    text:
      - >-
        This is the last adventure of the campaign. Its first page tells what became of the sea, which the
        others are spent in finding out. It also gives away the mystery of *The Drowned Surveyor*, which
        {hero} has not played.
      - >-
        To find things out in their proper order, leave now and pick an earlier adventure. Giving up this one
        costs {hero} nothing.
    choices:
      - {say: Go on anyway, go: causeway}

  causeway:
    title: The ninth of November
    text:
      - >-
        The Knuckle is a black rock two miles off Gannock quay, with a house on it like a stone pepper pot.
        Under the house is the engine that the sea obeys. Thirty-two years ago tonight it began to draw a
        sixty-foot wave, and Dorcas Ludkin, who is now harbourmaster, signalled HOLD IT to her sister Effie
        Rix, the clerk. Effie took hold of the wheel. The wave has stood ninety miles out ever since, with the
        herring fleet on top and Dorcas's husband Abel in the fleet. At twenty to midnight Effie's arm is
        going to give out.
      - >-
        There is a way to let it down gently, but only as the wheel begins to turn. There is also a way to
        stop it for good, with a steel pin, through the wheel and the hand, and the Perpetual Assurance
        Company, which has sold the dry sea bed for farms, has hired sixty men to come and do that. You have
        to keep them out until it is time.
      - if: did(emptied_Meantime)
        text: >-
          Out on the Floor, for the first time, there is not a light showing. Meantime is empty. Somebody has
          left a gate banging.
        else: >-
          Out on the sea bed there are still lights in the town of Meantime. Its reeve has got most of them
          away by main force, and has wagons standing ready for the rest. If the sea comes slowly they will
          have time. If it comes all at once, nobody will.
      - You walk out at dusk, through puddles, with everybody who would come.
    go: the_garrison

  the_garrison:
    text:
      - >-
        There are five. Noll Catchpole of the lightship, who learned to talk in a gale, counted forty-three
        boats out, and has brought his slate, to count them in. Keziah Dack, a harbour pilot who has never
        been afloat, has her grandmother's last gale tied up in a knot. Mother Scarfe, whose boy Davy sailed
        with the fleet, has the big urn, and has put a bottle of cordial in your pocket. Pud Utting, who is
        enormous, has been told by his mother to lift whatever you point at. Tibby Gotts, who is eleven, has
        been forbidden to come by everybody, and is carrying the sandwiches.
      - if: did(showed_Tibby_a_fish)
        text: She also has a herring in a pickle jar. He is called Gerald, and she thinks he ought to see this.
      - if: did(cleared_Mrs_Ludkin)
        text: >-
          Mrs Ludkin walked with you as far as the harbour mouth, and stopped. "I had better be at the lamp,"
          she said. "She will want it from the proper quarter."
        else: >-
          Mrs Ludkin is locked in the cell under her own office, for the theft of one sea. It has a grating
          that faces this way, and the gaoler has lent her a lamp and gone for a long walk.
      - >-
        The Company bricked up the door years ago. Pud leans on it, thinking about something else, and you go
        in.
    go: the_house

  the_house:
    title: The Tide House
    text:
      - >-
        It is one round room, with a desk, a stove and a signal lamp. A cardigan hangs on the back of the
        chair. There is half a bun on a plate, and it is still soft.
      - >-
        In the middle of the floor is a trap, and from under it comes a sound so low that you feel it mainly
        in your back teeth: one tick of a great clock, which began thirty-two years ago and has not finished.
      - >-
        The old oak door is still on its hinges behind the bricks. Away across the sand, a string of torches
        has started out from the Company's offices. There is time for two jobs.
    branch:
      - if: did(stole_the_easing_key)
        text: You lay the easing key on the desk. It looks at home there. That is one job that you need not do.
        gain: crank
        go: jobs
      - text: >-
          There are two hooks on the wall, with the shape of a large crank between them in cleaner paint. That
          was the easing key, for letting the wheel round a notch at a time. Without it, or something like it,
          you will be doing this with your hands.
        go: jobs

  jobs:
    choices:
      - say: Make an easing key out of the stove
        if: not has(crank)
        once: true
        go: forge
      - say: Shore up the door
        once: true
        text: There are the bricks, the coal, and two hundred years of tide tables, bound in calf.
        check: {attribute: force, tags: [breaking, athletics]}
        success:
          text: >-
            The tables go up in courses, like masonry, with the leap years as headers. It would stop a bull.
          set: {door: door + 2}
          go: job_done
        failure:
          text: It is more of a heap than you intended, but it is a heap in the right place.
          set: {door: door + 1}
          go: job_done
        botch:
          text: >-
            It goes up beautifully, and you are admiring it when Tibby points out that the door opens the
            other way. Most of it comes down on you.
          bruise: 1
          go: job_done
      - say: Give everyone a post, so that they can spare you sooner
        once: true
        text: >-
          They are standing about, being frightened in their different ways. Catchpole is trying to whisper.
        check: {attribute: etiquette, tags: [leadership, performance], wounds: false}
        success:
          text: >-
            Nobody thinks that they will win. But each of them now knows exactly where to stand and what to
            drop, and that works far better. Mother Scarfe says that it is just like a big wedding.
          set: {door: door + 1, minutes: minutes + 1}
          go: job_done
        great:
          text: >-
            By the time you have done they are a garrison. Catchpole has stopped whispering, Tibby has put
            herself in charge of boiling things, and Pud has thought of something by himself.
          set: {door: door + 2, minutes: minutes + 1}
          go: job_done
        failure:
          text: >-
            You have begun on the eyes of history when Tibby asks if there is a lavatory. Still, they go where
            you point.
          set: {door: door + 1}
          go: job_done
      - say: Read Effie's notebook, for help with the wheel
        once: true
        go: notebook
      - say: Take down the pendulum of the office clock, to hit people with
        once: true
        text: >-
          It has a lovely balance. The clock, relieved of it, does the whole of the evening in about four
          seconds and is quiet.
        gain: pendulum
        go: job_done
      - say: Put the old words on the threshold
        if: knows(magic)
        once: true
        check: {attribute: insight, tags: [magic], wounds: false}
        success:
          text: >-
            The oak remembers that it was a ship, and that its whole business was keeping things out. You hear
            it draw its seams together.
          set: {door: door + 2}
          go: job_done
        failure:
          text: The oak remembers that it was a tree, and puts out a leaf. Still, it has taken root a little.
          set: {door: door + 1}
          go: job_done

  job_done:
    set: {jobs: jobs + 1}
    branch:
      - {if: jobs < 2, menu: jobs}
      - go: parley

  forge:
    text: >-
      The stove has a cast-iron leg of about the right size, and the poker would make a handle. You have the
      shape on the wall to go by, Pud for a vice, and Catchpole for a bellows.
    choices:
      - say: Beat it out by eye, and risk cracking it
        check: {attribute: force, tags: [metalwork]}
        success: forged
        great:
          text: >-
            It comes out so sweetly that there is iron left over, and heat, and you run up a bar for the door.
          set: {door: door + 1}
          go: forged
        failure: misforged
        botch:
          text: Pud lets go, to scratch.
          bruise: 2
          go: misforged
      - say: File it to fit, which is sure, and will take the time of two jobs
        if: jobs == 0
        locked: There is only time for one.
        text: You file, and try it against the wall, and file, while the torches come on across the sand.
        set: {jobs: jobs + 1}
        go: forged
      - say: Lash it together, sailor fashion, and waste little if it slips
        check: {attribute: finesse, difficulty: tricky, tags: [boats, mechanisms]}
        success: forged
        failure:
          text: It comes apart at the first pull. Still, the stove leg makes a good wedge for the door.
          set: {door: door + 1}
          go: job_done

  forged:
    text: >-
      It is not handsome. But when you hang it on the two hooks it covers the clean paint exactly, and the
      tick under the floor seems to lean toward it.
    gain: crank
    go: job_done

  misforged:
    text: >-
      At the last moment it cracks across, with a small, final sound. Now you have no key and a three-legged
      stove.
    go: job_done

  notebook:
    text: >-
      It is in round, schoolgirl writing, and headed *Things Mr Orde Says I Must Remember*. Most of it is
      about oil. But there is a plan of the stair, with the steps that are safe marked in green, and on the
      last page, under EASING, a good deal of arithmetic with a drawing of a duck. You sit down and try to
      follow it.
    check: {attribute: insight, difficulty: tricky, tags: [lore, investigation], wounds: false}
    success:
      text: >-
        The duck is the key to it. She has worked out the whole thing, for fun, on some wet afternoon: three
        notches, and how to feel each one coming. You learn it by heart.
      set: {studied: true, minutes: minutes + 1}
      go: job_done
    failure:
      text: The arithmetic is beyond you, but you can remember which steps are green.
      set: {minutes: minutes + 1}
      go: job_done

  parley:
    title: Eight o'clock
    text:
      - >-
        The torches make a ring round the rock. A thin figure comes forward under an umbrella, and a neat grey
        one beside it, carrying something long in a baize bag. They are Mr Sleath, the Company's Actuary, who
        has never told a lie, and Captain Jex, who has never needed to.
      - >-
        "Good evening," calls Mr Sleath. "I am instructed to ask you to come out. I make it one chance in
        three that you can ease that wheel. If you fumble it, the wave comes in whole, and there will be no
        Gannock. With the pin there is no risk to any policyholder for forty years, and it costs one young
        woman. I should be glad to be shown an error. I have been looking for one since March."
      - >-
        "Or we can just get on," says Jex. Behind him, some men with sacks are edging toward the door. They
        would be glad of a long conversation.
    choices:
      - say: Show him the error
        contest: {attribute: insight, against: sleath, needs: 2, tags: [investigation, lore], wounds: false}
        success:
          text:
            - >-
              It emerges that he has allowed nothing for the young woman's helping. There is a pause under the
              umbrella. He has had her down throughout as a component.
            - >-
              "I shall need to rework it," he says. "It would be irregular to begin before I have." It takes
              him most of an hour, and Jex stands and watches him the whole time.
          set: {door: door + 1}
          go: first_watch
        failure:
          text: >-
            He has thought of that, and of the next thing, and of one that you had not got to. "But do go on
            trying," he says, and he means it. Meanwhile somebody has been pouring acid on the hinges.
          set: {door: door - 1}
          go: first_watch
      - say: Talk past him, to the sixty men
        check: {attribute: etiquette, difficulty: tricky, tags: [persuasion, leadership], wounds: false}
        success:
          text: >-
            Some of them had fathers in the fleet, and had been managing not to think of it. Here and there in
            the ring a torch is laid down on the sand and goes out.
          set: {door: door + 1}
          go: first_watch
        great:
          text: >-
            Some of them had fathers in the fleet. A dozen torches are laid down on the sand, and the men who
            laid them come and sit along the foot of the door, with their arms folded.
          set: {door: door + 2}
          go: first_watch
        failure:
          text: Jex has hired them all from inland. While you read, they get a wedge under the door.
          set: {door: door - 1}
          go: first_watch
      - say: Give them no time. Let Catchpole answer
        text: >-
          "NO," says Catchpole. It turns the umbrella inside out, and the men with the sacks go back to their
          places.
        go: first_watch

scenes:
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
        You can go up through the ball and out at the front door, or dodge the search among the cabins. You
        can go on up to the boat deck, where the lifeboats still hang, ninety feet above the sand. Or you can
        go aft along the propeller shaft, where the air is bad enough to kill and nobody will follow.
    choices:
      - say: Go out through the ball, with your head up
        check:
          attribute: etiquette
          # Every way out shares this list, so it is written once and named.
          difficulty: &hunted
            - normal
            - {if: alarm >= 3, value: tricky, why: they are looking for you}
            - {if: alarm >= 5, value: hard, why: the whole ship is up}
          tags: [deception, performance]
        success: through_the_ball
        failure: cornered
      - say: Lower a lifeboat
        check:
          attribute: finesse
          difficulty: *hunted
          tags: [boats, mechanisms]
        success:
          text: >-
            The falls have been greased every month for thirty-one years by a man who was never told to stop.
            You sink past the saloon windows, sitting upright, and a shareholder raises his glass to you. The
            boat takes the sand with hardly a bump. It is the only one of her boats that was ever launched.
          go: the_sand
        failure: cornered
      - say: Work out which ladders they have left unguarded
        check:
          attribute: insight
          difficulty: *hunted
          tags: [perception, investigation]
        success:
          text: >-
            Captain Jex is a methodical man, and is searching the ship from the bottom up. You wait in a
            wardrobe until he has done your deck, and then walk out behind him through the parts that are
            known to be empty.
          go: the_sand
        failure: cornered
      - say: Hold your breath and take the shaft tunnel
        go: shaft_tunnel

  through_the_ball:
    text: >-
      You come through the baize door in the middle of the Lancers, and are passed from hand to hand down the
      whole length of the room. At the far end you fetch up against the band. The stair is ten feet away. So
      is the conductor's rostrum, with three hundred shareholders and the man from the *Gannock Packet* all
      facing it.
    choices:
      - say: Keep walking
        go: the_sand
      - say: Get up there and read them the Date, and never mind escaping
        if: has(date)
        go: read_aloud

  shaft_tunnel:
    title: The shaft tunnel
    text:
      - >-
        It is two hundred feet long and four feet high, and your candle burns blue and then gives up. You send
        {mate} ahead at a run. At the far end there is a grey coin of moonlight, where the propeller has been
        sold.
      - >-
        Halfway along, your head hits a birdcage. There is a small yellow heap on the floor of it. As you
        look, it opens one eye. The cage is wired to a pipe, and your chest is already beginning to buck.
    choices:
      - say: Stop for the canary, on no air
        check: {attribute: fortitude, difficulty: hard, tags: [endurance, resolve]}
        success:
          text: >-
            Six turns of wire. You undo them one at a time, watching coloured lights, and go on with the ring
            of the cage in your teeth. Outside she lies on your palm, and sneezes, and says *weet*.
          deed: saved_the_canary
          go: the_stern
        failure:
          text: >-
            You get her loose, and throw the cage at the moonlight, and hear {mate} catch it. Then you take a
            nice deep breath.
          deed: saved_the_canary
          damage: 3
          go: cornered
      - say: Keep going
        check: {attribute: fortitude, tags: [endurance, athletics]}
        success: the_stern
        failure:
          text: >-
            Twenty feet from the end you decide to have a little rest. You are woken by being dragged
            backwards by the ankles.
          damage: 2
          go: cornered

  the_stern:
    branch:
      - if: alarm < 4
        go: the_sand
      - text: >-
          They have thought of this, but only just, and have only spared one man for it. He is waiting under
          the rudder with a coal shovel.
        fight: {foes: [stoker]}
        success: the_sand
        failure: cornered
        beaten: caught

  cornered:
    title: Captain Jex
    text:
      - >-
        It ends on the after deck, against the rail, with a ring of stewards holding lanterns. Captain Jex
        comes through them, turning back his cuffs.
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
        check: {attribute: finesse, difficulty: hard, tags: [athletics, evasion]}
        success:
          text: >-
            It receives you like a bosom, and lowers you, with a long tearing sigh, into four hundred dirty
            plates.
          damage: bruise
          go: the_sand
        failure:
          text: You get the pole.
          damage: 3
          go: caught
      - say: Make him work, to the death
        # No breaking off, so no `failure`; and no `beaten`, as he warned you.
        fight: {foes: [jex], escape: false}
        success:
          text: >-
            He sits down against the rail, looking mildly put out. The stewards find that they are needed
            indoors.
          go: the_sand
      - say: Keep him talking, and trust your accomplice
        check: {attribute: etiquette, difficulty: hard, tags: [bargaining, deception]}
        success:
          text: >-
            You ask what the Company is paying him, and whether it falls due before the ninth of November. He
            is still thinking about that when every light on the ship goes out, and {mate} takes you by the
            sleeve, smelling of fuses.
          go: the_sand
        failure:
          text: He lets you get to the end. "I'm paid weekly," he says.
          go: caught

  the_sand:
    title: The sand
    text:
      - >-
        You walk the mile back to Gannock with the ship blazing and hooting behind you. {mate} has come away
        with a pass-key, out of habit, and says that you may as well have it.
      - >-
        There is a light in the Harbour Office. Mrs Ludkin is sitting up, with her hat on and a small bag
        packed, in case it should be the police.
    gain: pass_key
    branch:
      - {if: has(page), go: the_page}
      - text: >-
          She looks at your hands, and then at your face, and sees that you have read it. "Yes," she says.
          "Well. It was quite legible, I hope."
        go: the_reckoning

  the_page:
    text:
      - You lay the page on the blotter. She does not touch it.
      - >-
        "I had three minutes," she says. "There were six thousand people asleep in this town, and Abel was
        out, and Effie was twenty-two. I thought that she would hold it while I rang the church bell and got
        them up the hill. An hour, I thought. I took a boat-lamp and ran out across the sand to tell her that
        she could let go. And I got to the door, and I thought, when she lets go, it falls on Abel."
      - The stove ticks.
      - >-
        "I have been meaning to go back," she says.
    choices:
      - say: Put it in the stove
        text: >-
          She watches it burn. "That was harbour property," she says, and then, when you are at the door with
          your back to her, "Thank you. I wish you hadn't."
        deed: burned_the_page
        go: the_reckoning
      - say: Leave it with her
        text: >-
          She gets down the old log, finds the stub, and pastes the page back in, running her thumb down the
          join until it is perfectly flat.
        go: the_reckoning

  the_reckoning:
    branch:
      - if: has(date) and has(easing_key)
        deed: stole_the_easing_key
        go: a_day_and_a_way
      - {if: has(date), go: a_day}
      - {if: has(easing_key), go: a_way}
      - go: a_kindness

  a_day_and_a_way:
    title: A day and a way
    text:
      - >-
        She copies the Date on to a Notice to Mariners and has it on the church door by six. Then she stands
        the crank in the umbrella stand, behind the umbrella.
      - >-
        The Perpetual opens at ten, and by five past its shares are being used to light pipes. It reports no
        burglary, since it has never possessed any such things. But at noon a clerk brings round a long
        envelope. The Company has the honour to inform Mrs Dorcas Ludkin that she will be charged next month,
        before the Court of Wreck, with the theft of one sea.
      - She reads it through, and corrects the spelling of *harbourmaster*. She looks ten years younger.
    deed: published_the_date
    end: win

  a_day:
    title: A day
    text:
      - >-
        By six it is on the church door, and by noon a boy on a bicycle has taken it to Meantime. *The ninth
        of November.* It is wonderful what a difference it makes. People who would not stir for the end of the
        world begin asking about the price of carts.
      - >-
        "They will have time to get out, if they are made to," says Mrs Ludkin. "And then it will come down
        all at once, on the fleet and on this town, unless somebody can think what to use for a key." She
        looks round the office, at the poker, the umbrella, and you.
      - The summons comes that afternoon. She is charged with the theft of one sea.
    deed: published_the_date
    end: win

  a_way:
    title: A way
    text:
      - >-
        She lifts the crank, fits it to nothing, and gives it a quarter turn; her wrists remember. "We used to
        have drill on Fridays," she says. "Effie always made the noises."
      - >-
        So it can be done gently, if anyone is there on the night. But you have no paper to show which night
        that is, only a burglar's word that it is soon, and out on the Floor they have started sowing the
        winter wheat.
      - >-
        "They will have to be ordered off, then," says Mrs Ludkin, "and only a court can do that." As it
        happens, the Company is arranging one. She is to be charged with the theft of one sea.
    deed: stole_the_easing_key
    end: win

  read_aloud:
    title: An announcement
    text:
      - >-
        You tap the music stand. You read it all, including the working, and when you come to the last line
        the only sound is the man from the *Packet* running down the stairs.
      - >-
        Then three hundred people try to sell their shares to each other. You are arrested in the middle of
        it, almost absently, and everything else is taken off you. From the window of the lock-up you can see
        the Meantime road, and on the second day there begin to be carts on it.
      - >-
        Lady Stannard pays your fine. She says that it has cost her two hundred thousand pounds and was worth
        it to see her son's face. She encloses her pass-key, as she will not be going there again.
    gain: pass_key
    deed: published_the_date
    end: win

  a_kindness:
    title: A kindness
    text:
      - >-
        "And the Date?" she says. "And the key?"
      - You explain that there was only so much time.
      - >-
        "And you spent it on me." She takes off her hat, and puts the pins back in it, one by one. "There are
        four thousand people on that Floor, {hero}. I once had three minutes, and chose with my heart, and I
        had hoped that I was employing someone with more sense."
      - >-
        The Company moves its valuables to a bank inland. She never refers to it again; but on your birthday
        there is a pair of gloves on your stool, hand-knitted, with the tension very tight.
    end: loss

  caught:
    title: Thirty days
    text:
      - >-
        The magistrate who would ordinarily hear the case has to stand down, having supposed it. Her colleague
        gives you thirty days.
      - >-
        The cell looks east. Every night you hear the tide bell, and every morning the carts going out to the
        Floor with bricks, for the new infants' school. You tell the warder what you saw in the strongroom. He
        says that they all say that.
      - >-
        {mate} sends in a cake, with a file in it, and a note to say that the file is only for your nails as
        the bars have been tested.
    end: loss

  written_off:
    title: Written off
    text:
      - >-
        It turns out that you were insured. Mr Sleath took out the policy himself, in the spring, when you
        first came to his notice, and he has made it over to the lifeboat fund. It is the only claim that the
        Perpetual has ever paid without a letter.
      - >-
        He attends the funeral, standing well back. He had you at three to one, he tells Mrs Ludkin, and he
        has seldom so disliked being right.
    end: death

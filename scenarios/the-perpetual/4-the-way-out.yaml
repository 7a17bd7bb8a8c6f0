scenes:
  shut_in:
    title: Every door
    text: >-
      {mate} is at the foot of the ladder, shaking her head. The hatch above it has been screwed down, and so
      has the next. They have left one stair open, with all the lamps lit, and you know what that means. The
      only other way is aft, along the propeller shaft, where the air is bad enough to kill.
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
        You can go up through the ball, where a bronze crank would be remarked on, or dodge the search among
        the cabins. You can go on up to the lifeboats, which still hang ninety feet above the sand. Or you can
        go aft along the propeller shaft, where the air is bad enough to kill and nobody will follow.
      - if: promised
        text: The shaft tunnel is where they have hung Bulmer's canary.
    choices:
      - say: Go out through the ball, with your head up
        check:
          attribute: etiquette
          # Every way out shares these, so they are written once and named.
          difficulty:
            - normal
            - &sought {if: alarm >= 2, value: tricky, why: they are looking for you}
            - &hunted {if: alarm >= 4, value: hard, why: the whole ship is up}
            - {if: has(easing_key), value: hard, why: a crank as long as your leg}
          tags: [deception, performance]
        success: through_the_ball
        failure: cornered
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
        check: {attribute: insight, difficulty: [normal, *sought, *hunted], tags: [perception, investigation]}
        success:
          text: >-
            The search is being made by a methodical man, from the bottom up. You wait in a wardrobe until he
            has done your deck, and then walk out through the parts that are known to be empty.
          go: the_mile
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
        text: A footman hands you both into somebody else's carriage.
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
        Halfway along, your head hits a birdcage, hung there to test the air. There is a small yellow heap on
        the floor of it. As you look, it opens one eye. The cage is wired to a pipe, and your chest is already
        beginning to buck.
    choices:
      - say: Stop for the canary, on no air
        check: {attribute: fortitude, difficulty: hard, tags: [endurance, resolve]}
        success:
          text: >-
            Six turns of wire. You undo them one at a time, watching coloured lights, and go on with the ring
            of the cage in your teeth. Outside she lies on your palm, and sneezes, and says *weet*.
          gain: canary
          deed: saved_the_canary
          go: the_stern
        failure:
          text: >-
            You get her loose, and throw the cage at the moonlight, and hear {mate} catch it. Then you breathe
            in.
          gain: canary
          deed: saved_the_canary
          damage: 3
          go: cornered
      - say: Leave her, and keep going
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
      - {if: alarm < 4, go: the_mile}
      - text: >-
          They have thought of this, but only just, and have only spared one man for it. He is waiting under
          the rudder with a coal shovel.
        fight: {foes: [stoker]}
        success: the_sand
        failure: cornered
        beaten: caught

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
          tags: [athletics]
        success: the_sand
        failure: run_down
      - say: Move only when the beam has passed
        check: {attribute: finesse, difficulty: *laden, tags: [evasion]}
        success: the_sand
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
        check: {attribute: finesse, difficulty: hard, tags: [athletics, evasion]}
        success:
          text: >-
            It takes you, and lowers you, with a long tearing sigh, into four hundred dirty plates.
          bruise: 1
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
        if: not mate_seen
        locked: They know her face, and are watching for her.
        check: {attribute: etiquette, difficulty: hard, tags: [bargaining, deception]}
        success:
          text: >-
            You ask what the Company is paying him, and whether it falls due before the sea does. He is still
            thinking about that when every light on the ship goes out, and {mate} takes you by the sleeve,
            smelling of fuses.
          go: the_sand
        failure:
          text: He lets you get to the end. "I'm paid weekly," he says.
          go: caught

  the_sand:
    title: The sand
    text:
      - >-
        You climb the quay at Gannock with the ship blazing and hooting behind you. {mate} has come away with
        one of the Company's pass-keys, and says that you may as well have it.
      - if: mate_seen
        text: >-
          She expects to be turned out by Monday, she adds. The Company owns the roof over her head, and they
          know her name. She says that you are not to give it a thought, and waits until she is sure that you
          will.
      - if: has(canary)
        text: >-
          Somebody very large is standing in the shadow of the fish market, in knee breeches. You put the
          canary on his finger. Bulmer, the Company's bailiff, tries several times to say something, and then
          carries her away, walking backwards to keep the wind off her.
      - if: promised and not visited(shaft_tunnel)
        text: >-
          Bulmer has walked over, in his knee breeches, and is waiting under the lamp with his finger crooked.
          He looks at your hands. "No," he says. "Well. You'll have been busy."
      - if: promised and visited(shaft_tunnel) and not has(canary)
        text: Bulmer is waiting under the lamp. You go round by the back of the fish market.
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
      - {if: has(date) and has(easing_key), go: a_day_and_a_way}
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
    deed: [published_the_date, stole_the_easing_key]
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
        The Chairman's mother, who is ninety-one and owns a fifth of the Company, pays your fine. She says
        that it has cost her two hundred thousand pounds and was worth it to see her son's face. She encloses
        her pass-key, as she will not be going there again.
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
        The Company moves its valuables to a bank inland. Mrs Ludkin never refers to that night again; but on
        your birthday there is a pair of gloves on your stool, hand-knitted, with the tension very tight.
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
        the bars have been tested. From Mrs Ludkin there is nothing for a week. Then comes a sheet of harbour
        notepaper, with one line on it. *I suppose that you read it.*
      - if: has(canary)
        text: On Sundays a very large man stands under the window, holding up a cage, so that you can hear her sing.
    end: loss

  written_off:
    title: Written off
    text:
      - >-
        It turns out that you were insured. Mr Sleath took out the policy himself, on the day that you first
        came to his notice, and he has made it over to the lifeboat fund. It is the only claim that the
        Perpetual has ever paid without a letter.
      - >-
        He attends the funeral, standing well back. He had you at five to two against getting out, he tells
        Mrs Ludkin. She asks what the odds would have been if she had gone herself, and he tells her, and she
        thanks him.
    end: death

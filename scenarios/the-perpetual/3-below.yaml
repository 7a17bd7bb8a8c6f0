scenes:
  computing_room:
    title: The computing room
    text:
      - >-
        In what was the second-class dining room, forty women in cardigans are doing arithmetic by night. Each
        takes a slip from her left, does one thing to it and passes it to her right. None of them knows what
        the sum is about. It comes in at one end as the times of the tide bell and goes out at the other,
        through a slot, to Mr Sleath.
      - The only way on is down the middle aisle. The supervisor has already looked up.
    choices:
      - say: Take an empty stool and work your way along, without one mistake
        check:
          attribute: insight
          tags: [lore, investigation]
          bonus: {if: mate == "Miss Thirkettle", value: 1, why: she whispers the logarithms}
        success:
          text: >-
            You move up a place whenever somebody goes for a pencil. On the way you see enough slips to get
            the shape of it. It is the sum that one would do for a weight on a rope, if the rope were an arm.
          go: sleaths_cabin
        failure:
          text: >-
            You forget to carry one. It travels down the room, growing, and at the far end somebody shrieks
            that the world ended last Friday.
          set: {alarm: alarm + 1}
          go: sleaths_cabin
      - say: Announce a tea break. It will stop the whole ship, one way or the other
        check:
          attribute: etiquette
          difficulty: tricky
          tags: [leadership, persuasion]
          bonus: {if: mate == "Mother Scarfe", value: 2, why: there really is tea}
        success:
          text: >-
            They have never had one. It has to be explained. You leave them standing about with cups,
            beginning, for the first time, to ask each other what they have been working on. The nearest
            watchmen leave their posts to get some.
          set: {alarm: alarm - 1}
          go: sleaths_cabin
        failure:
          text: >-
            "On whose authority?" says the supervisor, and unhooks the speaking tube without waiting to hear.
          set: {alarm: alarm + 2}
          go: sleaths_cabin
      - say: Carry a full filing cabinet through, at some risk to your back
        check: {attribute: force, tags: [athletics, endurance]}
        success:
          text: The supervisor holds the door for you.
          go: sleaths_cabin
        failure:
          text: >-
            Halfway down the aisle something goes in your spine. You finish the journey by inches, and nobody
            looks up, since that is how the porters always do it.
          bruise: 2
          go: sleaths_cabin

  sleaths_cabin:
    title: The other side of the slot
    text:
      - >-
        The slot gives on to a second-class cabin with a bunk, a desk and a tin of charcoal biscuits. He could
        have had the owner's suite. On the wall, where another man might keep a picture of his mother, he has
        a list of everyone in Meantime, in order of height. It is kept up to date in pencil. The first two
        hundred are under three feet.
      - >-
        On the desk is a model of a great brass engine, all wheels and wire, about the size of a wedding cake.
        It is labelled *Reckoner, Tide House*. At the very bottom is a little wheel, and holding it is a
        little lead woman from a toy farm. She used to be feeding hens.
      # An expression can read the hero's sheet, on either ruleset's scale.
      - if: max(insight, finesse) >= 4
        text: You notice that the paint has been worn off her head by a fingertip.
      - >-
        {mate} is at the far door, listening. There is time for one thing.
    choices:
      - say: Try the model, though it has wires running into the wall
        check: {attribute: insight, tags: [mechanisms, lore], bonus: 1}
        success:
          text:
            - >-
              There is a crank the size of a hairpin. You fit it and let the wheel round, one notch, two,
              three, and a tin wave at the edge of the desk lies down by stages and slides in under a row of
              tin boats. So it can be done.
            - >-
              Beside the model is a notebook in which he has recorded eleven hundred trials. He has managed it
              three hundred and seventy times. Against each of the others he has written the number of the
              dead.
          set: {knows_him: true}
          go: the_rounds
        failure:
          text: >-
            The wheel spins out of your fingers. A tin wave shoots across the desk, through a row of tin boats
            and a tin town, and off the end into the fender, and a little bell rings to say that everybody is
            dead. It is connected, you find, to a larger bell.
          set: {alarm: alarm + 1}
          go: the_rounds
      - say: Read the letters on his spike, however long it takes
        text:
          - >-
            They are all copies, and all to the directors. *I beg to draw the Board's attention. I beg again
            to draw. I am sorry to interrupt the Board's luncheon.* They go back nineteen years. Each has come
            back with the same rubber stamp, NOTED, and the last has a ring on it from a wine glass.
          - >-
            Under the spike is one that he has not sent. It is to the *Gannock Packet*, and gets as far as
            *Sir, I am bound by my articles not to disclose*, and there is a blot where the pen stood for a
            long time. You are so long reading that a watchman sees the light under the door.
        set: {knows_him: true, alarm: alarm + 1}
        go: the_rounds
      - say: Call off the guard on his speaking tube, if you can do the voice
        check: {attribute: etiquette, difficulty: tricky, tags: [deception, performance]}
        success:
          text: >-
            You tell the guardroom that you make it nine to one against any intruder's being below D Deck. It
            is the odds that convince them. You hear them taking their boots off.
          set: {alarm: alarm - 1}
          go: the_rounds
        failure:
          text: >-
            You tell the guardroom that everything is perfectly all right. There is a shocked silence. Mr
            Sleath has never said such a thing in his life.
          set: {alarm: alarm + 1}
          go: the_rounds
      - say: Touch nothing
        text: You shut the door softly behind you.
        go: the_rounds

  the_rounds:
    title: D Deck
    text: >-
      Below the computers the carpet stops. You go down a long iron passage lined with deed boxes, each with a
      family's name on it and a pencilled figure. It is how many of them can swim. Most are *0*.
    random:
      - weight: 2
        text: A lantern swings round the corner ahead, with a watchman behind it.
        check:
          attribute: finesse
          tags: [stealth, evasion]
          bonus: {if: mate == "Tibby", value: 1, why: Tibby knows a gap}
        success:
          text: >-
            You lie on top of the deed boxes with your nose against the rivets. He stops underneath to eat an
            egg.
          go: geese
        failure:
          text: >-
            He sees a leg. He is not paid enough to find out whose, but he is paid enough to run and tell
            someone.
          set: {alarm: alarm + 1}
          go: geese
      - text: >-
          A junior clerk and a lady computer spring apart in an alcove. All four of you agree, without a word,
          that the passage is empty.
        go: geese
      # An entry of a `random` may have an `if`, like a choice.
      - if: alarm >= 2
        text: >-
          They have shut the watertight door here, for the first time since she was built. It takes both of
          you to wind it up a foot, and it comes down on your heel.
        bruise: 1
        go: geese

  geese:
    title: The orlop
    text: >-
      The last ladder is guarded by geese. The Company tried dogs, but dogs can be got at. There are about
      thirty, asleep on the steel floor. One is awake. He has a notch out of his beak, and he is drawing in
      his breath.
    choices:
      - say: Get him by the neck before he lets it out. It will hurt
        fight: {foes: [gander], tags: [animals]}
        success:
          text: >-
            It is the most disgraceful two minutes of your life, and is conducted on both sides in total
            silence. You leave him in a deed box, under G.
          go: strongroom_door
        failure: honk
        beaten: honk
      - say: Lower your head, be a smaller goose, and take your bite
        check: {attribute: etiquette, tags: [animals, performance]}
        success:
          text: >-
            You go past at a crouch with your hands behind you. He bites you once, for the record. {mate}
            promises never to speak of it.
          bruise: 1
          go: strongroom_door
        failure: honk
      - say: Whistle the old tune that lays a wind, and hope that it lays geese
        check: {attribute: insight, difficulty: hard, tags: [magic, lore]}
        success:
          text: >-
            It is meant for gales, but a goose is mostly wind. He lets it out in a long sigh and tips forward
            on to his chest. It goes up the ventilators, too, and somewhere above you a sentry sits down.
          set: {alarm: alarm - 1}
          go: strongroom_door
        failure: honk
      - say: Give him Mr Sleath's sandwiches
        if: has(sandwiches)
        text: It turns out that geese can be got at. Nobody had tried cress.
        lose: sandwiches
        go: strongroom_door

  honk:
    text: >-
      You had not known that there was so much noise in the world. It goes up the ventilators and comes out
      all over the ship. You wade through to the ladder, bitten to the hips.
    set: {alarm: alarm + 2}
    go: strongroom_door

  strongroom_door:
    title: The strongroom door
    text:
      - >-
        It is round, and a foot thick, and was built to keep gold from passengers. In the middle are five
        brass rings with the alphabet on each.
      # Two braces make one that is shown.
      - >-
        Somebody has chalked a sum on the wall beside it, *{{26 × 26 × 26 × 26 × 26} at one a minute = 22
        years*, and under that a long column of five-letter words, all crossed out, and initialled by the
        chief clerk.
      - if: heard_riddle
        text: You think of Mr Tooke, who asked what the word was, and was told.
        else: >-
          At the bottom he has written, *Asked Mr Sleath again. He said "Guess" again. And they say that he
          always answers.*
    choices:
      - say: Set the rings to a word. A wrong one will ring upstairs
        once: true
        text: The rings turn with a rich, oily click. Five letters.
        ask:
          - answer: guess
            text: He always answers, and he never lies. The door swings out as lightly as a page.
            go: strongroom
          - answer: [never, money, water, tides, ocean]
            text: >-
              You find it on the wall afterwards, near the top of the list. Something behind the rings has
              begun to tick.
            set: {alarm: alarm + 1}
        otherwise:
          text: Nothing happens, except that a small bell rings a long way overhead.
          set: {alarm: alarm + 1}
      - say: Feel for the gates with your fingertips
        # A `target` is the number to beat in pool; 8 is the same as `hard`.
        check: {attribute: finesse, target: 8, tags: [mechanisms]}
        success:
          text: >-
            Each ring has one letter that feels very slightly more tired than the others. When you see what
            they spell you could kick something.
          go: strongroom
        failure: the_slow_way
      - say: Study the wear on the brass
        # Looking is not hindered by a bitten leg.
        check: {attribute: insight, difficulty: tricky, tags: [investigation, perception], wounds: false}
        success:
          text: >-
            Mr Sleath eats charcoal biscuits. There is a faint black thumbprint on the G, and the U, and you
            do not need the rest.
          go: strongroom
        failure: the_slow_way
      - say: Never mind the door, and try the wall, however loud it is
        set: {alarm: alarm + 1}
        check: {attribute: force, tags: [breaking, metalwork]}
        success:
          text: The door is a foot thick. The bulkhead next to it was put in by a different contractor.
          go: strongroom
        failure: the_slow_way

  the_slow_way:
    text:
      - >-
        Twenty minutes go by. You are resting your forehead on the steel when the rings spin by themselves,
        and the door opens from within.
      - >-
        "I could not stand it any longer," says a voice. "Do come in."
    set: {alarm: alarm + 1}
    go: strongroom

  strongroom:
    title: The strongroom
    text:
      - >-
        A thin grey man is sitting on a bullion box with his shoes off, eating a charcoal biscuit. "I come
        here after speeches," he says. "I am Sleath, and you are {hero}. I had you at three to one to get this
        far. I ought to say that my heel is on a bell push, and that I have not yet decided."
      - if: did(sold_the_proof)
        text: >-
          "You were so sensible in March," he adds. "I was sorry to see it wear off."
      - if: did(logged_the_tide)
        text: >-
          He looks at the harbour badge, which you have forgotten to take off. "So useful for the police," he
          says.
      - >-
        On the shelf behind him lie a sheet of foolscap, a great bronze crank, and one page torn from a log
        book. He hands you the page himself. It is the harbour's signal log for the night when the engine in
        the Tide House, which the sea obeys, began to draw a wave.
      - >-
        *11.36, from Tide House: SIXTY FEET. CAN STOP WHEEL BUT FLEET STILL OUT. WHAT SHALL I DO. 11.39, to
        Tide House: HOLD IT.* You know the handwriting from your own wage slips. It is initialled D.L.
      - >-
        "The clerk at the Tide House was Mrs Ludkin's sister, Effie," says Mr Sleath. "She took hold of the
        wheel, as she was told. She has it still. Time runs very slowly down there, but it runs."
    strain: 1
    go: sleaths_case

  sleaths_case:
    text:
      - >-
        "Her arm is giving out, and I have calculated when. Now, you would publish that, and empty the Floor,
        and let the sea in gently with the crank. It has never been tried; I make it one chance in three. Four
        thousand people lose all they have for certain. *I* propose to go down and drive a steel pin through
        the wheel. No policyholder loses anything. The fleet stays where it is, and feels no pain."
      - You ask about the sister.
      - >-
        "The pin would have to go through the hand," says Mr Sleath. "I have looked at it from every side."
    choices:
      - say: Ask him how long the pin would last
        once: true
        text:
          - >-
            "Forty years, with luck."
          - And how many would be living on the Floor by then?
          - >-
            "Nineteen thousand," he says at once, and puts the biscuit down. "Nobody has ever asked me for the
            second figure."
      - say: Give him the sandwiches
        if: has(sandwiches)
        text: >-
          He reads the pencil on the paper. "She has spelled it correctly," he says. "I refused her claim, you
          know. Eleven times." He needs both hands to undo the string, and then he finds that he needs both
          feet on the floor.
        lose: sandwiches
        go: the_shelf
      - say: Tell him what you saw in his cabin
        if: knows_him
        check: {attribute: etiquette, difficulty: easy, tags: [empathy]}
        success:
          text: >-
            You say that a man does not take such trouble, night after night, over a thing that he has made up
            his mind against. He is silent. Then he draws up his knees, and sits with both feet on the box.
          go: the_shelf
        failure: he_rings
      - say: Attack his arithmetic
        contest: {attribute: insight, against: sleath, needs: 2, tags: [investigation, lore]}
        success:
          text: >-
            He has put the two hundred and twelve men of the fleet in neither column, being neither dead nor
            alive. You make him choose. He takes out a pencil, and his foot comes off the bell without his
            noticing.
          go: the_shelf
        failure: he_rings
      - say: Ask him if he has ever been to see her
        contest: {attribute: etiquette, against: sleath, resist: fortitude, needs: 2, tags: [empathy, persuasion]}
        success:
          text: >-
            "Once," he says. "To measure. She said, *Oh, good, has Dorcas sent you?*" He looks at his socks.
            "I find that I have a cramp. I shall have to move my foot for a few minutes."
          go: the_shelf
        failure: he_rings
      - say: Lift him off the bell. It is bound to ring a little
        check: {attribute: force, difficulty: easy, tags: [combat, intimidation]}
        success:
          text: It gives one ting. You put him on a high shelf, and he thanks you for not creasing him.
          set: {alarm: alarm + 1}
          go: the_shelf
        failure: he_rings

  he_rings:
    text: >-
      "No," says Mr Sleath, "I think not," and you hear it, far up, going on and on. "I shall not struggle.
      You have about three minutes, and I should be interested to see what you think is important."
    set: {alarm: alarm + 2}
    go: the_shelf

  the_shelf:
    text: >-
      The foolscap, with the Date on it, is under glass. The easing key is chained. The page is on a sealed
      tape, which only reaches so far. Each is wired to a bell, and whatever you take will raise the alarm by
      one.
    choices:
      - say: Take the Date
        once: true
        text: >-
          At the bottom of eleven inches of figures it says *9th November, 11.40 p.m.* That is thirty-two
          years to the minute, and eight weeks from tonight.
        gain: date
        set: {alarm: alarm + 1}
      - say: Take the easing key, heavy as it is
        once: true
        text: >-
          It is green with age except at the handle, where two centuries of clerks have kept it bright,
          practising for an emergency.
        gain: easing_key
        set: {alarm: alarm + 1}
      - say: Take the page that could hang Mrs Ludkin
        once: true
        text: >-
          "We were going to use that next month," Mr Sleath remarks. "We have a copy, but juries do like an
          original."
        gain: page
        set: {alarm: alarm + 1}
      - say: Ask him why he does not simply give them to you
        once: true
        text: >-
          "I signed articles," says Mr Sleath. "I said that I would not, and so it would become untrue." He
          seems to feel that this needs no defence, and then that it does. "When I was six I told my mother
          that the ice would bear. It was only a guess; I wanted to see her skate. I have been rather careful
          since." He finds that he has finished the biscuits, and folds the bag in half, and in half again.
      - say: Run with what you have
        if: haul > 0
        locked: You have not come all this way for nothing.
        branch:
          - {if: alarm < 6, go: ways_out}
          - go: shut_in

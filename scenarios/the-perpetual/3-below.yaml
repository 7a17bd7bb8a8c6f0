scenes:
  computing_room:
    title: The computing room
    text:
      - >-
        Two decks down, in what was the second-class dining room, forty women in cardigans are doing
        arithmetic by night. Each takes a slip from her left, does one thing to it and passes it to her right.
        None of them knows what the sum is about. It comes in at one end as the times of the tide bell and
        goes out at the other, through a slot, to Mr Sleath.
      - The only way on is down the middle aisle. The supervisor has already looked up.
    choices:
      - say: Take an empty stool and work your way along
        check:
          attribute: insight
          tags: [lore, investigation]
          bonus:
            - {if: mate == "Miss Thirkettle", value: 1, why: she whispers the logarithms}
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
      - say: Announce a tea break
        check:
          attribute: etiquette
          tags: [leadership, persuasion]
          bonus:
            - {if: mate == "Mother Scarfe", value: 2, why: there really is tea}
        success:
          text: >-
            They have never had one. It has to be explained. You leave them standing about with cups,
            beginning, for the first time, to ask each other what they have been working on.
          go: sleaths_cabin
        failure:
          text: >-
            "On whose authority?" says the supervisor, and unhooks the speaking tube without waiting to hear.
          set: {alarm: alarm + 1}
          go: sleaths_cabin
      - say: Pick up a filing cabinet and carry it through
        check: {attribute: force, tags: [athletics, endurance]}
        success:
          text: The supervisor holds the door for you.
          go: sleaths_cabin
        failure:
          text: Halfway down the aisle the bottom drawer comes out, and then the rest, in order.
          set: {alarm: alarm + 1}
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
        At the very bottom is a little wheel, and holding it is a little lead woman from a toy farm. She used
        to be feeding hens.
      # An expression can read the hero's sheet, on either ruleset's scale.
      - if: max(insight, finesse) >= 4
        text: You notice that the paint has been worn off her head, as if by a fingertip.
      - >-
        {mate} is at the far door, listening, and beckons you on.
    choices:
      - say: Try the model, and see what the crank does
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
          go: the_rounds
        failure:
          text: >-
            The wheel spins out of your fingers. A tin wave shoots across the desk, through a row of tin boats
            and a tin town, and off the end into the fender, and a little bell rings to say that everybody is
            dead. It is connected, you find, to a larger bell.
          set: {alarm: alarm + 1}
          go: the_rounds
      - say: Go through the letters on his spike
        text:
          - >-
            They are all copies, and all to the directors. *I beg to draw the Board's attention. I beg again
            to draw. I am sorry to interrupt the Board's luncheon.* They go back nineteen years. Each has come
            back with the same rubber stamp, NOTED, and the last has a ring on it from a wine glass.
          - >-
            Under the spike is one that he has not sent. It is to the *Gannock Packet*, and gets as far as
            *Sir, I am bound by my articles not to disclose*, and there is a blot where the pen stood for a
            long time.
        go: the_rounds
      - say: Use his speaking tube, and be Mr Sleath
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
        text: You shut the door behind you as you would on a sickroom.
        go: the_rounds

  the_rounds:
    title: D Deck
    text: >-
      Below the computers the carpet stops. You go down a long iron passage lined with deed boxes, each with a
      family's name on it and a pencilled figure, which you slowly realise is their height above the sea bed
      in feet. Most are *0*.
    random:
      - weight: 2
        text: A lantern swings round the corner ahead, with a watchman behind it.
        check:
          attribute: finesse
          tags: [stealth, evasion]
          bonus:
            - {if: mate == "Tibby", value: 1, why: Tibby knows a gap}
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
        damage: bruise
        go: geese

  geese:
    title: The orlop
    text: >-
      It is true about the geese. The Company tried dogs, but dogs can be got at. There are about thirty,
      asleep on the steel floor between you and the last ladder. One is awake. He is the size of a coal
      scuttle and has a notch out of his beak, and he is drawing in his breath.
    choices:
      - say: Get him by the neck before he lets it out
        fight: {foes: [gander], tags: [animals]}
        success:
          text: >-
            It is the most disgraceful two minutes of your life, and is conducted on both sides in total
            silence. You leave him in a deed box, under G.
          go: strongroom_door
        failure: honk
        beaten: honk
      - say: Lower your head, and be a smaller goose
        check: {attribute: etiquette, difficulty: tricky, tags: [animals, performance]}
        success:
          text: >-
            You go past at a crouch with your hands behind you. He bites you once, for the record. {mate}
            promises never to speak of it.
          go: strongroom_door
        failure: honk
      - say: Whistle the old tune that lays a wind
        check: {attribute: insight, difficulty: tricky, tags: [magic, lore]}
        success:
          text: >-
            It is meant for gales, but a goose is mostly wind. He lets it out in a long sigh and tips forward
            on to his chest.
          go: strongroom_door
        failure: honk
      - say: Cross by the pipes overhead
        check: {attribute: finesse, difficulty: tricky, tags: [athletics, stealth]}
        success:
          text: >-
            He walks along underneath you the whole way, looking up, with his breath held, waiting for you to
            touch the floor. You do not.
          go: strongroom_door
        failure: honk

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
        years*, and under that a long column of five-letter words, all crossed out, in the handwriting of a
        chief clerk.
      - if: heard_riddle
        text: You think of Mr Tooke, who asked what the word was, and was told.
    choices:
      - say: Set the rings to a word
        once: true
        text: The rings turn with a rich, oily click. Five letters.
        ask:
          - answer: guess
            text: He always answers, and he never lies. The door swings out as lightly as a page.
            go: strongroom
          - answer: [never, money, water, tides, ocean]
            text: >-
              You find it on the wall afterwards, near the top of Mr Tooke's list. Something behind the rings
              has begun to tick.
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
      - say: Never mind the door, and try the wall
        check: {attribute: force, difficulty: hard, tags: [breaking, metalwork]}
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
        Mr Sleath is sitting on a bullion box with his shoes off, eating a biscuit. "I come here after
        speeches," he says. "You are {hero}. I had you at three to one to get this far. I ought to say that my
        heel is on a bell push, and that I have not yet decided."
      - if: did(sold_the_proof)
        text: >-
          "You were so sensible in March," he adds. "I was sorry to see it wear off."
      - >-
        On the shelf behind him lie a sheet of foolscap, a great bronze crank, and one page torn from a log
        book. He hands you the page himself. It is the harbour's signal log for the night that the sea went
        out.
      - >-
        *11.36, from Tide House: SIXTY FEET. CAN STOP WHEEL BUT FLEET STILL OUT. WHAT SHALL I DO. 11.39, to
        Tide House: HOLD IT.* It is initialled by the deputy harbourmaster. D.L.
      - >-
        "The clerk at the Tide House was her sister," says Mr Sleath. "She did as she was told. She is doing
        it still."
    strain: 1
    go: sleaths_case

  sleaths_case:
    text:
      - >-
        "Her arm is giving out, and I have calculated when. Now, you would publish that, and empty the Floor,
        and let the sea in gently with the crank. It has never been tried; I make it evens. Four thousand
        people lose all they have for certain. *I* propose to go down and drive a steel pin through the wheel.
        Nobody loses anything. The fleet stays where it is, and feels no pain."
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
            "Nineteen thousand," he says at once, and then puts the biscuit down, as if it had gone off.
            "Nobody has ever asked me for the second figure."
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
      - say: Lift him off the bell
        check: {attribute: force, tags: [combat, intimidation]}
        success:
          text: He weighs nothing. You put him on a high shelf, and he thanks you for not creasing him.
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
      The foolscap is under a glass case, screwed down. The crank is chained. The page is in your hand, but it
      is fastened to a ledger with a brass eyelet and a seal. Each will take time, and the boots are on the
      ladders.
    choices:
      - say: Take the Date
        once: true
        text: >-
          At the bottom of eleven inches of figures it says *9th November, 11.40 p.m.* It is thirty-two years
          to the minute, near enough, and eight weeks away.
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
        text: >-
          "I signed articles," says Mr Sleath. "I said that I would not, and so it would become untrue." He
          seems to feel that this needs no defence, and then that it does. "When I was six I told my mother
          that the ice would bear. It was only a guess; I wanted to see her skate. I have been rather careful
          since." He finds that he has finished the biscuits, and folds the bag in half, and in half again.
        once: true
      - say: Run with what you have
        if: haul > 0
        locked: You have not come all this way for nothing.
        go: ways_out

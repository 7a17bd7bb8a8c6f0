scenes:
  strongroom_door:
    title: The strongroom door
    text:
      - >-
        It is round, and a foot thick, and was built to keep gold from passengers. In the middle are five
        brass rings with the alphabet on each.
      # Two braces make one that is shown.
      - >-
        Somebody has chalked a sum on the wall beside it, *26 × 26 × 26 × 26 × 26, at one a minute, is 22
        years*. Under that is a column of five-letter words, with a long }} down the side of it, and NO, and
        the initials of the chief clerk.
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
          - mentions: [guess, g u e s s, g-u-e-s-s]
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
        great:
          text: >-
            The rings fall into place as if they had been waiting to be asked. There is a wire behind the last
            of them, and that comes away too, and somewhere overhead a bell stops.
          set: {alarm: alarm - 1}
          go: strongroom
        failure: the_slow_way
      - say: Study the wear on the brass
        # Looking is not hindered by a bitten leg.
        check: {attribute: insight, difficulty: tricky, tags: [investigation, perception], wounds: false}
        success:
          text: >-
            Mr Sleath eats charcoal biscuits, and it shows. There is a G, and a U, and you do not need the
            rest.
          go: strongroom
        failure: the_slow_way
      - say: Never mind the door, and try the wall, however loud it is
        set: {alarm: alarm + 1}
        check: {attribute: force, tags: [breaking, metalwork]}
        success:
          text: The door is a foot thick. The bulkhead next to it was put in by a different contractor.
          go: strongroom
        failure: the_slow_way
        botch:
          text: >-
            You have picked the one plate that was made properly. It rings through the ship like the crack of
            doom, and through you.
          bruise: 1
          set: {alarm: alarm + 1}
          go: the_slow_way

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
        here after speeches," he says. It is Mr Sleath. "Good evening, {hero}. I had you at three to one to
        get this far. I ought to say that my heel is on a bell push, and that I have not yet decided."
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
        engine's great wheel, as she was told. She has it still. Time runs very slowly down there, but it
        runs."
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
        check: {attribute: etiquette, difficulty: easy, tags: [empathy], wounds: false}
        success:
          text: >-
            It is borne in on him that a man does not take such trouble, night after night, over a thing that
            he has made up his mind against. He is silent. Then he draws up his knees, and sits with both feet
            on the box.
          go: the_shelf
        failure:
          text: >-
            He had thought that the door was locked. You ask him, as the man who lives in that cabin, to move
            his foot.
          go: he_rings
      - say: Attack his arithmetic
        contest: {attribute: insight, against: sleath, needs: 2, tags: [investigation, lore], wounds: false}
        success:
          text: >-
            He has put the two hundred and twelve men of the fleet in neither column, being neither dead nor
            alive. Now he has to choose. He takes out a pencil, and his foot comes off the bell without his
            noticing.
          go: the_shelf
        failure:
          text: >-
            He checks each of your objections, and thanks you, and the answer is the same. You ask him to move
            his foot.
          go: he_rings
      - say: Ask him if he has ever been to see her
        contest:
          attribute: etiquette
          against: sleath
          resist: fortitude
          needs: 2
          tags: [empathy, persuasion]
          wounds: false
        success:
          text: >-
            "Once," he says. "To measure. She said, *Oh, good, has Dorcas sent you?*" He looks at his socks.
            "I find that I have a cramp. I shall have to move my foot for a few minutes."
          go: the_shelf
        failure:
          text: He would prefer not to answer that. You ask whether he will at least move his foot.
          go: he_rings
      - say: Ask how long he has been living on charcoal
        check: {attribute: insight, difficulty: hard, tags: [medicine], wounds: false}
        success:
          text: >-
            It is an ulcer, and it is nineteen years old, and he can tell you which memorandum it dates from.
            Nobody has ever asked. He is told to keep his feet up, and he has always respected professional
            advice.
          go: the_shelf
        failure:
          text: He has the figures, and they are worse than yours. You ask whether he will move his foot.
          go: he_rings
      - say: Lift him off the bell. It is bound to ring a little
        check: {attribute: force, difficulty: easy, tags: [combat, intimidation]}
        success:
          text: It gives one ting. From the top of a high shelf, he thanks you for not creasing him.
          set: {alarm: alarm + 1}
          go: the_shelf
        great:
          text: >-
            It does not give so much as a ting. "I had that at forty to one," says Mr Sleath, from the top of
            a high shelf.
          go: the_shelf
        failure:
          text: He is much longer than he looks. You get most of him into the air, but not the heel.
          go: he_rings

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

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
          wounds: false
          tags: [lore, investigation]
          bonus: {if: mate == "Miss Thirkettle", value: 1, why: she whispers the logarithms}
        success:
          text: >-
            Nobody looks at you twice. On the way you see enough slips to get the shape of it. It is the sum
            that one would do for a weight on a rope, if the rope were an arm.
          go: sleaths_cabin
        great:
          text: >-
            You reach the far end with a slip in your hand that you have corrected without thinking. It is the
            guard roster. Three men are sent to watch the funnel.
          set: {alarm: alarm - 1}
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
          wounds: false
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
        botch:
          text: >-
            The bottom drawer comes out, and then the others, in order. It is eleven years of logarithms, and
            they go a long way on linoleum.
          bruise: 2
          set: {alarm: alarm + 1}
          go: sleaths_cabin

  sleaths_cabin:
    title: The other side of the slot
    text:
      - >-
        The slot gives on to a second-class cabin with a bunk, a desk and a tin of charcoal biscuits. Mr
        Sleath could have had the owner's suite. On the wall, where another man might keep a picture of his
        mother, he has a list of everyone in Meantime, in order of height. It is kept up to date in pencil.
        The first two hundred are under three feet.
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
        check: {attribute: insight, tags: [mechanisms, lore], bonus: 1, wounds: false}
        success:
          text:
            - >-
              There is a crank the size of a hairpin. The wheel goes round, one notch, two, three, and a tin
              wave at the edge of the desk lies down by stages and slides in under a row of tin boats. So it
              can be done.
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
        check: {attribute: etiquette, difficulty: tricky, tags: [deception, performance], wounds: false}
        success:
          text: >-
            The guardroom understands that it is nine to one against any intruder's being below D Deck. It is
            the odds that convince them. You hear them taking their boots off.
          set: {alarm: alarm - 1}
          go: the_rounds
        great:
          text: >-
            The guardroom has never known Mr Sleath so like himself. It thanks him, and asks if it may go and
            look at the ball.
          set: {alarm: alarm - 2}
          go: the_rounds
        failure:
          text: >-
            You tell the guardroom that everything is perfectly all right. There is a shocked silence. Mr
            Sleath has never said such a thing in his life.
          set: {alarm: alarm + 1}
          go: the_rounds
      - say: Follow the wires, and see what can be done about the bells
        if: knows(mechanisms) or knows(metalwork)
        check: {attribute: finesse, difficulty: tricky, tags: [metalwork, mechanisms]}
        success:
          text: All over the after part of the ship, bells that were about to ring think better of it.
          set: {alarm: alarm - 1}
          go: the_rounds
        failure:
          text: You have connected the strongroom to the Chairman's bath.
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
          text: He stops within a foot of you to eat an egg, and goes on.
          go: geese
        failure:
          text: >-
            He sees a leg. He is not paid enough to find out whose, but he is paid enough to run and tell
            someone.
          set: {alarm: alarm + 1}
          go: geese
        botch:
          text: You hide in a cupboard. It is where he keeps his supper, and he has a whistle.
          set: {alarm: alarm + 2}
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
        fight:
          foes: [gander]
          tags: [animals]
          events:
            - if: round == 2
              text: Behind him, a goose takes its head out from under its wing. You have one more round.
            - {if: round == 3, go: honk}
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
            He looks you over, and is satisfied that you are nobody. He bites you once, for the record. {mate}
            promises never to speak of it.
          bruise: 1
          go: strongroom_door
        great:
          text: >-
            He has never met with such beautiful manners. He sees you to the ladder himself, and then goes and
            bites the watchman who was following you.
          set: {alarm: alarm - 1}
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
        botch:
          text: It is the tune that raises one.
          bruise: 1
          go: honk
      - say: Give him Mr Sleath's sandwiches
        if: has(sandwiches)
        text: It turns out that geese can be got at. Nobody had tried cress.
        lose: sandwiches
        go: strongroom_door

  honk:
    text: >-
      He lets it out, and the rest wake up and agree with him. You had not known that there was so much noise
      in the world. It goes up the ventilators and comes out all over the ship. You wade through to the
      ladder, bitten to the hips.
    set: {alarm: alarm + 2}
    go: strongroom_door

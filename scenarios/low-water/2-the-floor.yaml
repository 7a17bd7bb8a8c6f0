scenes:
  gate:
    title: The Company's gate
    text:
      - >-
        The gate stands by itself with a hundred yards of wire on either side. Its board says PERPETUAL LAND &
        ASSURANCE, DRY FOR EVER. Under the board is a youth in his father's cap, with a whistle.
      - >-
        "Road's shut," says Young Nudd. "There's nothing happened at the lightship and nobody's to see it. If
        there's any argument I'm to blow this for Uncle Bulmer. He's the *bailiff*."
    choices:
      - say: Argue that a harbour road cannot be shut to the harbour
        # A contest goes back and forth until one side has the marks it `needs`. Nobody is hurt.
        contest:
          attribute: etiquette
          against: gatekeeper
          needs: 2
          tags: [persuasion, ceremony]
          wounds: false
        success:
          text: >-
            By the time he has agreed that he is, in law, standing in eleven fathoms of water, he only wants
            you to go away.
          go: road
        failure: whistle
      - say: Frighten him, though his uncle will hear of it
        check: {attribute: force, difficulty: easy, tags: [intimidation]}
        success: nudd_frightened
        failure: whistle
        botch:
          text: >-
            He is not frightened at all. It is the first time that this has happened to him, and it goes to
            his head. He hits you with the cap, which has his dinner can in it.
          bruise: 1
          go: whistle
      - say: Give him your shilling
        # With `locked`, a choice whose `if` fails is still shown, with the reason.
        if: has_shilling
        locked: Tibby has it.
        text: He puts it in the cap and studies the horizon. "I'd have done it for sixpence," says Tibby.
        set: {has_shilling: false}
        go: road
      - say: Lift the gate off its hinges, and hand it to him
        # `knows` asks after the hero's Traits or areas. Nobody else sees this choice.
        if: knows(metalwork) or knows(breaking)
        text: >-
          The pins have been put in upside down, by a firm that also does the Company's roofs. He needs both
          hands for the gate, and has none left for the whistle.
        go: road
      - say: Turn back, and take the Gut after all
        go: gut

  nudd_frightened:
    text: >-
      He gets the whistle as far as his chin. Then he lifts the bar. When you look back he is wiping his eyes
      with the cap, and Tibby does not speak to you for a hundred yards.
    go: road

  whistle:
    text:
      - >-
        Young Nudd shuts his eyes and blows the whistle. Back on the quay a very large man lifts his head and
        begins loading faster.
      - >-
        You walk round the end of the wire, which takes four minutes. You could have done that quietly, Tibby
        points out.
    set: {late: true}
    go: road

  road:
    title: The cart road
    text:
      - >-
        The road is marked with buoys, lying on their sides at the ends of their chains. Between them are
        allotments. A woman has trained runner beans up the ribs of a whale.
      - >-
        Halfway along, a Company ox has stopped dead with a load of fence posts, facing out to where the sea
        was, and is bellowing. Its driver has tried a stick and is now trying prayer.
    choices:
      - say: Face the way that the ox is facing
        once: true
        text:
          - >-
            Its nostrils are working. After a moment you get it too, very faint, under the dust: cold, rank
            and clean.
          - >-
            "What's that stink?" says Tibby. The driver is sixty, and has taken off his hat.
      - say: Get the ox moving, and make up time on the cart. It kicks
        if: late
        check: {attribute: insight, tags: [animals]}
        success:
          text: The ox forgets what it was shouting about, and takes you a mile and a half at a trot.
          set: {late: false}
          go: stall
        failure:
          text: You go round the back to look for a stone in its hoof. You get a very clear view of the hoof.
          # `bruise` is damage that stops at 1 Health, for mishaps that should never kill.
          bruise: 1
          go: stall
        botch:
          text: It kicks the cart, and the cart, being full of fence posts, passes it on.
          bruise: 2
          go: stall
      - say: Leave them to it
        text: You can still hear it a mile on.
        go: stall

  gut:
    title: The Gut
    text:
      - >-
        The banks rise until the town is gone. Everything that Gannock ever dropped overboard is here, and you
        walk on clay pipes. Then the white crust ahead turns faintly grey from bank to bank.
      - >-
        "That's new," says Tibby, and stays where she is.
    choices:
      - say: Read the ground, and pick a line across
        check: {attribute: insight, tags: [survival, perception], wounds: false}
        success: crossed
        # `great` is a double one in 2d6, or two successes to spare in pool.
        great:
          text: >-
            The line is so good that it cuts off a whole bend. Whatever start the cart had, it has lost it.
          set: {late: false}
          go: crossed
        failure: mired
      - say: Go round by the bank, and let the cart gain on you
        text: It is half a mile of loose shells, two steps up and one down. Behind you an axle is squeaking.
        set: {late: true}
        go: håbet

  crossed:
    text: >-
      The crust creaks, and holds. Tibby comes after you, treading where you trod. When you look back, each
      footprint has a little shine in the bottom of it.
    go: håbet

  mired:
    text: >-
      You go through to the thighs. The stuff underneath is black, and it is *wet*, and it has not rained
      since Christmas. It takes hold of your boots and begins to draw them down. You will have to haul
      yourself out.
    check: {attribute: force, tags: [athletics, endurance]}
    success:
      text: The mud lets go, with a noise that Tibby asks you to make again.
      go: håbet
    failure:
      text: >-
        Tibby has to go back for a hatch cover. It takes an hour, and something in your knee gives before the
        mud does.
      bruise: 1
      set: {late: true}
      go: håbet
    botch:
      text: >-
        You come out. One boot does not, nor does what was in that pocket, and it is an hour before you stop
        looking.
      bruise: 1
      set: {late: true, has_shilling: false}
      go: håbet

  # An id may be in any script.
  håbet:
    title: The wreck of the Håbet
    text:
      - >-
        Round the next bend a foreign timber ship lies across the channel. She sank long before the sea went
        out and has been someone's henhouse since. Her rudder chains are hung with knotted strings, the kind
        that sailors bought from old women, with a wind in every knot.
      - There is no wind at all. The strings are all pointing out to sea.
    choices:
      - say: Put your ear to a knot
        once: true
        text:
          - >-
            On the other side of it a gale is drawing breath, and has been for a long time, and under the gale
            some men are singing to keep the stroke.
          - You tell Tibby that it was nothing much.
      - say: Undo a knot, and make up time with a wind behind you. It may be a rough one
        if: late
        check: {attribute: insight, tags: [magic, lore]}
        success:
          text: >-
            It is a following wind. Tibby gets hold of your belt just in time, and you do the next mile in
            strides of about eleven feet.
          set: {late: false}
          go: stall
        failure:
          text: Half a second of a hundred-year-old squall goes off in your face and lays you among the hens.
          bruise: 1
          go: stall
      - say: Pick out a string that has not gone off
        if: (knows(magic) or knows(lore)) and not has(wind_string)
        text: >-
          Most are flat, and one is a typhoon and should be reported. The eleventh is tight and cold, and tugs
          at your finger like a small dog.
        gain: wind_string
      - say: Climb out of the Gut and keep going
        text: The hens watch you go. They are all roosting, at noon, on the highest spar they can reach.
        go: stall

  stall:
    title: Mother Scarfe's
    text:
      - >-
        Road and Gut meet at an upturned boat with a stovepipe. Mother Scarfe sells tea here to the salt
        rakers. She chose the spot because it is the nearest she can get a licence for to where her Davy was
        going. He was out with the herring fleet when the sea went, thirty-one years ago. He was twelve, and
        it was his first trip.
      - >-
        "I heard the bell too, dear," she says. "I got up and put his dinner on. Isn't that silly?"
      # A paragraph with an `if` is shown only while it holds.
      - if: health < max_health
        text: Then she sees how you are walking, and reaches for the vinegar.
    choices:
      - say: Let her see to your hurts
        if: health < max_health
        once: true
        text: She uses vinegar, brown paper and more strength than you expected.
        treat: true
      - say: Spend your shilling on the dinner, so that it is not wasted
        if: has_shilling
        text: >-
          It is a mutton pudding. She watches you eat all of it, and asks whether a boy would have found it
          too salt.
        set: {has_shilling: false}
        heal: 2
      - say: Ask about Davy
        once: true
        text: >-
          "He'd be forty-three. I don't think of him like that, with a beard and opinions." She has his boots
          on a shelf over the urn, the next size up, that she had bought for when he got back. She blacks them
          on Saturdays. "The Company sent a man to explain that I'd be better off if I'd sign to say he was
          dead. Only they wouldn't pay unless I could say where. So I thought, well, if neither of us knows,
          I'll keep mine and you keep yours."
      - say: Ask about the night the sea went
        once: true
        text: >-
          "It went like a cloth off a table. I was on the quay. And there was a lamp winking out on the
          Knuckle, at the Tide House, where they made the tables, and a lamp winking back from the town." She
          wipes a clean cup. "The Company's bought the Tide House since, and bricked up the door. There was a
          girl worked there. I forget what they said became of her."
      - say: Go on to the lightship
        go: auction

  auction:
    title: Desirable plots
    text:
      - >-
        Just past the stall, forty people in their Sunday clothes are standing round a pink gentleman on a
        box. He is selling the ground that they are standing on.
      - >-
        "Dry for ever, friends, and insured by the Perpetual in case it isn't! Gaze is the name. Now, lot
        nine. Who'll start me?"
      - >-
        Lot nine is a square of string. A young couple have walked round it three times, and the girl has
        already decided where the door will go. They have their money in a sock. In the very middle of lot
        nine is a patch the size of a dinner plate, a shade darker than the rest, and Mr Gaze's clerk is
        standing on it.
    choices:
      - say: Stay and talk the girl out of it, however long it takes
        text: >-
          "We've been saving for six years," she says. "We live with his *mother*." You ask her only to wait a
          day, and look on the church door first. You ask it five different ways, while the sun moves and the
          bailiff's cart gains a mile. At last she takes the sock from her young man and puts it down her
          dress.
        set: {saved_the_sock: true, late: true}
        go: the_knuckle
      - say: Move the clerk. It will be quick, unless it turns into a brawl
        check: {attribute: force, difficulty: tricky, tags: [intimidation, athletics]}
        success:
          text: >-
            The clerk finds that he is standing somewhere else. Everyone looks at the patch. A small worm
            comes up in the middle of it, of a kind that only the grandparents recognise, and the sale is
            adjourned.
          set: {saved_the_sock: true}
          go: the_knuckle
        great:
          text: >-
            The clerk is no sooner off the patch than it spouts. Forty people start for home at once, by the
            cart road, four abreast, and no bailiff is going to get through that in a hurry. The girl has the
            sock.
          set: {saved_the_sock: true, late: false}
          go: the_knuckle
        failure:
          text: >-
            It is the young man who hits you; he thinks that you are after the plot. By the time they let you
            up, he has bought it.
          bruise: 1
          set: {late: true}
          go: the_knuckle
      - say: Mind the harbour's business, and walk on
        text: >-
          Behind you the hammer falls, and there is a little clapping. "They'll want a guide," says Tibby, but
          without her usual relish.
        go: the_knuckle

  the_knuckle:
    title: The Knuckle
    text:
      - >-
        The path bends to go round a black rock with a round stone house on top. The door has been bricked up
        and the Company has painted PRIVATE, UNSAFE, EMPTY on the bricks. Nothing grows within fifty yards.
      - >-
        "That's the Tide House," says Tibby. "We dare each other. You have to put your ear on it and count
        ten. Billy Gedge did twenty, and when he got home he'd missed his tea and it was Sunday."
    choices:
      - say: Put your ear on it and count ten, if your nerve will hold
        check: {attribute: [fortitude, mind], tags: [resolve], wounds: false}
        success: the_rock_speaks
        failure:
          text: >-
            At *four* you notice that your heart has not beaten since *one*. You are some way off, and still
            running, before it catches up. Tibby says kindly that four is not bad for a grown-up.
          # Under 2d6, strain weighs on Mind until the next rest. Pool ignores it.
          strain: 1
          go: last_mile
        botch:
          text: >-
            At *two* you decide to leave, and at *three* you find that your ear has not. Tibby gets it off in
            the end, with a razor shell.
          bruise: 1
          strain: 1
          set: {late: true}
          go: last_mile
      - say: Look at the jam jar by the door
        once: true
        text: >-
          It has primroses in it, fresh this morning. Beside it is the print of a narrow, sensible shoe. You
          have seen one like it today, under a desk.
      - say: Keep to the path
        text: You keep to the path. So, you notice, does a line of ants.
        go: last_mile

  the_rock_speaks:
    text:
      - >-
        The stone is as cold as a night in November. At first there is nothing. Then you understand that the
        nothing is a sound, too slow to hear; and that on top of it, a very long way down, somebody is
        breathing in.
      - She is still breathing in when you get to ten.
      - >-
        "Everyone hears the lady," says Tibby. "Come on. You've been there a quarter of an hour, and I can see
        the cart."
    set: {late: true}
    go: last_mile

  last_mile:
    text:
      - >-
        The last mile is all razor shells. Tibby tells you what she knows about the sea, for nothing, since
        she is not sure of it. It was about as deep as a horse. It was kept on by the government. It went out
        because people had stopped appreciating it, according to her gran, or because of the drains, according
        to her dad.
      - >-
        "And it was blue, but if you got some in a cup it wasn't," she says. "So that's a swindle for a
        start."
    go: lightship

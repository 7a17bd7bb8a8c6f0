scenes:
  gate:
    title: The Company's gate
    text:
      - >-
        The gate stands by itself with a hundred yards of wire on either side. Its board says PERPETUAL LAND &
        ASSURANCE, DRY FOR EVER. Under the board is a youth in his father's cap, with a whistle.
      - >-
        "Road's shut," says Young Nudd. "There's nothing happened at the lightship and nobody's to see it."
    choices:
      - say: Argue that a harbour road cannot be shut to the harbour
        # A contest goes back and forth until one side has the marks it `needs`. Nobody is hurt.
        contest: {attribute: etiquette, against: gatekeeper, needs: 2, tags: [persuasion, ceremony]}
        success:
          text: >-
            By the time you have got him to agree that he is, in law, standing in eleven fathoms of water, he
            only wants you to go away.
          go: road
        failure: whistle
      - say: Stand very close to him and wait
        contest: {attribute: force, against: gatekeeper, needs: 2, tags: [intimidation]}
        success:
          text: >-
            He gets the whistle as far as his chin. Then he remembers that the hinges want testing, and tests
            them.
          go: road
        failure: whistle
      - say: Pick holes in his written orders
        contest: {attribute: insight, against: gatekeeper, needs: 2, tags: [investigation]}
        success:
          text: >-
            The orders say that no person is to go *to* the lightship. You undertake to go slightly past it.
            He reads the paper twice and lifts the bar.
          go: road
        failure: whistle
      - say: Give him your shilling
        # With `locked`, a choice whose `if` fails is still shown, with the reason.
        if: has_shilling
        locked: Tibby has it.
        text: He puts it in the cap and studies the horizon. "I'd have done it for sixpence," says Tibby.
        set: {has_shilling: false}
        go: road

  whistle:
    text:
      - >-
        Young Nudd runs out of answers and blows the whistle. Back on the quay a very large man lifts his head
        and begins loading faster.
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
      - say: See what is upsetting the ox
        check: {attribute: insight, tags: [animals, perception]}
        success:
          text:
            - >-
              Its nostrils are working. You turn the same way and there it is, very faint, under the dust:
              cold, rank and clean.
            - >-
              "What's that stink?" says Tibby. The driver is sixty, and has taken off his hat.
          go: stall
        failure:
          text: >-
            You go round the back to look for a stone in its hoof. There is no stone, as you can see quite
            clearly when the hoof comes up.
          damage: bruise
          go: stall
      - say: Leave them to it
        text: You can still hear it a mile on. It sounds less like pain than like an animal giving notice.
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
      - say: Read the ground and pick a line
        check: {attribute: insight, tags: [survival, perception]}
        success: crossed
        failure: mired
      - say: Run, before it notices you
        check: {attribute: finesse, tags: [athletics, evasion]}
        success: crossed
        failure: mired

  crossed:
    text: >-
      The crust creaks like a stair, and holds. Tibby comes after you, treading where you trod. When you look
      back, each footprint has a little shine in the bottom of it.
    go: håbet

  mired:
    text: >-
      You go through to the thighs. The stuff underneath is black, and it is *wet*, four miles from the
      nearest pump. It takes hold of your boots and begins to draw them down.
    check: {attribute: force, tags: [athletics, endurance]}
    success:
      text: You lie forward and swim for it, and come out with a noise that Tibby asks you to make again.
      go: håbet
    failure:
      text: >-
        Tibby has to go back for a hatch cover. It takes an hour, and something in your knee gives before the
        mud does.
      damage: bruise
      set: {late: true}
      go: håbet

  # An id may be in any script.
  håbet:
    title: The wreck of the Håbet
    text:
      - >-
        Round the next bend a foreign timber ship lies across the channel. She sank long before the Going Out
        and has been someone's henhouse since. Her rudder chains are hung with knotted strings, the kind that
        sailors bought from old women, with a wind in every knot.
      - There is no wind at all. The strings are all pointing out to sea.
    choices:
      - say: Put your ear to a knot
        check: {attribute: insight, difficulty: tricky, tags: [magic, lore]}
        success:
          text:
            - >-
              It is like listening at a door. On the other side a gale is drawing breath, and has been for a
              long time, and under the gale some men are singing to keep the stroke.
            - You tell Tibby that it was nothing much.
          go: stall
        failure:
          text: >-
            The knot slips. Half a second of a hundred-year-old squall goes off in your ear and lays you among
            the hens.
          damage: bruise
          go: stall
      - say: Climb out of the Gut and keep going
        text: The hens watch you go. They are all roosting, at noon, on the highest spar they can reach.
        go: stall

  stall:
    title: Mother Scarfe's
    text:
      - >-
        Road and Gut meet at an upturned boat with a stovepipe. Mother Scarfe sells tea here to the salt
        rakers. She chose the spot because it is the nearest she can get a licence for to where her Davy was
        going. He was twelve, and it was his first trip.
      # A paragraph with an `if` is shown only while it holds.
      - if: health < max_health
        text: >-
          "You're walking like a wardrobe," she says. "Come here and let me see."
      - if: health == max_health
        text: >-
          "I heard it too," she says. "I got up and put his dinner on. Isn't that silly?"
    choices:
      - say: Let her see to your hurts
        if: health < max_health
        once: true
        text: She uses vinegar, brown paper and more strength than you expected.
        treat: true
      - say: Buy the mutton pudding
        if: has_shilling
        text: >-
          It is the one she put on at ten past three. She watches you eat all of it, and asks whether it was
          too salt. It would put a dead horse back on its feet.
        set: {has_shilling: false}
        heal: 2
      - say: Ask about the night the sea went
        once: true
        text: >-
          "It went like a cloth off a table. I was on the quay. And there was a lamp winking out on the
          Knuckle, at the Tide House, where they made the tables, and a lamp winking back from the town." She
          wipes a clean cup. "The Company's bought the Tide House since, and bricked up the door. There was a
          girl worked there. I forget what they said became of her."
      - say: Go on to the lightship
        go: lightship

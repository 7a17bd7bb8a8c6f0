scenes:
  dawn_run:
    title: Four miles by eight
    text: >-
      It is four miles, and you will have to run them all, with the sun at your back and Tibby trotting
      backwards in front of you, giving advice.
    check: {attribute: fortitude, tags: [endurance, athletics]}
    success:
      text: >-
        The town comes up out of the Floor a piece at a time: the church, the sugar works, the long black wall
        of the quay with its row of iron rings. People are out on their allotments already, and they
        straighten up as you go by. Nobody asks. One old man looks at your boots, and goes into his shed, and
        you hear him begin to drag out something heavy and hollow that has been at the back for a long time.
      go: steps
    failure:
      text: At the third mile you put your foot in a rabbit hole and go full length.
      go: spilled
    botch:
      text: At the third mile you go into somebody's well, which is new since yesterday, and salt.
      bruise: 2
      go: spilled

  night_walk:
    title: The Floor by night
    text: >-
      Every half minute the beam comes round and shows you the road, and the low round shapes on either side
      of it. Every half minute they are a little differently arranged. The thing is to keep your nerve, and
      not stop.
    # A check may name one attribute for each ruleset.
    check: {attribute: [fortitude, mind], difficulty: tricky, tags: [resolve, perception], wounds: false}
    success:
      text: They let you by. You sit out the small hours under the quay, with your feet drawn up.
      go: steps
    failure: ringed

  ringed:
    text: >-
      You stop to listen, and that is what they were waiting for. When the beam comes round again they are
      across the road, before and behind. Tibby climbs on to your shoulders without naming a price.
    choices:
      - say: Jump them and run, whatever you drop
        text: You run for some time, and finish in a cucumber frame.
        bruise: 1
        go: spilled
      - say: Hold on to everything and wade through. It could kill you
        check: {attribute: force, difficulty: tricky, tags: [endurance, combat]}
        success:
          text: The first one goes over on its back, and the others stop to eat it.
          go: steps
        failure:
          text: They take you behind the knees. You throw Tibby as far up the road as you can.
          damage: 4
          go: spilled
      - say: Put Tibby on a buoy, and fight them until it is light or you are dead
        fight:
          foes: [crabs]
          difficulty: {value: hard, why: the dark}
        success: {text: Tibby counts the claws. She knows a man who buys them., go: steps}
        failure:
          text: You snatch Tibby off the buoy and run, and finish in a cucumber frame.
          go: spilled

  spilled:
    branch:
      - if: has(herring)
        text: >-
          The jar has broken. You and Tibby go over the ground on your knees, but a gull has got there first:
          the first gull in thirty-one years to find out what it is for.
        lose: herring
        go: steps
      - if: has(trace)
        text: >-
          When you get up, the paper trace is unrolling across the Floor, toward the east, faster than you can
          run. There is no wind.
        lose: trace
        go: steps
      - text: Nothing is lost but skin. You limp the rest.
        go: steps

  steps:
    title: Mr Sleath
    text:
      - >-
        Tibby leaves you under the quay wall. She has worked out her bill, which comes to four and twopence,
        and then, scowling, has taken off the four shillings for reasons of her own. She will be on her stair
        if the sea wants showing in.
      - At ten to eight there is a thin gentleman at the top of Tibby's stair, eating a charcoal biscuit.
      - >-
        "Sleath. I am the Actuary of the Perpetual. I should like to give you twenty guineas for the contents
        of your pockets and a poor memory. I shall not tell you that nothing happened, because I never say
        what is untrue. I shall say that if it goes up on the church door, four thousand people will own land
        that they cannot sell, and I calculate that eleven of them will hang themselves. It may be years
        before anyone need get wet. Do take a moment."
    choices:
      - say: Ask him how many years
        once: true
        text:
          - >-
            "That figure is the property of the Company." He brushes a black crumb from his cuff.
          - >-
            "More than one?"
          - >-
            "What a good question," says Mr Sleath, and does not answer it.
      - say: Ask him about the house on the Knuckle
        once: true
        text:
          - >-
            "We bought it for the view."
          - You say that the notice calls it empty.
          - >-
            "I did not write that word," says Mr Sleath, with a flicker of distaste. "I asked them to take it
            off." He looks into the paper bag, chooses a biscuit, and puts it back. "You have been out for one
            day, and you have asked me something that my directors have not thought of in thirty years. I
            wonder whether twenty guineas is enough. But it is what I am authorised."
      - say: Ask to see the money
        go: offer
      - say: Walk past him
        text: He steps aside at once. "Five to two that you would," he says, and makes a note.
        go: desk

  offer:
    text:
      - He opens a small wash-leather bag and lets you look in. It is more than a year of shillings.
      - >-
        "Mrs Ludkin will write *Low*, as she likes to. The eleven will go on living. You may find that she is
        relieved; I have often thought that she dreads that bell more than I do."
    choices:
      - say: Take the twenty guineas
        go: twenty_guineas
      - say: Tell him that people have a right to know where they are standing
        text: >-
          "They have," he says. "It so seldom agrees with them." He raises his hat.
        go: desk

  desk:
    title: Eight o'clock
    text:
      - >-
        The log is open and the pen is dipped. Mrs Ludkin looks at your boots, which have dried white to the
        ankle, and then at her desk.
      - if: has(trace)
        text: >-
          You unroll the trace. She measures the jump with a ruler, and looks much longer at the little jerks
          that pull it down again. "Oh, you poor child," she says, and it is not to you.
      - if: has(herring)
        text: You put down the jar. The herring goes round. "Exhibit," she says, when she can.
      - if: has(letter)
        text: >-
          You give her the letter. She reads it once. She gets up, takes the blue jersey off the chair, shakes
          it, and hangs it nearer the stove.
    branch:
      - {if: exhibits >= 2, go: rising}
      - {if: exhibits == 1, go: one_short}
      - go: empty_handed

  one_short:
    text: >-
      "That is one," she says. "The regulation says two. I didn't write it, and I have kept to it when I would
      have given my eyes not to." The minute hand moves. "Well? Have you anything else?"
    choices:
      - say: Offer your boots as the second exhibit, and keep your name out of it
        check: {attribute: insight, difficulty: desperate, tags: [investigation, lore], wounds: false}
        success:
          text: >-
            There is a tide mark on the leather, and, caught in a lace, a shrimp. She has you take them off
            and puts them on the blotter.
          go: rising
        failure:
          text: >-
            "Salt," she says. "Everyone's boots are salt."
          go: low
      - say: Swear to it, though the Company will know your name
        check:
          attribute: etiquette
          wounds: false
          tags: [persuasion, ceremony]
          difficulty: tricky
          bonus: {if: visited(the_rock_speaks), value: 2, why: you have heard the lady}
        success: on_oath
        failure:
          text: It comes out in the wrong order, with too much about the crab. She hears you to the end.
          go: low
      - say: Go back out and carry Catchpole in, to swear beside you
        text: >-
          She will hold the ink wet until noon, she says, and no longer. He has not left his ship since the
          sea went, and he holds on to things.
        check: {attribute: force, difficulty: tricky, tags: [athletics, intimidation, endurance]}
        success:
          text: >-
            "SHE LIFTED," says Catchpole, in the doorway, at two minutes to twelve. You sign the deposition
            under his mark.
          go: on_oath
        failure:
          text: You get him as far as the anchor.
          go: low

  empty_handed:
    text: >-
      "I said not to bring me a story," says Mrs Ludkin. But she has not put the pen to the paper, and her
      hand is not quite steady.
    choices:
      - say: Tell it anyway, on your oath
        check:
          attribute: etiquette
          wounds: false
          tags: [persuasion, empathy]
          difficulty: desperate
          bonus: {if: visited(the_rock_speaks), value: 2, why: you have heard the lady}
        success: on_oath
        failure:
          text: You tell it well, and at the end there is still nothing on the desk.
          go: low
      - say: Say that you have nothing to report
        text: She looks at your boots until you have told her all of it, though not for the log.
        go: low

  rising:
    title: Rising
    text:
      - She writes the date and the hour. Then she writes *Rising*, and blots it, and the two of you look at it.
      - >-
        By noon it is on the church door. By one, someone has put a stone through the office window, and
        someone else has left a cake. Down on the Floor a man is standing in his beans with his hands hanging.
      - if: saved_the_sock
        text: The cake is from the girl who did not buy lot nine.
        else: The stone is from the young man who bought lot nine. He stays to be arrested.
      - >-
        Mrs Ludkin takes a brass badge out of a drawer and pushes it across. "The post is permanent," she
        says, "so far as anything is."
      - >-
        You ask her why the sea should come back now. She is looking through the broken pane at the Knuckle,
        the black rock with the bricked-up house on it.
      - >-
        "I expect it's tired," she says.
    # A deed and a keepsake stay with the hero, for later adventures to find.
    deed: logged_the_tide
    gain: harbour_badge
    end: win

  on_oath:
    title: On the word of the hand
    text:
      - if: visited(the_rock_speaks)
        text: When you come to the breathing in the rock, she holds up her hand. "That will do," she says.
      - She writes *Rising, on the oath of {hero}*, and that is how it goes up on the church door.
      - >-
        So it is you that they blame. The Company owns your lodgings, and your box is in the street by tea
        time. Half the town crosses the road. The other half are old women, who stop you in doorways and ask
        you, very low, to say again what it smelled like.
      - >-
        Mrs Ludkin makes you up a bed on the lifejackets and leaves a brass badge on the pillow. Late at night
        you hear her open the window. She stands there a long while, facing the bricked-up house on the
        Knuckle.
    deed: logged_the_tide
    gain: harbour_badge
    end: win

  low:
    title: Low
    text:
      - She writes *Low*, for the twenty-two thousand and somethingth time, and rules it off.
      - >-
        "I believe you," she says. "It makes no difference, but I thought you might like to know." She counts
        out tomorrow's shilling.
      - >-
        That week the Perpetual sells sixty new plots, with a view. You see the families go down the stair
        with their bedsteads, paying Tibby as they pass. She has started spending it on corks.
      - if: saved_the_sock
        text: >-
          The girl from the auction goes to the church door and reads it carefully. Then she fetches the sock.
    end: loss

  twenty_guineas:
    title: Twenty guineas
    text:
      - >-
        He counts it into your hand, and the contents of your pockets go down a drain. Upstairs a window
        opens, stays open rather longer than usual, and shuts.
      - >-
        You have a good dinner and buy a good coat. Nobody hangs themselves. It is nearly a month before you
        happen to pass Mr Sleath's house, on the Floor, the finest in the Company's gift, and see the men
        carrying out his furniture. He has taken a little place on top of the hill.
    deed: sold_the_proof
    end: loss

  # Named by `death` in adventure.yaml, so no scene needs to lead here.
  on_the_floor:
    title: Four miles out
    text:
      - if: visited(night_walk)
        text: >-
          The beam comes round and shows you Tibby, a long way up the road, running. It comes round again and
          she is further. That is all right, then.
        else: >-
          The water is only up to your shins, but you are lying down in it. Far above, in a circle of
          daylight, a very loud voice is shouting MAN OVERBOARD, over and over.
      - Mrs Ludkin enters you in the register of those lost at sea. She has to blow the dust off it.
    end: death

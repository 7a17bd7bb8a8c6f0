scenes:
  the_fleet:
    title: The flood
    text:
      - if: not did(emptied_Meantime)
        text: It is slow enough. You watch the last wagon lamps from Meantime crawl in to the quay.
      - >-
        The sea comes a little before dawn, with the moon on it, at about the pace of a trotting horse. It
        goes in at the doors of Meantime and out at the windows, with nobody there to mind, and lifts the
        lightship, and carries off a geranium from her anchor; and all along the cart road the old buoys get
        up, one after another, and shake themselves.
      - >-
        And behind it, in line, with their lamps lit, come the boats. Catchpole has the slate on his knees. As
        each one passes he calls her name, and rubs out a stroke with his thumb.
      - if: tended_catchpole
        text: >-
          "FORTY-THREE," he says. He looks at the clean slate, front and back. "WELL," he says. "THAT'S ALL OF
          THEM. I'LL HAVE MY TEA NOW."
        else: >-
          "Forty-three," he says, quite softly. It is some time before anyone notices that the slate has slid
          off his knees, or how much blood there is in the chair. He had been carrying a splinter of the door
          since nine o'clock, and had not liked to mention it.
      - if: did(saw_the_Stand)
        text: >-
          Nine old women are sitting in the bows of nine of them, having been picked up on the way, each next
          to a young man who does not know where to look.
      - if: did(showed_Tibby_a_fish)
        text: Tibby empties the pickle jar over the rail. "Go on, Gerald," she says. "No charge."
    go: high_water

  high_water:
    title: High water
    text:
      - >-
        Keziah Dack pilots them in, from a borrowed dinghy, by the marks that her father taught her, and does
        not touch once. The whole town is on the quay and there is hardly a sound. Nobody knows how to begin.
        Then a boy on one of the boats calls out to ask who has moved the fish market, and it starts.
      - if: did(brought_Davy_home)
        text: >-
          Davy Scarfe is on the steps to take the first rope. He has told everybody that he was sent on ahead.
        else: >-
          Mother Scarfe goes down the steps into the water, up to her waist, with a pair of boots held over
          her head. She bought them for when Davy got back, and they are the next size up.
      - if: not did(cleared_Mrs_Ludkin)
        text: >-
          Somebody has unlocked the cell under the Harbour Office. It is hard to hold a woman for stealing a
          thing that is slapping against the wall outside.
      - >-
        The *Second Thoughts* ties up at the harbour steps. Abel Ludkin, who is thirty-five, climbs them and
        stops in front of a grey-haired woman with his old blue jersey over her arm.
      - if: did(spoke_with_Abel)
        text: He looks for a long time. "I always said you'd make a fine old woman," he says.
        else: >-
          He begins to ask her if she has seen his wife. Then he looks at the jersey, and takes off his cap.
      - >-
        "You're late," says Mrs Ludkin, and then she sees who is getting out of the dinghy behind you, with
        her hands in bandages, and the jersey falls in the sea.
      - if: told_her
        text: >-
          Effie has had five hours to think what to say to her. "I held it," she says. "Yes," says her sister.
          "I know you did. I know you did."
        else: >-
          Nobody has told Effie how long it has been. She looks at the grey hair, and at the trees that have
          grown in the square, and you see her count. "Oh, *Dorcas*," she says. "All by yourself?"
      - if: cost_her_hands
        text: >-
          She will never close her fingers again. Dorcas will do her hair for her, every morning, for nineteen
          years.
      - >-
        It is some while before Mrs Ludkin gets back to the office. You have kept the log open for her. It is
        nearly all one word, *Low*, twice a day for thirty-two years. She looks out of the window, to be
        certain, and dips the pen that you have brought up from the Knuckle, and finds that she has to think
        how it is spelled.
      - >-
        *High.*
    gain: reckoners_pen
    deed: brought_the_sea_home
    end: win

  a_bad_night:
    title: A bad night
    text:
      - >-
        Forty-one boats get in. The sea goes through the lower town as far as the second shelf of the
        chemist's, and takes the fish market and the bandstand. The head office of the Perpetual Assurance,
        which was a liner once, is last seen heading north with its window boxes.
      - >-
        Nine men are drowned, who had been alive for thirty-two years on top of a wave. Mrs Ludkin enters them
        herself. Abel holds the blotter. They are being very polite to each other, and on Sunday they are
        going for a walk.
      - if: tended_catchpole
        text: Catchpole keeps two strokes on his slate, and goes over them every evening.
        else: >-
          Catchpole is found in his chair at daybreak, dead of a wound that he had not liked to mention. There
          are two strokes left on the slate.
      - >-
        Effie sleeps for four days, with her sister sitting on the stairs outside. When she wakes she gives
        you the Reckoner's pen, and asks whether you think that, if she had held on a little longer, and you
        tell her no. You expect to be telling her for some years.
    gain: reckoners_pen
    deed: brought_the_sea_home
    end: win

  the_next_clerk:
    title: The next clerk
    text:
      - >-
        Scaffolding grows over the wheels. Somebody puts a coat round your shoulders, and it wears out, and
        somebody brings another. For a whole minute there is a second flicker beside the first, a little
        taller and very upright, which must mean that Mrs Ludkin has come down the stairs at last, and has
        kept on coming.
      - >-
        You have been holding on for eleven minutes, and have begun to slip, when the flicker slows, and is
        Effie, a woman of thirty-three in overalls. There are forty people behind her, and a crank the size of
        a tree. She has tried it nine thousand times on a model, she says, and it has never once failed. She
        puts the engine's old pen in your pocket, for luck.
      - >-
        "Oh, good," you say. "Has Dorcas sent you?"
    gain: reckoners_pen
    deed: took_the_wheel
    end: win

  four_minutes:
    title: Four years
    text:
      - You do not decide to let go. You look down, and your hands are open.
      - >-
        They dig you out of the Knuckle three days later. You had given them four years, and they had not
        wasted them. Gannock has been moved up the hill, stone by stone, and nobody ashore is so much as wet.
        But the great crank was only half built, and the wave came in whole. Of the fleet they have found a
        bucket.
      - >-
        Effie is twenty-six, and sits by your bed. "I did thirty minutes because nobody told me it couldn't be
        done," she says. "It's much harder if you know." Mrs Ludkin does not visit. She is entering two
        hundred and twelve names, and will not be helped.
    deed: took_the_wheel
    end: loss

  pinned:
    title: Dry for ever
    text:
      - It takes three blows. She has promised not to make a fuss, and for the first two she does not.
      - >-
        The floor stops dropping. The puddles dry. By spring they are back in Meantime, sowing, and the
        Perpetual is laying out a second town, lower down. Nobody has drowned, and nobody will for forty
        years; you have that in writing from Mr Sleath. For Effie it will be forty minutes.
      - >-
        Mrs Ludkin has never reproached you. She says that it was a decision, and that she knows what they are
        like. Every night at twenty to twelve you climb to the loft together, and take it in turns with the
        lamp.
    deed: pinned_the_wheel
    end: loss

  pinned_by_jex:
    title: Forty years
    text:
      - You hear a girl's voice say, "Oh, good, has Dorcas," and then the hammer.
      - >-
        He helps you up the stairs afterwards. Outside it is very still, and the puddles are already
        shrinking. The garrison is sitting in a row on the rocks with its hands tied. Nobody asks you
        anything.
      - >-
        Across the sand the little lamp is still going, over and over, *gently, I am sorry I was so long*, and
        it goes on until it gets light, because there is no one who can bring themselves to send the answer.
    end: loss

  overrun:
    title: Overrun
    text:
      - >-
        Four of them hold you down. From there you have a good view of the trap, and of Captain Jex going down
        it, and twenty minutes later of his coming up again, wiping his hands.
      - The tick under the floor has stopped. You had not known how much you were leaning on it.
      - >-
        "Forty years," says Mr Sleath, to nobody. "I shall be dead, of course. I had always thought of that as
        an advantage." He takes the cardigan off the back of the chair, and folds it, and then does not know
        where to put it down.
    end: loss

  the_hill:
    title: The hill
    text:
      - >-
        You go out by the back window. Nobody says anything, except Tibby, who says that you have forgotten
        your sandwich. From the top of the hill behind Gannock you can see the torches close in on the
        Knuckle.
      - Twenty to midnight comes, and goes. No wave. So they got the pin in.
      - >-
        The people round you are cheering, and somebody gives you a hot potato. They will all be able to go
        home now. You stand holding it, and looking at Mrs Ludkin's small lamp, low down in the town, which is
        still sending.
    end: loss

  the_pier_heads:
    title: The pier heads
    text:
      - The town is saved. The fleet comes in blind, at twenty knots, and you listen to it arrive.
      - >-
        Seventeen boats find the gap. In the morning the women go along the tide line, as their grandmothers
        did, turning over young men; and it is the first time that there have been widows in Gannock for
        thirty-two years. Some of them say that it is better to know.
      - >-
        Abel's boat was leading. Mrs Ludkin takes his jersey off the chair where it has waited, and folds it,
        and sits down in the chair herself. Effie makes the tea. Outside the window the sea goes up and down.
    deed: brought_the_sea_home
    end: loss

  all_at_once:
    title: All at once
    text:
      - >-
        It has a white top, and the stars go out behind it from the bottom upward. The Knuckle splits it, and
        you lie on the roof in a heap, holding each other's ankles, while the whole sea goes by on both sides
        with boats in it.
      - >-
        At dawn there is a fine, wide, empty bay. The church tower stands out of it at a slant. Those who went
        up the hill are alive, and are coming down slowly to the new shore, and standing there.
      - if: did(emptied_Meantime)
        text: There was nobody in Meantime. You will say that to yourself a good deal, in the years to come.
        else: There were still lights in Meantime. You saw them go out, from east to west, quite quickly.
      - >-
        "I should have held on," says Effie. Nobody has the strength to contradict her but Mr Sleath, who
        never says what is untrue. "You could not have," he says. "It was the one figure that I was sure of."
    end: loss

  lost_at_sea:
    title: Lost at sea
    text:
      - >-
        You do not see how it comes out. There is a noise in your ears, rising and falling, rising and
        falling, and you think, so that is what it sounds like; and you are sorry that you will not be able to
        tell Tibby, who has never heard the sea.
      - >-
        There is a stone on the Knuckle now, with {hero} on it, and the date. Whether the spray ever reaches
        it is something that you would have to go and see.
    end: death

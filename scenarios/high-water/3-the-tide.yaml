scenes:
  easing:
    title: Twenty to midnight
    text:
      - if: has(crank)
        text: >-
          The key goes on to the square end of the axle as if it had never been away. You take the strain, and
          for the first time you feel what she has been holding. It is like shaking hands with the horizon.
      - if: not has(crank)
        text: >-
          There is a square end on the axle, where the key should go. You wrap your coat round the rim instead
          and take hold next to her. It is like shaking hands with the horizon.
      - >-
        "Three notches," says Effie. "If we catch two of them, it'll be a tide. If we catch one, it'll be a
        bad night. Ready? I'm going to let go a bit. Oh, I can't tell you how odd that sounds."
      - The first notch comes up like a bull.
    choices:
      - say: Take it on your back and legs
        check:
          attribute: force
          # The same terms hold for every notch.
          <<: &notch
            difficulty:
              - tricky
              - {if: not has(crank), value: hard, why: no easing key}
            bonus:
              - {if: did(spoke_with_abel), value: 1, why: you know who is on the other end}
          tags: [athletics, metalwork]
        success: first_caught
        failure: first_missed
      - say: Watch the pen, and meet it at the top of its swing
        check: {<<: *notch, attribute: insight, tags: [mechanisms, lore]}
        success: first_caught
        failure: first_missed
      - say: Give her the time, like a shanty
        check: {<<: *notch, attribute: etiquette, tags: [performance, leadership]}
        success: first_caught
        failure: first_missed

  first_caught:
    text: >-
      *Clunk.* The pen comes down a hand's breadth and stops. Ninety miles away, a gull finishes its squawk.
    set: {notches: notches + 1}
    go: second_notch

  first_missed:
    text: >-
      It takes the skin off your palms, and the pen drops with a shriek. Dust jumps from every ledge in the
      cave. "Never mind," gasps Effie. "Mr Orde always missed the first."
    go: second_notch

  second_notch:
    text: >-
      Now you can hear it, through the rock: a long way off, a sound like every cart in the world being tipped
      at once. The wheel has woken up and has begun to fight. It feints. Effie's foot skids on the frame, and
      you see that she is about to faint.
    choices:
      - say: Keep her with you. Ask about the dance
        check: {<<: *notch, attribute: etiquette, tags: [empathy, persuasion]}
        success:
          text: >-
            It was to be at the Drill Hall, and there was a boy called Herbert Tooke, who was only going in
            order to look at Dorcas. She is so indignant that she comes round.
          go: second_caught
        failure: second_missed
      - say: Flick the pawl in as the tooth goes by
        check: {<<: *notch, attribute: finesse, tags: [mechanisms, evasion]}
        success: second_caught
        failure: second_missed
      - say: Take her share as well as your own
        check: {<<: *notch, attribute: fortitude, tags: [endurance, resolve]}
        success: second_caught
        failure: second_missed
      - say: Speak to the sea, as one does to a horse
        check: {<<: *notch, attribute: insight, tags: [magic, animals]}
        success:
          text: It has been frightened for a long time, and did not mean any of it. You feel it drop its head.
          go: second_caught
        failure: second_missed

  second_caught:
    text: >-
      *Clunk.* The line on the paper has a shoulder now, like a hill that one could walk down. Out in the dark
      a man who has been throwing a bucket for thirty-two years gets it over the rail.
    set: {notches: notches + 1}
    go: third_notch

  second_missed:
    text: >-
      The spoke gets away, and the next one catches you under the ribs. Overhead a wheel the size of a
      bandstand leaves its bearings and goes for a walk.
    damage: bruise
    go: third_notch

  third_notch:
    text: >-
      There is water coming down the stairs. "Last one," says Effie. Her hands have set in the shape of the
      spoke, and she has to be helped to take them off it. "You'll have to do this by yourself. It's all
      right. It's only the sea."
    choices:
      - say: Hold on
        check: {<<: *notch, attribute: force, tags: [endurance, breaking]}
        success: third_caught
        failure: the_tally
      - say: Let go, at exactly the right moment
        check: {<<: *notch, attribute: insight, tags: [perception, resolve]}
        success: third_caught
        failure: the_tally
      - say: Shout up the stairs for everybody, on both sides
        check: {<<: *notch, attribute: etiquette, tags: [leadership, persuasion]}
        success:
          text: >-
            They come down in a heap, Pud and Keziah and a dozen navvies, and tail on behind you. At the very
            end of the line, in his socks, is Mr Sleath.
          go: third_caught
        failure: the_tally

  third_caught:
    text: >-
      *Clunk.* And then, for the first time in thirty-two years: *tock*.
    set: {notches: notches + 1}
    go: the_tally

  the_tally:
    text: >-
      The wheel is turning by itself. There is nothing more that anyone can do to it. You take Effie on your
      back and climb, with the water behind you, and come out on the gallery among the others, and look east.
      Friend and enemy stand there together, hour after hour, passing round what is left of the sandwiches.
      Then Catchpole lifts his head.
    branch:
      - {if: notches >= 2, go: the_fleet}
      - {if: notches == 1, go: one_notch}
      - go: all_at_once

  one_notch:
    text: >-
      It is not sixty feet, but it is twenty, and it is breaking. The fleet is coming in on the back of it, in
      the pitch dark, toward a harbour whose leading lights were sold for scrap. They will pile up on the pier
      heads, one after another, unless somebody shows them the way in. The signal lamp is beside you, and the
      gallery is about to be under water.
    choices:
      - say: Send the others to the roof, and stay with the lamp
        check: {attribute: fortitude, difficulty: tricky, tags: [resolve, boats]}
        success: a_bad_night
        failure:
          text: You keep it burning until the sea comes through the glass, and for a second or two after.
          damage: 2
          go: the_pier_heads
      - say: Flash the town, and trust them to light the quay
        check: {attribute: insight, difficulty: tricky, tags: [lore, leadership]}
        success:
          text: >-
            A lamp acknowledges, in a lovely clear hand. A minute later the sugar works goes up in flames,
            exactly in line with the channel.
          go: a_bad_night
        failure: the_pier_heads

  the_fleet:
    title: The flood
    text:
      - >-
        It comes a little before dawn, with the moon on it, at about the pace of a trotting horse. It makes a
        noise like someone saying *hush*. It goes in at the doors of Meantime and out at the windows, and
        lifts the lightship off her geraniums, and all along the cart road the old buoys get up, one after
        another, and shake themselves.
      - And behind it, in line, with their lamps lit, come forty-three boats.
      - if: did(saw_the_stand)
        text: >-
          Nine old women are sitting in the bows of nine of them, having been picked up on the way, each next
          to a young man who does not know where to look.
      - if: did(showed_tibby_a_fish)
        text: Tibby empties a pickle jar over the rail. "Go on, Gerald," she says. "No charge."
    gain: reckoners_pen
    deed: brought_the_sea_home
    go: high_water

  high_water:
    title: High water
    text:
      - >-
        Keziah Dack takes them in, standing up, in a borrowed dinghy, being sick and radiant. The whole town
        is on the quay and there is hardly a sound. Nobody knows how to begin. Then a boy on one of the boats
        calls out to ask who has moved the fish market, and it starts.
      - if: not did(cleared_dorcas)
        text: >-
          Somebody has unlocked the cell under the Harbour Office. It is hard to hold a woman for stealing a
          thing that is slapping against the wall outside.
      - >-
        The *Second Thoughts* ties up at the harbour steps. Her skipper climbs them and stops in front of a
        grey-haired woman with a blue jersey over her arm.
      - if: did(spoke_with_abel)
        text: He looks for a long time. "I was right," he says.
      - >-
        "You're late," says Mrs Ludkin, and then she sees who is getting out of the dinghy behind you, with
        her hands in bandages, and the jersey falls in the sea.
      - >-
        It is some while before she gets back to the office. You have kept the log open for her. She looks out
        of the window, to be certain, and dips the pen that you have brought up from the Knuckle, and finds
        that she has to think how it is spelled.
      - >-
        *High.*
    end: win

  a_bad_night:
    title: A bad night
    text:
      - >-
        Forty-one boats get in. The sea goes through the lower town as far as the second shelf of the
        chemist's, and takes the sugar works, the bandstand and the head office of the Perpetual Assurance,
        which floats, to everyone's surprise, and is last seen heading north with its window boxes.
      - >-
        Nine men are drowned, who had been alive for thirty-two years on top of a wave. Mrs Ludkin enters them
        herself. Abel holds the blotter. They are being very polite to each other, like people who have been
        introduced by a mutual friend, and on Sunday they are going for a walk.
      - >-
        Effie sleeps for four days. When she wakes she gives you the Reckoner's pen, and asks whether you
        think that, if she had held on a little longer, and you tell her no. You expect to be telling her for
        some years.
    gain: reckoners_pen
    deed: brought_the_sea_home
    end: win

  the_next_clerk:
    title: The next clerk
    text:
      - >-
        "Left foot there," she says. "It's easier if you don't look at the pen. Are you *sure*?" Then the
        weight comes on, and you have no breath to tell her.
      - >-
        She stands rubbing her arms. She says that she will go straight up and make them all get on with it,
        properly, with engineers; that she will not be like Dorcas; that she will come down every single day.
        She kisses your ear. Then she is a streak on the stairs.
      - >-
        And she does come. You see her as a sort of steady flicker by the door, getting slowly stouter.
        Scaffolding grows over the wheels like frost. You have been holding on for about eleven minutes, and
        are beginning to think about your arms, when the flicker slows, and is a woman of thirty-three in
        overalls, with forty people behind her and a crank the size of a tree.
      - >-
        "Oh, good," you say. "Has Dorcas sent you?"
    gain: reckoners_pen
    deed: took_the_wheel
    end: win

  pinned:
    title: Dry for ever
    text:
      - It takes three blows. After the first she says, "Oh," and the rest of it will take her about a year.
      - >-
        The floor stops dropping. The puddles dry. By spring they are back in Meantime, sowing, and the
        Perpetual is laying out a second town, lower down. Nobody has drowned, and nobody will for forty
        years; you have that in writing from Mr Sleath, who has resigned and keeps bees.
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
        Four of them sit on you. From there you have a good view of the trap, and of Captain Jex going down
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
        You go out by the back window, and nobody says anything, which you will have leisure to remember. From
        the top of the hill behind Gannock you can see the torches close in on the Knuckle.
      - Twenty to midnight comes, and goes. No wave. So they got the pin in.
      - >-
        The people round you are cheering, and somebody gives you a hot potato. They will all be able to go
        home now. You stand holding it, and looking at one small lamp, low down in the town, that is still
        sending.
    end: loss

  the_pier_heads:
    title: The pier heads
    text:
      - The town is saved, more or less. The fleet comes in blind, at twenty knots, and you listen to it arrive.
      - >-
        Seventeen boats find the gap. In the morning the women go along the tide line, as their grandmothers
        did, turning over young men; and it is the first time that there have been widows in Gannock for
        thirty-two years. Some of them say that it is better to know.
      - >-
        The *Second Thoughts* was leading. Mrs Ludkin takes the jersey off the chair, and folds it, and sits
        down in the chair herself. Effie makes the tea. Outside the window the sea goes up and down as if
        nothing had happened, which is what it is for.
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
        tell Tibby.
      - >-
        There is a stone on the Knuckle now, with {hero} on it, and the date. Whether the spray ever reaches
        it is something that you would have to go and see.
    end: death

scenes:
  easing:
    title: Twenty to midnight
    text:
      - if: has(crank)
        text: >-
          The key goes on to the square end of the axle as if it had been made for it, which it was. You take
          the strain, and for the first time you feel what she has been holding. It is like shaking hands with
          the horizon.
        else: >-
          There is a square end on the axle, where the key should go. You wrap your coat round the rim
          instead, and take hold next to her. It is like shaking hands with the horizon.
      - >-
        "Three notches," says Effie. "If we catch two of them, it'll be a tide. If we catch one, it'll be a
        bad night. Ready? I'm going to let go a bit. Oh, I can't tell you how odd that sounds."
      - There is blood running down her wrists into her cuffs. The first notch is coming up.
    set: {turning: true}
    choices:
      - say: Take it on your own back, and be the worse for it
        check:
          attribute: force
          # The same terms hold for every notch. A key written beside `<<` overrides the one merged in.
          <<: &notch
            difficulty:
              - tricky
              - {if: not has(crank), value: hard, why: no easing key}
            bonus: {value: preparation, why: you know what is coming}
            wounds: false  # there is no time to feel them
          tags: [metalwork]
        success: {bruise: 1, go: first_caught}
        failure: {bruise: 2, go: first_missed}
      - say: Use your spare minutes to learn the swing of the pen
        check:
          <<: *notch
          attribute: insight
          difficulty: desperate
          bonus: {value: preparation + minutes, why: time to study it}
          tags: [lore]
        success: first_caught
        great:
          text: You have it so exactly that you can see the next one coming too.
          set: {studied: true}
          go: first_caught
        failure: first_missed
      - say: Sing out the time and let Effie take it. She knows how, but it will finish her hands
        set: {cost_her_hands: true}
        check: {<<: *notch, attribute: etiquette, difficulty: normal, tags: [performance, leadership]}
        success: first_caught
        failure: first_missed

  first_caught:
    text: >-
      *Clunk.* The pen comes down a hand's breadth and stops. Ninety miles away, a gull finishes its squawk.
    set: {notches: notches + 1}
    go: second_notch

  first_missed:
    text: >-
      The tooth goes by, and the pen drops with a shriek. Dust jumps from every ledge in the cave. "Never
      mind," gasps Effie. "The old clerk always missed the first."
    go: second_notch

  second_notch:
    text: >-
      Now you can hear it, through the rock: a long way off, and very wide. The wheel has woken up and has
      begun to fight. Effie's foot skids on the frame, and you see that she is about to faint.
    choices:
      - say: Keep her with you. Ask about the dance
        check: {<<: *notch, attribute: etiquette, tags: [empathy, persuasion]}
        success:
          text: >-
            It was to be at the Drill Hall, and there was a boy called Herbert Tooke, who was only going in
            order to look at Dorcas. She is so indignant that she comes round.
          go: second_caught
        failure: second_missed
        botch:
          text: >-
            You ask whom she was going with. He has been dead for nine years, and she sees it in your face,
            and the wheel takes you both off your feet.
          bruise: 1
          go: second_missed
      - say: Bring her round, as a doctor would, with one hand
        check: {<<: *notch, attribute: insight, difficulty: hard, tags: [medicine]}
        success:
          text: Her eyes come back from wherever they were going. "I wasn't," she says. "I never do. *Now!*"
          go: second_caught
        failure: second_missed
      - say: Let her drop, and flick the pawl in with your fingers, if you can spare them
        check: {<<: *notch, attribute: finesse, difficulty: normal, tags: [mechanisms, evasion]}
        success:
          text: It shuts so close that it takes the nail. Effie gets up off her knees, apologising.
          bruise: 1
          go: second_caught
        failure:
          text: It shuts on two of your fingers, and does not notice them.
          bruise: 3
          go: second_missed
      - say: Speak to the sea, and bear what it says back
        strain: 1
        check: {<<: *notch, attribute: insight, difficulty: hard, tags: [magic, animals]}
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
      The spoke gets away, and the next one catches you under the ribs. Overhead one of the great wheels
      leaves its bearings and comes down through the others.
    bruise: 1
    go: third_notch

  third_notch:
    text: >-
      There is water coming down the stairs. "Last one," says Effie. Her hands have set in the shape of the
      spoke, and she has to be helped to take them off it. "You'll have to do this by yourself. It's all
      right. It's only the sea."
    choices:
      - say: Put your shoulder between the spokes. It is the surest way, and it may kill you
        check: {<<: *notch, attribute: fortitude, difficulty: normal, tags: [endurance, breaking]}
        success:
          text: You hear your collarbone go, and then you hear something better.
          bruise: 3
          go: third_caught
        failure:
          text: It throws you against the roof.
          damage: 2
          go: the_tally
      - say: Let go, at exactly the right moment
        check: {<<: *notch, attribute: insight, difficulty: hard, tags: [perception]}
        success:
          text: >-
            It is the one thing that nobody in her family has ever tried. The spoke leaves your hands like a
            bird.
          go: third_caught
        failure:
          text: You open your hands, and know as you do it that you are early.
          go: the_tally
      - say: Bind up her hands, so that there are two of you after all
        check: {<<: *notch, attribute: finesse, difficulty: hard, tags: [medicine]}
        success:
          text: >-
            They will just close. "Oh, that's *much* better," says Effie, and takes the spoke next to yours.
          go: third_caught
        failure:
          text: You are still tying the second bow when it goes by.
          go: the_tally
      - say: Shout up the stairs for everybody, on both sides, and hope that they come
        check:
          <<: *notch
          attribute: etiquette
          difficulty: hard
          bonus: {value: 'preparation + count(visited(bulmer_sits))', why: friends upstairs}
          tags: [leadership]
        success:
          text: >-
            They come down in a heap, Pud and Keziah and a dozen navvies, and tail on behind you. At the very
            end of the line, in his socks, is Mr Sleath.
          go: third_caught
        failure:
          text: >-
            They come, but they argue first, and you hear the last tooth go by while they are on the stairs.
          go: the_tally

  third_caught:
    text: >-
      *Clunk.* And then, for the first time in thirty-two years: *tock*.
    set: {notches: notches + 1}
    go: the_tally

  the_tally:
    text: >-
      The wheel is turning by itself. There is nothing more that anyone can do to it. You and Effie help each
      other up the stair, with the water behind you, and come out on the lamp gallery. Friend and enemy stand
      there together, looking east. It has ninety miles to come. They have carried Catchpole up in a chair,
      and it is he who hears it first.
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
      - say: Send the others to the roof and stay with the lamp, though you may drown
        check: {attribute: fortitude, tags: [boats, survival]}
        success:
          text: >-
            The sea comes in at your knees and then at your chest. The lamp goes on burning, and one by one
            the little lights turn toward it.
          go: a_bad_night
        failure:
          text: You keep it burning until the sea comes through the glass, and for a second or two after.
          damage: 2
          go: the_pier_heads
      - say: Flash the town, and trust them to light the quay
        check: {attribute: insight, difficulty: hard, tags: [lore, leadership], wounds: false}
        success:
          text: >-
            A lamp acknowledges, in a lovely clear hand. A minute later the sugar works goes up in flames,
            exactly in line with the channel.
          go: a_bad_night
        failure:
          text: The town sends back REPEAT. You are halfway through repeating when the glass comes in.
          go: the_pier_heads

scenes:
  gallery:
    title: Private Deposits
    text:
      - sequence:
          - >-
            This floor has a carpet. People who had had a day that they liked could send for a Daughter and
            have it put up, and here they all are, behind mahogany doors, at two guineas a year. Most of the
            owners are dead. One door is ajar, and a bar of sunlight lies across the passage with a cat's
            worth of warmth in it.
          - The bar of sunlight has not moved.
    do: daylight
    choices:
      - {say: 'The sunny door, where somebody is sitting on his money', once: true, do: hour, go: afternoon}
      - {say: 'The door marked SUNDAYS, and the undertakers'' beyond', once: true, do: hour, go: sundays}
      - say: The board room, for {"the key" if key_at == 2 else "the directors' fees"} or the firm's rainbow
        if: not visited(adjourned)
        do: hour
        go: board_room
      - {say: 'The sick bay, for a dose or a night''s rest', once: true, do: hour, go: sick_bay}
      - {say: Up to the ropewalk, draw: stairs, then: ropewalk}
      - {say: Down to the weighing hall, draw: stairs, then: weighing_hall}

  afternoon:
    title: The sixth of July
    text:
      - if: visited(evening)
        text: It is a box room, ten feet by eight, with a deck chair in it. It smells faintly of cut grass.
      - if: not visited(evening) and not visited(afternoon)
        text:
          - >-
            It is ten past three on a river bank, fifty years ago. The light has been gone over so often that
            in places you can see the wallpaper through it. An old man is sitting in a deck chair beside a
            flattened patch of grass.
          - >-
            "Lovick," he says. "I have a key. She's just gone to rinse the cups. You don't get the people, you
            know, only the weather; but it's the weather of her being about to come back." He looks at his
            watch. "I tie it up again at twenty past. It clouded over, later on, and I said something about
            her mother."
      - if: not visited(evening) and visited(afternoon)
        text: It is ten past three. Mr Lovick lifts a finger from the arm of his chair.
    choices:
      - say: Ask him what happened after it clouded over
        if: not visited(evening)
        once: true
        contest:
          attribute: etiquette
          against: lovick
          resist: fortitude
          needs: 2
          tags: [empathy]
          wounds: false
        success: evening
        failure:
          text: >-
            "I don't think we need go into that," he says, and it is ten past three.
          go: gallery
      - say: Lie down in the grass. It will mend you, but it will be hard to get up
        if: hurt and not visited(evening)
        once: true
        heal: 3
        check: {attribute: [fortitude, mind], difficulty: easy, tags: [resolve], wounds: false}
        success:
          text: It is the best ten minutes that you ever spent, and it is somebody else's. You get up.
          go: gallery
        failure: drowsy
      - say: Snip half an hour off the far end, where he never goes
        if: not visited(evening)
        once: true
        text: He does not notice. It is rather a good bit, with a bridge in it, and somebody laughing.
        gain: june
        go: gallery
      - {say: Leave it at that, go: gallery}

  evening:
    text:
      - >-
        "It rained," says Mr Lovick. "We had to stand under a bridge. She wasn't speaking to me. And then she
        got the giggles, because of the echo, and I asked her." He stops. "That was *after*. I've been
        stopping it before the best part. Because of what I said about her mother."
      - >-
        He lets the string go slack. You stand with him through twenty past, and the cloud, and the rain, and
        a long green dripping evening; and then it is a box room. He gives you what he had put by for next
        year's rent, and goes home to see if the house is still there.
    gain: {shillings: 5}
    deed: let_out_the_afternoon
    go: gallery

  drowsy:
    text: >-
      There was something that you had to do, upstairs. It will come back to you. "There's a draught from that
      door," says Mr Lovick. "It locks itself, if you give it a push. I've often thought of it."
    choices:
      - say: Crawl out, while you still know what for
        text: >-
          The passage is as cold as a slap. For some minutes you hate everyone who has ever needed anything.
        strain: 2
        go: gallery
      - say: Push the door shut, for good
        # The game cannot be won from here, and the player has been told so.
        doomed: true
        go: river_bank

  river_bank:
    text: It clicks. It is ten past three.
    choices:
      - say: Watch the river
        text:
          - cycle:
              - A stick goes by.
              - The stick goes by.
      - say: Try the door
        text: There is a willow where it was. You had only been going to see if it was shut.
      - {say: Close your eyes, go: ten_past_three}

  sundays:
    title: Wet Sundays
    text: >-
      Nobody deposited these. They were left on the step. There are some two thousand, on shelves, in brown
      paper, and they have leaked into one another and made a single Sunday, of about four o'clock, with a
      smell of cabbage and a piano being practised. Something glints on the far side, by a door with a black
      knob. It is thirty feet, and there seems no point.
    choices:
      - say: Cross the room, for what that is worth. It could take another hour
        once: true
        check: {attribute: [fortitude, mind], tags: [resolve, endurance], wounds: false}
        success:
          text: >-
            It takes about as long as childhood. The glint is a collection plate, and you feel that you have
            earned it.
          gain: {shillings: 3}
          go: funerals
        failure:
          text: >-
            Halfway over you sit down on the floor and think about the people you were at school with, and how
            well they have done. You finish the journey on your hands and knees, and forget to look at the
            glint.
          strain: 1
          do: hour
          go: funerals
      - say: Tell it that it is a bank holiday
        if: knows(deception) or knows(performance)
        once: true
        text: >-
          The rain does not stop, but the piano goes into a polka. You are across before it finds out, and
          have the collection plate too.
        gain: {shillings: 3}
        go: funerals
      - {say: Leave it at that, go: gallery}

  funerals:
    title: The undertakers' room
    text:
      - >-
        The trade kept its own stock, on black pegs. There is Steady Rain, for aldermen, and Bitter Wind, for
        when the family wants it over quickly. The best line was a dull morning with one shaft of sun in it,
        timed for the lowering. There is a card of very small knots at the end, marked *No charge*.
      - if: with_hurn
        text: >-
          Mrs Hurn has stopped in front of the card. One has been cut off it. "It was a bit of soft snow," she
          says. "I always thought it just happened." She straightens the card on its nail. "That'd be Miss
          Thrower. And I've been starching her collars like boards for twenty-six years."
    choices:
      - say: Sign for a shaft of sun, in the proper form, or catch your death
        check: {attribute: etiquette, tags: [ceremony], wounds: false}
        success:
          text: >-
            The form asks for the name of the deceased. *To follow* appears to be acceptable, and the peg lets
            go.
          gain: june
          go: gallery
        failure:
          text: Something is wrong with the form, and you are issued with Steady Rain.
          gain: cold
          go: gallery
      - say: Help yourself to Bitter Wind, which bites
        text: It gets you through the glove. You can see how it would hurry a clergyman.
        bruise: 1
        gain: squall
        go: gallery
      - {say: Leave by the mourners' door, go: gallery}

  board_room:
    title: The board room
    text:
      - sequence:
          - >-
            The last meeting was stormy, and nobody has aired the room. It is still going on, about four feet
            above the table, a small brown depression with the chairman's voice in it. Round the walls hang
            five generations of Throwers, each with her hair blown further back. Behind the chair is a steel
            cage.
          - The meeting has got on to Any Other Business.
      - if: key_at == 2 and not has(loft_key)
        text: A key is going round in it, with the minutes.
    choices:
      - say: Call the meeting to order, and mind the inkstand
        if: not visited(adjourned)
        check:
          attribute: [etiquette, personality]
          difficulty: tricky
          tags: [leadership, ceremony, intimidation]
          wounds: false
        success: adjourned
        failure:
          text: You are ruled out of order, with an inkstand.
          bruise: 1
          go: gallery
      - say: Move that it be taken as read
        if: not visited(adjourned) and (knows(ceremony) or knows(bargaining))
        text: There is a pause. Something seconds it.
        go: adjourned
      - {say: 'Leave them to it, and try the cage', once: true, go: cage}
      - {say: Leave it at that, go: gallery}

  adjourned:
    text: >-
      The depression fills, and moves away eastward. Down come the minutes, a pair of spectacles, and the
      directors' fees, which were two shillings by that time.
    gain: {shillings: 2}
    do: {if: key_at == 2, text: Last of all comes the loft key., gain: loft_key}
    go: gallery

  cage:
    title: The cage
    text:
      - if: visited(rainbow_got)
        text: The cage is empty, and looks as if it had been ill.
        else: >-
          The firm only ever had one rainbow, and sold it by the inch. What is left is on a roller, behind
          bars as thick as your thumb. It is hard to see unless you stand with your back to the lamp. The lock
          has a maker's name on it, and a little list of people who have tried.
    choices:
      - say: Try the lock
        if: not visited(rainbow_got)
        once: true
        check: {attribute: finesse, difficulty: tricky, tags: [mechanisms]}
        success: rainbow_got
        failure:
          text: There is a click, and a small brass arm comes out and adds you to the list.
          go: gallery
      - say: Try the hinges, and risk your back
        if: not visited(rainbow_got)
        once: true
        check: {attribute: force, difficulty: hard, tags: [metalwork, breaking]}
        success: rainbow_got
        failure:
          text: Something gives, and it is in your back.
          bruise: 1
          go: gallery
      - say: Try the Company's pass-key
        if: has(pass_key) and not visited(rainbow_got)
        text: It is the same maker. He must have only the one idea.
        go: rainbow_got
      - {say: Leave it at that, go: gallery}

  rainbow_got:
    text: >-
      The door swings open. It is the end of the roll, and you cannot help looking underneath; but the
      receivers have been there first.
    gain: rainbow
    go: gallery

  sick_bay:
    title: The sick bay
    text: >-
      There are two cots, and a chart of the complaints of the trade: Knotter's Thumb, Porter's Lean, Mildew.
      The medicine chest is full, but the damp has had the labels off, and they lie in a heap at the bottom.
      One says *For all injuries* and one says *For the drains*.
    choices:
      - say: Work out which bottle is which, and take a dose
        if: hurt or has(cold)
        once: true
        check: {attribute: insight, tags: [medicine], wounds: false}
        great:
          text: >-
            It is the green one. You can feel it going round, shutting doors. There is a twist of yellow wool
            under the cork, too.
          heal: 4
          lose: cold
          gain: june
          go: gallery
        success:
          text: It is the green one. You can feel it going round, shutting doors.
          heal: 3
          lose: cold
          go: gallery
        failure:
          text: You are no better, but you will never have any trouble with tree roots.
          go: gallery
        botch:
          text: It is for the drains, and it is very thorough.
          bruise: 2
          go: gallery
      - {say: 'Leave the bottles, and go through the curtain marked NIGHTS', go: nights}
      - {say: Leave it at that, go: gallery}

  nights:
    title: Nights
    text: >-
      They hang on a rail, in calico bags, with the moons wrapped separately. Most were ordered for
      elopements, and not in the end required. The labels are in a discreet hand. *Warm, with nightingale.
      Dark, with ladder. Any, so long as it is Thursday.* One has been worn through at the elbows by the night
      watchman, but there is another that has never been out of its bag: *Plain, quiet, for a mother of six.*
      She did not find time to call for it.
    choices:
      - say: Take down the plain one, and sleep in it
        if: hurt
        once: true
        text:
          - >-
            Nobody coughs. Nobody wants a drink of water. It lasts for nine hours, and when you climb out, the
            dust that you raised in getting in is still coming down.
          - if: with_hurn
            text: >-
              Mrs Hurn would not have any. She says that she never could sleep in the quiet; she keeps
              listening for it.
        set: {dressed: false}
        heal: 1
        rest: true
        go: gallery
      - say: Take down *Dark, with ladder*, and elope to the roof
        text: It is very well done, with a dog that does not bark. It is a pity that nobody is at the top.
        go: leads
      - {say: Leave it at that, go: gallery}

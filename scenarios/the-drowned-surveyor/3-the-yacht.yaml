scenes:
  jury_unmoved:
    text:
      - >-
        It goes well until you come to the sea. Then you watch twelve faces shut, one after another, like
        shops. Each of them has forty acres, and if you are right he has forty acres of nothing.
      - >-
        They are out for three minutes. The foreman says it to his hat. Pud asks the guard if that was the
        good one.
    go: yacht

  yacht:
    title: The evening yacht
    text:
      - >-
        The yacht stands at the end of Keel Street, thirty feet of varnish on four tall wheels, with the wind
        getting up. They have chained Pud to the mast. Jex has gone to send his report, and left a corporal
        with a cudgel.
      - >-
        The town has followed, and stands about. Nobody is pleased with what they have done. Mrs Utting has
        taken off her reeve's chain and is winding it round her fist.
      - >-
        "Five minutes," she says. "I'm going to do something stupid, unless you've anything better."
    choices:
      - say: Go for the corporal yourself
        fight: {foes: [escort]}
        success:
          text: >-
            He goes over the side, and Mrs Utting happens to be standing where he lands. The key is in his
            cap.
          go: outlaws
        failure: taken
        beaten:
          text: The last thing that you see is the cudgel, end on. When you wake, the street is empty.
          go: taken
      - say: Get up on the pump and shame the town
        check: {attribute: etiquette, difficulty: hard, tags: [leadership, performance]}
        success:
          text: >-
            You ask who is going to bring the water tomorrow. It is all that you can think of. An old woman
            goes and sits down in front of the near wheel, and then her neighbour does, and in the crush
            somebody borrows the corporal's keys.
          go: outlaws
        failure:
          text: They listen with their heads down, as they would to rain.
          go: taken
      - say: Slip underneath and draw the linchpins
        check: {attribute: finesse, difficulty: hard, tags: [mechanisms, stealth]}
        success:
          text: >-
            The yacht gets a quarter of a mile, very handsomely, and then its wheels go on without it. The
            mast snaps off short. Pud walks away into the dusk, carrying it.
          go: outlaws
        failure:
          text: You have one out when the brake comes off, and the back wheel goes over your foot.
          damage: bruise
          go: taken
      - say: Find a flaw in the committal
        check: {attribute: insight, difficulty: hard, tags: [lore, ceremony]}
        success:
          text: >-
            A prisoner taken below the high-water mark must be conveyed *by water*. The corporal goes off to
            ask Jex about it. It is remarkable how little anyone sees while he is gone.
          go: outlaws
        failure:
          text: It is a beautiful document. They have had practice.
          go: taken
      - say: Hold her arm, so that she does not hang too
        go: taken

scenes:
  jury_unmoved:
    text: >-
      The jury are out for three minutes. The foreman says *Perrin Utting*, to his hat. Pud asks the guard if
      that was the good one.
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
      - say: Go for the corporal yourself, and take a beating if you lose
        fight:
          foes: [escort]
          actions:
            - say: Let the boom go, and duck
              check: {attribute: finesse, difficulty: hard, tags: [boats, combat]}
              success: {text: He is a soldier and has never been told about booms., foe_damage: 3}
              failure: {text: You do the first part., damage: 1}
          events:
            - if: round == 2
              text: >-
                The sail fills, and the yacht begins to drag her brake. Pud asks if he should be helping
                anybody. You have three more rounds, at most.
            - if: round == 3 and foe_health > 1
              text: Mrs Utting leans over the side and uses the reeve's chain, in the interests of the peace.
              foe_damage: 1
            - if: round == 5
              text: The brake goes, the deck goes with it, and you are sitting in Keel Street.
              go: taken
        success:
          text: >-
            He goes over the side, and Mrs Utting happens to be standing where he lands. The key is in his
            cap.
          go: outlaws
        failure:
          text: You drop back over the side, and the corporal kicks off the brake.
          go: taken
        beaten:
          text: The last thing that you see is the cudgel, end on. When you wake, the street is empty.
          go: taken
      - say: Get up on the pump and shame the town
        if: goodwill > 0
        locked: They would not cross the road for you.
        check:
          attribute: etiquette
          wounds: false
          difficulty: desperate
          tags: [leadership, performance]
          bonus: {value: goodwill, why: the town's goodwill}
        success:
          text: >-
            For a moment nothing happens. Then an old woman asks who is going to bring the water tomorrow, and
            goes and sits down in front of the near wheel, and then her neighbour does, and in the crush
            somebody borrows the corporal's keys.
          go: outlaws
        failure:
          text: They listen with their heads down, as they would to rain.
          go: taken
      - say: Crawl under and draw the linchpins. If she moves, the wheels may kill you
        check: {attribute: finesse, difficulty: hard, tags: [mechanisms, stealth]}
        success:
          text: >-
            The yacht gets a quarter of a mile, very handsomely, and then its wheels go on without it. The
            mast snaps off short. Pud walks away into the dusk, carrying it.
          go: outlaws
        failure:
          text: You have one out when the brake comes off, and the back wheel goes over your chest.
          damage: 4
          go: taken
      - say: Find a flaw in the committal
        if: knows(lore) or knows(ceremony) or knows(investigation)
        check: {attribute: insight, difficulty: hard, tags: [lore, ceremony], wounds: false}
        success:
          text: >-
            A prisoner taken below the high-water mark must be conveyed *by water*. The corporal goes off to
            ask Jex about it. It is remarkable how little anyone sees while he is gone.
          go: outlaws
        failure:
          text: It is a beautiful document. They have had practice.
          go: taken
      - say: Whistle the wind out of her sail, if it will come to you
        check: {attribute: insight, difficulty: desperate, tags: [magic]}
        success:
          text: >-
            The sail hangs like washing. It goes on hanging until after dark, when the corporal goes in to his
            supper, and Mrs Utting takes a walk with a file.
          go: outlaws
        failure:
          text: It freshens.
          go: taken
      - say: Hold her arm, and let him go, so that she does not hang too
        text: She lets you. It is the worst thing that you have ever been allowed to do.
        go: taken

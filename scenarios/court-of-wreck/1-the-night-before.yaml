scenes:
  # A hero who has played the mystery goes straight through, with nothing to decide.
  foreword:
    branch:
      - {if: did(cleared_Pud_Utting) or did(lost_the_inquest), go: cell}
      - go: spoiler_warning

  spoiler_warning:
    title: Before you begin
    text:
      - >-
        This is the fifth adventure of the campaign. Its first page tells what became of the sea, which the
        first four are spent in finding out. It also gives away the mystery of *The Drowned Surveyor*, which
        {hero} has not played.
      - >-
        To find things out in their proper order, leave now and pick an earlier adventure. Giving up this one
        costs {hero} nothing.
    choices:
      - {say: Go on anyway, go: cell}

  cell:
    title: The prisoner
    text:
      - >-
        They have put Mrs Dorcas Ludkin, harbourmaster of Gannock, in the cell under her own office, so that
        she can still do the tide. It has been out for nearly thirty-two years. This is the twentieth of
        October.
      - >-
        "The facts are these," she says. "The sea follows an engine in the Tide House. One night it began to
        draw a wave that would have killed this town. I signalled my sister, Effie Rix, to take hold of the
        wheel, and she did, and has it still. Time is slow down there; she thinks that it has been half an
        hour. The wave is standing ninety miles out with our fleet on top, and my husband Abel in the fleet.
        The Perpetual Assurance Company calls what I did theft. I think it is rather a mild word."
      - >-
        The same Company has sold the sea bed, which people call the Floor, to four thousand farmers. They
        have built a town on it, named Meantime. And Effie's arm is giving out. Each time that her hands slip,
        the sea gains a little, and the tide bell rings.
      - >-
        She is not allowed a lawyer. In the Court of Wreck one has a Prisoner's Friend, who must be a person
        of no education in the law, and she has put down you.
      - if: did(published_the_date)
        text: >-
          The Date, the ninth of November, has been public for five weeks. About a third of Meantime has
          packed. The rest have been told by the Company that it was a misprint.
        else: There is a date going about, the ninth of November. The Company says that it is a rumour.
    choices:
      - say: Ask why the Company wants her convicted
        once: true
        text: >-
          "Clause Nineteen. Every farm on the Floor is insured against the sea, *save where the same be moved
          by any person*. If I am guilty, I am a person. Four thousand people lose their homes next month and
          get nothing." She sniffs. "And I hang, but that is incidental. They are not vindictive."
      - say: Ask about the judges
        once: true
        text: >-
          "Admiral Bunn, who thinks that I lost him his ocean. Canon Loades, who has not been awake for years,
          except for misprints. And Mrs Alderman Pye, who owns the sugar works and buys all the beet. Her
          brother was in the fleet, so I should try for the men. You need two to acquit me, and a judge who is
          only wavering will say guilty, to be on the safe side."
      - say: Ask what she wants you to do
        go: instructions

  instructions:
    text:
      - >-
        "The court can order the Floor cleared. It is the only body that can, and it will not sit again. So I
        want it proved, four times over, so that a child or an admiral could follow it, that the sea is coming
        back in three weeks. And you must win over one judge at least, for somebody has to sign. That is all
        that I want. If you have any time left you may defend me. It is a hanging matter, and takes two votes
        out of three."
      - She straightens the blanket.
      - >-
        "The quickest proof is to put me in the box and let me say what I did. I should like that very much.
        You must judge whether we can afford it."
      - >-
        It is six o'clock. The judges are Admiral Bunn, Canon Loades and Mrs Alderman Pye. It is quite
        improper to call on a judge the night before a trial, and you have time to do it twice.
    go: evening

  evening:
    title: The night before
    text:
      - cycle:
          - >-
            It is coming on to blow, from the east, and the wind has a wet edge. All over Gannock, doors that
            have hung loose for thirty years are beginning to stick.
          - >-
            The lamplighter has been and gone. Outside the Dolphin, Serjeant Moy's clerks are carrying in the
            case for the prosecution, in hampers.
    choices:
      - {say: Call on the Admiral, once: true, go: admirals_house}
      - {say: Call on the Canon, once: true, go: canons_library}
      - {say: Call on Mrs Alderman Pye, once: true, go: sugar_works}
      - {say: Look for proof in the church crypt, once: true, go: crypt}
      # A hero of the right kind can pick these up on the way, and still pay two calls.
      - say: Stop, as a smith would, at the mooring rings on the quay
        if: knows(metalwork)
        once: true
        text: >-
          They have been the colour of a ginger biscuit for thirty-one years. The bottom row has begun to
          weep, and it is salt rust, and it is about six weeks old. You knock one out, for an exhibit.
        set: {peril: peril + 1}
      - say: Give them a song at the Dolphin, where Moy's clerks are drinking
        if: knows(performance)
        once: true
        text: >-
          You give them *The Lowlands Low*, and the junior clerk breaks down at the third verse. He has been
          copying out the Company's own soundings. He lets you have the blotting paper.
        set: {peril: peril + 1}

  call_paid:
    set: {calls: calls + 1}
    branch:
      - {if: calls < 2, go: evening}
      - text: >-
          Some time before dawn you get to bed, and lie there addressing the ceiling as *my lords*. Out on the
          Floor the tide bell is ringing.
        go: court

  admirals_house:
    title: The Admiral
    text:
      - >-
        Sir Hector Bunn was given the Eastern Squadron on the eighth of November, thirty-two years ago, and
        had it for a day. He lives in a house with a bridge. You find him on it, in the rain, with a decanter.
      - >-
        "Come to nobble me?" he says. "Good. Shows spirit. I'll tell you what I can't forgive. It's not the
        sea. It's that she gave an order and then hid behind a desk. An officer *reports*." He pours two
        tumblers of something black. "Navy rum. Laid down for the squadron. There's nine thousand gallons, and
        only me."
    choices:
      - say: Match him glass for glass, and win him outright or lose the night
        contest: {attribute: fortitude, against: bunn, needs: 2, tags: [endurance]}
        success:
          text: >-
            At the sixth he tells you that he was seasick on that one day, and has always been afraid that he
            was glad. You put him to bed. He calls you Number One.
          set: {admiral: 2}
          go: call_paid
        failure:
          text: >-
            You remember agreeing with him about something, very warmly, and then you remember a flower bed.
          strain: 1
          set: {calls: 2}
          go: call_paid
      - say: Ask him what signal he would have sent
        text: You give him the town, the fleet, the height of the wave and three minutes.
        check: {attribute: etiquette, tags: [leadership, empathy], wounds: false}
        success:
          text: >-
            At the end of the three minutes he has not spoken. At the end of ten he says, "Get out," quite
            gently.
          set: {admiral: admiral + 1}
          go: call_paid
        great:
          text: >-
            At the end of the three minutes he says, "Hold it," and hears himself. He stands in the rain for a
            good while. He sees you to the gate personally, and salutes it.
          set: {admiral: 2}
          go: call_paid
        failure:
          text: >-
            He would have engaged it more closely. He shows you how, with the decanter, and it takes three
            hours.
          go: call_paid
        botch:
          text: He would have engaged it more closely. You laugh, thinking that it is a joke.
          set: {admiral: 0}
          strain: 1
          go: call_paid
      - say: Ask, as one who can see the colour of his eyes, how much of the nine thousand is left
        check: {attribute: insight, difficulty: hard, tags: [medicine], wounds: false}
        success:
          text: >-
            He has been told that it will kill him by everyone, but never with a date. It is the Easter after
            next. "Then I'd just see it come in," he says, and puts the stopper back, and asks who it is that
            says it is coming.
          set: {admiral: admiral + 1}
          go: call_paid
        failure:
          text: He has buried four doctors, and takes you to see where.
          go: call_paid
      - say: Give him your word that she will report, from the witness box
        text: >-
          "Will she, by God? All of it?" He goes to the engine-room telegraph, which has stood at FINISHED
          WITH ENGINES for years, and rings down STAND BY. Far below, in the kitchen, somebody rings back. "I
          shall hold you to that," he says. "I've no use for a person who breaks their word."
        set: {admiral: admiral + 1, gave_word: true}
        go: call_paid

  canons_library:
    title: The Canon
    text:
      - >-
        Canon Loades is editing the Black Book of the Court of Wreck, and has reached the letter C. He is
        asleep on it when you are shown in.
      - >-
        "I never listen to evidence," he explains. "It only tells one what happened. But I do like a *point*.
        If you had a really pretty point I should be awake all day." He waves at the shelves, which go up into
        the dark. "There is generally one somewhere. The indictment is on the mat, and the Company's policy is
        under the cat."
    choices:
      - say: Read the indictment against the policy, word by word
        check: {attribute: insight, tags: [lore, investigation], wounds: false}
        success: the_point
        great:
          text: >-
            It is there by the second page, and you have the sense to let him see it a moment before you do.
          set: {canon: canon + 1}
          go: the_point
        failure:
          text: At the fortieth *aforesaid* your eyes cross. The Canon covers you with a rug.
          go: call_paid
        botch:
          text: You make a note in the margin. It is the Black Book, and it was ink.
          set: {canon: 0}
          strain: 1
          go: call_paid
      - say: Never mind his vote. Climb to the top shelf for the rules on witnesses
        check: {attribute: finesse, tags: [athletics, investigation]}
        success:
          text: >-
            Behind a dead owl is a statute by which a prisoner charged in a month with an R in it may call
            three witnesses instead of two. You read it out from the top of the ladder. "I was coming to
            that," says the Canon, "under O, for Oysters."
          set: {witnesses_left: 3}
          go: call_paid
        failure:
          text: >-
            You come down with the letters M to R. He is very nice about it, but it has put him back two
            years, and you have done something to your shoulder.
          set: {sore: true}
          go: call_paid
      - say: Trick him into finding the point himself. He would never go back on it
        check: {attribute: etiquette, difficulty: hard, tags: [persuasion, deception], wounds: false}
        success:
          text: >-
            It begins to seem to him that somebody, somewhere, thinks that even he could see nothing in the
            case. He holds out for nearly a minute.
          set: {canon: canon + 1}
          go: the_point
        failure:
          text: >-
            "Ah, no," he says. "You must lay your own egg."
          go: call_paid

  the_point:
    text:
      - >-
        To steal a thing, one must carry it away. And the farmers are all insured, so that to get out of
        paying them the Company must show that the sea was *moved by any person*. But the sea went out by
        itself, as it always does before a great wave, and all that Dorcas Ludkin did was to stop it coming
        back. She is the one person in history who has ever *not* moved the sea.
      - >-
        "Oh," says the Canon. He has gone pink. "Oh, that's *sweet*. I don't say that it will do. But I shall
        bring my other spectacles."
    set: {canon: canon + 1}
    go: call_paid

  sugar_works:
    title: Mrs Pye
    text:
      - >-
        Mrs Alderman Pye sees you in the boiling house, shouting over the vats. She began at fourteen, gutting
        herring, and when there were no herring she looked about for what there was.
      - >-
        "Three hundred hands I've got, and every beet they boil comes off that Floor. So that's one reason.
        The other's called Sam. He was nineteen. She's let me think for thirty-two years that he was drowned,
        and she's sat across from me at the Flower Show, and *known*." She wipes her face with her apron. "Go
        on, then. Nobble me."
    choices:
      - say: Let her be angry, all the way to the end, if you can stand it
        contest: {attribute: etiquette, against: pye, needs: 2, tags: [empathy, resolve], wounds: false}
        success:
          text: >-
            It takes two hours and you are called some things that were new when there were herring. At the
            end she says, "Nineteen. He'll want feeding," and you see it reach her that there is a future
            tense.
          set: {alderman: 2}
          go: call_paid
        failure:
          text: >-
            You say that you understand how she feels. It is the worst thing that you could have said, and she
            has you put out through the pulp door.
          go: call_paid
      - say: Show her what a cannery would clear, and hope it does not sound like a bribe
        check: {attribute: insight, tags: [bargaining, investigation], wounds: false}
        success:
          text: >-
            Same vats, same boilers, and herring that have had thirty-two years' holiday. She takes the pencil
            away from you and does it again, and it comes out better.
          set: {alderman: alderman + 1}
          go: call_paid
        great:
          text: >-
            Same vats, same boilers, and herring that have had thirty-two years' holiday. She does it again
            herself, and it comes out better. "Sam could be foreman," she says, and then has to go and look at
            a valve.
          set: {alderman: 2}
          go: call_paid
        failure:
          text: >-
            "That's my brother you're costing," she says. Before you are out of the yard she has sent a boy
            round to tell the other judges what you tried.
          set: {admiral: admiral - 1, canon: canon - 1}
          go: call_paid
      - say: Tell her what is the matter with number three boiler
        if: knows(metalwork) or knows(mechanisms)
        check: {attribute: [finesse, strength], tags: [metalwork, mechanisms], wounds: false}
        success:
          text: >-
            It is salt. It has been coming up the works well since August, and eating the tubes. She tastes it
            off your finger, and says nothing at all, and asks what time the court sits.
          set: {alderman: alderman + 1}
          go: call_paid
        failure:
          text: There was nothing the matter with number three boiler. You get out with a scalded arm.
          set: {sore: true}
          go: call_paid
      - say: Shovel the shift beside her, though you will need your arms in court
        text: >-
          She says nothing for nine tons. Then she says that anyone who shovels like that for Dorcas Ludkin
          must have seen something in her, and she would be interested to know what. You cannot lift your hand
          to your hat.
        set: {alderman: alderman + 1, sore: true}
        go: call_paid

  crypt:
    title: The crypt
    text:
      - >-
        The verger lets you in. The crypt of St Osyth's is the lowest place in Gannock and used to flood at
        spring tides; the old vicars were buried with a ring bolt, for mooring. It has been dry since the
        night that the sea went out.
      - >-
        Tonight the floor shines. As you stand there the tide bell rings, far off, and with a slow, stony
        knock the Reverend Mr Amis, who died in the reign before last, turns a little on his rope. If you
        could show a court how fast this is rising, it would be worth a good many speeches.
    choices:
      - say: Wade in and measure the salt lines on the wall
        check: {attribute: insight, difficulty: tricky, tags: [investigation, perception]}
        success:
          text: >-
            There is a line for every time that Effie's hands have slipped, and each gap is wider than the
            last. Drawn out fair, they run off the top of the paper on the ninth of November.
          set: {peril: peril + 1}
          go: call_paid
        great:
          text: >-
            There is a line for every time that Effie's hands have slipped, and they reach the roof on the
            ninth of November. Behind the lowest is a mason's mark that the Canon has been wanting for forty
            years. You send it round with a note.
          set: {peril: peril + 1, canon: canon + 1}
          go: call_paid
        failure:
          text: >-
            Something nudges you in the small of the back, and it is the Reverend Mr Amis. You leave without
            your figures.
          strain: 1
          go: call_paid
      - say: Ask the Reverend Mr Amis
        if: knows(magic)
        check: {attribute: insight, tags: [magic], wounds: false}
        success:
          text: >-
            One knock for yes. He is a little prolix, having been a preacher, but he is quite clear about the
            ninth, and the verger takes it down and witnesses it.
          set: {peril: peril + 1}
          go: call_paid
        failure:
          text: They all answer.
          strain: 2
          go: call_paid
      - say: Tow a vicar up the steps as an exhibit, whatever the Canon may say
        set: {canon: canon - 1}
        check: {attribute: force, difficulty: easy, tags: [athletics, resolve]}
        success:
          text: He has fresh barnacles on him. You leave him in the robing room with a label on.
          set: {peril: peril + 1}
          go: call_paid
        failure:
          text: >-
            You get him to the ninth step. The verger says afterwards that he has never seen one go down so
            fast, nor make such a splash.
          go: call_paid

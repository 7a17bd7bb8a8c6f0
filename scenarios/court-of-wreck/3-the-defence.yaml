scenes:
  defence:
    title: The case for the prisoner
    text:
      - sequence:
          - >-
            The Admiral has lunched, and announces that he will hear two witnesses for the defence and no
            more, as he does not care for the look of the sky. There is a bench of people waiting to be
            called, all in their best.
          - >-
            One more. The sail over the bench has begun to slat and boom, and the clerk has noticed that his
            stool is sinking.
    choices:
      - {say: 'Call Zillah Utting, reeve of Meantime', once: true, go: utting}
      - {say: 'Call Tibby Gotts, aged eleven', once: true, go: tibby}
      - {say: 'Call Bulmer, the Company''s bailiff', once: true, go: bulmer}
      - {say: Call the sea, once: true, go: the_sea}
      - say: Call Davy Scarfe, of the fleet
        if: did(brought_davy_home)
        once: true
        go: davy

  witness_done:
    set: {calls: calls + 1}
    branch:
      - {if: calls < 2, go: defence}
      - go: the_prisoner

  utting:
    text:
      - >-
        Mrs Utting takes the oath as if it were a dose. She speaks for four thousand people who do not want to
        be saved, and she has never used two words where none would do.
      - if: did(cleared_pud_utting)
        text: >-
          She owes you a son, and has come in twelve miles to pay, and you can see that it is going to be like
          drawing a tooth.
      - >-
        "Is there any water in Meantime, Mrs Utting?"
      - >-
        "Some," says Mrs Utting.
    choices:
      - say: Coax the rest out of her
        check:
          attribute: etiquette
          difficulty: tricky
          tags: [persuasion, empathy]
          bonus: &debt
            - {if: did(cleared_pud_utting), value: 2, why: she owes you a son}
        success: utting_speaks
        failure: utting_shuts
      - say: Say nothing, and outlast her
        check: {attribute: fortitude, tags: [resolve], bonus: *debt}
        success:
          text: It goes on for six minutes. A man on the quay has to be led away.
          go: utting_speaks
        failure: utting_shuts

  utting_speaks:
    text: >-
      "Wells went salt in August. Beet's rotting in the rows. We buried old Mrs Gedge last week and had to put
      stones in to keep her down." She looks at the bench. "They know. They all know. But if you go, and your
      neighbour stops, and it doesn't come, you're the fool that sold for nothing. So nobody'll be first. They
      want *telling*. Then it's not their fault." She picks up her bag. "That's all. I shan't speak again this
      year."
    set: {peril: peril + 1}
    go: witness_done

  utting_shuts:
    text: >-
      "It's been a wet back-end," says Mrs Utting. She has forty acres herself, and when it comes to it she
      cannot be the one who says so. She does not look at you as she steps down.
    go: witness_done

  tibby:
    text:
      - >-
        Tibby asks the usher what witnesses get, and is told the satisfaction of doing right, and nearly
        leaves. She has to be stood on the knife bucket. She was born on the Floor and goes everywhere on it,
        and sees everything, for a consideration.
      - if: did(showed_tibby_a_fish)
        text: >-
          Since you showed her that herring she has fished one of her own out of a well, and has brought him,
          in a jar. His name is Gerald.
    choices:
      - say: Ask her about her business in corks
        check: {attribute: insight, difficulty: tricky, tags: [bargaining, investigation]}
        success:
          text:
            - >-
              She has cornered the market. She has her accounts in a copybook, and reads out her best
              customers for cork waistcoats: the Chairman of the Perpetual, the Deputy Chairman, all the
              directors, and Serjeant Moy.
            - >-
              "It is for my back," says Moy.
          set: {peril: peril + 1}
          go: witness_done
        failure:
          text: >-
            She declines to answer, on the ground that it is commercially sensitive. The Canon rules that she
            is right.
          go: witness_done
      - say: Ask her what she has seen the prisoner do at night
        check: {attribute: etiquette, tags: [empathy, performance]}
        success:
          text:
            - >-
              "Goes up in the loft with a lamp and winks it at the Knuckle. Every night, twenty to twelve. I
              learned the code, in case it was worth anything, but it's always the same." And what is it?
              "STILL HERE," says Tibby. "Nobody ever answers. It's a shocking waste of oil."
            - Mrs Pye has lost count of her stitches. The Admiral blows his nose.
          set: {alderman: alderman + 1, admiral: admiral + 1}
          go: witness_done
        failure:
          text: >-
            "What's it worth?" says Tibby, in front of everybody, and Moy is on his feet asking how much you
            have paid her already. It comes to one and nine.
          go: witness_done

  bulmer:
    text:
      - >-
        The box has to be taken apart and put together again round him. Bulmer has been the Company's man for
        twenty years, and Captain Jex is sitting in the front row, looking at him and peeling an apple.
      - if: did(saved_the_canary)
        text: >-
          But there is a small yellow head poking out of his breast pocket, and he has not forgotten who put
          it there.
      - >-
        He can tell them what the Company has had him filling in all summer. If he does, he will never work
        again.
    choices:
      - say: Go and stand between him and Jex
        check:
          attribute: force
          tags: [intimidation, resolve]
          bonus: &goodwill
            - {if: did(befriended_bulmer), value: 1, why: old acquaintance}
            - {if: did(saved_the_canary), value: 2, why: Duchess}
        success: bulmer_speaks
        failure: bulmer_forgets
      - say: Ask him how fast his mother can walk
        check: {attribute: etiquette, tags: [empathy, persuasion], bonus: *goodwill}
        success: bulmer_speaks
        failure: bulmer_forgets

  bulmer_speaks:
    text:
      - >-
        "Sixty-four wells," says Bulmer. "Eleven cellars. A pond, with a seal in it. I was to fill them and
        say it was drains." He turns his whole body toward the bench. "Mother's on two sticks, your worships.
        I've timed her. It's twelve miles, and she'd need to start on the Thursday."
      - Jex closes his knife. Bulmer takes off the Company's cap, looks for somewhere to put it, and sits on it.
    set: {peril: peril + 1}
    go: witness_done

  bulmer_forgets:
    text: >-
      The apple peel gets longer and longer, and Bulmer watches it go down. "I think it was drains," he
      whispers. Afterwards you find him behind the bandstand, hitting himself slowly on the leg.
    go: witness_done

  the_sea:
    text:
      - >-
        There is some laughter. But the Canon says that it is perfectly regular; stolen goods may always be
        produced, and there is a form of summons. The usher goes to the harbour mouth and calls it, three
        times, by its full name.
      - >-
        Now it is up to you. The slips are coming every hour or so. You might feel one on its way and time
        your moment; or there is the way that old women used to call a wind, with two fingers and no dignity.
    choices:
      - say: Whistle for it
        check: {attribute: insight, difficulty: tricky, tags: [magic]}
        success: the_sea_appears
        failure: the_sea_defaults
      - say: Watch the Alderman's dog, and speak when it whines
        check: {attribute: insight, difficulty: tricky, tags: [animals, perception]}
        success: the_sea_appears
        failure: the_sea_defaults
      - say: Drive the usher's staff into the harbour floor, and hope
        check: {attribute: force, difficulty: tricky, tags: [breaking, survival]}
        success: the_sea_appears
        failure: the_sea_defaults

  the_sea_appears:
    text:
      - >-
        The ground drops, like a missed stair. All over the floor of the harbour the old worm casts begin to
        bubble. A sheet of water no thicker than a plate comes sliding in between the pier heads, crosses two
        hundred yards of sand without hurrying, and touches the Admiral's boot. Then it is dragged away again,
        backwards, in little jerks.
      - >-
        "Let the record show," says the Admiral hoarsely, "that the witness attended."
    set: {peril: peril + 1, admiral: admiral + 1}
    go: witness_done

  the_sea_defaults:
    text:
      - Three thousand people look at the horizon for five minutes. A hen walks across it.
      - >-
        The sea is fined forty shillings for non-attendance, and Moy asks kindly whether you would like to
        call the moon.
    go: witness_done

  davy:
    text:
      - >-
        He gives his date of birth, and the clerk asks him again, and then has to be shown the parish
        register. He is forty-four next week and would like a knife.
      - >-
        He tells them what it is like on top of the wave, and that the skipper says that it is getting ready
        to go. Then he looks along the bench. "Hullo, Aggie Pye," he says. "You've got fat. Your Sam's got my
        mouth organ."
      - The court adjourns for ten minutes, for Mrs Pye.
    set: {peril: peril + 1, alderman: alderman + 1}
    go: witness_done

  the_prisoner:
    title: The prisoner
    text:
      - >-
        "Is that your case?" says the Admiral. "Or d'you call the prisoner? She doesn't count toward the two."
      - >-
        Mrs Ludkin has taken off her gloves and is sitting forward. Her word would be worth two of any other
        proof. But she will not spare herself, and it will be a confession, in open court, with Sam Pye's
        sister listening.
      - if: ordered
        text: You have proved the peril already. All that she could gain now is to have said it.
    choices:
      - say: Call Dorcas Ludkin
        go: confession
      - say: Leave her where she is
        text: >-
          She looks at you for a moment as though you had taken away her chair. Then she puts her gloves on
          again.
        go: the_oar

  confession:
    text:
      - >-
        She tells it in order, with the times. She had meant it to be for an hour, while she got the town up
        the hill. She ran out across the sand to tell her sister to let go, and at the door of the Tide House
        she thought of where the fleet was, and she did not go in.
      - >-
        "I thought that I would go in the morning, when I had thought of something. Then people began building
        on the Floor, and there was that too. It has been half an hour, for Effie. She is holding about the
        weight of a loaded cart. I know how long she can do it for, because I used to plait her hair, and I
        know how she goes just before she cries. She has been going like that since March."
      - She turns to the quays. "It will be the ninth. Please go and get your things."
    set: {confessed: true, peril: peril + 2}
    choices:
      - say: Ask her one more question, and risk the answer
        text: You ask what she would send, if she had the three minutes again.
        check: {attribute: etiquette, difficulty: tricky, tags: [empathy, resolve]}
        success:
          text: >-
            "The same," she says. "And then I would go in." The Canon has shut his book, for a confession is a
            confession. But Mrs Pye is nodding, slowly, as one does at a price that is fair.
          set: {canon: canon - 1}
          go: the_oar
        failure:
          text: >-
            "I have no idea," she says. "I have never been able to think about anything but whether Abel had
            his oilskin." It is the truth, and it is the one husband out of two hundred and twelve men, and
            you hear it go down badly.
          set: {canon: canon - 1, alderman: alderman - 1, admiral: admiral - 1}
          go: the_oar
      - say: Let her sit down
        text: >-
          The Canon sighs and shuts his book; there is not much that a pretty point can do against that. Mrs
          Pye has turned her chair to face the other way.
        set: {canon: canon - 1, alderman: alderman - 1}
        go: the_oar

  the_oar:
    title: The Silver Oar
    text:
      - >-
        Moy's closing speech takes an hour and a half and makes several people feel that they ought to give
        themselves up.
      - >-
        Then the usher lifts the Silver Oar off its trestles, with a grunt, and brings it to you. This is the
        other ancient law. The Prisoner's Friend may speak for just as long as the Friend can hold it out at
        arm's length. It was brought in to shorten the sittings. It weighs thirty pounds, and the record is
        four minutes.
    choices:
      - say: Be brief, and make them weep
        check: {attribute: etiquette, difficulty: tricky, tags: [persuasion, performance]}
        success:
          text: >-
            You ask everyone who was asleep in Gannock that night to put up a hand. Then everyone who has been
            born to them since. You let the bench look round the quays, at all those hands, and you say, "That
            is what she stole," and put down the Oar.
          go: well_said
        failure: ill_said
      - say: Be brief, and leave them no way out in law
        check: {attribute: insight, difficulty: tricky, tags: [lore, investigation]}
        success:
          text: >-
            If the sea is gone for ever, you say, the Company has had thirty-two years' rent of the Crown's
            land and owes it back. If it is coming home, it was only borrowed. You ask Serjeant Moy which he
            would like. He is still on his feet, with one finger raised, when your arm gives out.
          go: well_said
        failure: ill_said
      - say: Say nothing at all, and just hold it
        check: {attribute: [fortitude, strength], difficulty: tricky, tags: [endurance, resolve]}
        success:
          text:
            - >-
              At four minutes there is some clapping. At six it stops. At nine your arm is jumping like a
              hooked fish and there is blood in your mouth, and one by one the people on the quays are turning
              to look at the black rock with the bricked-up house on it.
            - >-
              "That's eleven minutes," you say, when it falls. "She's done thirty."
          go: well_said
        failure: ill_said

  well_said:
    text: >-
      Nobody coughs. The usher picks up the Oar and, without seeming to know that he is doing it, wipes it
      with his sleeve and holds it against his chest.
    set: {admiral: admiral + 1, canon: canon + 1, alderman: alderman + 1}
    go: judgment

  ill_said:
    text: >-
      It is a great deal heavier than it looks. You have got as far as "My lords, and madam, when I first"
      when it lands on your foot, and that, in law, is your speech.
    go: judgment

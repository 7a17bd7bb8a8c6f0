scenes:
  defence:
    title: The case for the prisoner
    text:
      - sequence:
          - >-
            The Admiral has lunched, and announces that he will hear {"two" if witnesses_left == 2 else
            "three"} witnesses for the defence and no more, as he does not care for the look of the sky. There
            is a bench of people waiting to be called, all in their best.
          - >-
            The sail over the bench has begun to slat and boom, and the clerk has noticed that his stool is
            sinking.
          - Rain has started. "Last one," says the Admiral, "and damn all oysters."
    choices:
      - {say: 'Call Zillah Utting, reeve of Meantime', once: true, go: utting}
      - {say: 'Call Tibby Gotts, aged eleven', once: true, go: tibby}
      - {say: 'Call Bulmer, the Company''s bailiff', once: true, go: bulmer}
      - {say: 'Call the sea, and risk being laughed at', once: true, go: the_sea}
      - say: Call Davy Scarfe, of the fleet
        if: did(brought_Davy_home)
        once: true
        go: davy

  witness_done:
    set: {witnesses_left: witnesses_left - 1}
    branch:
      - {if: witnesses_left > 0, go: defence}
      - go: the_prisoner

  utting:
    text:
      - >-
        Mrs Utting takes the oath in four words. She speaks for four thousand people who do not want to be
        saved, and she has never used two words where none would do.
      - if: did(cleared_Pud_Utting)
        text: >-
          She owes you a son, and has come in twelve miles to pay, and has not slept.
      - >-
        "Is there any water in Meantime, Mrs Utting?"
      - >-
        "Some," says Mrs Utting.
    choices:
      - say: Coax the rest out of her
        check:
          attribute: etiquette
          wounds: false
          difficulty: tricky
          tags: [persuasion, empathy]
          bonus: &debt
            - {if: did(warned_Meantime), value: 1, why: you warned her in May}
            - {if: did(cleared_Pud_Utting), value: 2, why: she owes you a son}
        success: utting_speaks
        great:
          text: >-
            She looks at you, and then at Mrs Pye, who buys her beet. "You'd best hear this, Aggie," she says.
          set: {alderman: alderman + 1}
          go: utting_speaks
        failure: utting_shuts
      - say: Say nothing and outlast her, though it will try the Admiral's patience
        set: {admiral: admiral - 1}
        check: {attribute: fortitude, difficulty: easy, tags: [resolve], bonus: *debt, wounds: false}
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
      - if: did(showed_Tibby_a_fish)
        text: >-
          Since you showed her that herring she has fished one of her own out of a well, and has brought him,
          in a jar. His name is Gerald.
    choices:
      - say: For proof, ask about her business in corks
        check: {attribute: insight, difficulty: tricky, tags: [bargaining, investigation], wounds: false}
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
        great:
          text: >-
            She has cornered the market, and reads out her best customers for cork waistcoats: the Chairman,
            all the directors, and Serjeant Moy. "It is for my back," says Moy. Mrs Pye asks to see the
            accounts, and says that she has never seen a better-kept set.
          set: {peril: peril + 1, alderman: alderman + 1}
          go: witness_done
        failure:
          text: >-
            She declines to answer, on the ground that it is commercially sensitive. The Canon rules that she
            is right.
          go: witness_done
      - say: For the bench, ask what she has seen the prisoner do at night
        check: {attribute: etiquette, tags: [empathy, performance], wounds: false}
        success:
          text:
            - >-
              "Goes up in the loft with a lamp and winks it at the Tide House. Every night, twenty to twelve.
              I learned the code, in case it was worth anything, but it's always the same." And what is it?
              "STILL HERE," says Tibby. "Nobody ever answers. It's a shocking waste of oil."
            - Mrs Pye has lost count of her stitches. The Admiral blows his nose.
          set: {alderman: alderman + 1, admiral: admiral + 1}
          go: witness_done
        failure:
          text: >-
            "What's it worth?" says Tibby, in front of everybody, and Moy is on his feet asking how much you
            have paid her already. It comes to one and nine. The Canon is shocked.
          set: {canon: canon - 1}
          go: witness_done

  bulmer:
    text:
      - >-
        The box has to be taken apart and put together again round him. Bulmer has been the Company's man for
        twenty years, and Captain Jex, who deals with people who leave it, is sitting in the front row,
        looking at him and peeling an apple with his thumbnail.
      - if: did(saved_the_canary)
        text: >-
          But there is a small yellow head poking out of his breast pocket, and he has not forgotten who put
          it there.
      - >-
        He can tell them what the Company has had him filling in all summer, some of it in sight of his old
        mother's bungalow at Meantime. If he does, he will never work again.
    choices:
      - say: Go and stand between him and Jex, within reach of Jex
        check:
          attribute: force
          tags: [intimidation, resolve]
          bonus: &goodwill
            - {if: did(befriended_Bulmer), value: 1, why: old acquaintance}
            - {if: did(saved_the_canary), value: 2, why: Duchess}
        success:
          text: With the apple out of sight, Bulmer begins to breathe again.
          go: bulmer_speaks
        failure:
          text: >-
            Jex reaches past you for his hat, and does something to your elbow on the way. You find that you
            have sat down.
          set: {sore: true}
          go: bulmer_forgets
      - say: Ask him how fast his mother can walk
        check:
          attribute: etiquette
          difficulty: tricky
          tags: [empathy, persuasion]
          
          wounds: false
        success: bulmer_speaks
        failure: bulmer_forgets
      - say: Put his feet in evidence
        check: {attribute: insight, difficulty: hard, tags: [medicine], bonus: *goodwill, wounds: false}
        success:
          text: >-
            They are white, and ridged, and have a limpet on them. No man gets feet like that on dry land.
            Bulmer looks down at them, and sees that they have told already.
          go: bulmer_speaks
        failure:
          text: The court looks at them, and adjourns for five minutes, and is none the wiser.
          go: bulmer_forgets

  bulmer_speaks:
    text:
      - >-
        "Sixty-four wells," says Bulmer. "Eleven cellars. A pond, with a seal in it. I was to fill them and
        say it was drains." He turns his whole body toward the bench. "Mother's on two sticks, your worships.
        I've timed her. It's twelve miles, and she'd need to start on the Thursday."
      - Jex puts the apple in his pocket. Bulmer takes off the Company's cap, looks for somewhere to put it, and sits on it.
    set: {peril: peril + 1}
    go: witness_done

  bulmer_forgets:
    text: >-
      The apple peel gets longer and longer, and Bulmer watches it go down. "I think it was drains," he
      whispers. Afterwards you find him behind the fish market, hitting himself slowly on the leg.
    go: witness_done

  the_sea:
    text:
      - >-
        There is some laughter. But the Canon says that it is perfectly regular; stolen goods may always be
        produced, and there is a form of summons. The usher goes to the harbour mouth and calls it, three
        times, by its full name.
      - >-
        Now it is up to you. Effie's hands slip every hour or so, and the sea gains a little each time. You
        might see a slip coming, and time your moment; or there is the way that old women used to call a wind,
        with two fingers and no dignity. If nothing comes, they will think the less of all your other proof.
    choices:
      - say: Whistle for it
        check:
          attribute: insight
          difficulty: tricky
          tags: [magic]
          bonus: {if: did(saw_the_Stand), value: 2, why: you have been introduced}
        success:
          text: The note goes out a great deal further than you sent it.
          go: the_sea_appears
        great:
          text: >-
            The note goes out ninety miles, and something at the other end whistles back. It is two bars of a
            comic song that Mrs Pye's brother used to sing, and she has dropped her knitting.
          set: {alderman: alderman + 1}
          go: the_sea_appears
        failure: the_sea_defaults
        botch:
          text: Something comes. It is every dog in Gannock, and the Admiral has them cleared with a hose.
          set: {admiral: admiral - 1}
          go: the_sea_defaults
      - say: Watch Mrs Pye's dog, and spin out your remarks until it whines
        check: {attribute: etiquette, difficulty: tricky, tags: [animals, performance], wounds: false}
        success:
          text: The dog whines, just as the Admiral is reaching for his bell. Everybody turns to the east.
          go: the_sea_appears
        failure: the_sea_defaults
      - say: Settle for less, and dig for it with the usher's staff
        check: {attribute: force, tags: [breaking, survival]}
        success:
          text: >-
            A yard down, the hole fills. The Admiral is handed some in a tumbler, and rolls it round his
            mouth, and names the year.
          set: {peril: peril + 1}
          go: witness_done
        failure:
          text: You get a dry hole and a blister, and the usher wants to know who is paying for the staff.
          go: witness_done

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
    set: {peril: peril - 1}
    go: witness_done

  davy:
    text:
      - >-
        He gives his date of birth, and the clerk asks him again, and then has to be shown the parish
        register. He is forty-four next week and would like a knife.
      - >-
        He tells them what it is like on top of the wave, and that the skipper says that it is getting ready
        to go. Then he looks along the bench. "You're Sam's sister Aggie," he says. "You've got old. He's got
        my mouth organ. He said he'd give it back Thursday."
      - The court adjourns for ten minutes, for Mrs Pye.
    set: {peril: peril + 1, alderman: alderman + 1}
    go: witness_done

  the_prisoner:
    title: The prisoner
    text:
      - >-
        "Is that your case?" says the Admiral. "Or d'you call the prisoner? She doesn't count as a witness."
      - >-
        Mrs Ludkin has taken off her gloves and is sitting forward. Her word would be worth two of any other
        proof. But she will not spare herself, and it will be a confession, in open court, and you will lose
        ground with the Canon and most likely with Mrs Pye, whose brother is on that wave.
      - if: peril >= 4
        text: You have proved the peril already. All that she could gain now is to have said it.
      - if: gave_word
        text: The Admiral is looking at you. You gave him your word.
    choices:
      - say: Call Dorcas Ludkin
        go: confession
      - say: Leave her where she is
        text:
          - She goes on sitting forward for a moment. Then she puts her gloves on again, a finger at a time.
          - if: gave_word
            text: >-
              "I see," says the Admiral, and does not look in your direction again.
        set: {admiral: 0 if gave_word else admiral}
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
    set: {confessed: true, peril: peril + 2, admiral: admiral + count(gave_word)}
    choices:
      - say: Ask her one more question. It may keep Mrs Pye, or lose all three
        text: You ask what she would send, if she had the three minutes again.
        check: {attribute: etiquette, difficulty: tricky, tags: [empathy, resolve], wounds: false}
        success:
          text: >-
            "The same," she says. "And then I would go in." The Canon has shut his book, for a confession is a
            confession. But Mrs Pye is nodding, slowly.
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
          The Canon sighs and shuts his book; there is not much that learning can do against a confession. Mrs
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
      - if: sore
        text: Your arm hurts before you have even taken hold.
    choices:
      - say: Make them weep, for the Admiral and Mrs Pye
        check:
          attribute: etiquette
          wounds: false
          difficulty: &at_arms_length
            - tricky
            - {if: sore, value: hard, why: your arm}
          tags: [persuasion, performance]
        success:
          text: >-
            A hand goes up on the quay: somebody who was asleep in Gannock that night. Then everybody who was,
            and everybody who has been born to them since. The bench looks round at all those hands. That is
            what she stole.
          set: {admiral: admiral + 1, alderman: alderman + 1}
          go: well_said
        great:
          text: >-
            A hand goes up on the quay: somebody who was asleep in Gannock that night. Then everybody who was,
            and everybody born to them since. That is what she stole. The last hand up is the Canon's.
          set: {admiral: admiral + 1, alderman: alderman + 1, canon: canon + 1}
          go: well_said
        failure: ill_said
        botch:
          text: You drop it on the Admiral's foot.
          set: {admiral: admiral - 1}
          go: ill_said
      - say: Leave them no way out in law, for the Canon and Mrs Pye
        check: {attribute: insight, difficulty: *at_arms_length, tags: [lore, investigation], wounds: false}
        success:
          text: >-
            It comes to this. If the sea is gone for ever, the Company has had thirty-two years' rent of the
            Crown's land and owes it back. If it is coming home, it was only borrowed. Serjeant Moy may have
            whichever he likes. He is still on his feet, with one finger raised, when your arm gives out.
          set: {canon: canon + 1, alderman: alderman + 1}
          go: well_said
        failure: ill_said
      - say: Say nothing and just hold it, for the Admiral and for proof
        check:
          attribute: fortitude
          difficulty: *at_arms_length
          tags: [endurance, resolve]
          bonus: {if: knows(metalwork), value: 1, why: you know where it balances}
        success:
          text:
            - >-
              At four minutes there is some clapping. At six it stops. At nine your arm is jumping and there
              is blood in your mouth, and one by one the people on the quays are turning to look across the
              sand at the Tide House.
            - >-
              It falls at eleven. Nobody needs to be told that Effie Rix has done thirty, and you can see them
              wondering how many she has left.
          set: {admiral: admiral + 1, peril: peril + 1}
          go: well_said
        failure: ill_said

  well_said:
    text: >-
      Nobody coughs. The usher picks up the Oar and, without seeming to know that he is doing it, wipes it
      with his sleeve and holds it against his chest.
    go: judgment

  ill_said:
    text: >-
      It is a great deal heavier than it looks. You have hardly filled your lungs when the blade dips, and
      touches the sand, and that, in law, is your speech. Mrs Ludkin gives you a small nod, as if you had done
      it nicely.
    go: judgment

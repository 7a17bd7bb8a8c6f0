scenes:
  court:
    title: The Court of Wreck
    text:
      - >-
        By ancient law the court must sit below the high-water mark, and rise when its feet get wet. It has
        been getting through a good deal of business. Today the bench is set up on the floor of the harbour,
        under a sail, and all Gannock is looking down from the quays.
      - >-
        The Admiral presides, and draws on his blotter. The Canon has his eyes shut. Mrs Pye, who owns the
        sugar works, and whose brother Sam sailed with the fleet, has brought her knitting and her dog.
      - >-
        The usher collects everybody's knives in a bucket. Then he carries in the Silver Oar, six feet long
        and solid, and lays it on two trestles, and cries that all persons having lost anything to the sea
        should draw near. Nobody moves, since they are all as near as they can get.
      - >-
        "Dorcas Ludkin, you are charged that you did steal, take and carry away one sea, the property of the
        Crown, value unknown. How do you plead?"
      - >-
        "Well," begins Mrs Ludkin.
    choices:
      - say: Get in first, in the proper form, to please the Canon
        check: {attribute: etiquette, tags: [ceremony], wounds: false}
        success:
          text: >-
            The words are *she puts herself upon the tide*, and at the sound of them there is a murmur from
            the very old. The Canon opens one eye. It has not been done correctly since he was a curate.
          set: {canon: canon + 1}
          go: moy_opens
        failure:
          text: >-
            You use the wrong hand, and it appears that you have claimed a whale. It takes some time to undo.
            A plea of not guilty is entered in the confusion, and the Canon looks at you as at a blot.
          set: {canon: canon - 1}
          go: moy_opens
        botch:
          text: >-
            It appears that you have challenged the Admiral to trial by combat. He is willing, and has to be
            talked out of it by the Canon, and neither forgives you.
          set: {canon: canon - 1, admiral: admiral - 1}
          go: moy_opens
      - say: Drown her out, in a voice to please the Admiral
        check: {attribute: force, tags: [intimidation, performance]}
        success:
          text: >-
            Your NOT GUILTY comes back off the far quay and puts up pigeons a mile inland. "That," says the
            Admiral, "is what I call a hail."
          set: {admiral: admiral + 1}
          go: moy_opens
        great:
          text: >-
            Your NOT GUILTY comes back off the far quay and is entered twice. "That," says the Admiral, "is
            what I call a hail." Mrs Pye, who has been shouting over vats for thirty years, gives you the nod
            of a colleague.
          set: {admiral: admiral + 1, alderman: alderman + 1}
          go: moy_opens
        failure:
          text: >-
            It comes out as a squeak. The clerk is deaf, and writes down the usual, but the Admiral heard.
          set: {admiral: admiral - 1}
          go: moy_opens
      - say: Plead it in the old French, as it is in the Black Book
        if: knows(lore)
        text: >-
          *Ele se met sur la marée.* The Canon sits up as if he had heard his own name, and corrects one
          vowel, and is yours for the asking.
        set: {canon: 2}
        go: moy_opens

  moy_opens:
    text:
      - >-
        Serjeant Moy appears for the Crown, at the Company's expense. He is round and sorrowful, and would
        give anything not to be here. He will show that this woman, for reasons that he is too much of a
        gentleman to guess at, contrived that her husband should not come home; that she used a simple girl as
        her instrument; and that the sea, being now safely put away, will stay there for ever if only people
        stop meddling.
      - >-
        He has three witnesses. With each you will get about one question before he is on his feet, so you
        must choose: win a judge, or prove the peril. Your sheet will tell you how the bench is looking.
    go: catchpole

  catchpole:
    title: The lightship keeper
    text:
      - >-
        Noll Catchpole, who keeps the tide bell, on a lightship four miles out on the sand, is asked to speak
        up by the usher, who has not met him before. When the echoes have died, he admits that he saw a lamp
        signal to the Tide House that night, and that it came from the Harbour Office, and that he has never
        told because he "DIDN'T LIKE TO."
      - if: did(burned_the_page)
        text: >-
          Moy has to get HOLD IT from him letter by letter, the original log having unaccountably been burned.
          The Canon, who dislikes hearsay, makes a note.
        else: Moy has the words read out. They are HOLD IT.
      - Catchpole is crying, at the top of his voice. "Your witness," says Moy.
    set: {canon: canon + count(did(burned_the_page))}
    choices:
      - say: For the Admiral, ask how the signal was sent
        check: {attribute: etiquette, tags: [boats, empathy], wounds: false}
        success:
          text:
            - >-
              "STEADY AS A ROCK," says Catchpole. "AND HER OWN MAN OUT THERE. AND THEN SHE SENT IT AGAIN,
              SLOWER, SO THE GIRL'D KNOW IT WAS AN ORDER AND NOT HER FAULT."
            - >-
              The Admiral has stopped drawing. "Repeated it, did she?" he says. "That's correct. That's quite
              correct."
          set: {admiral: admiral + 1}
          go: tooke
        failure:
          text: >-
            "SHE NEVER EVEN PAUSED," says Catchpole, meaning it as praise. Moy asks the shorthand writer
            whether he got that. Mrs Pye has got it already.
          set: {alderman: alderman - 1}
          go: tooke
      - say: For proof, take him through the tide bell, date by date
        check: {attribute: insight, difficulty: tricky, tags: [investigation], wounds: false}
        success:
          text: >-
            He ends by ringing it out on the usher's handbell, a second for a day. March: one. April: two. By
            August it is a trot. By last week he cannot move his arm fast enough, and then he stops, and
            nobody on the quays is breathing.
          set: {peril: peril + 1}
          go: tooke
        great:
          text: >-
            He rings it out on the usher's handbell, a second for a day, until his arm is a blur. Then he
            stops, and four miles out the real one takes it up. The Admiral has risen to his feet without
            knowing it.
          set: {peril: peril + 1, admiral: admiral + 1}
          go: tooke
        failure:
          text: >-
            He keeps his log by saints' days and what he had for dinner. You are still trying to establish
            which Tuesday was haddock when the Admiral tells you to sit down.
          go: tooke
      - say: For proof, pull off his boot, and risk the Admiral's temper
        check: {attribute: force, tags: [athletics, breaking]}
        success:
          text: >-
            It has not been off since the spring. It holds a pint and a half, and a small flatfish. He has
            walked in this morning by the cart road, he confirms, which the Company's map shows as *lawn*.
          set: {peril: peril + 1}
          go: tooke
        failure:
          text: >-
            You tow him twice round the witness box. The Admiral asks what this is intended to show, and you
            no longer know.
          set: {admiral: admiral - 1}
          go: tooke
        botch:
          text: The boot comes off suddenly, and goes on, and is stopped by Mrs Pye's dog.
          set: {admiral: admiral - 1, alderman: alderman - 1}
          go: tooke
      - say: For proof, call for the clapper of the bell, and show them the wear
        if: knows(metalwork)
        text: >-
          It went thirty-one years without a mark, and since March it has lost a pound and a half. You pass it
          along the bench. The Admiral, who understands brass, weighs it in his hand and says, "Good God."
        set: {peril: peril + 1, admiral: admiral + 1}
        go: tooke
      - say: For proof, read his log, which he keeps by saints' days
        if: knows(lore)
        text: >-
          Once at St Chad, twice at St George, and by St Crispin it is like a fire engine. The Canon has not
          heard St Wulfram mentioned in open court before, and is moved.
        set: {peril: peril + 1, canon: canon + 1}
        go: tooke

  tooke:
    title: The chief clerk
    text:
      - >-
        Mr Herbert Tooke, of the Perpetual, wishes that he were dead. Yes, he was attached to the prisoner
        before her marriage. Yes, he called on her the week after the sea went out, with a seed cake. Yes, she
        did say something. She said, "I have done for Abel, Herbert, and I must live with it."
      - A sound goes round the quays. Mrs Pye's needles have doubled their pace.
      - >-
        Mr Tooke is holding his hat in front of him, and there is a long envelope in the lining, which he
        keeps touching.
    choices:
      - say: For Mrs Pye, ask what the prisoner did with the seed cake
        check: {attribute: etiquette, tags: [empathy, persuasion], wounds: false}
        success:
          text:
            - >-
              "She put it in a tin," he says, "for when he came home." And her salary? He does the bank's
              books too; he ought not to say. It has gone every quarter, all but eight shillings a week, in
              plain envelopes, to the families of the fleet.
            - >-
              "That was the *Seamen's Mission*," says Mrs Pye. "That bought my first vat. That was the
              Mission." Nobody answers her.
          set: {alderman: alderman + 1}
          go: sleath
        failure:
          text: She ate it. He is sorry, but he is on oath. She had two slices.
          go: sleath
        botch:
          text: She ate it. Mrs Pye remembers that cake; she had lent him the tin.
          set: {alderman: alderman - 1}
          go: sleath
      - say: For proof, knock his hat off, by accident
        check: {attribute: finesse, difficulty: tricky, tags: [stealth, deception]}
        success:
          text: >-
            The envelope lands face up, and open, and nobody can help seeing. It is the Company's order to a
            removal firm, for every desk and ledger that it owns, to be on high ground by the eighth of
            November. Mr Tooke gives you a look of the purest gratitude.
          set: {peril: peril + 1}
          go: sleath
        failure:
          text: You miss the hat and get Mr Tooke. You are fined a shilling.
          go: sleath
        botch:
          text: You miss the hat and get the Canon's spectacles, and then you tread on them.
          set: {canon: canon - 1}
          go: sleath
      - say: For proof, bully it out of him, though Mrs Pye hates a bully
        set: {alderman: alderman - 1}
        check: {attribute: force, difficulty: easy, tags: [intimidation]}
        success:
          text: >-
            He has been longing for someone to bully it out of him. It is an order for forty removal vans, to
            take head office up the hill on the eighth of November, and he reads it out twice.
          set: {peril: peril + 1}
          go: sleath
        failure:
          text: He faints. Moy fans him with the hat, and when it is handed back the lining is empty.
          go: sleath

  sleath:
    title: The Actuary
    text:
      - >-
        Mr Sleath, the Company's Actuary, declines the oath, as making no difference. He has never been known
        to say a false thing, and Moy has spent a week choosing the questions. Has the sea come back in any of
        the last thirty-one years? It has not. Does the Company expect to pay any claims for flooding? It does
        not. Moy does not ask why, which is Clause Nineteen: no claim where the sea was *moved by any person*.
      - if: did(published_the_date) or did(stole_the_easing_key)
        text: He nods to you. He has his shoes on this time.
      - >-
        He will answer anything that you ask, even the date when the sea comes back. But Moy is crouched to
        object, and you will have to get the question past him first.
    choices:
      - say: For proof, fight Moy rule by rule for the right to ask the date
        contest: {attribute: insight, against: moy, needs: 2, tags: [lore, ceremony], wounds: false}
        success: the_date_sworn
        failure: objection
      - say: For proof, slip the question in among small talk
        contest:
          attribute: etiquette
          against: moy
          resist: insight
          needs: 2
          tags: [persuasion, deception]
          wounds: false
        success:
          text: Somehow it has come round to his garden, and whether he has ordered his bulbs, and why not.
          go: the_date_sworn
        failure: objection
      - say: For proof, stand on Moy's gown and ask it anyway, and scandalise the Canon
        set: {canon: canon - 1}
        check: {attribute: force, difficulty: easy, tags: [intimidation, athletics]}
        success:
          text: >-
            Moy rises as far as the gown allows, which is to a sort of curtsey, and is too surprised to speak.
          go: the_date_sworn
        failure:
          text: The gown tears, and Moy goes up like a cork.
          go: objection
      - say: For the Canon, ask only who drafted Clause Nineteen, and when
        check: {attribute: insight, tags: [lore, bargaining], wounds: false}
        success:
          text:
            - >-
              "I did," says Mr Sleath. "On the morning after I found the signal log." So the Company sold four
              thousand policies knowing that it need never pay on one? "That was the attraction."
            - >-
              "But that is *naughty*," says the Canon, wide awake. "One may not rely on a clause that one
              knows to be already sprung. There is a case about a horse."
          set: {canon: canon + 1}
          go: luncheon
        failure: objection

  the_date_sworn:
    text: >-
      "The ninth of November," says Mr Sleath, "at twenty to midnight. Sixty feet. It will reach Meantime in a
      little over two hours, and be here eighteen minutes later." He takes off his spectacles and polishes
      them. "Thank you. I have been hoping for some months that somebody would ask me in a way that I was
      obliged to answer."
    set: {peril: peril + 1}
    go: luncheon

  objection:
    text: >-
      Moy objects that the question is hypothetical, commercial, leading and rude. It is upheld on the second
      and fourth grounds. Mr Sleath waits a moment longer in the box, with his mouth slightly open, and then
      steps down.
    go: luncheon

  luncheon:
    title: The luncheon interval
    branch:
      - {if: peril + wavering + 2 * votes >= 4, go: moys_offer}
      - text: >-
          Serjeant Moy lunches on a bollard, off a whole pie. He had been told to make you an offer if things
          went badly for him, his clerk tells you, but it has not been thought necessary.
        go: defence

  moys_offer:
    text:
      - >-
        Moy finds you behind a bollard and offers you half his pie. Off duty he has a small, quick, ordinary
        voice.
      - >-
        "You're doing better than I like. So here's what I'm told to offer. She pleads guilty. We don't press
        for the rope; she gets life, somewhere with a window. Clause Nineteen stands and nobody's paid a
        penny. *But* the Company lays on six hundred wagons, as a gesture, for every soul on that Floor.
        Beggars, but dry." He picks a bit of crust off his bands. "There'd be no order, mind; you'd have to
        get them to climb in. Or you go on, and maybe get everything, and maybe get her hanged and them
        drowned. I'd take it. She would."
    choices:
      - say: Go and put it to Mrs Ludkin
        go: the_offer
      - say: Give him back his pie
        text: >-
          "Quite right," says Moy gloomily. "I never liked this case." He puts his voice back in and goes to
          robe.
        go: defence

  the_offer:
    text:
      - She hears it through the bars, with a sandwich in her hand.
      - >-
        "Take it," she says at once. Then she says, "They would have nothing? Not the price of a bed?" And
        then, "Zillah Utting, the reeve out there, has just done her roof." She puts the sandwich down.
      - >-
        "I am not fit to decide this. I want it too much. I have wanted somebody to lock me up since I was
        thirty-three, and I can't tell any longer which part is the arithmetic. You are my Friend. It says so
        on the paper."
    choices:
      - say: Take the Company's terms, and stake everything on the wagons
        go: the_wagons
      - say: Tell her that she is not getting off so lightly
        text: >-
          "No," she says. "No, I suppose not." She finishes the sandwich.
        go: defence

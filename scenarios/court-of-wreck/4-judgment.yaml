scenes:
  judgment:
    title: Judgment
    text:
      - >-
        They confer behind the sail, where their shadows can be seen by all. It takes twenty minutes, and at
        one point the smallest shadow is shaking the largest by the lapels. They give their voices singly.
      - if: admiral == 2
        text: >-
          "Officer of the watch," says the Admiral. "Made a decision. Not guilty, and I'd have been glad to
          have her in the squadron."
        else: >-
          "Lost an ocean and failed to report it," says the Admiral. "Guilty."
      - if: canon == 2
        text: >-
          "I can find no carrying away," says the Canon. "It is the most exquisite failure to move anything
          that I have ever met with. Not guilty."
        else: >-
          "I am afraid that it is just what it looks like," says the Canon. "So few things are. Guilty."
      - if: alderman == 2
        text: Mrs Pye takes the longest. "I'll never speak to her again," she says. "Not guilty."
        else: >-
          "Sam was nineteen," says Mrs Pye. "Guilty."
    branch:
      - {if: acquitted and ordered, go: without_a_stain}
      - {if: ordered, go: the_order}
      - {if: acquitted, go: no_order}
      - go: condemned

  the_wagons:
    title: Guilty
    text:
      - >-
        "Guilty," says Mrs Ludkin, very clearly. It is all over by two.
      - >-
        The Company is as good as its word, as it always is, exactly. Six hundred wagons stand in Keel Street,
        Meantime, from dawn to dusk on the first of November, with THE PERPETUAL CARES on the side. At three
        in the afternoon they are still empty. Everybody is watching Zillah Utting's gate.
      - >-
        She is leaning on it. "One question," she says. "If we go, do we get paid?"
    choices:
      - say: Tell her no, and show her why she must go anyway
        check:
          attribute: [fortitude, mind]
          wounds: false
          difficulty: desperate
          tags: [leadership]
          bonus: {value: peril, why: what you proved in court}
        success: six_hundred_wagons
        failure: empty_wagons
      - say: Tell her yes. She will find out when she is safe on the hill
        set: {lied: true}
        check: {attribute: etiquette, difficulty: tricky, tags: [deception], wounds: false}
        success: six_hundred_wagons
        failure: empty_wagons

  no_order:
    text:
      - >-
        "Acquitted, then," says the Admiral. "As to clearing the Floor, we don't find it proved. Can't turn
        four thousand people out of doors on a damp patch. Court's adjourned."
      - >-
        They unlock the dock. People are trying to shake Mrs Ludkin's hand, and she has put it behind her
        back. "I asked you for one thing," she says.
      - >-
        Up on the quay the Meantime people are climbing into their carts, much relieved, to go home. In a
        minute they will be out of earshot. You have no order, and no right, and a fairly loud voice.
    deed: cleared_Mrs_Ludkin
    choices:
      - say: Get up on a bollard and tell them yourself
        check:
          attribute: etiquette
          wounds: false
          difficulty: &short_of_proof
            - hard
            - {if: peril < 3, value: desperate, why: you have proved so little}
          tags: [leadership, persuasion]
        success: by_hand
        failure:
          text: They hear you out, kindly. But they have just been told by three judges that it is all right.
          go: free_to_go
      - say: Take the first cart's horse by the head, and turn it uphill
        check: {attribute: force, difficulty: *short_of_proof, tags: [animals, leadership]}
        success: by_hand
        failure:
          text: The horse knows its way home, and takes you some of it.
          go: free_to_go
      - say: Let them go
        go: free_to_go

  without_a_stain:
    title: Without a stain
    text:
      - >-
        "Acquitted, then," says the Admiral. "Further, the Floor's to be cleared by the first of November, by
        order, and since nobody's moved anything, the Perpetual will pay for every stick." There is a crash
        from the Company's seats. It is the Chairman.
      - >-
        The carts begin next morning and go on for ten days. They bring the school, in numbered planks, and
        the bandstand. You are sworn in as an officer of the court, with a little silver oar to show at doors,
        and only get bitten twice.
      - if: confessed
        text: >-
          Mrs Ludkin is cut dead by half the town and brought soup by the other half. She says that she has
          never slept so well.
        else: >-
          Mrs Ludkin goes back to her desk. She has been found innocent, and bears it as she has borne
          everything else.
      - >-
        On the last evening Mr Sleath stops you in the street. "We cannot pay, of course," he says. "So the
        directors have voted to see that the sea does not come back. Captain Jex is buying a steel pin, to go
        through the wheel, and the hand. I am not permitted to warn you. I am merely telling you what he is
        buying."
    gain: silver_oar
    deed: [cleared_Mrs_Ludkin, emptied_Meantime]
    end: win

  the_order:
    title: The order
    text:
      - >-
        She is to hang on the tenth of November. "And the Floor's to be cleared by the first," says the
        Admiral, "since it's quite plain to us that on the ninth there'll be sixty feet of water on it, and on
        this court, and very likely on the gallows. So I shouldn't worry, ma'am."
      - >-
        They come off the Floor with what they can carry and no hope of a penny, for Clause Nineteen has
        sprung. You go from door to door with a little silver oar, being cursed. But they come. The hill above
        Gannock is all tents.
      - >-
        You take her the figures each night, through the bars. "Four thousand and six," she says, on the last.
        "That is everyone. That is very satisfactory." She rules off the page. "Now there is only Effie. You
        will have to go for me, {hero}. I seem to be detained."
    gain: silver_oar
    deed: emptied_Meantime
    end: win

  six_hundred_wagons:
    title: Six hundred wagons
    text:
      - >-
        She looks at her new roof. Then she goes indoors, and comes out with the clock, and by dusk there is
        nobody left. The wagons set down four thousand people on a bare hill at the beginning of winter, and
        drive away, and the shares go up elevenpence.
      - Nobody will drown in Meantime. You tell yourself so, going round the tents with the soup, and it is true.
      - if: lied
        text: >-
          Zillah Utting has been to the Company's office, with her policy, in her best hat. When you come to
          her tent she looks at you until you have gone on to the next.
        else: >-
          Zillah Utting, who had forty acres, holds out her bowl and says thank you. You would rather that she
          had hit you.
      - Mrs Ludkin's window faces east. She has asked for a lamp.
    deed: emptied_Meantime
    end: win

  empty_wagons:
    title: A gesture
    text:
      - if: lied
        text: >-
          "You'd have said it quicker," says Mrs Utting, "if it was so."
        else: >-
          "Then I'll stop with what I've got," says Mrs Utting.
      - >-
        She goes in and shuts the door, and you hear other doors shutting all the way down the street. At dusk
        the wagons drive back to Gannock with eleven people and a harmonium.
      - >-
        Mrs Ludkin has got life, and a window. She asks how many came, and you tell her. She asks you to say
        it again, as she thinks that she must have missed the thousands.
    end: loss

  by_hand:
    title: By hand
    text:
      - >-
        One cart stops. It belongs to a man named Gedge, whom nobody has ever followed anywhere. He sits for a
        while, and says, "Well, I'm sick of beet," and pulls his horse round; and it turns out that all they
        needed was for somebody else to be the fool.
      - >-
        It is done without an order, so it is done badly, by nagging, one household at a time, and takes until
        the eighth. You lose your voice and a stone in weight. The Admiral sends down a little silver oar,
        with a note to say that it confers no authority whatever and he finds that it generally works.
      - >-
        Mrs Ludkin keeps the list. When she ticks the last name she says, "I spoke hastily, in court," which
        you have framed.
    gain: silver_oar
    deed: emptied_Meantime
    end: win

  free_to_go:
    title: Free to go
    text:
      - >-
        The carts go down the ramp and out along the road between the buoys, and you can see their lamps for a
        long time. Somebody has a concertina.
      - >-
        Mrs Ludkin is at her desk next morning at the usual hour. She is innocent; it has been in the paper.
        She has got out the register of those lost at sea, and a new bottle of ink, and is ruling lines in it,
        page after page, so as to be ready.
      - >-
        "How many to a page, would you say?" she asks. "I make it forty. I think that I had better send for
        another book."
    end: loss

  condemned:
    title: Value unknown
    text:
      - >-
        She is to hang on the tenth of November.
      - if: peril >= 4
        text: >-
          The court finds the peril proved. But an order needs a name at the bottom, and not one of the three
          will put theirs to anything that the prisoner has asked for.
        else: The court sees no occasion to disturb the residents of Meantime.
      - >-
        The Perpetual's shares close at a record. That night there are fireworks on the Floor, and some of
        them will not light, because of the damp.
      - >-
        You are allowed five minutes. You have prepared an apology, but she has prepared a list. The key of
        the stores is behind the clock. The lifejackets are to be given out to children first, whatever
        anybody says. The tide is to be entered twice daily.
      - >-
        "And on the ninth, somebody must go to the Tide House," she says. "I don't say that it will be any
        use. But she ought not to be by herself."
    end: loss

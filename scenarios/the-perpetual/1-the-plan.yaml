scenes:
  # A hero who has played the mystery goes straight through, with nothing to decide.
  foreword:
    branch:
      - {if: did(cleared_Pud_Utting) or did(lost_the_inquest), go: supposing}
      - go: spoiler_warning

  spoiler_warning:
    title: Before you begin
    text:
      - >-
        This is the fourth adventure of the campaign. It gives away the mystery of the second, *The Drowned
        Surveyor*, which {hero} has not played, and what is to be found at the end of the third.
      - >-
        To find things out in their proper order, leave now and pick an earlier adventure. Giving up this one
        costs {hero} nothing.
    choices:
      - {say: Go on anyway, go: supposing}

  supposing:
    title: Supposing
    text:
      - >-
        "I am a magistrate as well as harbourmaster," says Mrs Dorcas Ludkin, "so I cannot ask you to do
        anything. I am going to suppose, aloud, and you may be dusting."
      - >-
        The sea went out from Gannock thirty-one years ago, with the herring fleet on it and her husband Abel
        in the fleet. The Perpetual Assurance sold off the bed, which is called the Floor, and four thousand
        people farm there now, at Meantime. But this September the tide bell rings most days, and there is
        samphire coming up all down Keel Street.
      - if: did(saw_the_Stand)
        text: >-
          You have seen what is coming. You have told them, too, and they ask you when, and you cannot say,
          and they go back to the beet.
        else: They say that it has been a wet summer, and go on lifting their beet.
      - >-
        "Suppose that Mr Sleath, the Company's Actuary, had worked out the very day that the sea comes back.
        People will not leave home for *soon*, but they might for a Tuesday. Suppose he had also a bronze
        crank, called the easing key, which was taken from the Tide House, and without which the thing cannot
        be done gently. Suppose both were in the strongroom at head office. And that tonight was the
        Shareholders' Ball."
    choices:
      - say: Suppose that you asked what the key is for
        once: true
        text: >-
          "There is an engine in the Tide House, the Reckoner, that drew the tide tables. It was right for two
          hundred years. We used to say that you could set the sea by it." She moves the inkwell an inch. "It
          was some time before anybody thought about that remark."
      - say: Suppose that there was anything else in that strongroom
        once: true
        text:
          - She is quiet for so long that you really do dust something.
          - >-
            "There may be a page out of one of my logs. It is of no use to anyone. I should prefer you not to
            read it." And then: "No. I don't know what I should prefer."
      - say: Suppose that a person would want help
        text: >-
          "I suppose that there are three people on the stairs," says Mrs Ludkin, "and that two crowns have
          fallen out of the petty cash."
        go: the_stairs

  the_stairs:
    title: Three people on the stairs
    text:
      - >-
        Tibby Gotts is eleven, and can get through anything that her head will. She wants ten per cent, of
        what she does not mind.
      - >-
        Miss Thirkettle was twenty years in the Company's survey department, until her surveyor, Mr Oakshott,
        was murdered. She has brought a plan of head office, with the errors corrected.
      - if: did(caught_Gaze)
        text: She has not forgotten who caught the man, and has ruled your name at the top in red.
      - >-
        Mother Scarfe, whose boy sailed with the fleet at twelve years old, keeps a tea stall, and has been
        engaged to do the urns. Nobody in history has ever stopped an old woman carrying a tray.
      - if: did(brought_Davy_home)
        text: >-
          It is the first time since July that she has let Davy out of her sight. She says that for you she
          would go into a worse place than the Perpetual.
      - One accomplice is a help. Three is an outing.
    choices:
      - say: Take Tibby, for getting in and out
        set: {mate: Tibby}
        text: She spits on her hand. You find afterwards that it was fifteen per cent.
        go: town
      - say: Take Miss Thirkettle, for knowing the way
        set: {mate: Miss Thirkettle}
        text: >-
          "I have never broken a rule," she says, "but I know where they all are."
        go: town
      - say: Take Mother Scarfe, for not being noticed
        set: {mate: Mother Scarfe}
        text: >-
          "I'll bring the big pot," she says. "It's got a false bottom. Never you mind why."
        go: town

  town:
    title: The afternoon before
    text: >-
      Gannock is full of shareholders, down from the hills in their carriages, being shown the view. You have
      until dusk.
    choices:
      - say: Look in at the pawnshop
        # `id` lets a save know this choice even if its label is rewritten.
        id: pawnshop
        once: true
        text: >-
          Everything in the window is a barometer. Inside, Mr Issitt keeps the things that people have left
          with him on their way to prison. Each is a crown.
        # A menu inside a menu. Its choices return here until one says `back`.
        choices:
          - say: Buy the evening clothes
            if: crowns > 0 and not has(fine_clothes)
            text: They were last worn by a bigamist, and are lucky.
            set: {crowns: crowns - 1}
            gain: fine_clothes
          - say: Buy the lockpicks
            if: crowns > 0 and not has(lockpicks)
            text: >-
              "For crochet," says Mr Issitt, writing it down.
            set: {crowns: crowns - 1}
            gain: lockpicks
          - say: Buy the crowbar
            if: crowns > 0 and not has(crowbar)
            text: He wraps it to look like a crowbar in paper.
            set: {crowns: crowns - 1}
            gain: crowbar
          - say: Buy the cudgel
            if: crowns > 0 and not has(cudgel)
            text: It has *A Present from Gannock* on it in pokerwork.
            set: {crowns: crowns - 1}
            gain: cudgel
          - say: Leave the shop
            back: true
      - say: Study head office from the quay
        once: true
        text: >-
          It was the liner *Empress of the North*, and was waiting for a pilot when the sea went out. The
          Company got her cheap. She stands a mile off, propped on baulks of timber, six hundred feet long
          with window boxes. The ball will be in the first-class saloon, at the top. The strongroom is the old
          bullion room, at the very bottom. Between them are five decks, forty lady computers and, it is said,
          geese.
      - say: Go over the plan with {mate}
        once: true
        text:
          - if: mate == "Tibby"
            text: >-
              Tibby has drawn it on the back of a hymn sheet. It shows the ship, an arrow going in, an arrow
              coming out, and a bag with a pound sign. You ask about the middle part. "That's your end," she
              says. "I'm management." Then she asks, looking at the hymn, whether the paper will say what
              *time* of day, because her mum does the washing on Mondays and would want to get it in.
          - if: mate == "Miss Thirkettle"
            text: >-
              Miss Thirkettle has allowed forty seconds for each ladder and two minutes for remorse. She has
              sewn lead into the hem of her skirt, so that it will not rustle. "Mr Oakshott used to say that a
              survey is only finding out what is there and then not pretending otherwise," she says. "I have
              been thinking that this is really a kind of survey."
          - if: mate == "Mother Scarfe"
            text: >-
              Mother Scarfe says that she never plans, she just looks tired and goes where she likes. She has
              been in the bishop's bedroom. She is cutting sandwiches as she talks, and counting them under
              her breath, and you notice that she always cuts one round with the crusts off, as a boy of
              twelve might like it.
      - say: Take some sandwiches from Mother Scarfe's basket
        if: mate == "Mother Scarfe"
        once: true
        text: >-
          She picks out a packet of egg and cress. "Those are for that Mr Sleath, if you run into him," she
          says. "I know, dear. But nobody ought to be that colour."
        gain: sandwiches
      - say: Wait for dark
        go: under_the_hull

  # Four ways in. The hatch and the pipe miss the ball, with all its dangers and all its help.
  under_the_hull:
    title: Under the hull
    text:
      - >-
        Head office is a stranded liner, propped on timber a mile from the quay. From underneath she is a
        black cliff with music coming out of the top. Carriages are setting down at a carpeted stair. Forward,
        the anchor chain goes up into the dark. Aft, there is a hatch where they throw out the ashes.
      - if: mate == "Tibby"
        text: >-
          "Chain," says Tibby. "I'll go first and tell you which links are greased. That's extra."
      - if: mate == "Miss Thirkettle"
        text: >-
          "There is an inlet for the condensers at frame ninety," says Miss Thirkettle. "It is shown as
          blanked off. I have always doubted it."
      - if: mate == "Mother Scarfe"
        text: >-
          "Front door, dear," says Mother Scarfe. "Take the other handle of this urn and look as if you were
          paid."
    choices:
      - say: Walk up the carpet and into the ball, as though you owned shares
        check:
          attribute: etiquette
          wounds: false
          difficulty: tricky
          tags: [deception, ceremony]
          bonus: {if: mate == "Mother Scarfe", value: 2, why: the urn}
        success:
          text: The footman begs your pardon for your not being on the list.
          go: ballroom
        great:
          text: >-
            The footman begs your pardon for your not being on the list, and has you announced, and sends for
            a chair and a glass of something. By the time you reach the ballroom you know that the strongroom
            has a word lock, and that Mr Sleath, asked for the word, said *Guess*.
          set: {heard_riddle: true}
          go: ballroom
        failure:
          text: >-
            The footman is so sorry, and will just go and ask. You do not wait, and he comes back with someone
            to find you gone.
          set: {alarm: alarm + 1}
          go: ballroom
        botch:
          text: The name that you give belongs to the gentleman behind you.
          set: {alarm: alarm + 2}
          go: ballroom
      - say: Climb the anchor chain to the ball, unseen but a long way up
        check:
          attribute: finesse
          difficulty: tricky
          tags: [athletics, stealth]
          bonus: {if: mate == "Tibby", value: 2, why: Tibby goes first}
        success:
          text: >-
            Each link is the size of a pig. You come in through the hawse pipe, brush each other down and
            follow the smell of hot jelly.
          go: ballroom
        failure:
          text: >-
            You drop ten feet and stop with your leg through a link. You do not scream. You go in to the ball
            with your boot filling, and smile.
          bruise: 2
          go: ballroom
        botch:
          text: >-
            You drop twenty feet, ringing each link as you pass. You go in to the ball with your boot filling,
            and people are already asking what that was.
          bruise: 2
          set: {alarm: alarm + 1}
          go: ballroom
      - say: Force the ash hatch and skip the ball, if you can do it quietly
        check: {attribute: force, difficulty: tricky, tags: [breaking, metalwork]}
        success:
          text: >-
            It gives just as the band gets to the cymbals. Inside, a ladder leads up from the stokehold toward
            a rustle of paper.
          go: computing_room
        failure:
          text: >-
            It opens on the fourth heave, from the inside, and delivers a hundredweight of warm cinders. You
            get in past the stoker while he is looking for what screamed, and hear him go for help.
          set: {alarm: alarm + 2}
          go: computing_room
      - say: Look for a pipe that leads straight below, and hope it is the right one
        check:
          attribute: insight
          wounds: false
          difficulty: tricky
          tags: [boats, investigation]
          bonus: {if: mate == "Miss Thirkettle", value: 2, why: the corrected plan}
        success:
          text: >-
            It is behind a rambler rose. Forty feet of dry pipe end at a valve, and you let yourselves out of
            it.
          go: computing_room
        failure:
          text: >-
            You find a pipe, and follow it up and up, and come out in the directors' lavatory, next to the
            ballroom. There is a director in it. He will not like to say how he met you, but he will say
            something.
          set: {alarm: alarm + 1}
          go: ballroom

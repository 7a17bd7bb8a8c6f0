scenes:
  made_fast:
    title: Made fast
    text:
      - >-
        It comes in hand over hand, and at the last it is no bigger than a calf, and stands with its head
        down, blowing. You put thirty turns on it. The slates lie in drifts along the walls, and the hen walks
        out from among them and begins looking for something to eat.
      - if: caught_it
        text: >-
          Mrs Hurn does not wait for the sheets. She goes down the stairs and across the market place with one
          hand inside her apron, and people who had been going to speak to her do not.
      - if: with_hurn and not caught_it
        text: >-
          The washing has gone into the knot with the rest. You can see a corner of hem. Mrs Hurn tucks it in,
          so that it will not get dirty. "Well, I know where it is," she says.
      - >-
        Miss Thrower comes up to see. She says that it is a disgraceful knot, like a bundle of sausages, and
        will hold for thirty years; and she gives you the storm glass from her own mantelpiece. Mr Ollard pays
        you ten shillings. As you sign, you can hear it overhead, very small, going round.
      - if: with_pet
        text: >-
          {pet} rides home in your sleeve. On rough nights it sits at the window, on the side toward Underlee.
      - >-
        You have entered {rooms_seen} rooms of the 40. Against Lot One you put *Secure*, which is true, and is
        the most that can be said for it.
    gain: [{shillings: 10}, storm_glass]
    deed: [took_stock, tied_the_gale]
    end: win

  exported:
    title: Duty paid
    text:
      - >-
        It goes up the cowl like a sheet through a mangle, for a quarter of an hour. From the leads you watch
        it cross the moor, in a straight line, kicking up its heels. Mr Peachey stands beside you with his
        watch, and at the parish boundary he salutes.
      - >-
        It drops things as it goes. For the rest of the summer Underlee takes its tea out there on Sundays,
        with barrows, and people are to be seen turning over slates and saying that they would know it
        anywhere.
      - if: caught_it
        text: Mrs Hurn does not go. She says that she has all the sheets she needs.
      - if: with_hurn and not caught_it
        text: >-
          Mrs Hurn has five of the sheets by August. She goes on going, a little further each week. She says
          that it gets her out.
      - >-
        It has never blown itself out. It is reported from time to time, in the foreign news, and comes over
        Underlee every second Candlemas, very high up, like somebody looking for a thing that they have put
        down.
      - if: with_pet
        text: On those nights you keep {pet} indoors.
      - >-
        The Excise pays you ten shillings, and refunds the duty, having lost the file. You have entered
        {rooms_seen} rooms of the 40.
    gain: {shillings: 10 + duty}
    deed: [took_stock, cleared_the_gale]
    end: win

  blown_out:
    title: Moderating
    picture:
      file: pictures/washing.svg
      alt: A washing line on a hill, with sheets hanging quite straight, and at the end a very small nightgown.
    text:
      - >-
        {pet} goes once round your wrist, and leaves you the leaf. Then there is a yard of something sticking
        out of the knot, and it looks very untidy.
      - >-
        The Gale comes round to the place where it has always had to begin again, and goes on. It blows hard
        for a minute, out of sheer surprise. Then it is a strong wind, and then a fresh one. The slates come
        down in rows. It is blowing itself out, as it meant to on the third of February, twenty-six years ago,
        toward morning; and last of all comes a little soft air, about a yard long, that goes round your
        ankles, and is over.
      - if: with_hurn
        text: >-
          The line settles across the rafters. Mrs Hurn takes down the sheets, and you fold them with her,
          walking up and back. Then the bolster case. She does the small things herself. "I only wanted to put
          them away," she says. "You can't leave a thing *out*."
        else: >-
          You take a line of washing down to the drying green. The woman there goes through it, piece by
          piece, and when she comes to the small things she asks if you would mind going away.
      - >-
        Miss Thrower has heard it stop. She is standing in the market place without a hat, and some of her
        hair has come down, and she is leaving it. She gives you her storm glass, and Mr Ollard gives you ten
        shillings. You have entered {rooms_seen} rooms of the 40, and against Lot One you put *Finished*.
      - You keep the leaf in the stock book. Now and then, in a shut room, you catch yourself watching it.
    lose: small_wind
    gain: [{shillings: 10}, storm_glass]
    deed: [took_stock, ended_the_gale, brought_in_the_washing]
    end: win

  roofs:
    title: Candlemas again
    text:
      - >-
        The last strand makes hardly any noise. Then the roof of the Bond goes up, in one piece, like the lid
        of a teapot, and everything on five floors goes out after it.
      - >-
        Underlee has sixty years of weather before lunch. The ropes hold, so that the roofs stay where they
        are and it is the houses that go. Afterwards people come up out of the crypt into deep snow, on a
        lovely afternoon, with thunder, and stand about in the places where they used to live.
      - if: with_hurn and not caught_it
        text: >-
          Mrs Hurn watched her washing go over the church. She has found two posts, and is putting up a line.
      - >-
        Nobody is killed, and nobody blames you; they are very particular about that, and keep coming over to
        say so. Mr Ollard has taken the cotton wool out of his ears. He asks if you would mind just putting
        *Nil*.
    end: loss

  all_correct:
    title: All correct
    text:
      - >-
        Mr Ollard blots it without reading it. "That's what they generally put," he says. "It's a great
        comfort, to see it written down." He pays you two shillings, and asks whether there might be room on
        the cart for a man and a small trunk.
      - >-
        It is on the Friday, in Gannock, out of a clear sky, that a slate comes down in the street in front of
        you. Then, for some time, nothing. Then a peg.
    gain: {shillings: 2}
    deed: signed_all_correct
    end: loss

  ten_past_three:
    title: Ten past three
    text:
      - >-
        At some point there is a very loud noise, a long way off, and the room seems to travel for a while. Mr
        Lovick says that it will be somebody moving a boat.
      - >-
        It comes down on the moor, door upward. Shepherds know it as a place where the snow never lies. They
        get you out the following spring, and tell you about Underlee, and you say how dreadful; but you are
        looking past them, at the bend in the path. She has only gone to rinse the cups.
    end: loss

  carried_forward:
    title: Carried forward
    text:
      - if: with_hurn
        text: Mrs Hurn carries you down herself, and does your shirt for nothing.
      - >-
        Miss Thrower sends a dull morning, with one shaft of sun in it, timed for the lowering. It is the best
        quality, and everybody remarks on it, holding on to the railings.
      - if: with_pet
        text: For a long time afterwards, however often the sexton sweeps, there is one leaf on the grave.
      - Mr Ollard sends the advertisement in again. After some thought, he takes out *Light*.
    end: death

scenes:
  office:
    title: The Harbour Office
    text:
      - >-
        Twice a day Mrs Ludkin, harbourmaster of Gannock, opens the window, looks at the harbour and writes
        down the state of the tide. She has written *Low* twenty-two thousand times. Beyond the quay, where
        the sea used to be, someone is hoeing.
      - >-
        "You'll be {hero}," she says. "A shilling a day, in advance, and you don't sit in that chair." There
        is a blue jersey over the back of it. "At ten past three this morning the bell rang on the Outer Mark
        lightship. It is worked by a float in a well. I want to know what lifted the float."
    # A choice with no way on comes back to this menu. `once` stops it being offered again.
    choices:
      - say: Ask what became of the sea
        once: true
        text:
          - >-
            "It went out. Ninth of November, thirty-one years ago, twenty to midnight." She squares the
            blotter. "It had gone out before, so nobody ran for the vicar until breakfast."
          - You ask about the boats.
          - >-
            "Forty-three were at the herring. They are Overdue. If they were Lost, the Perpetual Assurance
            would have to pay for them."
      - say: Ask whose chair it is
        once: true
        text: >-
          "My husband's," she says. "He is expected." The jersey has been washed so often that the darn is the
          only strong part.
      - say: Pocket the shilling, and ask what she needs
        go: stores

  stores:
    title: The stores
    text:
      - >-
        "Regulation Six. An unusual tide may be entered on two exhibits. What I enter is law, and goes up on
        the church door; and four thousand people have bought farms on the sea bed from the Perpetual Company.
        So I will not enter a rumour. Two things that I can put on my desk, by eight tomorrow morning. Don't
        bring me a story."
      - >-
        She unlocks the storeroom. It holds two hundred cork lifejackets, in perfect order, and four things of
        use. "One," she says, "and sign for it."
    choices:
      - say: Take the boathook, in case of crabs
        text: >-
          "They've come on a good deal since they left the water," she says. "Go for the joints."
        gain: boathook
        go: quay
      - say: Take the rope, in case of climbing
        text: It is forty feet long, and has been tarred every spring for want of anything else to do with it.
        gain: rope
        go: quay
      - say: Take the lantern, in case of the dark
        text: It is a port-side lantern, so whatever you find will be red.
        gain: lantern
        go: quay
      - say: Take the knotted string, in case of the uncanny
        text: >-
          "Confiscated," she says. "From a woman who sold winds without a licence. It is a superstition, and
          you are not to point it at the window."
        gain: wind_string
        go: quay

  quay:
    title: The edge of the quay
    text:
      - >-
        From the quay it is thirty feet down to the Floor, which goes on, flat and grey and glittering with
        salt, until it meets the sky. Four miles out is a red speck. That is the lightship.
      - >-
        There is an iron ladder, mostly rust. There is also a plank stair, with a girl of eleven sitting
        across the top of it.
    choices:
      - say: Climb down the ladder, and risk a fall
        # The simplest check: an attribute, how hard it is, and tags that a Trait or an area may fit.
        check: {attribute: finesse, difficulty: easy, tags: [athletics]}
        success: ladder_held
        failure: ladder_broke
        # `botch` is a double six in 2d6. It never happens in pool.
        botch:
          text: >-
            The ladder comes away from the quay in one piece, and you go over backwards with it, like a
            drawbridge. Your shilling rolls to the foot of the stair, and a small boot closes over it.
          bruise: 1
          set: {has_shilling: false}
          go: tibby
      - say: Talk your way down the stair, and risk your shilling
        text: >-
          "Shilling," says the girl. You observe that the stair belongs to the harbour. She observes that she
          is on it.
        check: {attribute: etiquette, difficulty: easy, tags: [bargaining, persuasion], wounds: false}
        success: stair_free
        failure: stair_paid

  ladder_held:
    text: >-
      The ladder holds, and you arrive with orange hands. The girl has come down her stair to see if there
      would be anything to collect.
    go: tibby

  ladder_broke:
    text:
      - >-
        The ninth rung comes away, and you take it with you to the bottom. The mud has had thirty-one years to
        harden.
      - >-
        "That's why there's a stair," says the girl, coming down it.
    damage: 1
    go: tibby

  stair_free:
    text: >-
      She looks at you with professional respect. It has come to her that a person like that will be going
      somewhere interesting, and she is off the step at once and following you down.
    go: tibby

  stair_paid:
    text: >-
      Ten minutes later you have agreed to a shilling, and have a feeling that you did well to keep your
      boots. She bites it and follows you down.
    set: {has_shilling: false}
    go: tibby

  tibby:
    title: Tibby Gotts
    text:
      - >-
        "Tibby Gotts," she says. "Guide. You're going about the bell. So's the Company: their bailiff's
        loading a cart with quicklime, and he asked my dad how deep the well is. You'll want to get there
        first." She falls into step. "If it's the sea, will there be a fish? I've seen the bones. I don't see
        how they stood up."
      - >-
        At the harbour mouth the way divides. The cart road is quick and has a Company gate across it. The
        Gut, the old ship channel, winds off to the left between banks of dead mussels, and nobody has fenced
        it because of the soft places.
    choices:
      - say: Ask her what people out here make of the bell
        once: true
        text: >-
          "Dad says it was an owl. Mum says it was an owl, and she's put the good blankets on top of the
          wardrobe." She kicks a cockle. "Everybody's saying it was an owl. They're going round to each
          other's houses specially to say it."
      - say: Take the road, and deal with the gate
        go: gate
      - say: Take the Gut, and watch your feet
        go: gut

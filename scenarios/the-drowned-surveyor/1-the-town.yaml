scenes:
  arrival:
    title: Meantime
    text:
      - >-
        Twelve miles out on the old sea bed, four thousand people have built a town out of wrecks. They called
        it Meantime, since it was only to do until the sea came back. That was thirty-one years ago. It has a
        bandstand now.
      - >-
        You get down from the beet cart with a warrant in your hat. Mrs Ludkin, the harbourmaster of Gannock,
        is coroner for all persons drowned below the high-water mark, an office that has given no trouble for
        a generation, and she has sent you.
      - if: did(logged_the_tide)
        text: >-
          They know you here. Somebody has chalked RISING on the pump, and somebody else has added your name
          and a gallows.
      - if: did(sold_the_proof)
        text: >-
          She did not mention your good coat when she gave you the warrant. She only looked at it, button by
          button.
      - A square woman in a man's boots is waiting. "Utting. Reeve. You're late. Walk."
    go: the_case

  the_case:
    text:
      - >-
        "Lemuel Oakshott. Company surveyor. Back a week from somewhere far out. Monday night he goes up to his
        attic at Mrs Blyth's and bolts the door. Tuesday they break it down and he's in bed, drowned. No jug.
        No basin. Window's the size of a tea tray."
      - She steps over a dog.
      - >-
        "Only one person in Meantime has enough water to drown a man, and that's the lad who drives the water
        cart. Company's man, Captain Jex, has him locked up. Land-yacht takes him to the assize tonight. He'll
        hang. He agrees with anybody who's nice to him." She walks a few yards. "Perrin. We call him Pud. He's
        mine."
    choices:
      - say: Ask how the Company explains the bolted door
        once: true
        text: >-
          "Says he did it with string." She snorts. "He can't do his *boots* with string."
      - say: Ask what she will do if it goes badly
        once: true
        text: >-
          "I'm the reeve. I keep the peace." She looks down the street to where a land-yacht stands with its
          sail brailed up and two men guarding the wheels. "I've been wondering all day what it's for."
      - say: Get to work
        text: >-
          "Inquest's at six, in the hall. It's two now. Six places worth a look, and each'll take you an hour.
          Mind your manners in them; that's your jury." She stops at a corner, and does not look at you. "He's
          frightened of the dark. They've not given him a candle."
        go: water_cart

  water_cart:
    title: The water cart
    text:
      - >-
        On your way you pass the water cart, a barrel on wheels, with a Company seal on the tap. The horse is
        still in the shafts, since nobody but Pud can get her out, and a dozen women with empty jugs are
        standing round her in the sun. They have had no water since Tuesday.
      - >-
        "That's where he held him under," says one. "Ten minutes, with a smile on his face."
      - >-
        "He was always smiling," says another. "I said at the time."
      - Every one of them has known him from the cradle, and most have a husband on the jury.
    choices:
      - say: Break the seal and fill their jugs, though Jex will hold it against you
        go: broken_seal
      - say: Get the poor horse out of the shafts, and risk being laughed at
        check: {attribute: etiquette, tags: [animals]}
        success:
          text: >-
            She steps out like a duchess leaving a cab. Under the collar, where Pud keeps his valuables, are a
            marble, a peppermint and a drawing of a man with a telescope, labelled MY FREND MR OKESHOT. The
            women pass it round, and nobody says any more about smiling.
          set: {goodwill: goodwill + 1}
          go: street
        great:
          text: >-
            She follows you up the street with her chin on your shoulder, and she is known to be a judge of
            character. Under her collar is a drawing of a man with a telescope, labelled MY FREND MR OKESHOT.
            It has been all round the town before you have.
          set: {goodwill: goodwill + 2}
          go: street
        failure:
          text: >-
            She stands on your foot, without malice, for as long as it takes you to understand that you are
            not Pud. The story gets up the street before you do.
          set: {goodwill: goodwill - 1}
          go: street
        botch:
          text: >-
            You undo the wrong strap. The barrel goes down Keel Street by itself, by way of your foot, with
            the town's water in it.
          bruise: 1
          set: {goodwill: 0}
          go: street
      - say: See to the woman who has fainted in the queue, if you know how
        check: {attribute: insight, difficulty: tricky, tags: [medicine]}
        success:
          text: >-
            She comes round, and asks where Pud is; he always carries her jug. The others look at their feet.
            She is the foreman's mother.
          set: {goodwill: goodwill + 1}
          go: street
        failure:
          text: She had not fainted. She was having a sit-down, and she is the foreman's mother.
          set: {goodwill: goodwill - 1}
          go: street
      - say: Point out the size of the bung, and walk on
        text:
          - It is three inches across. You ask how they suppose that it was done.
          - >-
            "He had a very narrow head," says one.
        go: street

  broken_seal:
    text:
      - >-
        The seal snaps like a biscuit. The women go quiet as the jugs fill. The last in the line, a very old
        woman, stays behind.
      - >-
        "We know he never," she says. "But if it wasn't the cart, my dear, then it was some other water. And
        there isn't any other water. There *mustn't* be." She carries her jug away in both hands.
    set: {goodwill: goodwill + 1}
    go: street

  street:
    title: Keel Street
    text:
      # A sequence shows the next entry at each visit, and stays on its last.
      - sequence:
          - >-
            Keel Street runs from the chapel to the Land Office, and everything in town is on it. Curtains
            move as you pass, one after another.
          - >-
            The shadow of the chapel has crossed the street. Two Company men are greasing the axles of the
            yacht.
          - People have begun carrying chairs toward the hall. One family has brought sandwiches.
          - >-
            They are shaking out the yacht's sail. Mrs Utting is standing outside the lock-up with her arms
            folded, doing nothing at all.
    choices:
      - {say: See the body, once: true, go: ice_house}
      - {say: Search the attic, once: true, go: attic}
      - {say: Talk to the landlady, once: true, go: wash_house}
      - {say: Find the surveyor's assistant, once: true, go: chain_shed}
      - {say: Visit Pud in the lock-up, once: true, go: lock_up}
      - {say: Call at the Land Office, once: true, go: land_office}

  # Every errand ends here, so the clock is wound in one place.
  an_hour_gone:
    set: {hour: hour + 1}
    text:
      - shuffle:
          - >-
            You pass the school. Through the window, forty children are chanting the capes and bays of a coast
            that is twelve miles behind them.
          - >-
            You pass a man tarring his roof. It is the bottom of a boat, so he has done it before, but you
            notice that he is doing the seams, and that he stops when he sees you looking.
          - >-
            You pass the chapel, whose text for the week is AND THERE WAS NO MORE SEA. It has been the text
            for the week since the chapel was built. A woman is going over the letters with fresh gold.
          - >-
            You pass the cemetery. The graves at the low end have each got a large stone on top, quite new,
            and the sexton does not wish to discuss it.
    branch:
      - {if: hour >= 6, menu: street}
      - go: street

  ice_house:
    title: The beet store
    text:
      - >-
        They have put him in the beet store, for the cool. He is a long, mild man with a peeling nose. The
        barber, who does for a doctor, has written *Drowned* on a luggage label and tied it to his toe.
      - >-
        "Captain Jex said there was no call to go into it," says the barber, from the door. "He said it twice.
        He was holding my razor at the time."
    choices:
      - say: Examine him from head to foot, like a doctor
        check: {attribute: insight, difficulty: tricky, tags: [medicine, investigation], wounds: false}
        success: lungs
        great:
          text: >-
            The nails are broken, and under them is no skin and no wool. He was clawing at something that left
            nothing behind. The barber, who has never seen it done properly, goes out and tells the whole
            street.
          set: {goodwill: goodwill + 1}
          go: lungs
        failure: body_baffles
        botch:
          text: >-
            You announce that he has been strangled, and it is his collar. The barber cannot keep a thing like
            that to himself.
          set: {goodwill: goodwill - 1}
          go: body_baffles
      - say: Press on his chest and see what comes out. It is surer, but people will talk
        set: {goodwill: goodwill - 1}
        check: {attribute: fortitude, difficulty: easy, tags: [resolve, medicine]}
        success: lungs
        failure:
          text: >-
            He has been dead for two days, in May, and at the first push he groans. You come to yourself
            outside, holding on to a wheelbarrow.
          go: body_baffles
      - say: Put your ear to him, as you would to a shell
        if: knows(magic)
        check: {attribute: insight, tags: [magic], wounds: false}
        success:
          text: >-
            It is in there, quite distinctly, going in and out. You ask it to come up where you can see it.
          go: lungs
        great:
          text: >-
            It is in there, and it remembers. It was cut out with a spade, and carried home in a blanket, and
            handed in at the Company's hatch by a woman who smelled of chain oil. You ask it to come up where
            you can see it.
          set: {knows_sample: true}
          go: lungs
        failure: {text: It hears you listening., strain: 1, go: body_baffles}

  body_baffles:
    text: >-
      You have learned that he is dead. The barber mentions that his old master left a book, with pictures,
      and that the two of you might get through the chapter in an hour.
    choices:
      - say: Spend another hour, and do it by the book
        if: hour < 5
        locked: The inquest would be over.
        set: {hour: hour + 1}
        go: lungs
      - say: You cannot spare it
        go: an_hour_gone

  lungs:
    text:
      - >-
        Water comes out of his chest. It is salt, and has a thread of green weed in it. The town's water is
        brown and tastes of barrel. It has never had weed; nothing could live in it.
      - >-
        And there is a line on him. It runs under the jaw and up behind the ears, as straight as if it had
        been ruled. Above it, his skin is white and wrinkled. Below it he is sunburnt and dusty. Only his head
        was ever wet, and the water had an edge.
    set: {saw_lungs: true}
    go: an_hour_gone

  attic:
    title: The attic
    text:
      - >-
        Mrs Blyth's house is the back half of a collier, and his attic is up a ladder. The bolt has been torn
        out of the frame, still shot. There is a bed, a peg and a pair of boots worn through by a very long
        walk. The bed has no pillow.
      - >-
        The mattress is dry, except for a stain at the top. Beneath the stain is a gap in the boards, and
        beneath that must be the best parlour, which Mrs Blyth has kept locked since Tuesday. She says that it
        is being aired.
    choices:
      - say: Pick the parlour lock, quietly
        check: {attribute: finesse, difficulty: tricky, tags: [mechanisms, stealth]}
        success:
          text: The lock gives, and nobody in the house is any the wiser.
          go: parlour
        failure: parlour_shut
        botch:
          text: >-
            The door opens, and it is Mrs Blyth who has opened it, from the other side, to ask what you are
            doing on your knees. She locks it again and goes to tell next door.
          set: {goodwill: goodwill - 1}
          go: parlour_shut
      - say: Take up a widow's floor, and let the street hear you do it
        set: {goodwill: goodwill - 1}
        check: {attribute: force, difficulty: easy, tags: [breaking]}
        success:
          text: The plank comes up with a shriek, and you put your head through the hole.
          go: parlour
        botch:
          text: >-
            The plank holds and the joist does not. You enter the parlour from above, with some of the
            ceiling.
          bruise: 1
          go: parlour
        failure: parlour_shut

  parlour_shut:
    text: >-
      The parlour was built to keep out the sea, and it keeps out you. There is a ship's carpenter at the far
      end of town who could have it open in an hour.
    choices:
      - say: Spend another hour, and fetch him
        if: hour < 5
        locked: The inquest would be over.
        text: He takes the door off its hinges, looks in, and goes home without asking to be paid.
        set: {hour: hour + 1}
        go: parlour
      - say: Leave it
        go: an_hour_gone

  parlour:
    text:
      - >-
        There is a leak in the parlour ceiling. It comes down in a twisted rope as thick as your arm, and
        spreads into a crown of drops where it has struck the lid of the harmonium. None of it is moving. Mrs
        Blyth has hung a doily on it.
      - >-
        It is cold, and gives a little. Your finger comes away dry. So it was running once, for a few seconds,
        from the head of that bed, and then it stopped. You snap off a foot of it and put it in your pocket.
        There is a very small shrimp inside, in the middle of a thought.
    gain: drip
    go: an_hour_gone

  wash_house:
    title: Mrs Blyth
    text:
      - >-
        Mrs Blyth is in the wash-house, scouring sheets with hot sand. She has had forty lodgers, she says,
        and never one drowned before, and he owed for a week. He had nothing. He came with one shirt. He slept
        on his rolled-up coat and complained of his neck.
      - All the time she talks she keeps herself between you and the mangle.
    choices:
      - say: Say how hard it must be, to be left out of pocket
        check: {attribute: etiquette, tags: [empathy, persuasion], wounds: false}
        success:
          text: Nobody has said so. She cries a little, and says that she only took what would cover the week.
          go: the_pillowslip
        great:
          text: >-
            Nobody has said so, ever, about anything. She tells you that she only took what would cover the
            week, and then she tells the lane, over the wall, that there is one person at the Harbour Office
            with feelings.
          set: {goodwill: goodwill + 1}
          go: the_pillowslip
        failure: blyth_offended
        botch:
          text: She understands you to be offering to pay for the week, and then understands that you are not.
          set: {goodwill: goodwill - 1}
          go: blyth_offended
      - say: Frighten it out of her, though she will tell the whole street
        text: >-
          You read out the penalty for robbing the drowned. There is none in the warrant, but you have got as
          far as *and the other ear* when she reaches behind the mangle.
        set: {goodwill: goodwill - 1}
        go: the_pillowslip
      - say: Ask how long her back has been like that, and whether she would like it put right
        check: {attribute: insight, difficulty: tricky, tags: [medicine]}
        success:
          text: >-
            There is a click that sets off a dog. She stands up straight for the first time since Easter, and
            so is no longer in front of the mangle.
          go: the_pillowslip
        failure: {text: It is now like that on the other side., go: blyth_offended}

  blyth_offended:
    text: >-
      She does not want pity from the Harbour Office. She has the sheets of six gentlemen to do by herself,
      with her back. She looks at the sheets, and at you.
    choices:
      - say: Spend another hour, and do the sheets
        if: hour < 5
        locked: The inquest would be over.
        text: Somewhere in the fifth sheet she forgives you, and says so over the wall.
        set: {hour: hour + 1, goodwill: goodwill + 1}
        go: the_pillowslip
      - say: Wish her good afternoon
        go: an_hour_gone

  the_pillowslip:
    text:
      - What she has behind the mangle is a pillowslip of very good linen, stiff with salt.
      - >-
        "It was left on the step, Monday, with a card. *For your neck, from a well-wisher.* Such a weight, and
        lovely and cool. I put it on the bed myself." She twists her apron. "And in the morning it was empty.
        Quite flat, and his poor face inside it. Well, it was no more use to him. And it had his initials, so
        I thought, it's part of the estate."
      - >-
        The mark is in red cotton, the kind that laundries use for offices and hotels: **L.O.**
    gain: pillowslip
    go: an_hour_gone

  chain_shed:
    title: Miss Thirkettle
    text:
      - >-
        Miss Thirkettle held the other end of Oakshott's measuring chain for nine years. You find her in the
        Company's shed, oiling it, link by link. It is clear that she has done it several times already.
      - >-
        "I have signed a paper," she says. "We went nowhere and found nothing. I have a pension and a sister
        who is not right. Please go away."
    choices:
      - say: Ask her, gently, what he was like
        contest:
          attribute: etiquette
          against: thirkettle
          resist: fortitude
          needs: 2
          tags: [empathy, persuasion]
          wounds: false
        success:
          text: >-
            "He always said *thank you* at the end of a chain," she says. "Every sixty-six feet, for nine
            years." She puts down the rag.
          go: the_sample
        failure: thirkettle_silent
      - say: Tell her where they went, from the state of her gear. She will not forgive a wrong figure
        # One roll against a foe's attribute, in place of a difficulty.
        check: {attribute: insight, against: thirkettle, tags: [investigation, survival], wounds: false}
        success:
          text:
            - It comes to ninety miles, you tell her, and then they stopped very suddenly.
            - >-
              "Ninety and a quarter," says Miss Thirkettle, who cannot bear an inexact figure.
          go: the_sample
        failure:
          text: >-
            "You are guessing," she says. "He never guessed in his life." She holds the door until you have
            gone through it, and you hear the bar come down.
          go: an_hour_gone
      # `knows` asks after the hero's Traits or areas, with no roll.
      - say: Straighten the bent link that she keeps going back to
        if: knows(metalwork) or knows(mechanisms)
        text: >-
          You true it on the anvil with three taps. She runs it through her fingers. "He trod on it," she
          says, "stepping back. When we saw."
        go: the_sample

  thirkettle_silent:
    text: >-
      She goes back to the first link and starts again. There are a hundred. You have the feeling that if
      somebody simply sat here and held the other end, she might get to the last of them and speak.
    choices:
      - say: Spend another hour, and hold the other end
        if: hour < 5
        locked: The inquest would be over.
        text: At the hundredth link she puts down the rag.
        set: {hour: hour + 1}
        go: the_sample
      - say: Leave her to it
        go: an_hour_gone

  the_sample:
    text:
      - >-
        "I shan't tell you what is out there. You would think that I had had too much sun. But he cut a piece
        off it with a spade, about so big, and we carried it home in a blanket. It is water, only it has
        stopped. Now and then it goes on again for a few seconds, and then you had better have it in a
        bucket."
      - She lines the oil can up with the edge of the bench.
      - >-
        "He wanted to show it to people. I thought that he would lose his place. So on Saturday, while he was
        out, I took it and handed it in, properly, at the Company's hatch. I never saw whose hands they were.
        I thought I was *saving* him."
    set: {knows_sample: true}
    go: an_hour_gone

  lock_up:
    title: The lock-up
    text:
      - >-
        The lock-up is a ship's boiler with a door in it. Captain Jex sits outside, paring an apple in one
        long strip. He is a neat, grey, rested-looking man who does the things that the Company does not
        minute.
      - >-
        "No visitors," he says. "He's confessed once already, and I don't want him muddled."
      - if: did(befriended_Bulmer)
        text: >-
          Behind him, on a very small stool, Bulmer the bailiff is feeding his canary. He looks hard at you,
          and then at the back of the boiler.
    choices:
      - say: Stand on your warrant
        if: not visited(broken_seal)
        locked: He has the seal from the water cart on his knee, in two halves.
        check: {attribute: etiquette, difficulty: tricky, tags: [ceremony, persuasion], wounds: false}
        success:
          text: >-
            Jex reads it to the end, including the printer's name. "Ten minutes," he says, and you can tell
            that he has put you on a list.
          go: pud
        great:
          text: >-
            Jex reads it twice, and stands up. People across the street have seen him stand up for the Harbour
            Office, and go indoors to fetch other people.
          set: {goodwill: goodwill + 1}
          go: pud
        failure:
          text: Jex points out that it gives you power over the drowned, and that the prisoner is quite dry.
          go: jex_refuses
      - say: Go round behind and climb to the flue, out of his sight if not his hearing
        check: {attribute: finesse, tags: [athletics, stealth]}
        success:
          text: The flue is just wide enough for your head and one arm.
          go: pud
        failure:
          text: >-
            A boiler is a kind of drum. Jex waits until you have finished sliding down it, and then offers you
            a piece of apple.
          go: jex_refuses
        botch:
          text: >-
            You go down the flue, some of the way, and are drawn out by the ankles in front of a good many
            people.
          bruise: 1
          set: {goodwill: goodwill - 1}
          go: jex_refuses
      - say: Find the plate that the boilermakers skimped
        if: knows(metalwork)
        check: {attribute: force, tags: [metalwork]}
        success: {text: 'It is round at the back, and the rivets are putty.', go: pud}
        failure: {text: It was a very conscientious firm., go: jex_refuses}
      # An earlier adventure's deed may open a way, so long as it is never the only one.
      - say: Take Bulmer's hint
        if: did(befriended_Bulmer)
        text: At the back there is an ash door, unbolted, with a millet seed on the sill.
        go: pud

  jex_refuses:
    text: >-
      "I go for my tea in an hour," Jex remarks. "I mention it so that you'll know I know. It won't matter by
      then."
    choices:
      - say: Spend another hour, and wait for him to go
        if: hour < 5
        locked: The inquest would be over.
        text: He goes on the stroke, and leaves the key on the chair.
        set: {hour: hour + 1}
        go: pud
      - say: Try elsewhere
        go: an_hour_gone

  pud:
    text:
      - Pud is nineteen and the size of a door, and is sitting with his face in the one ray of light.
      - >-
        "I said I did it because the Captain seemed so sure," he says. "I did shout at Mr Oakshott. He told me
        to get Mum to sell up and move to the hill, and I said she'd only just done the roof. He said never
        mind, everyone'd know on Friday, he was giving a Lecture. With a Specimen." He thinks. "It was to be a
        surprise. He'd not told a soul what about. Only he had to put it on the form, to hire the hall."
      - >-
        You ask who lets the hall. Pud does not know; it is the room over the Land Office. He asks if hanging
        is done indoors or out. You leave him your matches, and he thanks you for each one.
    set: {knows_lecture: true}
    go: an_hour_gone

  land_office:
    title: The Land Office
    text:
      - >-
        Mr Gaze, the Company's agent, is pink and fragrant and so glad that you have come. A shocking thing.
        He had the highest regard. Have you ever thought of owning land? He has two hundred plots at the low
        end that he believes in so warmly that he has bought them himself, with the bank's help, and he could
        let you have a corner.
      - >-
        It is the only house in town with a washstand. He rinses his hands while he talks, and dries them on a
        towel with a red laundry mark, and rinses them again. On his desk a printed sheet lies face down under
        a paperweight.
      - if: did(logged_the_tide)
        text: He was selling lot nine when you last saw him. He bears no grudge about the church door. He says so twice.
    choices:
      - say: Play the buyer, and send him for the plans
        check: {attribute: etiquette, difficulty: tricky, tags: [deception, bargaining], wounds: false}
        success:
          text: >-
            Mr Gaze scents money, with a cough, in the family. He is up the stepladder before you have
            finished.
          go: the_circular
        great:
          text: >-
            He is up the stepladder in a moment, and chats from the top of it. The hall upstairs? He lets that
            himself. Poor Oakshott had it booked for Friday, for a lecture, and had put on the form what
            about, and had not told another soul.
          set: {knows_lecture: true}
          go: the_circular
        failure: shown_out
        botch:
          text: >-
            You ask for a plot with a sea view. He looks at you for some time, and you see him begin to
            prepare.
          set: {gaze_warned: true}
          go: shown_out
      - say: Simply take it, and give him until six to think what to say
        text: >-
          You lift the paperweight. "Oh, *that*," says Mr Gaze. When you look back from the street he is at
          the mirror, and his lips are moving.
        set: {gaze_warned: true}
        go: the_circular

  shown_out:
    text: >-
      Mr Gaze's smile stays where it is, but he has gone from behind it. He drops the sheet into the waste
      basket and recollects an appointment. The basket, a boy tells you outside, is emptied in the yard on the
      hour.
    choices:
      - say: Spend another hour, and wait by the bins
        if: hour < 5
        locked: The inquest would be over.
        text: It comes out under a quantity of tea leaves.
        set: {hour: hour + 1}
        go: the_circular
      - say: Let it go
        go: an_hour_gone

  the_circular:
    text:
      - The sheet is a Company circular.
      - >-
        *From the Actuary, to Agents only. Clients should not be shown wells, cellars or low ground at the
        following times, when a brief dampness is expected.*
      - >-
        It is a list of dates, to the minute. There was one in March and two in April. May has five, and one
        is this afternoon. Further down they crowd together, and the foot of the page has been cut off with
        scissors.
      - >-
        *Tuesday, 3.10 a.m., eight seconds* has been underlined. So has *3.25, four seconds*. The pencil has
        gone through the paper.
    gain: circular
    go: an_hour_gone

scenes:
  lightship:
    title: The Outer Mark
    text:
      - >-
        The lightship sits upright on the sand, freshly painted, riding to an anchor that lies in plain view
        with a geranium in it.
      - >-
        "AHOY," roars an old man, from about six feet away. Noll Catchpole learned to talk in a gale and has
        seen no reason to change. "COME ABOARD. MIND THE SWELL."
    go: deck

  deck:
    text:
      - >-
        The gauge stands amidships: a bell, a locked brass case with a paper drum inside, and a hatch over the
        well, which goes down through the keel and far into the sand.
      - >-
        "PAPER FIRST, IF YOU WANT IT," says Catchpole. "NOBODY COMES UP THAT WELL WITH TIME TO SPARE."
      - if: late
        text: There is a smear of dust on the road already. That will be the bailiff's cart.
        else: The road behind you is still empty.
    choices:
      - say: Ask Catchpole what he saw
        once: true
        text:
          - >-
            "SHE LIFTED," he says, and for a moment he cannot go on. "I WAS IN MY BUNK AND SHE LIFTED. AN
            INCH, MAYBE. I WAS SICK AS A CAT." He blows his nose. "LOVELY."
          - He adds that something has moved into the well since, and has had the ship's ladle.
      - say: Ask to see the ship's log
        once: true
        text:
          - >-
            He has kept it up. *Wind SW, light. Vessels sighted, none. Beet coming on well.* You turn back
            through thirty-one years of this to the ninth of November, where the pencil has dug in.
          - >-
            *11.30, water leaving. 11.35, took the ground. 11.36, Tide House signalling. 11.39, town
            answering.* The next line has been rubbed out so hard that there is a hole.
          - >-
            "MOTH," says Catchpole, and takes the book away, and sits on it.
      - say: Get the paper out of the gauge
        once: true
        go: gauge
      - say: Go down the well, and be done up here
        go: well

  gauge:
    text: >-
      "KEY WENT TO THE COMPANY FOR OILING," says Catchpole. "NINE YEARS BACK." Through the glass you can see
      the drum turning. Last night's record is on its way round to the roller that inks it over for use again,
      and there is time for one try.
    choices:
      - say: Work out which pin stops the clockwork
        check:
          attribute: insight
          wounds: false
          # Of the difficulties that apply, the highest counts. `why` is shown with the roll.
          difficulty:
            - tricky
            - {if: late, value: hard, why: no time to think}
          tags: [investigation, mechanisms]
        success: got_trace
        failure: lost_trace
        botch:
          text: >-
            It is the pin that holds the mainspring. The drum does a fortnight, and the bell tells everyone
            for miles.
          set: {late: true}
          go: lost_trace
      - say: Pick the lock, though the cart will be here before you are out of the well
        if: not late
        set: {late: true}
        check: {attribute: finesse, difficulty: tricky, tags: [mechanisms, stealth]}
        success: got_trace
        failure: lost_trace
      - say: Smash the glass and grab the drum. You will be cut
        bruise: 2
        check: {attribute: force, tags: [breaking, metalwork]}
        success: got_trace
        great:
          text: >-
            The whole case comes away, and Catchpole is so pleased to see the inside of it again that he ties
            up your hand in the flag for *I require a tug*.
          heal: 1
          go: got_trace
        failure: lost_trace

  got_trace:
    text: >-
      Something goes *tink*, the drum stops, and the paper comes off it whole. The pen has ruled a dead
      straight line for as long as there has been paper. At ten past three it jumps four inches, trembles, and
      is dragged back down, in little jerks, as if by hand.
    gain: trace
    # `menu` goes back to a scene's choices without telling its text again.
    menu: deck

  lost_trace:
    text:
      - >-
        You are very nearly there when the one interesting inch of paper in thirty-one years slides under the
        roller and comes out black.
      - >-
        "THAT'S A GOOD ROLLER," says Catchpole sadly.
    menu: deck

  well:
    title: The well
    text: >-
      The well is brick, a yard wide and twenty feet deep. The top ten feet are dusty. Below that the bricks
      are dark, and something at the bottom is making a noise like a person slowly cracking their knuckles.
    choices:
      - say: Put your back to one side and your feet to the other, and hope not to slip
        check: {attribute: fortitude, tags: [athletics, endurance]}
        success:
          text: You arrive at the bottom at a speed of your own choosing.
          go: sump
        failure: dropped
        botch:
          text: You go down like a dropped bucket, and ring the bell with your head.
          bruise: 2
          set: {late: true}
          go: sump
      - say: Slide down the chain of the float. It is safe, but it will ring the bell
        text: The bell goes off overhead. Far back along the road, somebody whips up a horse.
        set: {late: true}
        go: sump

  dropped:
    text: You do the dry half very well, and the wet half very quickly.
    bruise: 1
    go: sump

  sump:
    title: The sump
    text:
      - >-
        At the bottom the well opens into a brick chamber, and you are standing up to the shins in cold water.
        You taste it. It is salt.
      - >-
        Something small and silver flicks between your ankles. It is being followed, sideways, by a crab the
        size of a tea table, holding a ladle. Land crabs kill two or three people a year, mostly people who
        were hurt already and would not leave.
    choices:
      - say: Fight the crab
        go: crab_fight
      - say: Keep still, and snatch the fish as it passes
        check: {attribute: finesse, difficulty: hard, tags: [stealth, evasion]}
        success:
          text: >-
            On its third circuit the fish is yours. The crab goes round twice more before it notices, and then
            backs into a drain to think.
          go: fish
        failure:
          text: You close your hand on something, and it closes back.
          go: crab_fight
        botch:
          text: The crab has been keeping still too, and is better at it.
          bruise: 1
          go: crab_fight
      - say: Think what a crab wants more than a fish
        check: {attribute: insight, difficulty: hard, tags: [animals, lore], wounds: false}
        success:
          text: >-
            It has not been properly wet since it was the size of a button, and there is a deep corner that it
            has not found. It lowers itself in, a leg at a time, and lets go of the ladle.
          go: fish
        failure:
          text: It turns out to be your leg.
          go: crab_fight

  crab_fight:
    text: The crab puts up both claws. The chain of the float hangs just behind you, if you want it.
    # `failure` is where breaking off leads. With no `beaten`, this fight can kill, so the sump gave warning.
    fight:
      foes: [crab]
      # An action takes the place of the hero's attack.
      actions:
        - say: Turn it on its back, which means reaching underneath
          check: {attribute: finesse, difficulty: hard, tags: [combat, animals]}
          success: {text: It goes over like a dropped tureen., foe_damage: 2}
          failure: {text: There is more crab underneath., damage: 1}
      # Events run after each round. A fight with a last round is quick to play, and quick for `odds`.
      events:
        - if: round == 2
          text: >-
            The ladle comes down on your head. It is the first known use of a tool by a crab. With its other
            claw it is herding the fish into a corner, and you have two more rounds.
          bruise: 1
        - if: round == 4
          text: It has the fish cornered, and turns the whole of its attention to you. You do not wait.
          go: fled_well
    success:
      text: It folds its legs, one at a time, and is furniture. Catchpole will get a week's dinners out of it.
      go: fish
    failure: fled_well

  fled_well:
    text:
      - >-
        You go up the chain with the crab clacking underneath. Looking down, you see the silver thing make one
        more turn, and then you see the crab eating.
      - Something else is bobbing against the float, and you have time for one grab.
    check: {attribute: finesse, difficulty: tricky, tags: [perception, athletics]}
    success: bottle
    failure:
      text: Your fingers skid on glass. It rolls under, and you climb on with nothing.
      go: cart

  fish:
    text:
      - >-
        Catchpole lowers a pickle jar on a string, and you get the small silver thing into it. You have caught
        a herring. It is alive, and cross, and in the pink of condition.
      - >-
        The water is sinking while you stand in it, back through a crack in the bricks, and taking its rubbish
        with it. Somewhere in the rubbish is a glint of glass, and you have a few moments to find it.
    gain: herring
    # An item's `bonus` counts by itself: the lantern helps here because the check has its tag.
    check: {attribute: insight, difficulty: tricky, tags: [perception, investigation], wounds: false}
    success: bottle
    great:
      text: >-
        The bottle bobs up under your hand, and behind it comes Catchpole's medicinal brandy, which he lost
        down here in the spring. He insists.
      heal: 2
      go: bottle
    failure:
      text: Weed, foam, a cork. Something clinks in the crack, twice, further off each time.
      go: cart

  bottle:
    title: The bottle
    text:
      - >-
        It is a beer bottle, from a brewery that closed when you were small. The label is new. Inside is a
        leaf from a pocket book, addressed to Mrs Ludkin.
      - >-
        *9th Nov., 11.50 by my watch. Dorcas, a big sea has got up under us and we are on top of it. It don't
        break. It don't do anything. All well. Will be late. Abel.*
      - There is a thumbprint in fish blood on the corner. It smears when you touch it.
    gain: letter
    go: cart

  cart:
    title: Bulmer
    text:
      - if: late
        text: >-
          A shovelful of quicklime comes down the well as you are going up it. You climb the last yard with
          your eyes shut.
      - >-
        On deck stands the largest man you have ever seen in carpet slippers. He has brought a cartload of
        lime, a warrant, and a canary in a cage, which he sets down carefully out of the dust.
      - >-
        "Bulmer," he says. "Bailiff. I'm to fill in a hazard, and anything that came out of it is Company
        property. I'd take it kindly if you didn't make me move about. It's my feet."
    choices:
      - say: Ask about the canary
        once: true
        text:
          - >-
            "Duchess," he says, and his whole face comes undone. "She was distrained. I went to a house for
            the rent and she was all there was, and you can't put a bird in a warehouse." He offers her a
            fingertip the size of her body. "She's off her song. Since Christmas she won't face east; I have
            to carry her backwards, coming out here. I've told Mr Sleath, at Head Office. He wrote it down."
          - Then he recollects himself, and holds out his other hand for whatever you have got.
      - say: Ask him where his own people live
        # `visited` remembers a scene, so this needs no variable.
        if: not visited(nudd_frightened)
        locked: He has heard what you did to his nephew, and will not discuss family.
        contest: {attribute: etiquette, against: bulmer, needs: 2, tags: [persuasion, empathy], wounds: false}
        success: bulmer_thinks
        failure:
          text: >-
            "I never talk family on duty," he says. "It softens me. Arms up, please."
          go: searched
      - say: Go through the warrant with him, line by line
        contest: {attribute: insight, against: bulmer, needs: 2, tags: [lore, investigation], wounds: false}
        success: bulmer_reads
        failure:
          text: He follows with his finger to the very end, and it says just what he said that it did.
          go: searched
      - say: Offer to look at his feet. He has been let down before
        check: {attribute: insight, difficulty: hard, tags: [medicine], wounds: false}
        success: bulmer_eased
        great:
          text: >-
            He is so grateful that he makes you take the rest of his own liniment, and stands over you while
            you use it.
          heal: 2
          go: bulmer_eased
        failure:
          text: >-
            "That's what the last one did," says Bulmer, when he can speak. "Arms up, please."
          go: searched
        botch:
          text: You find the place. He does not mean to kick, and apologises as you go over the hatch.
          bruise: 2
          go: searched
      - say: Make him move about. He will not kill you, but he is paid to come close
        text: >-
          He sighs, and puts a cloth over the canary. He is not quick, but there is so much of him that he is
          generally there already. It would be a long job to knock him down. It might be shorter to keep him
          standing.
        fight:
          foes: [bulmer]
          tags: [intimidation]
          # It is enough to last four rounds, so in pool his dice are often worth more than his Health.
          events:
            - if: round == 2
              text: >-
                You run out of deck, and he leans on you, absently, as he might on a gate. It would be less
                trouble to somebody stronger. But he has begun to shift from foot to foot. Two more rounds of
                this will finish them.
              damage: 4 if force < 3 else 5 - force
            - if: round == 4
              text: He stops with one fist in the air, and listens to something a long way below him.
              go: bulmer_sits
        success: bulmer_sits
        failure:
          text: You back away until there is no more deck. He arrives a little later.
          go: searched
        # `beaten` catches a hero who would have died, with 1 Health left.
        beaten: flattened
      - say: Give up the paper trace, and hope that he asks no further
        if: has(trace)
        text: >-
          "That's handsome," he says, and writes you a receipt for *sundries*. He takes care not to look at
          your pockets.
        lose: trace
        go: evening
      - say: Turn out your empty pockets
        if: exhibits == 0
        go: searched
      - say: Pass what you have to Tibby, behind your back
        if: exhibits > 0
        check:
          attribute: finesse
          difficulty:
            - tricky
            - {if: late, value: hard, why: lime in your eyes}
          tags: [stealth, deception]
        success: palmed
        failure:
          text: Your hand is halfway there when his closes round it, and round a good deal of the arm.
          go: searched
        botch:
          text: >-
            You pass it behind your back, very neatly, to Bulmer, who has come round that way. In taking it he
            stands on you.
          bruise: 1
          go: searched

  bulmer_thinks:
    text:
      - >-
        "Mother's at Meantime," he says. "Twelve miles out. I bought her the bungalow." You can see him
        working out how far below the old tide mark that is. Then he bends down, a long way, to your wet
        sleeve.
      - He smells it for some time.
      - >-
        "I was told to fill a well," he says at last. "I don't believe I saw anybody come out of it. My eyes
        are nearly as bad as my feet."
    deed: befriended_Bulmer
    go: evening

  bulmer_reads:
    text:
      - >-
        The warrant covers everything found *on Company land*. He looks down the well, and cannot honestly
        call it land. Then he comes to the date, and his lips move.
      - >-
        "This was made out Tuesday," he says. "Bell didn't ring till Friday. How'd Head Office know on
        Tuesday?" He folds it up small. "You get along. I want to think, and I don't like being watched."
    deed: befriended_Bulmer
    go: evening

  bulmer_eased:
    text:
      - >-
        It is not gout, as three doctors have told him. It is a piece of razor shell, and he has been walking
        on it since the old king's time. He holds it up to the light. He takes a step, and then another, like
        a man trying ice.
      - >-
        "I believe I'll go for a *stroll*," he says. "I shouldn't be surprised if you'd gone when I got back."
    deed: befriended_Bulmer
    go: evening

  bulmer_sits:
    text:
      - He sits down on the hatch, and an expression of great peace comes over him.
      - >-
        "That's me overpowered," he says. "You all saw. I couldn't get up now if I wanted." He eases off a
        slipper. "You've a nice straight way with you. Would you take the cloth off Duchess? She frets."
    deed: befriended_Bulmer
    go: evening

  palmed:
    text:
      - >-
        He goes through your pockets and finds lining. Behind him a small girl strolls down the gangplank, a
        good deal stouter than she came up it.
      - >-
        "Sorry to have troubled you," says Bulmer, and picks up his shovel. Tibby gives it all back
        afterwards, for a fee to be agreed.
    go: evening

  flattened:
    text: >-
      The deck comes up and hits you on the back. When the sky has stopped turning, Bulmer is putting his
      folded coat under your head.
    go: searched

  searched:
    # A branch takes the first step whose `if` holds. The last has none.
    branch:
      - if: has(herring)
        text:
          - >-
            He turns you round with one hand and finds the jar. He looks at the herring for a good while. Then
            he tips it out on the sand, where it flips, and flips, and stops, and he shovels lime on it.
          - >-
            Tibby gets to the rail just in time to see. "Was that it?" she says. "Was that the fish?" Bulmer
            does not try your other pocket.
        lose: herring
        go: evening
      - if: exhibits > 0
        text: >-
          He holds you up by the collar and removes every scrap of paper that you have. He writes you a
          receipt for *sundries*.
        lose: [trace, letter]
        go: evening
      - text: He searches you and finds nothing, which embarrasses you both.
        go: evening

  evening:
    title: Lighting-up time
    text:
      - >-
        By sunset the well is full of lime and the cart has gone. Catchpole climbs the mast and lights the
        lamp, to warn shipping. The beam goes round over miles of beet.
      - >-
        He offers you a bunk. You could sleep, and run for it at dawn, over bad ground, with whatever you are
        carrying. Or you could walk now, at your own pace, with the crabs out. That is how they get their two
        or three a year.
    choices:
      - say: Let Tibby hold the jar
        if: has(herring)
        once: true
        go: tibby_and_the_fish
      - say: Stay for supper first
        once: true
        go: supper
      - say: Doctor yourself out of the ship's medicine chest
        if: health < max_health
        once: true
        text: >-
          The bottles are numbered, and the book that said what the numbers meant has gone to light the stove.
        check: {attribute: insight, tags: [medicine], wounds: false}
        success: {text: Whatever it was is working., heal: 2}
        great: {text: You have not felt so well for years. Catchpole takes down the number., heal: 4}
        failure: {text: It is for polishing the bell.}
        botch: {text: It is for the rats., bruise: 1}
      - say: Sleep aboard and mend, and risk a spill in the morning
        go: bunk
      - say: Walk back in the dark, and risk your skin
        go: night_walk

  tibby_and_the_fish:
    text:
      - She holds it in both hands with her nose against the glass. It is a long time before she says anything.
      - >-
        "It doesn't stand up at all," she says. "It *flies*." And later: "How much of the water is there?
        Where it lives?"
      - >-
        You tell her. She looks at the ground, and then up, about as high as a church, and you watch her work
        out where her house is.
    deed: showed_Tibby_a_fish
    menu: evening

  supper:
    text:
      - >-
        Supper is served in a frame, to stop the plates sliding. Catchpole sways a little as he eats, from
        habit, and after a while you and Tibby are doing it too.
      - if: visited(crab_fight) and visited(fish)
        text: It is crab. He has got his ladle back, and uses it for everything.
      - >-
        "THE FLEET WENT OUT PAST ME," he says. "FORTY-THREE. I COUNTED THEM OUT AND I'VE TO COUNT THEM IN,
        THAT'S THE JOB. THE COMPANY OFFERED ME A COTTAGE." He points with his fork at a slate by the door. It
        has forty-three chalk strokes on it, and he has gone over them so often that they stand out from the
        slate. "ABEL LUDKIN WAS LAST. HE SAID, *KEEP IT BURNING, NOLL, WE SHAN'T BE LONG.* WELL, YOU CAN'T GO
        AND LIVE IN A COTTAGE AFTER THAT."
      - >-
        Tibby asks what he will do if they come. He has plainly never thought so far. "I'D HAVE TO MOVE THE
        GERANIUM," he says.
    menu: evening

  bunk:
    text: >-
      The bunk has a board along the side to stop you rolling out. Catchpole walks the deck all night, calling
      the hours, and at six he calls them into your ear.
    rest: true
    go: dawn_run

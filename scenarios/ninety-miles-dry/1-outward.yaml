scenes:
  # A hero who has played the mystery goes straight through, with nothing to decide.
  foreword:
    branch:
      - {if: did(cleared_Pud_Utting) or did(lost_the_inquest), go: yard}
      - go: spoiler_warning

  spoiler_warning:
    title: Before you begin
    text:
      - >-
        This is the third adventure of the campaign. It gives away the mystery of the second, *The Drowned
        Surveyor*, which {hero} has not played.
      - >-
        To find things out in their proper order, leave now and pick an earlier adventure. Giving up this one
        costs {hero} nothing.
    choices:
      - {say: Go on anyway, go: yard}

  yard:
    title: Dack's yard
    text:
      - >-
        The sea left Gannock thirty-one years ago, with forty-three boats on it. Since March the tide bell has
        rung nineteen times. Mrs Ludkin, the harbourmaster, has drawn the whole of the lifeboat fund and hired
        a land-yacht with it.
      - >-
        "The sea has not been abolished," she says. "It is somewhere. The Perpetual Company, which is selling
        the bottom of it for farms, sent a surveyor ninety miles east, and he came back and was killed. Go and
        look at what he looked at." She is studying the yacht's wheels. "If there should be boats. If there
        should be one called the *Second Thoughts*, with a patch in her mizzen. You might notice whether my
        husband has his oilskin on."
      - if: did(cleared_Pud_Utting)
        text: >-
          Pud Utting has driven in from Meantime to fill your casks for nothing. He has tied a ribbon on each.
      - >-
        The yacht is called *Maud*. Her owner, Keziah Dack, is the seventh Dack to hold a Gannock pilot's
        licence and the first who has never been afloat. She wears sea boots, and round her hat a cord in
        which her grandmother knotted up some winds. "Six days' water," she says. "Three out and three home,
        if nothing happens, and I've never known it not. Maud'll carry one thing more. Don't discuss weight in
        front of her."
    choices:
      - say: Ask Mrs Ludkin if there is any message
        once: true
        text: >-
          "His jersey is on his chair, where he left it. It has been aired." She opens her mouth again, and
          you wait, and so does Keziah. "That is all," she says.
      - say: Ask Keziah about the knotted cord round her hat
        once: true
        text: >-
          "That's a breeze, that's a fresh breeze, that's a thing she caught off the Ower Bank that she never
          liked to talk about." She tucks the end in. "Anyone can undo one. It's getting it to go where you're
          looking."
      - say: Look over the rigging, as one who knows
        if: knows(boats) or knows(metalwork) or knows(survival)
        once: true
        text: >-
          The rigging is perfect. But from the masthead you notice a dark stain under one of the casks, and
          come down, and find a hoop sprung, and put it right. Keziah watches with her head on one side.
          "That'd have been a day's drinking," she says. "Maud likes you. She doesn't show it."
        set: {water: water + 1}
      - say: Load a spare cask
        text: >-
          It is one more day's water. Maud settles on her springs with a remark. "She didn't mean it," Keziah
          tells her.
        set: {water: water + 1}
        go: setting_out
      - say: Load a harpoon, and Keziah's rum
        text: >-
          "There's things in the Deep that never heard the sea had gone," says Keziah. "The rum's for after.
          Or during."
        gain: [harpoon, rum]
        go: setting_out
      - say: Load a tarpaulin, for shade and dew
        text: It weighs as much as a calf, and you are the one who will be carrying it whenever Maud sticks.
        gain: tarpaulin
        go: setting_out

  setting_out:
    text:
      - >-
        Tibby Gotts, who is eleven, has been found in the sail locker and put ashore twice. She runs beside
        you as far as the harbour mouth, shouting that she will pay a penny for any fish, twopence alive.
      - >-
        Then the wind takes hold. Nobody has told you about this part. Maud lifts one wheel, and hums, and the
        beet rows flicker past too fast to count. Within the hour you are through Meantime, where four
        thousand people live on the sea bed. Then the fields give out, and the road with them, and it is soft
        sand and shoving until five o'clock, when there is a fence.
    go: boundary

  boundary:
    title: Mile 25. The Boundary
    text:
      - >-
        It runs north and south out of sight, five strands, with a notice every furlong: NOTHING BEYOND THIS
        POINT. BY ORDER. There is one gate, and a hut, and behind the hut an iron water tank on legs.
      - >-
        The keeper comes out in his braces. He has been here for six years and has taught himself the flute.
        He is very sorry, but nobody goes through without a Company pass, and if anybody tries he is to fire
        the beacon.
    choices:
      - say: Pass as the Company's new surveyor, and ask for water. He may fire the beacon
        check: {attribute: etiquette, difficulty: tricky, tags: [deception, ceremony], wounds: false}
        success:
          text: >-
            He knows you at once for a colleague, and gives you a day's water from the tank. He asks if you
            would mind, before you go, hearing a short piece.
          set: {water: water + 1}
          go: first_night
        failure:
          text: He asks, as one colleague to another, to see your theodolite.
          go: the_beacon
        botch:
          text: >-
            You give your name as Oakshott. He went to the funeral. In the scramble to leave, a cask goes over
            the side.
          set: {water: water - 1}
          go: the_beacon
      - say: Cut the wire at dusk. They will find it, and be waiting when you come back
        text: >-
          Five strands, five notes, each lower than the last. In the distance the flute stops, tries the
          phrase over, and keeps it.
        set: {expected: true}
        go: first_night
      - say: Hunt for the dead surveyor's way through, though it may waste a day
        check: {attribute: insight, difficulty: tricky, tags: [survival, investigation], wounds: false}
        success:
          text: >-
            Two sets of bootprints, exactly one surveyor's chain apart, lead to a gully where the posts stand
            on nothing. You unstep the mast and wheel Maud under.
          go: first_night
        great:
          text: >-
            Two sets of bootprints, exactly one surveyor's chain apart, lead under the wire by a gully. In the
            gully is a tin of water, labelled *Spare*.
          set: {water: water + 1}
          go: first_night
        failure:
          text: If he left any tracks, the wind has had them.
          go: the_long_way
        botch:
          text: >-
            You find a fine clear set of tracks, and follow them for three hours, and they are yours. The
            keeper has been watching from the tank.
          go: the_beacon
      - say: Ask what has happened to his low notes
        if: knows(metalwork) or knows(performance)
        check: {attribute: finesse, tags: [metalwork, performance]}
        success:
          text: >-
            It was a bent key. He plays a D for the first time in four years, and holds it, with his eyes
            shut, for as long as it takes to wheel a yacht through a gate.
          go: first_night
        failure:
          text: Now the high ones have gone too. He looks at the flute, and then he goes to find the matches.
          go: the_beacon

  the_beacon:
    text: >-
      The beacon goes up with a thump. "I really am sorry," the keeper calls. By the time that Maud is moving
      there are Company sails on the skyline.
    set: {expected: true}
    go: the_long_way

  the_long_way:
    text: >-
      You run north along the wire all night, and find the end of the fence at noon. It simply stops, with a
      notice. You have drunk a day's water to get to the other side of where you were.
    set: {water: water - 1}
    go: first_night

  first_night:
    call: camp
    then: the_fork

  the_fork:
    title: Mile 40. Two ways
    text:
      - >-
        Keziah has her grandfather's chart, which is all soundings. She steers by it faithfully, going round
        the shoals.
      - >-
        "Here's the Pans," she says. "Salt, dead flat. We'd be over by tea, if the wind holds and we don't go
        blind. Or here's the Wrack, that was the kelp beds. Slow, and there's pickers living in it. But if
        they're living, they're drinking."
    choices:
      - say: Cross the Pans, and trust to luck
        go: pans
      - say: Go through the Wrack, and deal with whoever lives there
        go: wrack

  pans:
    title: The Pans
    text: >-
      There is no horizon and Maud has no shadow. You black your cheeks with axle grease and tie a stocking
      over your eyes, and the light comes in through your teeth.
    # Chance picks one. A weight of 2 is twice as likely as the rest.
    random:
      - {weight: 2, go: becalmed}
      - go: mirage
      - go: thin_crust

  becalmed:
    text:
      - >-
        At noon the sail hangs down. Maud rolls on for a quarter of a mile, ticking, and stops. You can hear
        your own eyelids.
      - >-
        Keziah takes off her hat and looks at the knotted cord. "I've no gift," she says. "It skipped me. Last
        time I tried, I blew down a curate. You have a go, or else it's the tow rope."
    choices:
      - say: Undo a knot and look hard at the east. The wrong wind could cost two days
        check: {attribute: insight, tags: [magic]}
        success:
          text: >-
            It comes out of the cord smelling of rain, a fat wet westerly from before you were born. It is
            almost a drink.
          go: salt_camp
        great:
          text: >-
            It comes out of the cord with the rain still in it. Maud does eleven miles under a cloud of her
            own, and you catch a day's water in the sail.
          set: {water: water + 1}
          go: salt_camp
        botch:
          text: >-
            You have undone a bad one. When you can stand, Maud is on her side and two days' water is rolling
            away toward the edge of the world.
          bruise: 1
          set: {water: water - 2}
          go: salt_camp
        failure:
          text: You blink, and it comes out northerly.
          go: sweated
      - say: Get into the tow rope (a day's water)
        text: >-
          You count a thousand steps, and then another thousand, and drink at each. At sunset there is a
          coolness on the back of your neck, and Maud nudges you in the spine.
        set: {water: water - 1}
        go: salt_camp

  mirage:
    text:
      - >-
        In the afternoon you see the sea. It is about a mile off to the south, blue and crinkled, with a
        bathing machine. Keziah sees it too. She has put the tiller over without noticing, and there are tears
        cutting through the grease on her face.
      - >-
        "Just to wet her wheels," she says. "Just the once."
    # Under 2d6, strain weighs on Mind until the next rest. Pool ignores it.
    strain: 1
    choices:
      - say: Talk her out of it. If you cannot, she will chase it until dark
        check: {attribute: etiquette, tags: [empathy, persuasion], wounds: false}
        success:
          text: >-
            She listens. "And the real one," she says, "will it be that colour?" It will be grey, mostly, and
            will try to kill her. She wipes her nose and comes back on course.
          go: salt_camp
        failure:
          text: She agrees with every word, and holds her course for the bathing machine.
          go: sweated
      - say: Treat it as sunstroke, which it is. She is a bad patient
        check: {attribute: insight, tags: [medicine]}
        success:
          text: >-
            In a quarter of an hour the bathing machine has gone, and then the sea. She says that she felt
            better before, and comes back on course.
          go: salt_camp
        failure:
          text: She says that there is nothing wrong with her that a paddle will not put right.
          go: sweated
      - say: Take the tiller from her, though she will fight you for it
        text: She bites to the bone. Later on she apologises, to Maud.
        bruise: 2
        go: salt_camp
      - say: Let her go and see (a day's water)
        text: >-
          It keeps a mile ahead of her all afternoon. When it goes out she sits for a while with her boots
          hanging over the side, above the salt. "Thank you," she says. "I knew, really."
        set: {water: water - 1}
        go: salt_camp

  thin_crust:
    text:
      - >-
        The note of the wheels changes. Behind you, your three tracks are filling with something like black
        treacle, and ahead the salt has begun to bend.
      - >-
        "Don't stop!" Keziah screams. "Get out on the plank and keep her light!"
    check: {attribute: finesse, tags: [boats, athletics]}
    success:
      text: Maud goes across on two wheels, with the crust falling in behind her.
      go: salt_camp
    failure:
      text: You are a moment late on the plank, and one wheel goes through.
      go: sweated
    botch:
      text: You are a moment late on the plank, and then you are under it.
      bruise: 2
      go: sweated

  sweated:
    text: >-
      It ends with Maud bogged to the axles, miles off her course. You dig and haul for the rest of that day
      and all the next, with the salt working into every crack in your hands. It takes two days' water.
    set: {water: water - 2}
    go: salt_camp

  salt_camp:
    text:
      - >-
        On the far shore of the Pans is a cairn with a surveyor's flag on it. Under the top stone is a note.
        *Left 1 tin of water here for the return journey. If you need it more, please take it. Thank you. L.
        Oakshott.* The sand has drifted since, and the tin could be anywhere within fifty yards. You have
        until dark to find it.
      - if: did(warned_Meantime) and not did(caught_Gaze)
        text: >-
          Not far off stands a Company yacht with its sail in ribbons. Mr Gaze, who ran from Meantime in it,
          is sitting against the wheel, quite dry. He has dug a number of holes.
    check: {attribute: insight, difficulty: tricky, tags: [survival, perception], wounds: false}
    success:
      text: It is where a tidy man would put it, sixty-six feet due north, with a day's water in it.
      set: {water: water + 1}
      go: second_night
    great:
      text: >-
        It is sixty-six feet due north. Sixty-six feet beyond it is another, from Miss Thirkettle, who did not
        trust him to have left enough. That is two days' water.
      set: {water: water + 2}
      go: second_night
    failure:
      text: You dig until dark, and find a plate from an unknown navy.
      go: second_night

  wrack:
    title: The Wrack
    text:
      - >-
        The kelp fell where it stood and dried in black heaps, twenty feet high, that stink of iodine. You
        push Maud along the lanes between.
      - >-
        Toward evening you come on a hut made of rudders, with a sheet of glass sweating over a pit and a row
        of full bottles beside it. A man in a woman's fur coat is pointing a boathook at you, and so, in
        effect, is his dog.
      - >-
        "Everything that comes in the Wrack is wreck," he says. "That's law. I'll have the wheels."
    choices:
      - say: Sell him the news instead, if you can make it last
        text: >-
          He has spoken to nobody for four years. You let fall that there has been a development regarding the
          bishop.
        check: {attribute: etiquette, tags: [bargaining, performance], wounds: false}
        success:
          text: >-
            He pays for it in instalments, a bottle at a time, up to a day's water. By the end he is under the
            impression that there has been a war.
          set: {water: water + 1}
          go: pickers_tale
        failure:
          text: >-
            You come to the end of the bishop much too soon. He has had it all for nothing, and he whistles to
            the dog.
          go: robbed
        botch:
          text: It turns out that he *is* the bishop's brother, and he has the boathook the other way round.
          bruise: 1
          go: robbed
      - say: Offer to improve his still. He will not thank you for breaking it
        check: {attribute: insight, difficulty: hard, tags: [mechanisms, survival, metalwork]}
        success:
          text: >-
            The drip becomes a dribble. He watches it for some time, lowers the boathook, gives you two days'
            water, and asks if you are married.
          set: {water: water + 2}
          go: pickers_tale
        failure:
          text: The glass cracks from corner to corner. It was the only sheet in forty miles.
          go: robbed
        botch:
          text: >-
            The glass goes, and you go through it, and the dog has been waiting four years for somebody to be
            at that height.
          bruise: 2
          go: robbed
      - say: Trade him the rum
        if: has(rum)
        text: He smells the cork, and sits down on the ground. He gives you two days' water and forgets the wheels.
        lose: rum
        set: {water: water + 2}
        go: pickers_tale
      - say: Fight the pair of them for the bottles
        fight:
          foes: [picker, pickers_dog]
          difficulty:
            - {value: tricky, why: the length of the boathook}
            - {if: has(harpoon), value: hard, why: no room to throw}
        success:
          text: >-
            He takes it well. It is the law, he says; he is wreck now. You take two days' water, and leave him
            the rest.
          set: {water: water + 2}
          go: pickers_tale
        failure: robbed
        beaten: robbed

  robbed:
    text: >-
      It ends with the dog holding Keziah by the seat of the trousers while the man goes over Maud for
      valuables. He cannot get the wheels off. He settles for a day's water and Keziah's spare socks, and
      points out the road quite civilly.
    set: {water: water - 1}
    go: second_night

  pickers_tale:
    text: >-
      "You'll be going to see the Wives," he says. You ask what wives. "They come through, the first few
      years. Ones and twos, with a basket. I never saw one come back, and I never found one dead, and I find
      everything." He scratches the dog. "They'll not be pleased. And go over the Deep by daylight. There's a
      lodger."
    go: second_night

  second_night:
    call: camp
    then: the_deep

  the_deep:
    title: Mile 68. The Deep
    text:
      - >-
        The sea bed ends at a cliff and begins again two hundred yards off. At the bottom lies the last of the
        old sea that was too low to leave, boiled down by thirty-one summers to a purple syrup. Something has
        left a track along its shore, a yard wide, with no feet.
      - >-
        A telegraph cable, thick as your waist, sags across from side to side. There is also a way down and up
        again, past a spot where ferns are growing out of the rock. Ferns mean sweet water.
      - if: water <= 2
        text: >-
          Keziah raps the casks, and they boom. "We could get home from here," she says. "Just. I'm only
          saying it so it's been said."
    choices:
      - say: Run Maud along the cable on her rims, and risk two casks
        check: {attribute: finesse, difficulty: tricky, tags: [boats, mechanisms]}
        success:
          text: >-
            It works so well that you have time, in the middle, to wish that it would work faster. Far below,
            a length of the shore lifts its head and watches you over.
          go: third_night
        failure:
          text: >-
            Two thirds of the way over she begins, slowly, to turn upside down. You save the yacht and each
            other. Two days' water takes a long time to land.
          set: {water: water - 2}
          go: third_night
        botch:
          text: >-
            She turns upside down at once, without any of the usual warning. You save the yacht by being
            underneath it. Two days' water takes a long time to land.
          bruise: 2
          set: {water: water - 2}
          go: third_night
      - say: Rig a tackle, and swing her over in pieces (a day's water)
        if: water > 0
        text: You draw it in the sand first. It takes eleven trips, and there is only one bolt left over.
        set: {water: water - 1}
        go: third_night
      - say: Go down by the ferns, and chance whatever made the track
        go: the_spring
      - say: Turn back while you can
        if: water <= 2
        go: turned_back

  the_spring:
    text:
      - >-
        You lower Maud on her own halyard and climb down after. The spring is real, a cold thread the
        thickness of a bootlace, and you have the first cask half full when Keziah says, in a social voice,
        "Don't turn round quickly."
      - >-
        It was a conger once. It has had thirty-one years with nothing to eat but the other things that were
        trapped here, and it is the one that is left. It is blind, and crusted with salt, and it has come out
        of the brine as far as it needs to. It could certainly kill you.
    choices:
      - say: Stand between it and the casks
        fight:
          foes: [conger]
          tags: [animals]
          actions:
            - say: Shout for Keziah's hat, and undo a knot at it
              check: {attribute: insight, difficulty: hard, tags: [magic]}
              success: {text: 'It is a line squall, with hail in it.', foe_damage: 3}
              failure: {text: It is a light air from the south. It smells of wallflowers.}
              botch: {text: It goes where you were looking. You were looking at the knot., bruise: 2}
          events:
            - if: round == 2
              text: >-
                You have been watching the head. The rest of it has gone round behind your knees, and now it
                tightens. More is coming out of the brine, and in two rounds it will all be here.
              bruise: 1
            - if: round == 4
              text: Keziah hits it with the tiller, and drags you out of the coils by your collar.
              go: up_the_cliff
        success:
          text: >-
            It goes on biting for some time after it is dead, and you let it have a rock. You fill everything
            that will hold water, including Keziah's boots: three days' worth.
          set: {water: water + 3}
          go: third_night
        failure: up_the_cliff
      - say: It hunts by sound. Fill every cask in silence, within reach of it
        check: {attribute: finesse, difficulty: tricky, tags: [stealth]}
        success:
          text: >-
            There is not so much as a drip. The head passes over your shoulder, with about ninety teeth in it,
            and you come away with two days' water.
          set: {water: water + 2}
          go: third_night
        failure:
          text: A drop falls in the empty cask, and rings like a gong.
          go: bitten
        botch:
          text: You sneeze. It gets your hat at the first snap, and corrects its aim.
          bruise: 1
          go: bitten
      - say: Lead it off with thrown stones, for long enough to fill one cask
        check: {attribute: insight, tags: [animals, perception]}
        success:
          text: >-
            It goes off after something small and lame that is not there, yard after yard of it, and Keziah
            draws a day's water.
          set: {water: water + 1}
          go: third_night
        failure:
          text: It does not care about the stones. It has heard your arm.
          go: up_the_cliff
        botch:
          text: You hit it.
          go: bitten

  bitten:
    text: >-
      The conger is much quicker than it looks. It takes you by the thigh, shakes you once to see what you
      are, and loses its grip on account of Keziah hitting it with the tiller.
    damage: 3
    go: up_the_cliff

  up_the_cliff:
    text: >-
      You go up the far side faster than you came down, and haul Maud after you with the thing's chin resting
      on her stern. The half-filled cask stays at the bottom.
    go: third_night

  third_night:
    call: camp
    then: the_line

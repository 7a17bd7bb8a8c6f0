scenes:
  homeward:
    title: Ninety miles west
    text:
      - >-
        The Wives do not wave. When you look back from a mile off they have all turned round again, and are
        standing with their heads tipped up.
      - if: with_davy
        text: >-
          Davy sits in the bows with his back to the wave, looking at the sand. He asks when you will get to
          the part where the water starts again. Keziah tells him, as kindly as she can. He says, "Oh," and
          picks at the rail. A few miles later he asks whether his dog will know him, and Keziah says that
          there is something the matter with the forestay, and goes and stays with it for some time.
        else: >-
          Keziah has filled a medicine bottle from the face of the wave. It is only a green lump, but she
          keeps it inside her jersey, and every so often, when the ground drops, she holds it to her ear for
          the second or two that it sloshes.
      - You need {water_home} days' water, and you have {water}.
    branch:
      - if: water >= water_home
        text: >-
          You drink it at the proper rate, and for once nothing happens. Keziah says that she has never known
          it before, and does not care for it.
        set: {water: water - water_home}
        go: the_cordon
      - go: short_of_water

  short_of_water:
    text: >-
      At the edge of the Deep you both stop pretending. There is not enough. Keziah lays it out, ticking it
      off on cracked fingers. There is the biggest knot on her grandmother's cord, which would do it in a
      night or smash you to flinders. There is going without, which people have lived through, and others not.
      Or there is a Company patrol somewhere south, and you could light a fire.
    choices:
      - say: Undo the big knot, and risk the yacht
        check:
          attribute: insight
          difficulty: tricky
          tags: [magic, boats]
          bonus:
            - {if: knows(boats) or knows(magic), value: 1, why: you have a feel for it}
        success:
          text: >-
            It has a voice. Maud clears the Deep without touching the cable, and does forty miles with her
            wheels hardly turning, while Keziah, at the tiller, sings hymns with the wrong words. When it
            drops, you finish the water.
          set: {water: 0}
          go: the_cordon
        great:
          text: >-
            It has a voice, and it knows the way. Maud is set down within sight of the fence, with the water
            untouched, so long before you are looked for that whatever they were planning has not been got
            ready.
          set: {expected: false}
          go: the_cordon
        failure: wrecked
      - say: Give up your share, though it may kill you
        check:
          attribute: fortitude
          difficulty:
            - normal
            - {if: water_home - water == 2, value: tricky, why: two days short}
            - {if: water_home - water > 2, value: hard, why: three days short or more}
          tags: [endurance, survival]
        success:
          text: >-
            On the second day one of your buttons begins to give you advice, and on the third it turns out to
            have been good advice. The casks are dry, but there is the fence.
          set: {water: 0}
          go: the_cordon
        failure:
          text: >-
            You remember the second day as a long white hum. After that you do not remember, and it is Keziah
            who lights the fire.
          damage: 1 + water_home - water
          go: company_water
      - say: Share out what there is, and talk the miles away. If that fails, it is the fire
        text: You begin on the plot of a novel, and wonder what you will do when it runs out.
        check: {attribute: etiquette, difficulty: hard, tags: [leadership, performance], wounds: false}
        success:
          text: >-
            By the second day Keziah has got so interested in who the governess really is that she cannot bear
            to die without knowing. Nor can you. The water and the last chapter give out together, in sight of
            the fence.
          set: {water: 0}
          go: the_cordon
        failure:
          text: >-
            Your voice goes on the second morning. It turns out to have been the only thing holding anyone up.
          go: company_water
      - say: Light the fire, and take the Company's terms
        text: The patrol is there in three hours, with a cask and a pen.
        go: company_water

  wrecked:
    text:
      - >-
        It takes the mast out of her, and then it takes the rest. When it has gone by you are thirty miles
        nearer home, and Maud is spread over the last two of them.
      - >-
        Keziah goes about picking up pieces and putting them down again. In the end she keeps the tiller.
        There is nothing for it but to walk, and it may be too far.
    bruise: 1
    check: {attribute: fortitude, difficulty: tricky, tags: [endurance, resolve]}
    success:
      text: It is not quite too far. You go under the fence in the dark, on your elbows.
      go: on_foot
    failure:
      text: You get as far as the fence, and hang on it until somebody comes.
      damage: 2
      go: company_water

  the_cordon:
    title: The fence again
    text:
      - >-
        There are three yachts drawn up at the Boundary, and a table with a cloth on it. Captain Jex, who does
        for the Company what it does not minute, is sitting at the table beside a glass jug. There is ice in
        it.
      - >-
        "You'll be thirsty," he calls. "There's only a little thing to sign, to say that you saw nothing."
      - if: did(cleared_Pud_Utting)
        text: He knows you, and moves the jug a little nearer. "Have you done that sum yet?" he says.
      - if: expected
        text: >-
          He has had a week's notice of you, and has used it. There are men lying out on both flanks, with
          grapnels.
        else: >-
          He lays that table every day, for whoever may crawl in off the sand. Nobody has told him that you
          went out, and half his men are at their dinner.
      - Between the second yacht and the third is a gap about as wide as Maud. The wind is dead behind you.
    choices:
      - say: Go for the gap, and risk Maud
        check:
          attribute: finesse
          difficulty: &cordon
            - tricky
            - {if: expected, value: hard, why: they are ready for you}
          tags: [boats, evasion]
        success:
          text: You leave a stripe of varnish on each of them and take the tablecloth with you on the bowsprit.
          go: gannock
        failure:
          text: It is about four inches narrower than Maud.
          go: run_down
      - say: Ram them. It will be the end of Maud, and you will have to walk
        text: You look at Keziah. She pats the rail twice, and puts the helm over herself.
        check: {attribute: force, tags: [breaking, resolve]}
        success:
          text: >-
            Maud goes through all three, and there is nothing left at the Boundary that can sail. You pick
            Keziah out of the splinters, with the tiller still in her hand, and start west.
          go: on_foot
        great:
          text: >-
            Maud goes through all three, and comes out on the other side with somebody else's bowsprit and not
            a scratch. "She's always wanted to do that," says Keziah.
          go: gannock
        failure:
          text: Maud goes through the first yacht and stops in the second.
          go: run_down
      - say: Stagger up, raving, and be no threat. If he doubts you, there is no running
        if: not with_davy
        locked: He would only have to look at Davy.
        text: You have been to the moon, you have decided, and it is all pork.
        check: {attribute: etiquette, difficulty: *cordon, tags: [deception, performance], wounds: false}
        success:
          text: >-
            Jex listens for a minute, puts the cap on his pen, and has the gate opened. Nobody will believe a
            word you say. He has not allowed for Mrs Ludkin.
          go: gannock
        failure:
          text: >-
            "Very good," says Jex. "But a madman would have looked at the jug." They have the wheels off Maud
            before you have thought of an answer.
          go: company_water
      - say: Undo a knot at them. If it is the wrong one, it will hand you over
        check: {attribute: insight, difficulty: desperate, tags: [magic]}
        success:
          text: >-
            It is a waterspout, with no water to spout, and it makes do with the table. When Jex has got the
            cloth off his head you are a speck, and the jug has come down in Keziah's lap.
          go: gannock
        failure:
          text: It is a flat calm. Maud rolls up to the table, and stops beside the pen.
          go: company_water
      - say: Sheer off, and find a way round by night, on what water is left
        check:
          attribute: insight
          wounds: false
          difficulty: hard
          tags: [survival, stealth]
          bonus: {value: 'min(water, 2)', why: water to spare}
        success:
          text: >-
            There is an old channel to the south, too deep for fence posts, and Keziah takes Maud through it
            at two in the morning, calling the depths in a whisper.
          go: gannock
        failure:
          text: At dawn you are still on the wrong side of the wire, and there are three sails behind you.
          go: run_down

  run_down:
    text:
      - There is a grapnel in Maud's ribs, and men running up with axes.
      - >-
        "Go on!" says Keziah. "It's her they'll stop for. Go *on*," and she stands up on the wreck and starts
        laying about her with the tiller. It is twenty-five miles to Gannock, and they will be hunting you all
        the way.
    check: {attribute: fortitude, difficulty: tricky, tags: [stealth, endurance]}
    success:
      text: Twice they go by near enough to smell, and twice they go on.
      go: on_foot
    failure:
      text: They find you next day, three miles off, going in a circle.
      go: company_water

  gannock:
    title: Gannock
    text: >-
      You raise the church tower at dawn. Keziah brings Maud up the dry channel, leaving every buoy on its
      proper hand, and ties up at the quay. Mrs Ludkin is standing on the steps. She takes you up to the
      office, shuts the door and goes to the window.
    call: the_report
    then:
      text: >-
        Outside, Keziah takes the cord off her hat and puts it in your pocket. "I've touched it now," she
        says. "I shan't need Gran's."
      branch:
        - {if: with_davy, go: back_by_thursday}
        - go: landfall

  # Both ways home call this scene. A call need not return: `your_word` ends the story.
  the_report:
    branch:
      # With Davy on the quay, there is no secret to keep.
      - if: visited(the_promise) and not with_davy
        text: >-
          "Well?" she says. Your wrist is still cold where it went into the wave. Nine old women went thirsty
          for your word.
        choices:
          - {say: Break your oath and tell her, go: told}
          - {say: 'Keep it, and let the journey go for nothing', go: your_word}
      - go: told

  told:
    text:
      - She hears it with her back to you.
      - if: visited(the_promise)
        text: You swore that she never would. You find that you can see the man with the bucket quite clearly.
      - if: visited(aboard)
        text: You tell her that he was well, and had not got his oilskin on when you found him. "No," she says.
        else: You tell her that you saw the patch in the mizzen, and did not go up. "Quite right," she says, at last.
      - if: has_word
        text: >-
          She reads the leaf from the pocket book twice. "Let down slow," she says. "There was a key for that.
          The Company has it."
      - if: visited(abel_told)
        text: >-
          You give her the message about the fine old woman. "Idiot," she says, and has to sit down.
      - if: visited(davy_stays)
        text: >-
          You say that you had your hand on the Scarfe boy's sleeve. She says that his mother is never to
          know.
      - >-
        When you come to the lamp, and the two words, she asks whether anyone saw which window it came from.
        You say no. She nods, and you would swear that she is disappointed.
    deed: saw_the_Stand
    return: true

  back_by_thursday:
    title: Back by Thursday
    text:
      - >-
        You walk Davy out to the tea stall yourself. He has been told, and has said that he understands, and
        he goes straight past the old woman at the urn, looking for his mother.
      - >-
        She lets him. She lets him go all the way round the boat and come back. Then she says, "David Scarfe,
        look at the state of that jersey," and he turns round.
      - >-
        You go and study the horizon. It is, as it happens, a Thursday.
    deed: brought_Davy_home
    gain: wind_cord
    end: win

  landfall:
    title: A position
    text:
      - >-
        She takes down the great chart of the approaches, rules a line across it ninety miles out, and writes
        along the line, in her small clear hand, *The Sea*. Then she opens the register and, against each of
        forty-three boats, alters *Overdue* to *Sighted*.
      - >-
        It takes all morning. By the time that she has finished there is a queue down the stairs, all women,
        all quiet, each waiting to look at one word.
    gain: wind_cord
    end: win

  on_foot:
    title: On foot
    text:
      - >-
        You come into Gannock by night, on what is left of your feet, and get as far as the horse trough.
      - if: with_davy
        text: >-
          You have carried Davy for the last nine miles. His mother gets there before the doctor does, and
          nobody can make her put him down either.
      - When you wake, Mrs Ludkin is at the window of your room.
    call: the_report
    then:
      do: {if: with_davy, deed: brought_Davy_home}
      go: the_price_of_maud

  the_price_of_maud:
    title: The price of Maud
    text:
      - She rules a line on the chart, ninety miles out. It is known now, and cannot be made unknown.
      - >-
        Keziah comes to see you a week later, with the tiller under her arm. She does not blame you; she says
        so several times. She leaves her grandmother's cord on the blanket, having nothing to put a wind in.
        You hear her going down the stairs, telling the tiller to mind the turn.
      - >-
        The lifeboat fund is spent, so the Harbour Office cannot pay for the yacht. Mrs Ludkin does what she
        can. In the register of wrecks, which has had no entry for thirty-one years, she writes *Maud, pilot
        vessel, lost with honour*, and sends Keziah a copy.
    gain: wind_cord
    end: win

  your_word:
    title: Your word
    text:
      - >-
        "Sand," you say. "Ninety miles of it." Keziah, when she is asked, says that she was looking at the
        chart.
      - >-
        Mrs Ludkin has been lied to by experts, and you are not one. She waits a long time. Then she says that
        she supposes somebody asked you to say that, and that she hopes they are keeping well.
      - >-
        Nobody clever goes out to meddle. The man with the bucket gets it half an inch nearer the rail. At
        Meantime, in the way of it, they are adding a room to the school.
    end: loss

  company_water:
    title: The Company's water
    text:
      - >-
        It is the best water that you ever tasted. They let you have it a spoonful at a time, between clauses.
        You declare that you went some way east, had a touch of the sun, and saw nothing; and it is printed in
        the *Gannock Packet* with your signature in facsimile.
      - if: with_davy
        text: >-
          A boy found wandering with you, who gives a dead child's name, is placed in the Company's orphanage.
          It takes his mother until September to get him out.
      - >-
        Mrs Ludkin believes what you tell her in private. But she cannot enter it against your own oath, and
        on the chart the east stays blank. Some nights you wake with your hand held out flat in front of you,
        against something cold.
    end: loss

  turned_back:
    title: Sixty-eight miles
    text:
      - It is the right decision, and you both keep saying so. You get home on your knees, with the casks dry.
      - >-
        "Sixty-eight miles, and sand," says Mrs Ludkin. She writes it down. She says that she is glad you are
        alive, and it is true, and she shuts the empty cash box of the lifeboat fund.
      - >-
        What you do not put in the report is that on the last evening, from the edge of the Deep, when the
        light was going, there seemed to be a row of little yellow stars low down in the east. Keziah counted
        them. She made it forty-three.
    end: loss

  bones:
    title: A seamark
    text:
      - >-
        Keziah buries you with your head to the east, and sets up an oar. She takes a bearing on it, and marks
        it on her grandfather's chart, in ink, among the soundings.
      - >-
        It is the first new thing on that chart in fifty years. If the water ever comes back, there will be
        eleven fathoms over you, and pilots will call the place {hero}'s Patch, and tell their apprentices
        that it is good for plaice.
    end: death

  signed_on:
    title: Signed on
    text:
      - >-
        The rope is wet and alive, and pulls. You go aft along it to where the others are, and the days over
        the masthead run together into a grey flicker, and then into plain night.
      - if: with_davy
        text: Davy, seeing you stay, has gone back to his windlass.
      - >-
        Keziah waits for as long as the water lasts. She gets home, just, and tells what she saw, but she is
        known to talk to a yacht. The Company puts it about that you ran off with the lifeboat fund.
      - >-
        You know nothing of that. The man next to you has started to say something friendly, and you are
        looking forward to hearing what it is.
    end: loss

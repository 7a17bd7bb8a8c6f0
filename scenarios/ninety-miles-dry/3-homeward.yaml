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
          the part where the water starts again.
      - if: with_davy
        text: >-
          Keziah tells him, as kindly as she can. He says, "Oh," and picks at the rail. A few miles later he
          asks whether his dog will know him, and Keziah says that there is something the matter with the
          forestay, and goes and stays with it for some time.
      - if: not with_davy
        text: >-
          Keziah has filled a medicine bottle from the face of the wave. It is only a green lump, but she
          keeps it inside her jersey, and every so often, when the ground drops, she holds it to her ear for
          the second or two that it sloshes.
      - You need {water_home} days' water, and you have {water}.
    branch:
      - if: water >= water_home
        text: >-
          For once, nothing happens. Keziah says that she has never known it before, and does not care for it.
        go: the_cordon
      - go: short_of_water

  short_of_water:
    text: >-
      At the edge of the Deep you both stop pretending. There is not enough. Keziah lays it out, ticking it
      off on cracked fingers. There is Gran's big knot, which would do it in a night or smash you to flinders.
      There is going without, which people have lived through, and others not. Or there is a Company patrol
      somewhere south, and you could light a fire.
    choices:
      - say: Undo the big knot
        check:
          attribute: insight
          difficulty: tricky
          tags: [magic, boats]
          bonus:
            - {if: knows(boats) or knows(magic), value: 1, why: you have a feel for it}
        success:
          text: >-
            It has a voice. Maud clears the Deep without touching the cable, and you do forty miles lying on
            your face with your fingers through the planks, while Keziah, at the tiller, sings hymns with the
            wrong words.
          go: the_cordon
        failure: wrecked
      - say: Give the others your share, though it may kill you
        check:
          attribute: fortitude
          difficulty:
            - normal
            - {if: water_home - water == 2, value: tricky, why: two days short}
            - {if: water_home - water > 2, value: hard, why: three days short or more}
          tags: [endurance, survival]
        success:
          text: >-
            You suck a button. On the second day the button begins to give you advice, and on the third it
            turns out to have been good advice.
          go: the_cordon
        failure:
          text: >-
            You remember the second day as a long white hum. After that you do not remember, and it is Keziah
            who lights the fire.
          damage: 1 + water_home - water
          go: company_water
      - say: Talk everybody through it, a mile at a time
        check: {attribute: etiquette, difficulty: hard, tags: [leadership, performance]}
        success:
          text: >-
            You tell them the plot of a novel, and when it runs out you go on. Nobody can bear to die before
            they find out who the governess really is. Nor can you.
          go: the_cordon
        failure:
          text: >-
            Your voice goes on the second morning. It turns out to have been the only thing holding anyone up.
          go: company_water
      - say: Light the fire
        go: company_water

  wrecked:
    text:
      - >-
        It takes the mast out of her, and then it takes the rest. When it has gone by you are thirty miles
        nearer home, and Maud is spread over the last two of them.
      - >-
        Keziah goes about picking up pieces and putting them down again. In the end she keeps the tiller.
        There is nothing for it but to walk, and it may be too far.
    damage: bruise
    check: {attribute: fortitude, difficulty: tricky, tags: [endurance, resolve]}
    success: on_foot
    failure:
      text: You get as far as the fence, and hang on it, like washing, until somebody comes.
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
        "You'll be thirsty," he calls. "There's only a little thing to sign."
      - Between the second yacht and the third is a gap about as wide as Maud. The wind is dead behind you.
    choices:
      - say: Take the tiller and go for the gap
        check: {attribute: finesse, tags: [boats, evasion]}
        success:
          text: You leave a stripe of varnish on each of them and take the tablecloth with you on the bowsprit.
          go: gannock
        failure: run_down
      - say: Never mind the gap. Go through the fence
        check: {attribute: force, tags: [breaking, resolve]}
        success:
          text: >-
            You stand in the bows with the anchor and meet the wire halfway. It lets go for a mile in each
            direction, and wraps itself round Jex's yachts.
          go: gannock
        failure: run_down
      - say: Stagger up, raving, and be no threat to anyone
        check: {attribute: etiquette, tags: [deception, performance]}
        success:
          text: >-
            You tell Jex that you have been to the moon and it is all pork. He listens for a minute, puts the
            cap on his pen, and has the gate opened. Nobody will believe a word you say. He has not allowed
            for Mrs Ludkin.
          go: gannock
        failure: run_down
      - say: Remind him where the Company's writ stops
        check: {attribute: insight, tags: [lore, ceremony]}
        success:
          text: >-
            His own notices say that there is nothing beyond this point. You ask him, before his men, to state
            for the record where it is that you are forbidden to have been. He thinks it over, and almost
            smiles.
          go: gannock
        failure: run_down

  run_down:
    text:
      - It very nearly comes off. Then there is a grapnel in Maud's ribs and men running up with axes.
      - >-
        "Go on!" says Keziah. "It's her they'll stop for. Go *on*," and she stands up on the wreck and starts
        laying about her with the tiller. It is twenty-five miles to Gannock, and it will be dark in ten
        minutes.
    check: {attribute: fortitude, difficulty: tricky, tags: [stealth, endurance]}
    success: on_foot
    failure:
      text: They find you at sunrise, a mile off, going in a circle.
      go: company_water

  gannock:
    title: Gannock
    text:
      - >-
        You raise the church tower at dawn. Keziah brings Maud up the dry channel, leaving every buoy on its
        proper hand, and ties up at the quay. She takes the cord off her hat and puts it in your pocket. "I've
        touched it now," she says. "I shan't need Gran's."
      - Mrs Ludkin hears your report with her back to you.
      - if: has_word
        text: >-
          She reads the leaf from the pocket book twice. "Let down slow," she says. "There was a key for that.
          The Company has it."
      - if: visited(abel_told)
        text: >-
          You give her the message about the fine old woman. "Idiot," she says, and has to be given the chair.
      - >-
        When you come to the lamp, and the two words, she asks whether anyone saw which window it came from.
        You say no. She nods, and you would swear that she is disappointed.
    gain: wind_cord
    deed: saw_the_stand
    branch:
      - {if: with_davy, go: back_by_thursday}
      - go: landfall

  back_by_thursday:
    title: Back by Thursday
    text:
      - >-
        You walk him out to the tea stall yourself. He has been told, and has said that he understands, and he
        goes straight past the old woman at the urn, looking for his mother.
      - >-
        She lets him. She lets him go all the way round the boat and come back. Then she says, "David Scarfe,
        look at the state of that jersey," and he turns round.
      - >-
        You go and study the horizon. There is one boy in Gannock now who was born forty-three years ago, and
        the Company can put up what notices it likes. It is, as it happens, a Thursday.
    deed: brought_davy_home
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
    end: win

  on_foot:
    title: On foot
    text:
      - >-
        You come into Gannock by night, on what is left of your feet, and are found in the morning in the
        horse trough.
      - if: with_davy
        text: >-
          You have carried Davy for the last nine miles. His mother gets there before the doctor does, and
          nobody can make her put him down either.
      - >-
        Mrs Ludkin takes your report at the bedside and rules a line on the chart, ninety miles out. It is
        known now, and cannot be made unknown.
      - >-
        Keziah comes to see you a week later, with the tiller under her arm. She does not blame you; she says
        so several times. She leaves her grandmother's cord on the blanket, having nothing to put a wind in.
        You hear her going down the stairs, telling the tiller to mind the turn.
    gain: wind_cord
    deed: saw_the_stand
    branch:
      - {if: with_davy, deed: brought_davy_home, go: the_price_of_maud}
      - go: the_price_of_maud

  the_price_of_maud:
    text: >-
      The lifeboat fund is spent, so the Harbour Office cannot pay for the yacht. Mrs Ludkin does what she
      can. In the register of wrecks, which has had no entry for thirty-one years, she writes *Maud, pilot
      vessel, lost with honour*, and sends Keziah a copy.
    end: win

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
      - It is the right decision, and you both keep saying so. You get home with a cupful to spare.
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
      - >-
        Keziah waits for as long as the water lasts. She gets home, just, and tells what she saw, but she is
        known to talk to a yacht. The Company puts it about that you ran off with the lifeboat fund.
      - >-
        You know nothing of that. The man next to you has started to say something friendly, and you are
        looking forward to hearing what it is.
    end: loss

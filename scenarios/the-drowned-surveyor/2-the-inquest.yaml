scenes:
  on_the_stairs:
    title: A word on the stairs
    text:
      - >-
        Captain Jex, the Company's man, is waiting on the landing below the hall, where there is only room for
        one and a half.
      - >-
        "You've been busy," he says. "I'll save you some trouble. I don't know who did it. It wasn't us, and I
        don't suppose it was the boy. But it was done with something that doesn't exist, so it has to have
        been done with something else, and he's what there is." He takes a fleck of something off your lapel.
        "He'd be no trouble, you know. They give them a good breakfast. Whereas if you go in there and say
        what I think you've got, you'll be taking the roof off four thousand people to keep the rain off one.
        I only ask whether you've done the sum."
    choices:
      - say: Say that you were never any good at sums
        text: >-
          "No," says Jex. "It's generally that." He stands aside.
        go: inquest
      - say: Ask what the Company would do if it were true
        text:
          - >-
            "If what were?"
          - >-
            You say it. It is the first time that anyone has, and on the stairs below you a man takes his pipe
            out of his mouth.
          - >-
            "The Company would meet its obligations," says Jex, "as defined." He seems to find that funny, in
            so far as he finds anything. "You should read a policy some time. Start at nineteen."
        go: inquest
      - say: Go through him
        check: {attribute: force, difficulty: tricky, tags: [intimidation]}
        success:
          text: >-
            He has to go up three steps backwards, and the whole staircase sees it. It does not alter the
            evidence, but you hear it being passed down into the street, and growing.
          go: inquest
        failure:
          text: >-
            He does something small and quick with his thumb, under your ribs, and then holds you up by the
            arm until you can see again. "Mind the step," he says.
          damage: bruise
          go: inquest

  inquest:
    title: The inquest
    text:
      - >-
        The hall is over the Land Office, and all Meantime is in it or on the stairs. The jury are twelve beet
        farmers. Mr Gaze has lent his own armchair for the foreman. Pud sits between two guards, and waves to
        you.
      - >-
        Captain Jex takes four minutes. A quarrel, a water cart, a confession, string. He does not raise his
        voice, and you can see the jury liking it, because it is a story with no sea in it.
      - >-
        "Coroner's officer," says Mrs Utting. "Anything?"
      - if: saw_lungs
        text: You can tell them what was in his chest, and about the line round his head.
      - if: has(drip)
        text: You have a foot of the murder weapon in your pocket.
      - if: knows_sample
        text: Miss Thirkettle has come, and is sitting very straight in her best hat.
      - if: how == 0
        text: As to how the man died, you have nothing to show them whatever.
    choices:
      - say: Take the jury through it, one fact at a time
        # `&case` names this check. The next two choices merge it with `<<` and change what differs.
        check: &case
          attribute: insight
          difficulty: hard
          tags: [investigation, lore]
          bonus:
            - {if: how == 1, value: 1, why: one piece of evidence}
            - {if: how == 2, value: 2, why: two pieces of evidence}
            - {if: how == 3, value: 3, why: the whole story}
        success:
          text: >-
            You go slowly, and let them get there a step ahead of you. A pillow made of sea that has stopped.
            A few seconds, in the night, when it goes on again, and a sleeping man's head sinks in. Then it
            stops.
          go: jury_turns
        failure: jury_unmoved
      - say: Ask them whether they know Pud Utting or not
        check:
          <<: *case
          attribute: etiquette
          tags: [persuasion, performance]
        success:
          text: >-
            You ask who has seen him get down to move a beetle out of the road. Nine of the jury put their
            hands up. After that they are ready to hear about a pillow made of stopped sea, and what it did in
            the few seconds when it went on again.
          go: jury_turns
        failure: jury_unmoved
      - say: Hand Jex a piece of string, and tell him to bolt that door
        check:
          <<: *case
          attribute: force
          tags: [intimidation, leadership]
        success:
          text: >-
            You stand over him while he tries. By the sixth attempt people are calling out suggestions. When
            they have finished laughing you tell them about the stopped sea, and the pillow, and they find
            that they have nowhere else to go.
          go: jury_turns
        failure: jury_unmoved

  jury_turns:
    text:
      - >-
        The foreman has gone the colour of lard. "He'd have woke," he says. "With it set round him. He'd have
        been awake." Nobody answers.
      - >-
        They find that Pud did not do it without leaving their seats. Mrs Utting comes over under cover of the
        noise.
      - >-
        "That'll do," she says. "Call it misadventure. Foreign curio, slept on it, nobody's fault. They can
        forget that by harvest. Say *murder* and they'll have to ask what it was worth killing him to hide,
        and I'll have four thousand people with no beet in and nowhere to go. And if you name the wrong one,
        God help you."
    choices:
      - say: Ask her what she would do, if it were not her son
        once: true
        text:
          - >-
            "Ask me something I can answer." But she stands there, working her jaw.
          - >-
            "I came out here with a handcart," she says. "Nineteen, father Overdue, and nobody ashore would
            let me a room. There was a cod's skull where my kitchen is. I've put eleven hundred loads of muck
            on that land. I know it's borrowed. I've always known; you can't dig a row without turning up a
            shell. I just thought that whoever lent it had died."
      - say: Call it misadventure, and let her take him home
        go: misadventure
      - say: Call it murder, and name the murderer
        go: name_them

  name_them:
    text:
      - >-
        You say the word, and the hall goes quiet from the front to the back. Mrs Blyth has her hand at her
        throat. Miss Thirkettle has shut her eyes. Mr Gaze is wiping his fingers, and Captain Jex is looking
        at you with real interest.
      - >-
        "Who?" says the foreman.
    # The player types a name. Case, spacing and end punctuation do not matter.
    ask:
      - answer: [Gaze, Mr Gaze, Mr. Gaze, the agent, the land agent, land agent, Land Office, the Land Office]
        go: gaze_accused
      - answer: [Blyth, Mrs Blyth, Mrs. Blyth, the landlady, landlady]
        set: {accused: Mrs Blyth}
        go: wrong_name
      - answer: [Thirkettle, Miss Thirkettle, the assistant, assistant]
        set: {accused: Miss Thirkettle}
        go: wrong_name
      - answer: [Jex, Captain Jex, the captain, Sleath, Mr Sleath, the Company]
        text: >-
          "I was in Gannock on Monday, dining with Mr Sleath and the bishop," says Jex. "And the Company had
          bought the man's notebooks and was about to buy the man. We are never wasteful." It is so plainly
          true that somebody apologises.
        go: last_chance
    otherwise:
      text: >-
        The foreman looks round the hall, and then at you. "I don't think we've got one of those who could
        have done it," he says.
      go: last_chance

  last_chance:
    text: >-
      They are beginning to feel for their hats. You have perhaps one more sentence before this becomes a
      funny story.
    choices:
      - say: Point at Mrs Blyth
        set: {accused: Mrs Blyth}
        go: wrong_name
      - say: Point at Mr Gaze
        go: gaze_accused
      - say: Point at Miss Thirkettle
        set: {accused: Miss Thirkettle}
        go: wrong_name
      - say: Withdraw the word
        go: misadventure

  gaze_accused:
    title: Mr Gaze
    text:
      - Mr Gaze laughs, and looks about for someone to laugh with.
      - if: has(pillowslip)
        text: >-
          You hold up the pillowslip. L.O., you say. But Lemuel Oakshott owned one shirt. You ask someone to
          step downstairs and bring up a towel from the Land Office.
      - if: has(circular)
        text: You read out the circular, which goes to agents only, and show them where the pencil went through.
      - if: knows_lecture
        text: >-
          You ask who lets this hall, and so who had read the form, and what two hundred low plots would have
          fetched on Saturday morning.
      - if: who == 0
        text: You wait for him to break down. It comes to you that you have nothing on him except his manner.
      - >-
        "My dear friend," he says, "I have sold every person in this room their home. Are they to think that I
        am a *liar*?"
    choices:
      - say: Keep at him until he contradicts himself
        check: &proof
          attribute: insight
          difficulty: tricky
          tags: [investigation]
          bonus:
            - {if: who == 1, value: 1, why: something against him}
            - {if: who >= 2, value: 3, why: a chain of proof}
        success:
          text:
            - >-
              You go round it four times, a little faster each time. On the fifth you say that it was a wicked
              waste, to use the whole specimen on one pillow.
            - >-
              "But I only used half," says Mr Gaze, who cannot bear to be thought extravagant.
          go: gaze_bolts
        failure: gaze_smiles
      - say: Tell him what is in the cushion behind his head
        text: >-
          You glance at the clock. You mention that you found some of the stuff left over, that he has been
          leaning on it for an hour, and that it is due to go on again about now.
        check:
          <<: *proof
          attribute: etiquette
          tags: [deception, intimidation]
        success:
          text: >-
            He is out of the chair before you have finished. "It can't be, there's none due till Sunday week,"
            he says, "and the other half's locked in the cellar."
          go: gaze_bolts
        failure: gaze_smiles

  gaze_smiles:
    text:
      - >-
        He is hurt, and patient, and forgives you. The jury have all got mortgages with him. They confer, and
        ask whether they might have misadventure after all.
      - As the hall empties he presses your hand. His is wet.
    go: misadventure

  gaze_bolts:
    text:
      - >-
        He listens to it go round the hall. Then he is through the little door behind the platform, and you
        hear his feet going down two flights, and a bolt.
      - >-
        "Cellar," says Mrs Utting. "There's a coal hole. If he gets to the yacht he's gone." She catches your
        sleeve. "Half, he said. Mind what you put your face in. That's killed one man."
    choices:
      - say: Go down after him, and risk it
        go: cellar
      - say: Run round to the coal hole
        check: {attribute: finesse, difficulty: tricky, tags: [athletics]}
        success:
          text: He has got his head and one arm out when you arrive. You sit on the lid.
          go: caught
        failure:
          text: There are four thousand people on the stairs.
          go: got_away
      - say: Let him run
        go: got_away

  cellar:
    title: The cellar
    text:
      - >-
        The bolt gives at the second kick. At the bottom of the steps is a lamp, and next to it, on a
        butcher's tray, a block of green sea with a spade mark down one side. The light goes through it and
        wavers on the walls.
      - Mr Gaze has the spade. "I put my *own money* in," he says. "Nobody ever considers that."
    choices:
      - say: Ask him why
        once: true
        text: >-
          "He was going to put it on a *table*," says Mr Gaze. "With a *pointer*. I only wanted until
          midsummer; I'd have sold by then, and he could have told whom he liked. I went to see him. I offered
          him a corner plot." The spade is wandering about in the air. "And then it was just sitting here, and
          the circular came, and I thought, it isn't as if I'd be *doing* anything. I'd be in bed. It would be
          the sea."
      - say: Take the spade away from him, if he does not brain you first
        fight: {foes: [gaze]}
        success: caught
        failure:
          text: You get a pillar between you, and he is up the coal chute and gone.
          go: got_away
      - say: Tell him quietly that it is over
        contest: {attribute: etiquette, against: gaze, needs: 2, tags: [persuasion, empathy]}
        success:
          text: >-
            "I haven't slept," he says. "I can't seem to fancy a pillow." He gives you the spade, handle
            first.
          go: caught
        failure: shoved
      - say: Kick the tray under his feet
        check: {attribute: finesse, tags: [evasion, combat]}
        success:
          text: It is the slipperiest thing in the world. He lands on the back of his head.
          go: caught
        failure: shoved

  shoved:
    text: >-
      He drops the spade and runs at you, and you go over the tray with his weight on your neck. It is like
      being pushed into cold putty. It goes up your nose. It closes, slowly, over your ears, and you hear his
      feet going away up the coal.
    check: {attribute: fortitude, tags: [endurance, resolve]}
    success:
      text: You do not try to breathe. You get your knees under you and pull your head out with a long kiss.
      damage: bruise
      go: got_away
    failure:
      text: >-
        You try to breathe. Somewhere far off, somebody in a man's boots is coming down the steps, and it is a
        question of how fast.
      damage: 3
      go: got_away

scenes:
  on_the_stairs:
    title: A word on the stairs
    text:
      - >-
        Captain Jex, neat and grey, is waiting on the landing below the hall, where there is only room for
        one.
      - >-
        "You've been busy," he says. "I'll save you some trouble. I don't know who did it. It wasn't us, and I
        don't suppose it was the boy. But it was done with something that doesn't exist, so it has to have
        been done with something else, and he's what there is." He takes a fleck of something off your lapel.
        "He'd be no trouble, you know. They give them a good breakfast. Whereas if you go in there and give it
        a name, you'll be taking the roof off four thousand people to keep the rain off one. I only ask
        whether you've done the sum."
    choices:
      - say: Say that you were never any good at sums
        text: >-
          "No," says Jex. "It's generally that." He stands aside.
        go: inquest
      - say: Ask what the Company would do if the sea came back
        once: true
        text: >-
          On the stairs below you a man takes his pipe out of his mouth. "It would meet its obligations," says
          Jex, "as defined. You should read a policy some time. Start at nineteen."
      - say: Go through him, with the town watching. He looks as if he could hurt you
        check: {attribute: force, difficulty: tricky, tags: [intimidation, combat]}
        success:
          text: >-
            He has to go up three steps backwards, and the whole staircase sees it. You hear it being passed
            down into the street, and growing.
          set: {goodwill: goodwill + 1}
          go: inquest
        great:
          text: >-
            He sits down on the stairs. It is only for a moment, but nobody in Meantime has ever seen the top
            of his head, and by the time the news reaches the street you have thrown him out of a window.
          set: {goodwill: goodwill + 2}
          go: inquest
        failure:
          text: >-
            He does something small and quick with his thumb, under your ribs, and then holds you up by the
            arm until you can see again. "Mind the step," he says.
          bruise: 2
          go: inquest
        botch:
          text: You do not see what he does. You go down the stairs by way of most of the jury's wives.
          bruise: 3
          set: {goodwill: goodwill - 1}
          go: inquest

  inquest:
    title: The inquest
    text:
      - >-
        The hall is over the Land Office, and all Meantime is in it or on the stairs. The jury are twelve beet
        farmers. In the front row are Mrs Blyth, the dead man's landlady; Miss Thirkettle, his assistant; and
        Mr Gaze, the land agent, who has had his own armchair carried up. Pud sits between two guards, and
        waves to everybody.
      - >-
        Captain Jex takes four minutes. There was a quarrel, there is a water cart, and he has a confession.
        As for the door, the boy bolted it behind him with a piece of string. He does not raise his voice, and
        you can see the jury liking it, because it is a story with no sea in it.
      - >-
        "Coroner's officer," says Mrs Utting. "Anything?"
      - if: saw_lungs
        text: You can tell them what was in his chest, and about the line round his head.
      - if: has(drip)
        text: You have a foot of the murder weapon in your pocket.
      - if: knows_sample
        text: Miss Thirkettle meets your eye. She will tell them what he brought home, if she is asked.
      - if: how == 0
        text: As to how the man died, you have nothing to show them whatever.
    choices:
      - say: Show them how he died, though it is the last thing that they want to know
        if: how > 0
        locked: You have not found out.
        check:
          attribute: insight
          wounds: false
          difficulty: desperate
          tags: [investigation, lore]
          bonus: {value: how + 1, why: the evidence}
        success:
          text: You can see them getting there, one after another, a step ahead of you.
          go: jury_turns
        failure:
          text: >-
            It goes well until you come to the sea. Then you watch twelve faces shut, one after another. Each
            of them has forty acres, and if you are right he has forty acres of nothing.
          go: jury_unmoved
        botch:
          text: You say *when the sea comes back*. You had meant to lead up to it. Somebody throws a beet.
          bruise: 1
          set: {goodwill: 0}
          go: jury_unmoved
      - say: Leave the sea out of it, and plead for Pud. The killer will go free
        check:
          attribute: etiquette
          wounds: false
          difficulty: desperate
          tags: [persuasion, performance]
          bonus: &town {value: goodwill, why: the town's goodwill}
        success:
          text: >-
            It turns out that nine of the jury have seen him get down to move a beetle out of the road. They
            look at their hands. The foreman asks if there is a word for when it is nobody's fault.
          go: misadventure
        failure:
          text: >-
            "We're all fond of him," says the foreman. "But if it wasn't Pud, what was it?" You have left
            yourself nothing to say.
          go: jury_unmoved
      - say: Stand over Jex until he bolts a door with string. His guards have cudgels
        text: >-
          You hand him a length of string and show him the door of the hall. If Pud could do it, you say, he
          can.
        # `*town` repeats the value that `&town` named above.
        check: {attribute: force, difficulty: desperate, tags: [intimidation, leadership], bonus: *town}
        success:
          text: By the sixth attempt people are calling out suggestions. By the tenth there is no case left.
          branch:
            - if: how >= 2
              text: Into the hole where it was, you put what you have found.
              go: jury_turns
            - go: misadventure
        failure:
          text: He nods to the guards, and you hear the rest from the bottom of the stairs.
          bruise: 2
          go: jury_unmoved

  jury_turns:
    text:
      - if: not has(drip) and not knows_sample
        text: >-
          Salt water, with an edge to it, in a room with nothing to hold water. There is only one way to add
          that up.
      - >-
        It was the sea: a piece of it, that had stopped. For a few seconds in the night it went on again, and
        a sleeping man's head sank in. Then it stopped.
      - if: has(pillowslip)
        text: You tell them about the pillow that was left on the step.
        else: >-
          "The *pillow*," says Mrs Blyth, out loud. "It was left on the step. From a well-wisher. I put it on
          the bed myself."
      - >-
        The foreman has taken hold of the rail. "He'd have woke," he says. "With it set round him. He'd have
        been awake." Nobody answers.
      - >-
        Without leaving their seats, they find that Pud did not do it. Mrs Utting comes over under cover of
        the noise.
      - >-
        "That'll do," she says. "Call it misadventure. Foreign curio, slept on it, nobody's fault. They can
        forget that by harvest. Say *murder* and they'll have to ask what it was worth killing him to hide,
        and I'll have four thousand people with no beet in and nowhere to go. And name one you can't prove,
        they'll go back to Pud."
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
      - say: Call it murder, and stake Pud's neck on proving it
        go: name_them

  name_them:
    text:
      - >-
        You say the word, and the hall goes quiet from the front to the back. Mrs Blyth has her hand at her
        throat. Miss Thirkettle has shut her eyes. Mr Gaze is wiping his fingers, and Captain Jex is looking
        at you with real interest.
      - >-
        "Who?" says the foreman. "Give us a name."
    # The player types what they like. `mentions` finds a name anywhere in it, so "It was Mr Gaze" will do.
    ask:
      - mentions: [Gaze, agent, Land Office, auctioneer]
        go: gaze_accused
      - mentions: [Blyth, landlady]
        set: {accused: Mrs Blyth}
        go: wrong_name
      - mentions: [Thirkettle, assistant]
        set: {accused: Miss Thirkettle}
        go: wrong_name
      # These two have no way on, so the question is asked again. Said twice, they fall to `otherwise`.
      # They take a whole `answer`, or else "Gaze did it, and not Pud" would name two people.
      - answer: [Pud, Pud Utting, Perrin, Utting, Mrs Utting, the reeve, It was Pud, Pud did it]
        once: true
        text: >-
          "Try again," says Mrs Utting.
      - answer:
          [Jex, Captain Jex, the captain, Sleath, Mr Sleath, the Company, Company, It was Jex, Jex did it,
           It was Captain Jex, Captain Jex did it, It was the Company, It was Sleath, It was Mr Sleath]
        once: true
        text: >-
          "I was in Gannock on Monday, dining with Mr Sleath and the bishop," says Jex. "And the Company had
          bought the man's notebooks and was about to buy the man. We are never wasteful." It is so plainly
          true that somebody apologises. "Who else?" says the foreman.
    otherwise:
      text: >-
        The foreman looks round the hall, and then at you. "That won't do," he says.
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
        text: You say that you meant *misadventure*. The whole hall breathes out.
        go: misadventure

  gaze_accused:
    title: Mr Gaze
    text:
      - Mr Gaze laughs, and looks about for someone to laugh with.
      - if: has(pillowslip)
        text: >-
          You hold up the pillowslip. L.O., you say. But Lemuel Oakshott owned one shirt, and you are all
          sitting on top of the Land Office. You send a boy downstairs for any piece of its linen. He comes
          back with a towel, and it has the same two letters in the same red cotton.
      - if: has(circular)
        text: You read out the circular, which goes to agents only, and show them where the pencil went through.
      - if: knows_lecture
        text: >-
          You ask who lets this hall, and so who had read the form, and knew what Oakshott meant to tell the
          town on Friday. You ask what land would have fetched on Saturday.
      - if: who == 0
        text: You wait for him to break down. It comes to you that you have nothing on him except his manner.
      - >-
        "My dear friend," he says, "I have sold every person in this room their home. Are they to think that I
        am a *liar*?"
    choices:
      - say: Keep at him until he contradicts himself
        # The next choice merges this check with `<<`, and changes what differs.
        check: &proof
          attribute: insight
          wounds: false
          difficulty:
            - tricky
            - {if: gaze_warned, value: desperate, why: he has rehearsed}
          tags: [investigation]
          bonus: {value: who, why: what you have on him}
        success:
          text:
            - >-
              He holds out for four rounds of it, a little pinker each time. On the fifth it is being said on
              all sides that it was a wicked waste, to use up the only piece of sea in the county on one
              pillow.
            - >-
              "But I only used half," says Mr Gaze, who cannot bear to be thought extravagant.
          go: gaze_bolts
        failure: gaze_smiles
      - say: Tell him a lie about the cushion behind his head, which he cannot have rehearsed
        if: has(circular)
        locked: You would need to know what he knows.
        text: >-
          You glance at the clock. You mention that you found some of the stuff left over, that he has been
          leaning on it for an hour, and that it is due to go on again about now.
        check:
          <<: *proof
          attribute: etiquette
          tags: [deception, intimidation]
          difficulty: tricky
        success:
          text: >-
            He is out of the chair before you have finished. "It can't be, there's none due till Sunday week,"
            he says, "and the other half's locked in the cellar."
          go: gaze_bolts
        failure: gaze_smiles

  gaze_smiles:
    text:
      - >-
        He is hurt, and patient, and forgives you. The jury have all got mortgages with him.
      - >-
        "Then we are agreed that it was murder," says Jex, "and that it was not Mr Gaze. I believe that leaves
        us where we began." Mrs Utting does not look at you.
    go: jury_unmoved

  gaze_bolts:
    text:
      - >-
        He listens to it go round the hall. Then he is through the little door behind the platform, and you
        hear his feet going down two flights, and a bolt.
      - >-
        "Cellar," says Mrs Utting. "There's a coal hole. If he gets to the yacht he's gone." She catches your
        sleeve. "Half, he said. Mind what you put your face in. That's killed one man."
    choices:
      - say: Go down after him, and risk your life
        go: cellar
      - say: Run round to the coal hole, and risk losing him
        check: {attribute: finesse, difficulty: hard, tags: [athletics]}
        success:
          text: >-
            He has got his head and one arm out when you arrive, and that is as much of him as ever does get
            out.
          go: wilful_murder
        failure:
          text: Half the town is on the stairs, and you are still saying *excuse me* when you hear the lid.
          go: gone_east
      - say: Let him run
        go: gone_east

  cellar:
    title: The cellar
    text:
      - >-
        The bolt gives at the second kick. At the bottom of the steps is a lamp, and next to it, on a
        butcher's tray, a block of green sea with a spade mark down one side. The light goes through it and
        wavers on the walls.
      - >-
        Mr Gaze has the spade. "I put my *own money* in," he says. "Nobody ever considers that."
    choices:
      - say: Ask him why
        once: true
        text: >-
          "He was going to give a *lecture*," says Mr Gaze. "With that on a table, and a *pointer*. I only
          wanted until midsummer; I'd have sold my plots by then, and he could have told whom he liked. I went
          to see him. I offered him a corner plot." The spade is wandering about in the air. "And then his
          assistant handed it in at my hatch, and Head Office sent round the times when it would run, and I
          thought, it isn't as if I'd be *doing* anything. I'd be in bed. It would be the sea."
      - say: Take the spade away from him, if he does not brain you first
        fight:
          foes: [gaze]
          actions:
            - say: Go for the spade where it joins the handle
              if: knows(metalwork) or knows(breaking)
              check: {attribute: force, tags: [metalwork, combat]}
              success: {text: It is Company issue. A piece comes off and hits him., foe_damage: 2}
              failure: {text: It holds.}
            - say: Tell the sea on the tray that it may go on now
              check: {attribute: insight, difficulty: hard, tags: [magic], wounds: false}
              success: {text: It gets up off the tray and hits him with the whole of November., foe_damage: 3}
              failure: {text: It does not take orders from you., strain: 1}
              botch: {text: It goes on in your direction., damage: 2}
          events:
            - if: round == 2
              text: >-
                The ground drops, like a missed stair. For one second the block is water, round your ankles,
                and then it is not. He gets in a good one while you are pulling your feet out, and starts
                backing up the coal. In two more rounds he will be at the lid.
              bruise: 1
            - if: round == 4
              text: He throws the spade at you, and goes up the chute like a pink ferret.
              go: gone_east
        success:
          text: >-
            The spade sticks in a joist. He hangs on to the handle for a moment. Then he sits down in the coal
            and asks you to mind his cuffs.
          go: wilful_murder
        failure:
          text: You get a pillar between you, and he is up the coal chute and gone.
          go: gone_east
      - say: Walk up to him, past the tray, and tell him that it is over
        contest: {attribute: etiquette, against: gaze, needs: 2, tags: [persuasion, empathy], wounds: false}
        success:
          text: >-
            "I haven't slept," he says. "I can't seem to fancy a pillow." He gives you the spade, handle
            first.
          go: wilful_murder
        failure: shoved
      - say: Kick the tray under his feet. Miss, and you are bent over it
        check: {attribute: finesse, tags: [evasion, combat]}
        success:
          text: It is the slipperiest thing in the world. He lands on the back of his head.
          go: wilful_murder
        failure: shoved

  shoved:
    text: >-
      He drops the spade and runs at you, and you go over the tray with his weight on your neck. It is cold
      and thick. It goes up your nose. It closes, slowly, over your ears, and you hear his feet going away up
      the coal. You have one breath to get out on.
    check: {attribute: fortitude, tags: [endurance, resolve]}
    success:
      text: Your head comes out, with a sound like a boot from a bog.
      bruise: 1
      go: gone_east
    great:
      text: >-
        Your head comes out so suddenly that it catches him under the coat tails, halfway up the coal. He
        comes down again with about a ton of it.
      go: wilful_murder
    failure:
      text: >-
        You try to breathe. Somewhere far off, somebody in a man's boots is coming down the steps, and it is a
        question of how fast.
      damage: 4
      go: gone_east

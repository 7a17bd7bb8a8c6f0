scenes:
  first_watch:
    title: Nine o'clock. The ram
    text:
      - >-
        They have brought the mainmast of some old wreck, slung between two teams of oxen, with an anvil
        lashed to the end. It comes up the causeway at a walk, with a man in front to show it the way. The
        first blow brings down soot, plaster and a stuffed tern.
      - >-
        "That door's good for about three of those," says Keziah.
    choices:
      - say: Drop out and fight the two men on the ropes, and win the mast for yourself
        fight:
          foes: [navvy, ganger]
          difficulty: {value: tricky, why: the oxen}
        success:
          text: >-
            You slip the traces, and the oxen go home through the Company's reserves. Pud fishes you in by the
            collar, and then the mast, and sets it against the door as a prop.
          set: {door: door + 1}
          go: lull
        failure:
          text: You get back in at the window with a boot missing, and they take up the ropes again.
          go: ram_strikes
        beaten:
          text: Pud fishes you in through the window with a boathook, in poor condition.
          go: ram_strikes
      - say: Spend Keziah's gale on the oxen
        text: >-
          She picks the knot with her teeth. It is a cold, salt, enormous breath from a long way out, and the
          oxen, who have been trying to tell people since March, leave for the hills.
        lose: gale
        go: lull
      - say: Go along the rotten gutter and cut the slings from above
        check: {attribute: finesse, tags: [athletics, stealth]}
        success:
          text: >-
            The mast drops on to the causeway, rolls, thinks about it, and goes off the edge with the anvil
            leading.
          go: lull
        great:
          text: >-
            The mast drops on to the causeway, rolls, and fetches up across the door, where it could not have
            been better placed by an engineer.
          set: {door: door + 1}
          go: lull
        failure:
          text: The gutter is two hundred years old. You are hauled back in with a piece of it in each hand.
          bruise: 2
          go: ram_strikes
      - say: Call out the stroke for them, slightly wrong. Take care not to get it right
        check: {attribute: etiquette, tags: [deception, performance], wounds: false}
        success:
          text: >-
            By the third *heave* half of them are pulling while the other half push, and a fight has broken
            out that has nothing to do with you.
          go: lull
        failure:
          text: You get them beautifully together.
          set: {door: door - 1}
          go: ram_strikes

  ram_strikes:
    text: >-
      It hits twice more before the lashings burst. There is a split in the oak now that you can see torches
      through, and Tibby is posting mustard sandwiches into the eye of anyone who looks in.
    set: {door: door - 1}
    go: lull

  lull:
    title: A lull
    text:
      - >-
        They draw off to think. Mother Scarfe goes round with the urn. Every few minutes now the floor drops,
        like a missed stair. That is Effie's hands, slipping.
      - if: did(brought_Davy_home)
        text: >-
          "I've left Davy with the vicar," says Mother Scarfe. "He wanted to come, but I said he'd been out
          enough."
        else: >-
          "I've put Davy's dinner on," says Mother Scarfe. "I've a feeling about tonight. Of course I've had
          it before."
      - >-
        Tibby has gone under the desk. Catchpole has not said anything for ten minutes, and is keeping one arm
        pressed to his side. The floor under his window is wet. There is time for one thing.
    choices:
      - say: Let Mother Scarfe patch you up
        if: health < max_health
        text: >-
          She has brought the vinegar. She tells you to think of something nice, and does it while you are
          choosing.
        treat: true
        go: second_watch
      - say: See to Catchpole
        text: >-
          There is a splinter of door in him as long as a pencil, and he had not liked to mention it.
        set: {tended_catchpole: true}
        check: {attribute: insight, tags: [medicine, empathy]}
        success:
          text: >-
            It comes out whole, and the bleeding stops. "THANK YOU," he says, and the plaster comes down, and
            he goes back to his window.
          set: {door: door + 1}
          go: second_watch
        great:
          text: >-
            It comes out whole, and he does not feel it. There is enough lint left to see to yourself. "THANK
            YOU," he says, and goes back to his window, and the men outside it go back ten yards.
          heal: 2
          set: {door: door + 1}
          go: second_watch
        failure:
          text: >-
            You get it out, badly, and it takes Mother Scarfe's whole petticoat to stop the blood. He will
            live, if he lies flat. That leaves nobody at his window.
          set: {door: door - 1}
          go: second_watch
      - say: Sit with Tibby
        text:
          - >-
            "I'm not scared," she says. "I'm stocktaking." After a bit she says, "Our house is going to be at
            the bottom. With fish going in and out. In at my window." You agree that it is. She thinks about
            it.
          - >-
            "I could take people out in a boat and show them," she says. "Sixpence." She comes out, and
            settles herself on the trap with her catapult. Nobody will follow you down it without paying.
        set: {minutes: minutes + 1}
        go: second_watch

  second_watch:
    title: Ten o'clock
    text: Jex is not a man to try the same thing twice.
    random:
      - go: smoke
      - go: ladders

  smoke:
    text:
      - >-
        You smell it before you see it. They have stacked dry kelp against the windward side and put a wet
        sail over the chimney. The smoke is coming in under the door, thick and brown. Pud has begun to cough,
        and Tibby has stopped.
      - Somebody has to go up that chimney, or else out of that door, and people die of either.
    choices:
      - say: Spend Keziah's gale on the smoke
        if: has(gale)
        text: >-
          She lets it off in the stove. The sail, the kelp and two men go away toward Gannock in a shower of
          sparks.
        lose: gale
        go: bulmer
      - say: Go up the chimney, and risk only yourself
        check: {attribute: fortitude, tags: [endurance, athletics]}
        success:
          text: >-
            It is twenty feet, on one breath. Something black rises up under the sail, groaning, and the two
            men holding it down leave the roof without using the ladder.
          go: bulmer
        failure:
          text: >-
            You stick, a yard from the top. You get one hand to the sail and drag it in on top of you, and
            that is the last you know until they have you out by the feet.
          damage: 3
          go: bulmer
      - say: Get everyone flat and try the draughts, though it may fan the fire at the door
        check: {attribute: insight, tags: [survival, perception], wounds: false}
        success:
          text: >-
            The slow air under the trap drinks the smoke, and it hangs there on the stairs in a neat brown
            plait.
          go: bulmer
        failure:
          text: >-
            You open the wrong window. The door catches, and by the time the urn has been emptied over it, it
            is mostly charcoal.
          set: {door: door - 2}
          go: bulmer
      - say: Dash out and kick the fire apart, among their pick handles
        check: {attribute: finesse, difficulty: easy, tags: [evasion]}
        success:
          text: >-
            You are out, through it and in again, with your eyebrows gone and four pick handles hitting the
            place where you were.
          go: bulmer
        failure:
          text: >-
            You scatter the fire, but one of the pick handles was expecting you, and they get a crowbar into
            the door as it closes.
          damage: 2
          set: {door: door - 1}
          go: bulmer

  ladders:
    text: >-
      There is a soft bump overhead, and another. They have got ladders up to the lamp gallery, where the wall
      is only glass. If they break the signal lamp, there will be no way of hearing from Gannock; and the
      gallery is thirty feet above some very sharp rocks, with a rail that has rusted to lace.
    choices:
      - say: Spend Keziah's gale on the ladders
        if: has(gale)
        text: >-
          She opens it over the rail. The ladders stand straight up, and walk backwards into the dark.
        lose: gale
        go: bulmer
      - say: Lean out over that rail and throw the ladders down
        check: {attribute: force, tags: [breaking, athletics]}
        success:
          text: >-
            Each one stands upright for a moment, with a man on top of it reviewing his life, and then goes
            over into the soft sand.
          go: bulmer
        failure:
          text: >-
            The last is heavier than it looks, and you go with it. They haul you up off the rocks on a line.
          damage: 3
          go: bulmer
      - say: Ask the first man up about his wages, and leave the door to the others
        check: {attribute: etiquette, tags: [bargaining, persuasion], wounds: false}
        success:
          text: >-
            It has not occurred to him before to wonder what the Company's notes will buy tomorrow. He passes
            the question down the ladder. You can follow its progress by the swearing.
          go: bulmer
        failure:
          text: >-
            He has been paid in gold, in advance. By the time he has been got rid of, the others have had ten
            quiet minutes at the hinges.
          set: {door: door - 1}
          go: bulmer
        botch:
          text: >-
            He thinks that you are offering him a job, and by the time it has been cleared up he has let in
            four friends.
          set: {door: door - 2}
          go: bulmer
      - say: Turn the signal lamp on them, and try not to blind your own side
        check: {attribute: insight, difficulty: easy, tags: [mechanisms, perception]}
        success:
          text: >-
            It was made to be read at nine miles. At four feet it is a blow in the face. They go down the
            ladders by feel, and wander off across the sand with their arms out.
          go: bulmer
        failure:
          text: >-
            You have it the wrong way round. While the garrison is blinking at green blots, somebody gets an
            axe into the door.
          set: {door: door - 2}
          go: bulmer

  bulmer:
    title: Eleven o'clock. Bulmer
    text:
      - There is a knock. It is quite a polite one, and the whole house shifts on the rock.
      - >-
        "It's Bulmer," says a voice, from higher up than you would expect. He is the Company's bailiff, and
        has tried to leave off. "I'm to push this door in. They've got Mother in the Company's almshouse, you
        see, and it's at the Captain's pleasure. I thought I'd say, so you could stand clear."
      - if: did(saved_the_canary)
        text: His canary, in his pocket, says *weet*. "She knows your step," he says wretchedly.
    choices:
      - say: Tell him that after tonight there will be no Company
        check:
          attribute: etiquette
          wounds: false
          difficulty: tricky
          tags: [persuasion, empathy]
          bonus: {if: did(befriended_Bulmer), value: 1, why: he has listened to you before}
        success: bulmer_sits
        failure:
          text: >-
            "I dare say," he says. "But there is one just now."
          go: bulmer_pushes
      - say: Put your back to the door and push the other way, whatever it does to your back
        bruise: 1
        check: {attribute: force, tags: [endurance, athletics]}
        success:
          text: >-
            Pud comes and helps. For two minutes nothing whatever happens, at enormous cost. "That's my best,"
            says Bulmer at last. "You all heard me try."
          go: bulmer_sits
        failure:
          text: You and Pud slide across the floor together, with your heels smoking.
          go: bulmer_pushes
      - say: Find a hole in his orders. It will not win him over, but it may save the door
        check: {attribute: insight, tags: [ceremony, investigation], wounds: false}
        success:
          text: >-
            He is to *push in the front door*, and it is a round house. He goes away to find out which is the
            front, and you hear him asking, slowly, all the way round.
          go: half_past
        failure:
          text: He reads them out. They are five words long, and there is no room in them for a hole.
          go: bulmer_pushes
      - say: Tell him, through the door, what pushing will do to a man with his arches
        if: knows(medicine) or knows(lore)
        check: {attribute: insight, difficulty: tricky, tags: [medicine], wounds: false}
        success:
          text: >-
            "Is that the Latin for it?" says Bulmer faintly. "I never knew that it had a Latin."
          go: bulmer_sits
        failure:
          text: >-
            "I know," says Bulmer. "I shall pay for it tomorrow."
          go: bulmer_pushes
      - say: Ask after Duchess
        if: did(saved_the_canary)
        text: There is a long silence. "She's laid an egg," says Bulmer, and his voice cracks down the middle.
        go: bulmer_sits

  bulmer_sits:
    text:
      - You hear him turn round, and slide down the oak, and settle on the step. You hear two slippers come off.
      - >-
        "I've come over faint, Captain," he calls. "It's my feet. I don't think I can be moved." Nor can he.
        They try with the oxen's harness, and then they start on the wall beside him with picks.
    set: {door: door + 1}
    go: half_past

  bulmer_pushes:
    text: >-
      "Sorry," says Bulmer, and the top hinge goes across the room and buries itself in the tide tables for a
      leap year.
    set: {door: door - 2}
    go: half_past

  half_past:
    title: Twenty past eleven
    text:
      - >-
        Two miles off, low down in the dark town, a lamp has begun to wink. It is Mrs Ludkin, sending the same
        thing over and over. Keziah spells it out.
      - >-
        *LET GO NOW EFFIE. GENTLY. I AM SORRY I WAS SO LONG.*
      - The girl cannot see it from where she is. Somebody will have to take it down to her.
    branch:
      - if: door >= 3
        text: >-
          The door will hold for a good while yet. Keziah spits on her hands. "Off you go," she says. "We'll
          give you as long as there's wood."
        set: {minutes: minutes + 2}
        go: the_stair
      - if: door >= 1
        text: >-
          The door is hanging by one bolt and Pud. "I can do a few more minutes," he says, "if nobody makes me
          laugh."
        set: {minutes: minutes + 1}
        go: the_stair
      - go: breach

  breach:
    title: The breach
    text:
      - >-
        The door comes in all at once, flat, with Pud under it. The room is full of boots. Mother Scarfe has
        the urn by both handles, and through the middle of it all, not hurrying, comes Captain Jex with his
        baize bag.
      - >-
        The trap is six feet away, and there is a navvy standing on it with a pick. He is frightened enough to
        use the point.
    choices:
      - say: Knock him off it, or die trying
        fight:
          foes: [navvy]
          difficulty: {value: tricky, why: the crush}
          events:
            - if: round == 1
              text: Jex is halfway across the room. You have two more rounds.
            - if: round == 2
              text: Somebody behind you has found a pick handle.
              bruise: 2
            - if: round == 3
              text: >-
                "Excuse me," says Jex, in your ear.
              go: overrun
        success: {text: He goes over the desk. You have the ring of the trap in your hand., go: the_stair}
        failure:
          text: You back away from the point, and into a great many arms.
          go: overrun
      - say: Scream that the sea is here. You will not get a second try
        check: {attribute: etiquette, difficulty: tricky, tags: [deception, intimidation]}
        success:
          text: >-
            It is what every one of them has been listening for all night. The doorway is jammed in an
            instant.
          go: the_stair
        failure:
          text: >-
            "Not for twenty minutes," says Jex, and nobody so much as turns round.
          go: overrun
      - say: Spend Keziah's gale indoors
        if: has(gale)
        text: >-
          Everybody goes round the walls three times, with the furniture. You crawl underneath them to the
          trap.
        lose: gale
        go: the_stair

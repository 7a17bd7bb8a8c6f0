scenes:
  the_stair:
    title: The stair
    text:
      - >-
        You pull the trap shut over your head, and the noise of the fight drops to a groan, and then to a kind
        of weather.
      - >-
        The stair goes down round the inside of the rock, with the chain of the engine's weight hanging in the
        middle. The air is thick, and gets thicker; your lamp flame leans back and stays there. Your cuts stop
        bleeding. This is where that night has been kept. A moth hangs in front of you with its wings up.
        Lower down there is a dropped pencil, still on its way.
      - >-
        But it is all beginning to stir. The pencil turns over as you watch. The two times are drawing level,
        and where they rub, there are eddies on the stair in which a step can take an hour.
    set: {below: true}
    heal: 3
    chapter: true
    choices:
      - say: Watch the dust, and pick your way between the eddies
        check: {attribute: insight, tags: [perception, magic]}
        success:
          text: The eddies go by on either hand, each with its own weather, and none of them has you.
          go: the_gallery
        failure: eddy
        botch:
          text: You put your head into a week that has not happened yet, and do not care for it.
          strain: 1
          bruise: 1
          go: eddy
      - say: Put your head down and shove straight through, and let them hurt
        text: >-
          Your heart beats in one year and your feet in another. You come out at the bottom with a nosebleed
          and a streak of grey in your hair, and have not lost a second.
        bruise: 1
        strain: 1
        go: the_gallery
      - say: Slide down the weight chain. It would gain a minute, but a fall could kill
        check: {attribute: finesse, difficulty: tricky, tags: [athletics]}
        success:
          text: You pass the pencil, and get to the bottom some years before it.
          set: {minutes: minutes + 1}
          go: the_gallery
        failure:
          text: >-
            The chain has been oiled. You fall the last twenty feet very slowly, and land at the usual speed.
          damage: 2
          go: the_gallery

  eddy:
    text: >-
      You put your left foot into last Tuesday. By the time you have dragged it out, the toenails need cutting
      and somebody overhead has started on the trap with an axe.
    set: {minutes: minutes - 1}
    strain: 1
    go: the_gallery

  the_gallery:
    title: The gallery of tides
    text:
      - >-
        The stair ends in a long cave, hung from end to end with paper. It comes off the engine in one strip
        and has been looped over rods to dry, two hundred years of it, up and down, up and down.
      - >-
        At the far end is a bronze gate, with a dial, and an inscription put up by the founders to keep out
        the ignorant.
      - >-
        *She has never been wet, and she carries the sea. She is full every month, and has never been fed.
        Name my mistress, and pass.* Underneath, somebody has pencilled: *Look up, at night. It sticks, give
        it a kick. E.R.*
    choices:
      - say: Spell out a word on the dial
        text: It has the alphabet round it, and there is time for one word.
        ask:
          - mentions: [moon, luna]
            text: It sticks. You give it a kick.
            go: the_works
          - mentions: [effie, reckoner]
            text: >-
              It is true, but the founders did not know it. The dial spins back and takes a full minute to
              unlock, and you end by climbing over.
            set: {minutes: minutes - 1}
            go: the_works
        otherwise:
          text: >-
            The gate considers you ignorant. You squeeze over the top of it, which takes time and some skin.
          set: {minutes: minutes - 1}
          go: the_works
      - say: Just give it the kick
        check: {attribute: force, tags: [breaking]}
        success:
          text: It turns out that the dial has not been connected to anything for years.
          go: the_works
        great:
          text: The gate goes down flat, and you go over it without breaking step, rather ahead of time.
          set: {minutes: minutes + 1}
          go: the_works
        failure:
          text: It takes eleven kicks.
          set: {minutes: minutes - 1}
          go: the_works
        botch:
          text: It takes eleven kicks, and the toe goes at the second.
          bruise: 1
          set: {minutes: minutes - 1}
          go: the_works

  the_works:
    title: The Reckoner
    text:
      - >-
        This is the engine, and it fills the rock. There is a wheel for the moon and a wheel for the sun, and
        wheels for things that have no name but only a period, thirty-seven in all, going up into the dark;
        and one wire runs over and under every one of them and down to a pen.
      - >-
        The wire is so tight that it has no note. Each time the floor drops, all the wheels jerk forward
        together, with a clash, and are hauled back. The only way to the bottom is through them, between one
        jerk and the next. They would take off an arm, or a head, and not lose a second.
    choices:
      - say: Count the beat, and walk through
        check: {attribute: insight, difficulty: easy, tags: [mechanisms, perception]}
        success:
          text: Clash, two, three, four, and step. You go through it like a country dance.
          go: jex_arrives
        great:
          text: >-
            All at once you see it whole, as the builders did, and stroll through with your hands in your
            pockets by a way that saves a hundred feet.
          set: {minutes: minutes + 1}
          go: jex_arrives
        failure: mangled
      - say: Dive straight through the spokes, to gain a minute
        check: {attribute: finesse, difficulty: tricky, tags: [evasion, athletics]}
        success:
          text: They close behind you on the tail of your coat, and keep it.
          set: {minutes: minutes + 1}
          go: jex_arrives
        failure: mangled
      - say: Go the long way, by the oiler's ladder (a minute)
        if: minutes > 0
        locked: There is no time left for it.
        text: >-
          It is perfectly safe, and there are a great many rungs. On each one somebody has painted, in green,
          *Nearly there*.
        set: {minutes: minutes - 1}
        go: jex_arrives

  mangled:
    text: >-
      The wheel for the moon's wobble takes you by the coat, carries you up, and shows you to the wheel for
      the sun. You come out at the bottom, in the end, with your buttons gone and a rib moving.
    damage: 2
    go: jex_arrives

  jex_arrives:
    branch:
      - if: minutes >= 2
        text: >-
          Far above, somebody is still hammering at the trap. You have outrun the pin, and there is only the
          sea to think of.
        go: effie
      - go: jex

  jex:
    title: Captain Jex
    text:
      - >-
        You have been too long. Jex has come down by the weight chain, and is not even out of breath. A few
        yards behind you, a girl is holding a wheel. He unties the baize bag and takes out a yard of bright
        steel, pointed, and a short heavy hammer.
      - >-
        "I've nothing against her," he says. "I shan't enjoy it and I shan't dream about it. That's what they
        pay for. Now, you can stand aside, and I'll say that you fought. Or you can not, and I'll use this on
        you first, and it'll be just as sharp after."
    choices:
      - say: Fight him, knowing that he means it
        fight:
          foes: [jex]
          actions:
            - say: Undo Keziah's gale, in here, among all these wheels
              if: has(gale)
              lose: gale
              check: {attribute: insight, tags: [magic]}
              success: {text: It has been thirty-two years coming and it is all for him., foe_damage: 4}
              failure: {text: It does not care whom it hits., bruise: 1, foe_damage: 2}
          events:
            - if: round == 2
              text: >-
                He changes the hammer to his other hand. He has been using the wrong one, to keep in practice.
                You notice that every blow has moved you a foot nearer the girl, and that in two more rounds
                he will be within reach of her.
              bruise: 1
            - if: round == 4
              text: >-
                He turns you round, quite gently, like a dancing master, and he is on the other side of you.
              go: pinned_by_jex
        success:
          text: >-
            He steps back to give himself room, which is correct, and the wheel for the spring tides comes
            round. It carries him up out of sight. He does not call out. The pin rings on the floor.
          go: effie
        failure:
          text: You give a yard, and it is the yard that he wanted. He walks past you.
          go: pinned_by_jex
      - say: Tell him to look at her first
        contest: {attribute: etiquette, against: jex, needs: 2, tags: [empathy, persuasion], wounds: false}
        success:
          text:
            - He looks, to oblige you. He goes on looking.
            - >-
              "They told me it was a sort of statue," he says. "She's got a *plaster* on her thumb." He lays
              the pin down, and the hammer parallel to it, and goes and sits on the stairs with his back to
              you.
          go: effie
        failure: jex_strikes
      - say: Tell him what that wire will do when the pin goes in
        contest:
          attribute: insight
          against: jex
          needs: 2
          tags: [mechanisms, deception, lore]
          wounds: false
        success:
          text: >-
            He sees where it will part, and the path that the end will take, and the height of his neck. Mr
            Sleath had said that there was no risk to any *policyholder*, and Jex, who has never taken out a
            policy, works that out. He leaves the pin on the floor.
          go: effie
        failure: jex_strikes
      - say: Stand aside, and live
        go: pinned_by_jex

  jex_strikes:
    text: >-
      "No," says Jex, and hits you with the hammer, in the middle of a word. He steps over you. His ankle goes
      by, quite close to your hand.
    damage: 2
    check: {attribute: fortitude, difficulty: tricky, tags: [resolve, combat]}
    success:
      text: >-
        It does not go by. He goes down across the sill with his head among the neaps, and lies still, and the
        pin rolls away.
      go: effie
    failure:
      text: Your fingers close on the place where it was.
      go: pinned_by_jex

  effie:
    title: Effie Rix
    text:
      - >-
        The great wheel is at the very bottom, and is only about the size of a cartwheel. A young woman in a
        print blouse has hold of one spoke with both hands and one foot against the frame. Her hair has come
        down. Her arms are shaking so that they blur.
      - >-
        "Oh, good," she says. "Has Dorcas sent you? I'm awfully sorry, I don't think I can do it much longer.
        I keep slipping. Has she got everybody up the hill? Only there's a dance on Saturday, and I shall have
        no hands."
      - >-
        On the paper beside her the pen has gone up, and up, off the top of the scale, and is standing on the
        very peak.
    choices:
      - say: Tell her how long it has really been, though the shock may cost you time
        once: true
        set: {told_her: true, minutes: minutes - 1}
        text: >-
          She takes it between one breath and the next. "I thought it seemed a long half hour," she says. And
          then, "Then I've missed the dance." And then, in a different voice, "*Thirty-two years*, and she
          never came *down*?" The wheel gains an inch, and she hauls it back. "No. Well. She never could bear
          to be watched while she was thinking."
      - say: Give her the message from the lamp
        once: true
        text:
          - You give it word for word. Effie shuts her eyes.
          - >-
            "She said *sorry*?" she says. "Dorcas did?" Her chin has begun to go. "I thought perhaps I'd read
            it wrong, you see. I thought perhaps she'd never said to hold it at all, and I was doing all this
            to everybody by mistake."
        set: {gave_message: true}
      - say: Tell her that you are going to let it down gently
        if: gave_message
        locked: She was told to hold it, and she has not been told anything else.
        go: easing
      - say: Ask her what else could be done
        if: gave_message
        go: other_ways

  other_ways:
    text:
      - >-
        "Well, you could pin it," says Effie. "There's a hole for it, just under my hand, and I can't move my
        hand. I shouldn't make a fuss. That's safest, really; only the boats would never get in." She blows
        the hair out of her eyes. "Or somebody fresh could take over, and if they lasted ten minutes, people
        might think of something. But it's a horrid moment, changing hands, and I couldn't *ask*."
      - if: told_her
        text: She does the sum. "That's ten years, isn't it? Up there."
        else: You do not tell her that ten minutes down here is ten years up there.
      - >-
        "Or there's easing, and if we muff it, it all comes down at once on everybody. I've only ever done it
        at Friday drill, with nothing on the other end."
    choices:
      - say: Ease it, and risk everything
        go: easing
      - say: Take her place, for as long as you can bear it
        go: changing_hands
      - say: Look about for something to use as a pin
        go: think_again

  think_again:
    text: >-
      There is no shortage of steel. You find a piece of the right size, and something to hit it with, and set
      the point on the back of her hand, between two tendons. She has turned her face away and is counting
      under her breath.
    choices:
      - say: Strike
        go: pinned
      - say: Put it down, and ease the wheel
        text: >-
          "Oh, thank goodness," says Effie. "I was being brave, and it's so tiring."
        go: easing

  changing_hands:
    text: >-
      "Left foot there," she says. "It's easier if you don't look at the pen. Are you *sure*? On three, then."
    check: {attribute: [finesse, strength], tags: [mechanisms]}
    success: holding_on
    failure:
      text: >-
        For an instant neither of you has it, and that is enough. A notch goes by with a shriek before she
        gets her hands back on. "It's started," she says. "We can't stop it now, we'll have to ease it. There
        are two notches left, and we must catch both."
      set: {turning: true}
      go: second_notch

  holding_on:
    title: The weight
    text:
      - if: not told_her
        text: You tell her then how long it has been, since she is about to see for herself.
      - >-
        The weight comes on. She stands rubbing her arms, and says that she will go straight up and make them
        all get on with it, properly, with engineers; that she will not be like Dorcas; that she will come
        down every single day. She kisses your ear. Then she is a streak on the stairs.
      - >-
        And she does come. You see her as a steady flicker by the door. A minute goes by, and another. At the
        fourth you can no longer feel your hands, and somebody has chalked on the wall, very large, SEVEN
        MORE.
    choices:
      - say: Shut your eyes, and be a thing that holds a wheel
        check: {attribute: [fortitude, strength], difficulty: hard, tags: [endurance]}
        success: the_next_clerk
        failure: four_minutes
      - say: Keep your eyes on the flicker
        check:
          attribute: [etiquette, mind]
          wounds: false
          difficulty: hard
          tags: [empathy]
          bonus: {if: told_her, value: 1, why: she knows what it is to wait}
        success: the_next_clerk
        failure: four_minutes

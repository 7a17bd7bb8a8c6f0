scenes:
  ballroom:
    title: The Shareholders' Ball
    # Saves made when this scene had its old id will still find it.
    was: [saloon]
    text:
      - >-
        Three hundred people are waltzing under a ceiling painted with mermaids, who have been given legs.
        There is a model of Meantime in sugar. Over the band hangs the Company's motto, DRY FOR EVER, and you
        notice that every one of the directors lives on a hill.
      - >-
        The neat grey man who is not dancing is Captain Jex, who does for the Company what it does not minute.
        The only way down is a locked baize door behind the palms, and {mate} drifts off to wait beside it.
        You could learn something here first, but each face that you talk to is a face that may remember
        yours.
    choices:
      - say: Ask the Chairman's mother to dance
        once: true
        go: the_dowager
      - say: Sit down to cards with the chief clerk
        once: true
        go: cards
      - say: Speak to the large man guarding the buffet
        once: true
        go: buffet
      - say: Stay for the Actuary's speech, and keep your face straight
        once: true
        go: the_speech
      - say: Go to the baize door
        go: baize_door

  the_dowager:
    text:
      - >-
        Lady Stannard is ninety-one and has not been asked since the spring. She owns a fifth of the Company.
        She looks you up and down through a glass.
      - >-
        "You're a burglar," she says. "How nice. Can you reverse?"
    check:
      # The first is rolled under pool, the second under 2d6.
      attribute: [finesse, personality]
      tags: [dancing, performance, ceremony]
    success:
      text:
        - She weighs nothing at all, and steers.
        - >-
          "They think I'm deaf, so I hear everything," she says. "The strongroom has a word lock, five
          letters. The chief clerk, poor Tooke, asked Sleath what the word was, and Sleath told him, because
          he always answers and he never lies. And Tooke has been guessing for eleven years." She laughs until
          you have to hold her up. As you hand her back she tells Captain Jex that you are her nephew, or
          niece, she forgets.
      set: {heard_riddle: true, alarm: alarm - 1}
      menu: ballroom
    great:
      text: >-
        She weighs nothing at all, and steers, and has not been so well partnered since the old king. "The
        strongroom has a word lock," she says. "Poor Tooke asked Sleath for the word, and Sleath told him,
        because he never lies, and Tooke has been guessing for eleven years." Then she tells Captain Jex that
        his men are making the place look like a railway station, and he sends half of them to bed.
      set: {heard_riddle: true, alarm: alarm - 2}
      menu: ballroom
    failure:
      text: >-
        You cannot reverse. You take her through the sugar model of Meantime at about the speed that the sea
        will. She has not enjoyed herself so much for years, but everybody has had a good look at you.
      set: {alarm: alarm + 1}
      menu: ballroom
    botch:
      text: >-
        You let go of her on a corner. She is fielded by the Bishop, and asks for another turn, but Captain
        Jex has taken out a little book.
      set: {alarm: alarm + 2}
      menu: ballroom

  cards:
    text:
      - >-
        Mr Herbert Tooke, the chief clerk, plays cribbage in a corner with his key on his watch chain. He once
        proposed to Mrs Ludkin, and has been a little tired ever since. He is glad of anybody.
      - >-
        "I don't have the strongroom word, if that's what you're after," he says, dealing. "People often are.
        I did ask Mr Sleath once what it was. He just looked at me and said, *Guess.* I thought that was
        unkind. He's usually so exact."
    set: {heard_riddle: true}
    choices:
      - say: Play him for the key, and stake your good name
        contest:
          attribute: insight
          against: chief_clerk
          needs: 2
          tags: [deception, bargaining]
          wounds: false
        success:
          text: He loses his money, his studs and his watch, chain and all, and thanks you for the game.
          gain: clerks-key
          menu: ballroom
        failure:
          text: >-
            He wins, for the first time in years, and takes you all round the room to tell people who it was
            that he beat.
          set: {alarm: alarm + 1}
          menu: ballroom
      - say: Get it off the chain while he counts. If he feels it, he will shout
        check: {attribute: finesse, against: chief_clerk, resist: insight, tags: [stealth]}
        success:
          text: Fifteen two, fifteen four, and one for his key.
          gain: clerks-key
          menu: ballroom
        failure:
          text: >-
            "Thief," says Mr Tooke, apologetically, and then, as nobody has heard, much louder. You lose
            yourself in a polka.
          set: {alarm: alarm + 2}
          menu: ballroom
      - say: Tell him who it is for. He may refuse, but he would never betray her
        check: {attribute: etiquette, difficulty: hard, tags: [empathy, persuasion], wounds: false}
        success:
          text: >-
            "Did she mention me?" he says. He does not wait to be told. He unhooks the key, lays it on the
            cribbage board, and goes to look out of a porthole.
          gain: clerks-key
          menu: ballroom
        failure:
          text: >-
            "I have four years to go to my pension," he says, and puts his hand over his waistcoat. "You might
            tell her that I thought about it."
          menu: ballroom

  buffet:
    text:
      - >-
        Bulmer, the Company's bailiff, has been put into knee breeches and stood next to the ices. One huge
        forefinger is crooked in front of him, for a canary to sit on, and there is no canary.
      - if: did(befriended_Bulmer)
        text: >-
          "I never saw you," he says, out of the side of his mouth. "I'm getting good at it."
      - >-
        "They've took Duchess," he says. "Captain Jex has. He's hung her down in the shaft tunnel, where the
        bad air collects, so they'll know when it's not safe for the men. He says it's a promotion." A tear
        runs down and hangs on his chin. "It's because I asked was Mother's bungalow safe, out at Meantime."
    choices:
      - say: Promise to bring her up out of the bad air
        text: You promise. The difficulty is to get him to take it quietly.
        set: {promised: true}
        check:
          attribute: etiquette
          wounds: false
          tags: [empathy]
          bonus: {if: did(befriended_Bulmer), value: 2, why: he trusts you}
        success:
          text: >-
            He does not ask why you should be passing the shaft tunnel. He goes and tells Captain Jex that he
            has seen a suspicious character on the boat deck, and six men are sent up there for the rest of
            the night.
          set: {alarm: alarm - 2}
          menu: ballroom
        failure:
          text: >-
            He is so moved that he blows his nose, and the band stops, and everyone turns round to see whom he
            is talking to.
          set: {alarm: alarm + 1}
          menu: ballroom
      - say: Tell him what to do for a canary that has been in bad air
        if: knows(medicine) or knows(animals) or knows(survival)
        check: {attribute: insight, tags: [medicine, animals], wounds: false}
        success:
          text: >-
            He has you say it twice, and writes it on his cuff, and you find that you have promised to bring
            her up. Then he goes off to warm a flannel, and takes with him the two men who were watching the
            palms, to hold it.
          set: {promised: true, alarm: alarm - 1}
          menu: ballroom
        failure:
          text: You get as far as the symptoms. He has to be helped to a sofa, and people ask who upset him.
          set: {alarm: alarm + 1}
          menu: ballroom
      - say: Take an ice, and move on
        text: It is lemon, and does you good.
        heal: 1
        menu: ballroom

  the_speech:
    text:
      - >-
        Mr Sleath is thin and grey and speaks without notes. "Ladies and gentlemen, the Company has never been
        so profitable. I do not expect it to have a single bad year after this one. I can promise that not one
        of our tenants will be complaining at Christmas."
      - >-
        There is warm applause. You go back over it, and the hair rises on your neck, for every word is true.
        His eye is travelling along the rows, counting, and it is going to get one too many.
    check: {attribute: [fortitude, mind], tags: [resolve, deception], wounds: false}
    success:
      text: >-
        The eye passes over you as it would over any other shareholder. He reports the room correct to Captain
        Jex, who stands two men down. But you saw him glance at the calendar when he said *Christmas*. It will
        be sooner than that.
      set: {alarm: alarm - 1}
      menu: ballroom
    failure:
      text: >-
        You are the only person in the room who is not smiling. He pauses, and bows to you very slightly, and
        leaves by a side door.
      set: {alarm: alarm + 1}
      menu: ballroom

  baize_door:
    title: The baize door
    branch:
      - if: has("clerks-key")
        text: >-
          Mr Tooke's key turns without a sound. You and {mate} go through, and the waltz shuts off behind you.
        lose: clerks-key
        go: computing_room
      - text: >-
          {mate} stands in front of you, being interested in a palm. It is not much of a lock, but there is a
          steward every forty seconds.
        choices:
          - say: Pick it between stewards, and risk being caught at it
            check: {attribute: finesse, tags: [mechanisms]}
            success:
              text: It takes thirty-eight seconds, and the door is locked again behind you.
              go: computing_room
            failure:
              text: It takes forty-one seconds. You shut the door on the steward's tray.
              set: {alarm: alarm + 2}
              go: computing_room
            botch:
              text: It takes forty-one seconds, and it is the steward with the gong.
              set: {alarm: alarm + 3}
              go: computing_room
          - say: Put your shoulder to it. That is certain, and certain to be noticed
            text: You prop it back in its frame behind you. It will pass until somebody breathes on it.
            set: {alarm: alarm + 1}
            go: computing_room

scenes:
  the_sand:
    title: The sand
    text:
      - >-
        You climb the quay at Gannock with the ship blazing and hooting behind you. {mate} has come away with
        one of the Company's pass-keys, and says that you may as well have it.
      - if: mate_seen
        text: >-
          She expects to be turned out by Monday, she adds. The Company owns the roof over her head, and they
          know her name. She says that you are not to give it a thought, and waits until she is sure that you
          will.
      - if: has(canary)
        text: >-
          Somebody very large is standing in the shadow of the fish market, in knee breeches, holding out one
          hand. You put the canary on his finger, and she knows it. Bulmer, the Company's bailiff, tries
          several times to say something, and then carries her away, walking backwards to keep the wind off
          her.
      - if: promised and not visited(shaft_tunnel)
        text: >-
          Bulmer has walked over, in his knee breeches, and is waiting under the lamp with his finger crooked.
          He looks at your hands. "No," he says. "Well. You'll have been busy."
      - if: promised and visited(shaft_tunnel) and not has(canary)
        text: Bulmer is waiting under the lamp. You go round by the back of the fish market.
      - >-
        There is a light in the Harbour Office. Mrs Ludkin is sitting up, with her hat on and a small bag
        packed, in case it should be the police.
    gain: pass_key
    branch:
      - {if: has(page), go: the_page}
      - text: >-
          She looks at your hands, and then at your face, and sees that you have read her page. "Yes," she
          says. "Well. It was quite legible, I hope."
        go: the_reckoning

  the_page:
    text:
      - You lay the page on the blotter. She does not touch it.
      - >-
        "I had three minutes," she says. "There were six thousand people asleep in this town, and Abel was
        out, and Effie was twenty-two. I thought that she would hold it while I rang the church bell and got
        them up the hill. An hour, I thought. I took a boat-lamp and ran out across the sand to tell her that
        she could let go. And I got to the door, and I thought, when she lets go, it falls on Abel."
      - The stove ticks.
      - >-
        "I have been meaning to go back," she says.
    choices:
      - say: Put it in the stove
        text: >-
          She watches it burn. "That was harbour property," she says, and then, when you are at the door with
          your back to her, "Thank you. I wish you hadn't."
        deed: burned_the_page
        go: the_reckoning
      - say: Leave it with her
        text: >-
          She gets down the old log, finds the stub, and pastes the page back in, running her thumb down the
          join until it is perfectly flat.
        go: the_reckoning

  the_reckoning:
    branch:
      - {if: has(date) and has(easing_key), go: a_day_and_a_way}
      - {if: has(date), go: a_day}
      - {if: has(easing_key), go: a_way}
      - go: a_kindness

  a_day_and_a_way:
    title: A day and a way
    text:
      - >-
        She copies the Date on to a Notice to Mariners and has it on the church door by six. Then she stands
        the crank in the umbrella stand, behind the umbrella.
      - >-
        The Perpetual opens at ten, and by five past its shares are being used to light pipes. It reports no
        burglary, since it has never possessed any such things. But at noon a clerk brings round a long
        envelope. The Company has the honour to inform Mrs Dorcas Ludkin that she will be charged next month,
        before the Court of Wreck, with the theft of one sea.
      - She reads it through, and corrects the spelling of *harbourmaster*. She looks ten years younger.
    deed: [published_the_date, stole_the_easing_key]
    end: win

  a_day:
    title: A day
    text:
      - >-
        By six it is on the church door, and by noon a boy on a bicycle has taken it to Meantime. *The ninth
        of November.* It is wonderful what a difference it makes. People who would not stir for the end of the
        world begin asking about the price of carts.
      - >-
        "They will have time to get out, if they are made to," says Mrs Ludkin. "And then it will come down
        all at once, on the fleet and on this town, unless somebody can think what to use for a key." She
        looks round the office, at the poker, the umbrella, and you.
      - The summons comes that afternoon. She is charged with the theft of one sea.
    deed: published_the_date
    end: win

  a_way:
    title: A way
    text:
      - >-
        She lifts the crank, fits it to nothing, and gives it a quarter turn; her wrists remember. "We used to
        have drill on Fridays," she says. "Effie always made the noises."
      - >-
        So it can be done gently, if anyone is there on the night. But you have no paper to show which night
        that is, only a burglar's word that it is soon, and out on the Floor they have started sowing the
        winter wheat.
      - >-
        "They will have to be ordered off, then," says Mrs Ludkin, "and only a court can do that." As it
        happens, the Company is arranging one. She is to be charged with the theft of one sea.
    deed: stole_the_easing_key
    end: win

  read_aloud:
    title: An announcement
    text:
      - >-
        You tap the music stand. You read it all, including the working, and when you come to the last line
        the only sound is the man from the *Packet* running down the stairs.
      - >-
        Then three hundred people try to sell their shares to each other. You are arrested in the middle of
        it, almost absently, and everything else is taken off you. From the window of the lock-up you can see
        the Meantime road, and on the second day there begin to be carts on it.
      - >-
        The Chairman's mother, who is ninety-one and owns a fifth of the Company, pays your fine. She says
        that it has cost her two hundred thousand pounds and was worth it to see her son's face. She encloses
        her pass-key, as she will not be going there again.
    gain: pass_key
    deed: published_the_date
    end: win

  a_kindness:
    title: A kindness
    text:
      - >-
        "And the Date?" she says. "And the key?"
      - You explain that there was only so much time.
      - >-
        "And you spent it on me." She takes off her hat, and puts the pins back in it, one by one. "There are
        four thousand people on that Floor, {hero}. I once had three minutes, and chose with my heart, and I
        had hoped that I was employing someone with more sense."
      - >-
        The Company moves its valuables to a bank inland. Mrs Ludkin never refers to that night again; but on
        your birthday there is a pair of gloves on your stool, hand-knitted, with the tension very tight.
    end: loss

  caught:
    title: Thirty days
    text:
      - >-
        The magistrate who would ordinarily hear the case has to stand down, having supposed it. Her colleague
        gives you thirty days.
      - >-
        The cell looks east. Every night you hear the tide bell, and every morning the carts going out to the
        Floor with bricks, for the new infants' school. You tell the warder what you saw in the strongroom. He
        says that they all say that.
      - >-
        {mate} sends in a cake, with a file in it, and a note to say that the file is only for your nails as
        the bars have been tested. From Mrs Ludkin there is nothing for a week. Then comes a sheet of harbour
        notepaper, with one line on it. *I suppose that you read it.*
      - if: has(canary)
        text: >-
          On Sundays a very large man stands under the window, holding up a cage, so that you can hear her
          sing.
    end: loss

  written_off:
    title: Written off
    text:
      - >-
        It turns out that you were insured. Mr Sleath took out the policy himself, on the day that you first
        came to his notice, and he has made it over to the lifeboat fund. It is the only claim that the
        Perpetual has ever paid without a letter.
      - >-
        He attends the funeral, standing well back. He had you at five to two against getting out, he tells
        Mrs Ludkin. She asks what the odds would have been if she had gone herself, and he tells her, and she
        thanks him.
    end: death

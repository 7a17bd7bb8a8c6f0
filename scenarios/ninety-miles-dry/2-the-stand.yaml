scenes:
  the_line:
    title: Mile 85
    text:
      - >-
        In the morning there is a dark line ruled along the bottom of the eastern sky. You take it for hills.
        It is very level, for hills.
      - >-
        By ten it has a white edge. By eleven the air is cold, and Keziah has stopped talking to Maud. There
        are specks along the top, evenly spaced, and each speck has a tiny yellow light on it, because where
        they are it is still night.
    go: the_stand

  the_stand:
    title: The Stand
    text:
      - >-
        It is sixty feet high and it goes from one end of the world to the other. The top leans out over you.
        Spray hangs from it in ropes and curtains, and a gull is stuck in the air with its beak open. Inside,
        in the green, going up and back as far as you can see, are herring.
      - >-
        It makes no sound at all. Along the crest, with their sails hard and their lamps lit, ride the
        forty-three boats of the Gannock fleet.
      - >-
        Keziah climbs down, walks up to it, and lays her palm flat against the sea. "How do you do," she says.
        "Dack."
    strain: 2
    # A new chapter gives a pool hero back the uses of their Traits.
    chapter: true
    go: the_wives

  the_wives:
    title: The Wives
    text:
      - >-
        There is a village at the foot of it. There are nine huts, each placed exactly under a boat, and nets
        hung out to catch the dew that forms on the cold face of the wave. Nine old women, who were digging
        herring out of it with spoons, have stopped, and are not pleased.
      - >-
        "Larwood," says the tallest. "That's mine, up there, with the bucket. He's been throwing that bucket
        since I was thirty, and he's got it nearly to the rail. Now. You'll go home and tell, and some clever
        body will come and do something about it, and it'll fall, and they'll all be killed in a minute that
        are alive now. So I don't see why we should give you water. Do you?"
    choices:
      - say: Ask why she has never gone up to him
        once: true
        text: >-
          "The higher you go, the slower it gets. I'd be a year on the top rung." She looks up. "And he's
          twenty-eight. I've seen what I look like; it's as good as a mirror, of an evening. Let him throw his
          bucket."
      - say: Ask how they live
        once: true
        text: >-
          "Dew and herring. You dig them out with a spoon. Then it slips, and the one on your plate wakes up."
          She shrugs. "We've a rota. We've a hymn on Sundays. Mrs Thaxter's man is looking over the side, so
          she gets more out of it than the rest of us, and we try not to hold it against her. There were
          fourteen of us once. We put them in at the foot, as far as we can reach, under their own boats. They
          keep lovely."
      - say: Tell her about the four thousand who live in its way
        contest:
          attribute: etiquette
          against: larwood
          needs: 2
          tags: [persuasion, empathy]
          wounds: false
        success:
          text: >-
            She had not known about Meantime. She asks if there are children, and hears about the school.
            "They built a *school*," she says, "down *there*," and is so angry that she fills your casks
            herself.
          go: watered
        failure: grudged
      - say: Show her that it is coming whether anyone tells or not
        contest:
          attribute: insight
          against: larwood
          needs: 2
          tags: [investigation, perception]
          wounds: false
        success:
          text: >-
            She will not look at the row of old hearths, running back into the water, and then she does. She
            has moved her hut once in thirty years, and six times since Easter. She knew. She wanted somebody
            else to have to say it.
          go: watered
        failure: grudged
      - say: Ask when any of them last saw a doctor
        check: {attribute: insight, difficulty: hard, tags: [medicine], wounds: false}
        success:
          text: >-
            Thirty-one years of herring have loosened every tooth in the village, and the cure is growing all
            round them. By dusk nine old women are chewing samphire, with loathing. Mrs Larwood says that she
            will not be beholden, and fetches a jug.
          go: watered
        great:
          text: >-
            It is scurvy, and two cataracts, and a thing that Mrs Thaxter has never mentioned to anyone. By
            dusk she can see her husband again. She brings you a day's water on her own account, and Mrs
            Larwood will not be outdone.
          set: {water: water + 1}
          go: watered
        failure:
          text: They have buried five without one, they say, and had no complaints.
          go: grudged
      - say: Swear to tell nobody at home what you have seen
        go: the_promise
      - say: Say nothing, and move their huts back for them, until your hands bleed
        bruise: 1
        # `needs` asks for more than one success. Under 2d6 it raises the Difficulty.
        check: {attribute: force, difficulty: easy, needs: 2, tags: [athletics, endurance]}
        success:
          text: >-
            The wave has crept up to their doorsteps and they are none of them under sixty. All nine huts are
            shifted by dusk. Nobody thanks you, but when you get back to Maud she is lower on her springs.
          go: watered
        failure:
          text: The first hut comes apart in your arms, and it takes until dusk to put it back where it was.
          go: grudged

  the_promise:
    text: >-
      She makes you put your hand in the wave, up to the wrist, and say it looking at the man with the bucket.
      Then all nine of them kiss you, and they give you water that they have been saving since spring.
    go: watered

  watered:
    set: {water: water + 3}
    text:
      - >-
        That night, with three more days' water in the casks, Mrs Larwood sits down by you. "I'll tell you a
        thing. I was on the quay when it went, and I can read a lamp. The Tide House was sending, out on the
        Knuckle, where they had the engine that made the tables. It said SIXTY FEET. It said CAN STOP WHEEL
        BUT FLEET STILL OUT. It said WHAT SHALL I DO, three times. And somebody in the town sent back two
        words."
      - You wait.
      - >-
        "HOLD IT," says Mrs Larwood. "I've often wondered who. It was a lovely clear hand."
    go: the_bowsprit

  grudged:
    text:
      - >-
        "No," says Mrs Larwood. "I dare say you meant well, and no." But after dark the smallest of the Wives
        comes by with a jug under her shawl. It is a day's water, and it is her own.
      - >-
        "It wasn't weather, you know," she whispers. "Somebody did it. The Tide House, at Gannock, where they
        made the tables, asked what to do, with the lamp, and somebody in the town sent back HOLD IT. We all
        saw. Don't say I said."
    set: {water: water + 1}
    go: the_bowsprit

  the_bowsprit:
    title: The Second Thoughts
    text:
      - >-
        One boat, with no hut under her, has run ahead of the rest and is halfway down the face, with a patch
        in her mizzen, and her bows stick clean out into the daylight. Things move there, though slowly. A man
        has been turning his head since Sunday.
      - >-
        "That's Mrs Ludkin's Abel," says Keziah. "You could get aboard. But the Wives say the whole thing
        slips, now and then, and goes on for a second, and it's killed two of them. And a minute there's a day
        here, and I'll be sat at the bottom drinking. We need three days' water to get home. So don't be
        *polite*."
    choices:
      - say: Climb the hanging spray, and hope that it does not slip
        check: {attribute: [force, agility], tags: [athletics, boats]}
        success:
          text: It is like climbing a chandelier, and it holds.
          go: aboard
        great:
          text: >-
            It is like climbing a chandelier, and near the top is a hollow where thirty years of dew have
            collected. You send a day's water down to Keziah on a string.
          set: {water: water + 1}
          go: aboard
        failure: slid
      - say: Stand at the foot and let the next slip throw you up. Mistime it and it may kill you
        check: {attribute: insight, tags: [magic, perception]}
        success:
          text: >-
            The herring all flick at once. For two seconds it is the sea, roaring, and it throws you thirty
            feet. Then it is solid again.
          go: aboard
        failure:
          text: >-
            You step a moment early. It picks you up and breaks you across the *Second Thoughts*' stem, and
            stops, and leaves you hanging there.
          damage: 4
          go: aboard
      - say: Cut a stair in it with the Wives' spoons (a day's water)
        if: water > 0
        text: It is forty steps. You stack the herring at the bottom.
        set: {water: water - 1}
        go: aboard
      - say: Ask it, politely, for a step
        if: knows(magic)
        strain: 1
        check: {attribute: insight, difficulty: easy, tags: [magic], wounds: false}
        success:
          text: >-
            Nobody has spoken to it in its own language for some time. A ripple goes up the face, with a rise
            of about seven inches, and stays there. The Wives say that they could have done that, if they had
            cared to.
          go: aboard
        failure: slid
      - say: You have seen enough. Start home with the water you have
        go: homeward

  slid:
    text: >-
      Twenty feet up, the wave slips. It lasts for a heartbeat. You are in the real sea, in the dark, in
      November, with the whole weight of it turning over; then it stops, with you in it to the waist, head
      down. The Wives dig you out with spoons. They have done it before. It costs a day's water, and at the
      end of it they lend you their ladder, which they had not mentioned.
    bruise: 1
    set: {water: water - 1}
    go: aboard

  aboard:
    title: Aboard
    text:
      - >-
        You put a leg over the rail and it is night, and blowing, and everything is wet. Far off, behind the
        dark, the sun is crossing the sky at a walking pace.
      - >-
        "Where the devil did you come from?" says the skipper. Abel Ludkin is thirty-five, with a pencil
        behind his ear. He has not got his oilskin on. A small boy is being sick into the anchor chain.
        Further aft the rest of the crew stand like waxworks, deeper in the slow.
      - if: did(logged_the_tide)
        text: >-
          "Is that a harbour badge? I put a bottle over, not ten minutes since. That's quick work, for
          Gannock."
    # With `otherwise`, a menu whose choices are all used up has somewhere to go.
    choices:
      - say: Tell him how long it has been (a day's water)
        once: true
        if: water > 0
        set: {water: water - 1}
        go: abel_told
      - say: Ask what he needs, to bring her through (a day's water)
        once: true
        if: water > 0
        set: {water: water - 1, has_word: true}
        text: >-
          He answers at once; he has been thinking of nothing else. "If it breaks, we're matchwood, all of us,
          and so's the town. But it needn't break. It's only water in a hurry. If it could be let down slow,
          over a tide, say, six hours, we'd ride in on it like ducks." He writes it on a leaf of his pocket
          book, with a diagram. "Give that to Effie Rix at the Tide House. She's clever. She's my wife's
          sister." He frowns. "Is it Effie that's doing this? She'll hurt herself."
      - say: Ask him to let you take the boy (a day's water, and a mouth to feed)
        once: true
        if: water > 0
        set: {water: water - 1}
        go: davy
      - say: Go back over the side
        if: water > 0
        go: over_the_side
    otherwise:
      text: Far below, something is flickering at the foot of the wave. It is Keziah, waving an empty cask.
      go: last_moment

  abel_told:
    text:
      - >-
        He takes it standing, with one hand on the forestay. "Thirty-one," he says. "Then she's sixty-four."
        And then: "Did she marry Herbert Tooke?"
      - >-
        You tell him that she is Mrs Ludkin still, and that it was she who sent you. He looks aft for a
        moment, at the waxworks.
      - >-
        "I can't come. There's nobody else can steer her when it goes. Tell Dorcas," he says, and you watch a
        sunrise and a sunset go over while he hunts for it. "Tell her I always did think she'd make a fine old
        woman, and I was sorry I'd have to wait so long to see it."
    deed: spoke_with_Abel
    choices:
      - say: Tell him to put his oilskin on
        text: >-
          "Is that from her?" He has begun to laugh, or something. He puts it on.
        menu: aboard
      - say: Offer to stay and haul a rope, though you will not get home
        go: stay_or_go

  stay_or_go:
    text: >-
      "I'd not say no," says Abel Ludkin. "But think. You'd blink, and it would all be settled, one way or the
      other, by whoever's left ashore. Is there anybody good?"
    choices:
      - say: Think of who is left ashore, and say that you had better go
        text: >-
          "That's what I thought," he says. "Look after her." He reaches for his oilskin, without being told.
        menu: aboard
      - say: Take hold of the rope
        go: signed_on

  davy:
    text:
      - >-
        "Take him," says the skipper. "Davy! Go with this person."
      - >-
        "I'm not sick," says Davy Scarfe, "I was only looking at the chain. It's my first trip. If I go home
        early they'll all say I was frightened." He has both arms round the windlass. He is twelve, and his
        mother has kept a tea stall on the sea bed for thirty-one years so as to be nearer to him.
    choices:
      - say: Tell him that he is to carry the captain's dispatches. He may see through it
        check: {attribute: etiquette, tags: [persuasion, deception], wounds: false}
        success:
          text: He lets go of the windlass in order to salute.
          go: davy_comes
        failure:
          text: >-
            "We haven't got dispatches," says Davy. "We've got herring." You reach for him.
          go: davy_stays
      - say: Pick him up. He is wearing sea boots, and will use them
        bruise: 1
        check: {attribute: force, difficulty: easy, tags: [athletics]}
        success: davy_comes
        failure: davy_stays

  davy_comes:
    text: >-
      "Will I be in trouble?" he says, at the rail. "I told Mum I'd be back by Thursday."
    set: {with_davy: true}
    menu: aboard

  davy_stays:
    text:
      - >-
        He ducks under your arm and runs aft, slower, and slower, and stops by the mainmast with one foot in
        the air. It would take you until Christmas to fetch him.
      - >-
        "I'll see to him," says the skipper.
    menu: aboard

  last_moment:
    text: >-
      "You'd best go," says the skipper. "I don't think your friend can wait much longer."
    go: over_the_side

  over_the_side:
    text:
      - >-
        You drop over the rail into blazing noon and slide down the sea on the seat of your trousers. Keziah
        has worn a path at the bottom.
      - >-
        "Well?" she says. "What's it like? When it moves?" You tell her that it goes up and down. "I *knew*
        it," she says.
    go: homeward

scenes:
  vaults:
    title: The vaults
    text:
      - sequence:
          - >-
            The heavy goods are kept below. A brick passage runs away under the town, with four iron doors in
            it. One is sweating, one is furred white, one has a grey wisp coming through the keyhole, and one
            has been padded with mattresses.
          - The passage drips. There are the four doors.
    do: daylight
    choices:
      - {say: 'The wisp, where the chalk arrows go', if: not peachey_found, do: hour, go: fog_vault}
      - {say: 'The sweating door, for rain and dew', once: true, do: hour, go: cistern}
      - say: The white door, where the last stocktaker dropped {"the key" if key_at == 1 else "his purse"}
        if: not visited(thawed)
        do: hour
        go: frost_vault
      - {say: 'The padded door, for a thunderbolt', once: true, do: hour, go: thunder_cellar}
      - {say: Up to the weighing hall, draw: stairs, then: weighing_hall}

  fog_vault:
    title: The fog vault
    text:
      - sequence:
          - >-
            It was laid down for a firm of smugglers, who were hanged before it was ready. It has had sixty
            years to mature. It stands in the doorway like a cheese, and a line of chalk arrows goes into it
            along the floor. The plan gives the room as twenty feet by twelve.
          - The fog has kept the shape of your face from last time.
      - if: not peachey_found
        text: A very long way off, somebody is saying, "Hullo?" in an official voice.
    choices:
      - say: Go in after the voice, and risk a long cold walk
        if: not peachey_found
        check:
          attribute: insight
          difficulty: tricky
          tags: [survival, perception]
          bonus: {if: with_pet, value: 1, why: a small wind goes ahead}
        success: in_the_fog
        failure:
          text: >-
            You walk for an hour and a half, meeting the same pillar three times, and in the end you fall over
            him.
          bruise: 2
          gain: cold
          go: in_the_fog
      - say: Stand in the door and shout "Here!", though it will take another hour
        if: not peachey_found and hours > 0
        text: >-
          He gets warmer by about a foot in ten minutes. At last you can hear him breathing, and go in.
        do: hour
        go: in_the_fog
      - say: Untie a squall, and cut a road
        if: not peachey_found and has(squall)
        text: It bores a neat round tunnel, with a pair of legs at the end.
        lose: squall
        go: in_the_fog
      - {say: Leave it at that, go: vaults}

  in_the_fog:
    title: The middle of the fog
    text:
      - >-
        Mr Peachey, of the Excise, is a small man in a uniform cap, and he is sitting on a gauging rod. There
        is moss on his north side. He has been living on mushrooms, and has kept the stamp dry in his armpit.
      - >-
        "I make it two thousand four hundred cubic feet," he says, "but I should like to go over it again. Is
        it still Whitsun?"
      - if: with_hurn
        text: >-
          "Your Edie's bought you a half of mild every night for three years," says Mrs Hurn, "and had to
          drink it. Get up."
    choices:
      - say: Listen to that chest of his before he is moved
        if: knows(medicine) or insight >= 4
        text: >-
          It sounds like a drain. You turn him over your knee and get about a pint of fog out of him, and he
          sits up ten years younger. He cannot accept a favour, he says; but he may have been over-hasty about
          the duty on Lot One.
        set: {abated: true}
        go: peachey_out
      - say: Tell him how long it has been, and what he must be owed
        text: >-
          He takes out his pocket book, and you look away, to leave him alone with it. When you look back he
          is working out the overtime, and he lets you have three shillings of it for being a witness.
        gain: {shillings: 3}
        go: peachey_out
      - say: Tell him that there is somebody at the counter, and save an hour
        text: >-
          "Good heavens," says Mr Peachey. "Have they been waiting?"
        set: {hours: hours + 1}
        go: peachey_out

  peachey_out:
    text: >-
      The door is four feet behind him. He looks at it for some time. Then he goes upstairs to open the Long
      Room, and you follow the small wet prints.
    set: {peachey_found: true}
    deed: found_Mr_Peachey
    go: long_room

  cistern:
    title: The rain cistern
    text:
      - >-
        Steps go down into black water, and it is raining on it, hard, from a ceiling nine feet up. This is
        the rain that farmers ordered and then, the weather changing, denied all knowledge of. A punt is tied
        to the rail. On the far side is a little door with a pearly light under it.
      - if: westerly
        text: With the wind in the west, there is quite a sea running.
    choices:
      - say: Take the punt across, and risk a wetting
        once: true
        check:
          attribute: finesse
          difficulty: [easy, {if: westerly, value: hard, why: a west wind}]
          tags: [boats]
        success:
          text: The punt arrives with an inch to spare, measured from the top.
          go: dew_room
        failure:
          text: The punt fills, thoughtfully, and leaves you standing in it up to the chin. You walk back.
          gain: cold
          go: vaults
        botch:
          text: The punt comes over on top of you, and you find the steps with your teeth.
          bruise: 2
          gain: cold
          go: vaults
      - say: Edge round by the ledge, which is dry, and will take another hour
        if: hours > 0
        locked: The light would not last.
        text: It is four inches wide, and you get to know every brick.
        do: hour
        go: dew_room
      - {say: Leave it at that, go: vaults}

  dew_room:
    title: The dew room
    text:
      - >-
        It is five in the morning in here, and always has been. Cobwebs are stretched on frames, hundreds of
        them, in racks, and each is strung with drops in order of size. It was gathered by girls with
        feathers. The work could not be done by anyone who was unhappy, because of the shaking, and so the
        firm paid well and there were outings.
      - if: with_hurn and not visited(dew_room)
        text: >-
          "I did two summers at this," says Mrs Hurn. "Then I had to go on to laundry."
    choices:
      - say: Draw off a quart, to sell
        once: true
        text: It takes forty frames, and makes a sound like a very small applause.
        gain: dew
        go: vaults
      - say: Wash your face in it instead
        if: hurt
        once: true
        text: You feel as you did before you knew what you were like.
        heal: 3
        lose: cold
        go: vaults
      - {say: Leave it at that, go: vaults}

  frost_vault:
    title: The frost vault
    text:
      - sequence:
          - >-
            The frosts are stacked like slates, with straw between: white, hoar, and at the back, in a crate
            by itself, black. Your breath tinkles on the floor. The last stocktaker got as far as this, and
            his hat is frozen into the wall at about the height of a man leaving. Beyond the crate is a wicket
            marked SNOW.
          - The frost has been drawing ferns on your footprints.
      - if: not visited(thawed)
        text: >-
          Under the hat, a foot deep in clear ice, {"are his purse and a key" if key_at == 1 else "is his
          purse"}.
    choices:
      - say: Break out what is in the ice, and risk your fingers
        if: not visited(thawed)
        check:
          attribute: force
          difficulty: [normal, {if: northerly, value: hard, why: a north wind}]
          tags: [breaking, endurance]
        success:
          text: It comes away in one slab, and bursts on the floor.
          go: thawed
        failure:
          text: The ice keeps a little of your skin.
          bruise: 1
          go: vaults
      - say: Untie a half-hour of June against it
        if: has(june) and not visited(thawed)
        text: The wall runs like a nose. A butterfly comes out of the wool, looks round, and goes back in.
        lose: june
        go: thawed
      - {say: 'Leave it, and go through the wicket', once: true, go: snow_store}
      - {say: Leave it at that, go: vaults}

  thawed:
    text: The purse has three shillings in it, and a cutting that says *Light clerical work*.
    gain: {shillings: 3}
    do: {if: key_at == 1, text: You pick up the loft key with your sleeve., gain: loft_key}
    go: vaults

  snow_store:
    title: The snow store
    text: >-
      The contract said that no two should be alike, and here is where they checked. There is a stool, a
      magnifying glass on a stand, and a drift on either hand, the left much smaller than the right. On a
      square of black velvet somebody has laid two flakes side by side. Next to them is his letter of
      resignation.
    choices:
      - say: Compare them, though it did him no good
        once: true
        check: {attribute: insight, difficulty: tricky, tags: [perception], wounds: false}
        success:
          text: >-
            One is the other way up. You enter this in the stock book, and in the hush that follows you notice
            what he was using as a paperweight. It is a knot of grey silk.
          gain: calm
          go: vaults
        failure:
          text: >-
            They are exactly alike. It is surprisingly horrible. You breathe on them, by accident, and feel
            better.
          strain: 1
          go: vaults
      - say: Enter the lot as *Snow, some*, and save the hour
        text: It is the first entry in the history of the firm that the Excise will be unable to dispute.
        set: {hours: hours + 1}
        go: vaults
      - {say: Leave it at that, go: vaults}

  thunder_cellar:
    title: The thunder cellar
    text:
      - sequence:
          - >-
            It is kept in hogsheads, on their sides, and sold to theatres. The floor is a foot deep in
            feathers. All down the room the casks are muttering in their sleep, and when one stops the next
            takes it up. At the far end one has burst, and there is something black sticking in the wall that
            could be sold to Miss Thrower, or thrown at a gale.
          - The casks mutter. One of them says something quite distinctly, and turns over.
      - if: southerly
        text: The south wind has made them liverish.
    choices:
      - say: Get the thunderbolt without waking them. If they roll, they could kill you
        once: true
        check:
          attribute: finesse
          difficulty: [normal, {if: southerly, value: hard, why: a south wind}]
          tags: [stealth]
        success:
          text: It comes out like a tooth. Not a cask stirs.
          gain: thunderbolt
          go: vaults
        failure:
          text: >-
            You have it in your hand when the nearest cask clears its throat. Then they all come off the racks
            together, and roll, and roll, and die away in the distance, by way of your legs.
          gain: thunderbolt
          damage: 2
          go: vaults
        botch:
          text: >-
            It is not the kind of noise that you hear. You are simply somewhere else afterwards, with feathers
            coming down.
          damage: 3
          go: vaults
      - say: Lift the nearest cask out of its rack, and look behind it
        if: force >= 4 and not has(thunderbolt)
        once: true
        text: >-
          It weighs four hundredweight, and grumbles against your chest like an uncle. Behind it is a smaller
          bolt, that nobody knew about.
        gain: thunderbolt
        go: vaults
      - {say: 'Let them sleep, and try the grating marked PRODIGIES', go: prodigies}
      - {say: Leave it at that, go: vaults}

  prodigies:
    title: Prodigies
    text:
      - sequence:
          - >-
            These were made to order, for prophets. There is a rain of blood, which has separated. There is a
            darkness at noon, folded small, and a pair of armies to be seen fighting in the clouds, with one
            of the generals missing. Most of the room is taken up by a shower of frogs, ordered by a Mr Amos
            Tharp to follow a particular sermon; but he was taken ill in the middle, and it has been hanging
            just under the ceiling ever since, waiting for the word.
          - The ceiling watches you hopefully.
    choices:
      - say: Finish the sermon, and claim the deposit
        once: true
        text: >-
          His notes are on the lectern. They break off at *And what, my friends, shall be the portion of
          Underlee? I will tell you. It shall be*
        check: {attribute: etiquette, tags: [performance, ceremony], wounds: false}
        success:
          text: >-
            "Frogs," you conclude; and it is. You have never had anything go so well. They pick themselves up
            and file out by the drain, with the air of a company at the end of a long run, and where they were
            hanging is Mr Tharp's deposit.
          gain: {shillings: 3}
          go: vaults
        failure:
          text: One frog comes down, looks round, sees that it is alone, and is dreadfully embarrassed.
          go: vaults
        botch:
          text: You have turned over two pages, and it is the blood.
          gain: cold
          go: vaults
      - say: Take the missing general's place, and lead both armies against the Gale
        once: true
        check: {attribute: etiquette, difficulty: tricky, tags: [leadership, intimidation], wounds: false}
        success:
          text: >-
            They have been wanting a common enemy for years. They go up the ventilator with bands playing, and
            there is a long, confused bumping, and a very small helmet comes down.
          do: tire_the_gale
          go: vaults
        failure:
          text: Each side takes you for the other's. It is like being charged by wet sheep.
          bruise: 1
          go: vaults
      - {say: Leave it at that, go: vaults}

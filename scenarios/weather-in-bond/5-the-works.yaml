scenes:
  ropewalk:
    title: The ropewalk
    text:
      - sequence:
          - >-
            The works take up the whole floor, and the ropewalk runs down the middle, so long that the far end
            has different weather. Hemp is still on the hooks, half laid. The noise from overhead is no longer
            a noise so much as a way that your teeth feel. Plaster comes down in a steady fine rain.
          - There is more plaster on the floor than there was.
    do: daylight
    choices:
      - say: Lay up a new strand for the cable. It is an hour's work, and it may lash out
        once: true
        do: hour
        check:
          attribute: fortitude
          difficulty: hard
          tags: [endurance, boats]
          bonus: {if: with_hurn, value: 1, why: Mrs Hurn turns the wheel}
        success:
          text: >-
            It is hairy, and thicker at one end, but it is rope. The tail of the cable comes down through the
            ceiling here, and takes the new strand as a horse takes a carrot.
          set: {strands: strands + 1}
          go: ropewalk
        failure:
          text: >-
            It is nearly done when the far end gets away. It comes up the walk unlaying itself, and goes by
            you like a cat of nine tails.
          bruise: 1
          go: ropewalk
      - say: The knotting room, where Miss Thrower used to sit
        if: not (knows_end and knows_hitch)
        do: hour
        go: knotting_room
      - {say: 'The cord store, for made-up winds', once: true, do: hour, go: cord_store}
      - {say: 'The baize door, for a calm', once: true, do: hour, go: doldrums}
      - {say: 'The door marked FOREIGN, and a smell of coffee', once: true, do: hour, go: foreign}
      - {say: Up to the top landing, draw: stairs, then: top_landing}
      - {say: Down to Private Deposits, draw: stairs, then: gallery}

  knotting_room:
    title: The knotting room
    picture:
      file: pictures/sampler.svg
      alt: A sampler of three knotted cords, each with a frayed tail, over the words LEAVE THE END ON.
    text:
      - sequence:
          - >-
            Forty stools are screwed to the floor, each with a strap. The women sat here with their backs to
            the hatches and took the wind as it came in, over the left shoulder, talking about other things.
            The forewoman's stool has a brass plate, *E. Thrower*, and a hook with no scissors on it. Above it
            hangs a sampler, in red wool: LEAVE THE END ON. One hatch is still open a crack, and whining.
          - >-
            Forty stools, and the sampler: LEAVE THE END ON.
    choices:
      - say: Strap yourself to a stool, and try to tie what comes in
        once: true
        check:
          attribute: insight
          difficulty: tricky
          tags: [magic]
          bonus: {if: knows_hitch, value: 2, why: you have had the lesson}
        great:
          text: It is twins.
          gain: {squall: 2}
          go: ropewalk
        success:
          text: There is a moment like catching a trout, and then the string is kicking in your lap.
          gain: squall
          go: ropewalk
        failure:
          text: You have tied up about a pint of ordinary air.
          go: ropewalk
        botch:
          text: You have tied your own breath, and it is some time before you can get the knot undone.
          bruise: 2
          go: ropewalk
      - {say: 'The apprentices'' schoolroom, to learn a knot', if: not knows_hitch, go: schoolroom}
      - {say: 'The hatch marked TRIMMINGS, to see where the scissors went', if: not knows_end, go: trimmings}
      - {say: Leave it at that, go: ropewalk}

  schoolroom:
    title: The schoolroom
    text:
      - sequence:
          - >-
            The desks are very small. The catechism was said here every morning for a hundred years, with the
            windows shut, and the air has got it by heart. As you come in it draws itself up. *What is wind?*
            it says, in thirty little voices. *Air with somewhere to go. What is a knot? A place where it may
            think it over.* Then it stops, and you realise that it has come round to you.
          - The air in the schoolroom is doing its tables.
    choices:
      - say: Stand up, and be asked
        if: not knows_hitch
        once: true
        text: >-
          *What must we always leave on?*
        ask:
          - mentions: [end, ends, tail, tails]
            text: >-
              *And why? That it may know how to stop.* Thirty small draughts take hold of your fingers and put
              them through the Thrower's hitch, over and over, until you could do it in a gale.
            set: {knows_hitch: true}
            go: ropewalk
          - mentions: [vest, vests, hat, hats, clothes, boots]
            text: >-
              There is a scandalised giggle. It is not the answer, but one of them shows you the Thrower's
              hitch under the desk.
            set: {knows_hitch: true}
            go: ropewalk
        otherwise:
          text: There is a long, happy *oooh*. A ruler rises from the mistress's desk.
          bruise: 1
          go: ropewalk
      - say: Sit at the back and copy, which will take another hour
        if: not knows_hitch and hours > 0
        text: With your knees under your chin, you get the Thrower's hitch from a draught called Maisie.
        set: {knows_hitch: true}
        do: hour
        go: ropewalk
      - {say: Leave it at that, go: ropewalk}

  trimmings:
    title: Trimmings
    text:
      - sequence:
          - >-
            It is a cupboard for the ends of string, which were saved for the poor. They are in bins, by
            length. At the back, where nobody would look, one bin has been wiped clean and lined with flannel,
            and in it are a pair of scissors and a saucer. The inside of the door is covered with pencil, in
            tiny upright figures.
          - The scissors lie in their flannel.
      - if: with_pet
        text: >-
          {pet} has gone up to your armpit, and will not come down.
    choices:
      - say: Read the door
        text:
          - >-
            They are dates, one a week for twenty-six years, and after each is *Not found*. At the top it
            says:
          - >-
            *Lot 1. Cut off, one yard, because it stuck out. It was the part where it dies down. Without it
            the poor thing cannot finish, and must go round and round. If it were carried into the eye and
            spliced on, I believe that would be all. It went under the door. It likes leaves.*
        set: {knows_end: true}
        go: ropewalk
      - say: Mind your own business, and go through the bins for a live end
        once: true
        text: Near the bottom of *Four Inches*, something nips you.
        gain: squall
        go: ropewalk
      - {say: Leave it at that, go: ropewalk}

  cord_store:
    title: The cord store
    text:
      - if: visited(moths_beaten)
        text: The racks hang in rags. There is a good deal of grey dust on the floor.
        else: >-
          Ten thousand made-up winds hang here in racks, and the moth has got in. They have been eating knots
          for years, with what was in them, and are now the size of pigeons and a great deal faster. One rack
          at the back is still sound. They are saving it.
    choices:
      - say: Clear them out
        if: not visited(moths_beaten)
        once: true
        fight:
          foes: [moths]
          actions:
            - say: Roll your lantern into the corner
              if: has(lantern)
              text: Most of them have never seen anything so beautiful.
              lose: lantern
              foe_damage: 3
        success: moths_beaten
        failure: {text: You get the door shut. It patters for some time., go: ropewalk}
        beaten:
          text: >-
            They lose interest when you stop moving, and you wake in the ropewalk with no lining to your coat.
          go: ropewalk
      - say: Lead them off with your scarf, and risk your neck
        if: not visited(moths_beaten)
        once: true
        check: {attribute: insight, difficulty: tricky, tags: [animals]}
        success:
          text: >-
            It is the first plain wool that they have been offered in their lives. They follow it out of the
            hatch like invalids after an egg.
          go: moths_beaten
        failure:
          text: They take it with your neck in it.
          bruise: 1
          go: ropewalk
      - {say: Leave it at that, go: ropewalk}

  moths_beaten:
    text: On the sound rack are a squall and a half-hour of June. You enter them as *Moth*.
    gain: [squall, june]
    go: ropewalk

  doldrums:
    title: The doldrums
    text: >-
      Behind the baize door the noise stops as though it had been cut with a wire. This is where the calms
      were kept, and one has come undone. Dust hangs in the air in the shape of the last man who walked
      through it. On a shelf, twenty feet away, is a knot of grey silk; but the air in between has not moved
      for so long that it has set, and it will be no use for breathing.
    choices:
      - say: Hold your breath and wade. It is further than it looks
        if: not has(calm)
        once: true
        check: {attribute: fortitude, difficulty: tricky, tags: [endurance, athletics]}
        success:
          text: It is like walking through cold porridge, there and back. You leave a tunnel.
          gain: calm
          go: ropewalk
        failure:
          text: >-
            A yard short, the room goes brown at the edges. You fall over, which takes about a minute, and
            luckily toward the door.
          bruise: 2
          go: ropewalk
      - say: Send {pet} to fetch it
        if: with_pet and not has(calm)
        once: true
        text: >-
          It burrows off through the stillness, getting slower and slower, and you find that you are holding
          your breath after all. It comes back with the silk, and then goes in again, for a leaf.
        gain: calm
        go: ropewalk
      - {say: Leave it at that, go: ropewalk}

  foreign:
    title: Foreign
    text:
      - >-
        The imports are in crates, with sand coming out of the corners. One drives people mad, one is a
        defence to murder in its own country, and one only makes the milk turn and everybody remember their
        first love. Among them an elderly gentleman in three overcoats is making coffee on a spirit lamp.
      - if: not visited(foreign)
        text: >-
          "Haddad," he says. "Supercargo. I came with the sirocco, and I may not leave it until it is signed
          for. It is thirty-four years. At first I thought that your climate was a misfortune, but now I see
          that it is a conversation." He lifts the lid of the crate an inch, and warms his hands.
    choices:
      - say: Take coffee with him, and ask about the Gale
        once: true
        text:
          - >-
            "At home a wind blows for fifty days, and we are ready to murder the neighbours, and then one
            evening there is a little cool breath, so, and it is finished. And we say that the little breath
            is the wind's apology. Yours has never apologised. I do not think that it is proud. I think that
            it has been prevented."
          - if: with_pet
            text: He pours a little into the saucer, and puts it down by your cuff. "So," he says. "You see."
        set: {knows_end: knows_end or with_pet}
        heal: 2
        go: ropewalk
      - say: Sign for the sirocco, and earn the landing fee
        once: true
        text: The bill of lading is in four languages, and must be endorsed in the right one.
        check:
          attribute: insight
          wounds: false
          difficulty: tricky
          tags: [lore, ceremony]
          bonus: {if: has(harbour_badge), value: 2, why: an officer of a port}
        success:
          text: >-
            He reads it twice. He takes off one of the overcoats, and then sits down and puts it on again. He
            will go in the spring, he says; one would like to see how the crocuses do. He insists on your
            having the landing fee.
          gain: {shillings: 4}
          go: ropewalk
        failure:
          text: >-
            You have declared yourself to be a quantity of dates. "It is no matter," says Mr Haddad, and he
            does seem to be bearing it.
          go: ropewalk
      - say: Trade him a half-hour of June for something in grey silk
        if: has(june) and not has(calm)
        once: true
        text: >-
          He holds it to his nose. "It is like a weak tea," he says, "but I have come to like that also." He
          gives you a noon from the middle of the desert, tied in grey silk, in which nothing has ever
          happened.
        lose: june
        gain: calm
        go: ropewalk
      - {say: Leave it at that, go: ropewalk}

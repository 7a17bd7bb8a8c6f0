scenes:
  inn:
    title: The Set Fair
    text:
      - sequence:
          - >-
            The Set Fair has the lowest ceiling in town, and is doing very well. The barometer over the bar
            had its needle soldered by the present landlord's father. The stocktaker's bed is paid for by the
            Excise, who like it settled in advance.
          - The talk stops as you come in, and then, since you have no news, goes on.
    choices:
      - say: Sit down by somebody (an hour)
        offer: taproom
        then: {do: hour, go: market}
        otherwise: {text: You have heard everyone. They are willing to begin again., go: market}
      - say: Sing for the hat (an hour)
        once: true
        do: hour
        check: {attribute: etiquette, tags: [performance]}
        great:
          text: >-
            For three verses nobody listens to the Bond. The hat comes back heavy, and with a knot of yellow
            wool in it.
          gain: [{shillings: 4}, june]
          go: market
        success:
          text: They join in, and the hat goes round twice.
          gain: {shillings: 3}
          go: market
        failure:
          text: >-
            It goes well until the chorus, which has whistling in it. You had not known that a room could be
            so quiet.
          go: market
      - &sleep
        say: Sleep, though it will cost a strand
        if: strands > 1
        locked: There is only one left.
        text: >-
          The bed is bolted to the floor. At about three there is a noise overhead like a giant's braces
          going, and all down the street you hear people not saying anything.
        set: {strands: strands - 1, dressed: false, hours: 6}
        heal: 4
        rest: true
        chapter: true
      - {say: Go out, go: market}

  old_loftman:
    deck: taproom
    say: The old man with his hair blown permanently to one side
    once: true
    text: >-
      "Forty years a loftman. Now, a gale's in three parts. There's the front, that throws things. There's the
      eye, where you could light a pipe. And there's the back, and that's the one that kills, because you've
      had a sit down and you think you know it. And you shut them louvres on the top landing, first. Else
      it'll only take a breath." He has been undoing his laces. "Have these. I only wear them to stop me going
      out."
    gain: boots
    return: true

  mrs_peachey:
    deck: taproom
    say: The woman with two glasses in front of her
    once: true
    if: not peachey_found
    text: >-
      "He's the Excise officer. Nothing leaves without his stamp. He went down to gauge the fog, three years
      last Whitsun, and said that he'd be ten minutes." She moves the second glass out of the sun. "They still
      pay him. They say that he's on the premises. If you find him, don't let him charge you full duty. That
      gale was a yard short, and he knows it. He used to say so in his sleep."
    set: {knows_damage: true}
    return: true

  the_peacheys:
    deck: taproom
    say: Mrs Peachey, who has only one glass
    once: true
    if: peachey_found
    text: >-
      "He put his head in," she says. "He said he'd been kept." She has had her hair done. "Three years, and
      he's gone straight back to the office. I wouldn't have known it was him, else." She pushes something
      along the bench without looking at it. "That's tonight's half, and tomorrow's. I never could abide
      mild."
    gain: {shillings: 4}
    return: true

  bell_ringer:
    deck: taproom
    say: The stout man who is sitting under the table
    once: true
    text: >-
      "I'm not drunk," he says, "I'm early." He moves up to make room. "I was night watchman. If you're
      knocked about in there, don't come back here to sleep and lose a strand. Go through the sick bay.
      There's nights in there that have been paid for and never had, and they don't count against you. I had a
      fortnight once in my dinner hour." He gives you his lantern. He would rather not see it coming, he says.
    gain: lantern
    return: true

  sexton:
    deck: taproom
    say: The sexton, who is drawing in spilt beer
    once: true
    text: >-
      "Nobody killed, at Candlemas. People forget that. I'd only the one to bury that whole winter, and that
      was the week before, and I could have done it with a trowel." He rubs out the drawing. "She'd washed all
      its things, to put away. Well, it was such a good drying day, to start with." He feels in his waistcoat,
      and gives you a twist of yellow wool. It was for a funeral, but the man got better.
    gain: june
    return: true

  dusk:
    text:
      - if: strands > 1
        sequence:
          - >-
            You find that you cannot see the point of your pencil. All over Underlee they are lighting the
            lamps, and standing them on the floor. There is a bed for you at the Set Fair; but the Gale has
            found where it left off last night, and you can hear it getting its teeth in.
          - It is dark, and the Gale is at the cable, like a dog under a table.
      - if: strands == 1
        sequence:
          - >-
            It is dark, and there is not a night's wear left in the cable. Mr Ollard has sent over a sandwich,
            and a note to say that there is no hurry, but that it will have to be now.
          - It is dark. It will have to be now.
    choices:
      - {say: 'Go up to Lot One tonight, as you are', go: loft_door}
      - say: Light a lantern, and work on for two hours
        if: has(lantern)
        locked: Mr Bloy sells them.
        text: It is against the regulations, which you can now see.
        lose: lantern
        set: {hours: 2}
        menu: morning
      - {<<: *sleep, go: morning}
      - {say: 'Give it up, sign the book as all correct, and go home', go: all_correct}

  morning:
    text:
      - sequence:
          - >-
            In the morning there is soot on the butter. You prop the plan of the Bond against the teapot, and
            think where six hours had better go.
          - The landlord brings your egg, and asks if you would mind eating it in the cellar.
    choices:
      - {say: 'The town, and its shops', go: market}
      - {say: 'The ground floor, and its offices', go: weighing_hall}
      - {say: 'The vaults{"" if peachey_found else ", where the Excise officer was last seen"}', go: vaults}
      - {say: 'Private Deposits, and the board room', go: gallery}
      - {say: 'The ropewalk, and the works', go: ropewalk}
      - {say: 'The top landing, the roof and Lot One', go: top_landing}

scenes:
  loft_door:
    branch:
      - {if: loft_open, go: great_loft}
      - text: >-
          The door is four inches thick, and locked. The keyhole is playing a note that makes your eyes water.
        choices:
          - say: Unlock it
            if: has(loft_key)
            locked: You have not found the key.
            text: You come in so quietly that you have a yard of its cable hauled in before it looks round.
            set: {loft_open: true}
            do: tire_the_gale
            go: great_loft
          - say: Break it in, though the Gale may return the blow
            check: {attribute: force, difficulty: hard, tags: [breaking]}
            success:
              text: The lock goes across the loft and does not land.
              set: {loft_open: true}
              go: great_loft
            failure:
              text: >-
                The door holds. The Gale, which has been wanting somebody to hit, hits it from the other side,
                and it opens after all.
              set: {loft_open: true}
              bruise: 2
              go: great_loft
          - {say: Leave it for now, go: top_landing}

  great_loft:
    title: Lot One
    picture:
      file: pictures/gale.svg
      alt: >-
        Under the rafters a whirl of wind stands on a fraying cable. Slates, a gate, a hen and a line of
        washing are going round in it.
    text:
      - if: not visited(great_loft)
        text:
          - >-
            The loft is the size of a cricket field, and it is four in the afternoon on the second of
            February. A cable as thick as your waist goes up from a ring in the floor, with broken strands
            standing out all round it like a sweep's brush. On the end of it is the Gale.
          - >-
            You can see it by what it has got. It has the slates of four hundred houses, in a grey band, and
            above them gates, cloches, a pulpit and a hen. High up, still pegged to their line, go six sheets,
            a bolster case and some small things. It comes round to the same place every nine seconds, gathers
            itself as if to say something, and goes round again.
        else: >-
          The Gale comes round, {"low and ragged" if winded else "with a limp in it" if gale_left < 10 else
          "as fresh as paint"}, and it remembers you.
      - if: not louvres_shut and not winded
        text: It is breathing through the open louvres, and will get back some of what you knock out of it.
      - if: with_pet and not visited(great_loft)
        text: >-
          In your sleeve, {pet} has begun to tremble. It is not the trembling of something that wants to run
          away.
    choices:
      - say: Fight your way in. If you are driven back, a strand will go
        if: not winded
        go: the_front
      - say: Walk in. The front has no fight left in it
        if: winded
        go: the_eye
      - say: Slip through to the eye between the slates, at the risk of a strand
        if: not winded
        check:
          attribute: finesse
          difficulty: {value: gale_left // 2 - 3, why: the pace that it is going}
          tags: [evasion, stealth]
        success:
          text: There is a gap, just behind the pulpit.
          go: the_eye
        failure:
          text: You had forgotten the gate.
          bruise: 2
          go: a_strand_parts
      - say: Call over the inventory, and make it put things down, or risk a strand
        if: not winded and (knows(persuasion) or knows(leadership))
        check: {attribute: etiquette, difficulty: tricky, tags: [persuasion, leadership], wounds: false}
        success:
          text: >-
            Nobody has ever asked. It lays down the gates, one at a time, like a dog with a slipper, and you
            walk in through the gap, ticking them off.
          do: tire_the_gale
          go: the_eye
        failure:
          text: You get as far as *Pulpit, one*, and it lets you have it.
          bruise: 2
          go: a_strand_parts
      - say: Untie the calm, and walk to the eye
        if: has(calm) and not winded
        text: It unrolls before you like a stair carpet. Slates come to the edge of it, and drop.
        lose: calm
        go: the_eye
      - say: Show it the docket, and drive it up the cowl
        if: has(docket) and cowl_set
        locked: '{"The cowl is not turned to the moor." if has(docket) else "You have no docket."}'
        text: >-
          It has been going round for so long that it does not believe in *up*. You will have to convince it,
          and the cable will not stand much argument.
        contest:
          attribute: etiquette
          against: gale
          needs: 3
          tags: [leadership, animals]
          bonus:
            - {if: with_hurn, value: 1, why: Mrs Hurn flaps her apron}
            - &rainbow {if: has(rainbow), value: 2, why: it has seen the rainbow}
        success: exported
        failure:
          text: It gets its nose into the cowl, smells the moor, and panics.
          bruise: 1
          go: a_strand_parts
      - say: Serve the cable with your wind cord, and leave it there
        if: has(wind_cord)
        text: >-
          It goes round four times, and bites. It is as good as a strand. It was made in this building, and
          seems to know.
        lose: wind_cord
        set: {strands: strands + 1}
      - {say: Back out to the landing, go: top_landing}

  the_front:
    text:
      - >-
        You put your head down and go in. It is like fighting a staircase, and you will not keep your feet for
        more than three rounds of it.
      - if: with_hurn
        text: >-
          "Now then," says Mrs Hurn, and takes a grip on the copper stick.
    fight:
      foes: [gale]
      actions:
        - say: Catch the gate as it comes by, and jam it in the works
          once: true
          check: {attribute: finesse, difficulty: tricky, tags: [athletics, perception]}
          success: {text: The whole Gale trips over it., foe_damage: 2}
          failure: {text: You catch the hen.}
      events:
        - if: foe_health <= 5
          text: >-
            The slates falter, and come down all round you like a dropped tray. You fall forward into silence.
          set: {gale_left: foe_health}
          go: the_eye
        - if: round == 1 and not louvres_shut and foe_health < gale_left
          text: Nobody has shut the louvres. They howl, and the Gale gets its breath back through them.
          foe_heal: 2
        - if: round == 2
          text: It throws the pulpit.
          check: {attribute: finesse, difficulty: hard, tags: [evasion]}
          success: {text: It goes over you with the cushion still on.}
          failure: {text: You get the steps., damage: 1}
        - if: round == 3
          text: >-
            Nobody can stand in this for long. Your feet go, and you leave by the door, flat, like a letter.
          set: {gale_left: foe_health}
          go: a_strand_parts
    success:
      text: >-
        The whole front of it caves in, and you fall forward into silence. It has one breath left, which it
        was keeping round at the back.
      set: {gale_left: 1}
      go: the_eye
    failure:
      text: It helps you to the door, and then throws itself against the cable for joy.
      set: {gale_left: foe_health}
      go: a_strand_parts
    beaten:
      text: You go round twice with the slates, and are put out on the landing like a cat.
      set: {gale_left: foe_health}
      go: a_strand_parts

  the_eye:
    title: The eye
    text:
      - sequence:
          - >-
            It is about as big as a bathroom, and perfectly still. A round of pale blue sky stands overhead,
            where the rafters should be. Here is the knot, at the height of your chest, and it is the most
            beautiful thing that you ever saw done with rope. On one side, where you would expect something to
            stick out, it has been trimmed flush.
          - The eye again, and the knot, and the neat flat place on the side of it.
      - if: with_pet and not knows_end
        text: >-
          {pet} has come out to the end of your fingers, and is straining toward the flat place. You do not
          know what it wants there, or how such a thing would be done.
      - if: with_hurn and not caught_it
        text: >-
          Mrs Hurn is not looking at the knot. The line is coming round, just inside the wall of the wind, and
          the last thing on it is a nightgown about as long as your forearm.
    choices:
      - say: Reach in among the slates for the last thing on the line. They can kill
        if: with_hurn and not caught_it
        check: {attribute: finesse, difficulty: tricky, tags: [athletics, perception]}
        success:
          text: >-
            It comes away with the peg still on. She takes it from you, and shakes it out, and holds it
            against her cheek, as she would with anything. "That's dry," she says.
          set: {caught_it: true}
          deed: brought_in_the_washing
        failure:
          text: >-
            It brushes your fingers, and a slate lays them open. "Leave it," says Mrs Hurn. "It'll be round
            again. It always is."
          damage: 1
      - id: splice
        say: >-
          {"Splice" if knows_end else "Guess, and tie"} {pet if with_pet else "the missing piece"} back on{",
          and lose it" if with_pet else ""}. If the splice draws, so will a strand
        if: with_pet
        locked: Whatever was cut off is still somewhere in the building.
        check:
          attribute: insight
          difficulty: [tricky, {if: not knows_end, value: desperate, why: you are guessing}]
          tags: [magic, empathy]
          bonus: {if: knows_hitch, value: 1, why: the Thrower's hitch}
        success: blown_out
        failure:
          text: >-
            The splice is half made when the Gale feels it, and starts like a horse. You are thrown the length
            of the loft, and {pet} comes limping after.
          bruise: 2
          go: a_strand_parts
      - say: Haul the knot tight, and face the back of the Gale. It can kill you
        go: the_back
      # This long shot needs nothing that can be sold, lost or used up, so the game can always be won.
      - say: Stake a strand on taking in the slack before it notices
        check:
          attribute: finesse
          difficulty: {value: gale_left // 2, why: the strength that it has left}
          tags: [boats]
          bonus: *rainbow
        success:
          text: >-
            It comes to the place where it has to begin again, and for that one moment it is not pulling. When
            it goes to start, it has nothing to start with.
          go: made_fast
        failure:
          text: It notices.
          bruise: 1
          go: a_strand_parts
      - say: Drop through the cable hole, to the floor below
        go: ropewalk

  the_back:
    text:
      - >-
        You take hold, and the blue goes out. The back of a gale comes from the other side, and it has nothing
        to throw. It has only been saving its breath.
      - if: with_hurn
        text: >-
          Mrs Hurn has sat down on the slack of the cable, and wound it round her. She will hold what you
          gain, but she cannot help you gain it.
    fight:
      foes: [gale]
      alone: true
      bonus: {if: knows_hitch, value: 1, why: the Thrower's hitch}
      actions:
        - say: Untie the calm in its throat
          if: has(calm)
          text: For a moment you can hear your own watch.
          lose: calm
          foe_damage: 3
      events:
        - if: round == 1
          text: This close, you can hear what it has been nearly saying. It is saying that it is so tired.
          check: {attribute: [fortitude, mind], tags: [resolve], wounds: false}
          success: {text: You are sorry. You keep hold.}
          failure:
            text: Your hands open by themselves, and it has the slack before you can shut them.
            set: {gale_left: foe_health}
            go: a_strand_parts
        - if: round == 4
          text: The rope runs out through your hands, smoking, and you go with it as far as the door.
          set: {gale_left: foe_health}
          go: a_strand_parts
    success: made_fast
    failure:
      text: You let go, and it cracks the cable like a whip, with you on the end.
      set: {gale_left: foe_health}
      go: a_strand_parts

  a_strand_parts:
    set: {strands: strands - 1}
    branch:
      - {if: strands == 0, go: roofs}
      - text: >-
          A strand goes, with a crack that brings down soot all over Underlee. You lie on the landing and
          listen to the {plural(strands, "other one", "others")} take the strain.
        do: [take_stock, daylight]
        menu: top_landing

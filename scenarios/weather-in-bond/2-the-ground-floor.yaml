scenes:
  porch:
    title: Thrower's Bond
    picture:
      file: pictures/section.svg
      alt: >-
        The plan shows the Bond cut in half. From the bottom up: the vaults, the weighing hall, Private
        Deposits, the ropewalk and the top loft, with a hoist beside them and a cowl on the roof.
    text: >-
      The door has two locks, the firm's and the Crown's, and has blown open. In the porch are a plan of the
      building and a stand for umbrellas, with the ribs of several in it.
    go: weighing_hall

  weighing_hall:
    title: The weighing hall
    text:
      - sequence:
          - >-
            It is as big as a church, and it is drizzling slightly at one end. In the middle hangs a pair of
            scales with one pan above the beam and one below, for goods that weigh less than nothing. A notice
            says NO WHISTLING, NO UMBRELLAS, NO REMARKS ABOUT IT TURNING OUT NICE. Stairs go up and down.
            Through three ceilings you can hear something large turn over.
          - The drizzle has moved to the other end.
          - There are bright intervals, over by the scales.
      - if: with_hurn and not visited(weighing_hall)
        text: Mrs Hurn runs a finger along the scales, and shows it to you.
    choices:
      - {say: The counting house and the Long Room, go: counting_house}
      - {say: The door marked WINDFALLS, go: windfalls}
      - {say: The porters' mess, go: mess}
      - {say: The hoist, go: hoist}
      # Every flight of stairs draws a card from the deck in 7-the-stairs.yaml.
      - {say: Down to the vaults, draw: stairs, then: vaults}
      - {say: Up to Private Deposits, draw: stairs, then: gallery}
      - {say: Out to the town, go: market}

  counting_house:
    title: The counting house
    text:
      - sequence:
          - >-
            There are six high desks, and everything on them has a stone on it. The clerks left in good order
            when the firm failed, but something has been reading the ledgers ever since, a page at a time, and
            always from the back. The volume for Lot One is a foot thick. A glass door leads on to the Long
            Room.
          - In the counting house a page turns over.
    choices:
      - say: Go through the ledger for Lot One
        once: true
        check: {attribute: insight, tags: [investigation, lore]}
        great:
          text: >-
            Taken up, ninety-one miles and one yard. Received into bond, ninety-one miles. So it is damaged
            goods, and has been charged as whole. And in the margin, very small and neat: *It cannot stop
            without its end. I should not have cut it. E.T.*
          set: {knows_damage: true, knows_end: true}
        success:
          text: >-
            Taken up, ninety-one miles and one yard. Received into bond, ninety-one miles. It is damaged
            goods, then, and the Excise has been charging for a whole one. That would be worth mentioning to
            an officer.
          set: {knows_damage: true}
        failure:
          text: Whenever you get near the place, the page turns over.
      - say: Put Oakshott's lens to the small print
        if: has(oakshotts_lens) and not knows_damage
        text: >-
          What you had taken for a ruled line is a sentence. *One yard short on delivery; duty to be abated if
          anybody asks.*
        set: {knows_damage: true}
      - {say: On to the Long Room, go: long_room}
      - {say: The door marked TOMORROW, go: forecasts}
      - {say: Back to the weighing hall, go: weighing_hall}

  long_room:
    title: The Long Room
    text:
      - if: not peachey_found
        text: >-
          Every Custom House has a Long Room, and this one is twelve feet. There is a counter, a grille and a
          card that says BACK IN TEN MINUTES, with a cobweb on it. The stamp is gone from its hook. A trail of
          chalk arrows leads out of the door, toward the vaults.
      - if: peachey_found and not has(docket)
        text: >-
          Mr Peachey is behind his grille, steaming gently. He owes you his life, he says, and it makes no
          difference. The duty on Lot One is {duty} shillings.
      - if: has(docket)
        text: Mr Peachey is catching up with three years of circulars, each of which cancels the last.
    choices:
      - say: Pay the duty ({duty} shillings)
        if: peachey_found and not has(docket) and amount(shillings) >= duty
        text: >-
          He breathes on the stamp, and brings it down. "She's free to go," he says. "I should point the cowl
          at the moor first. We take no responsibility once it has left the counter."
        lose: {shillings: duty}
        gain: docket
      - say: Dispute the assessment
        if: peachey_found and not abated and not has(docket)
        once: true
        contest:
          attribute: etiquette
          against: peachey
          needs: 2
          tags: [bargaining, ceremony]
          bonus: {if: knows_damage, value: 2, why: it is a yard short}
        success:
          text: >-
            It is agreed that the article is second-hand, shop-soiled and largely air. He comes down to five
            shillings, and says that he has not enjoyed himself so much for years.
          set: {abated: true}
        failure:
          text: He hears you out, and shows you the paragraph. He wrote it himself.
      - say: Lay your harbour badge on the counter
        if: has(harbour_badge) and peachey_found and not abated and not has(docket)
        text: >-
          He stands up. If it is wanted by a harbour, he says, then it is ship's stores, and ship's stores are
          five shillings. He does not ask what ship.
        set: {abated: true}
      - {say: Back to the weighing hall, go: weighing_hall}

  windfalls:
    title: Windfalls
    text:
      - sequence:
          - >-
            Whatever was found in a wind when it was cleaned came here, to await its owner. There are eleven
            hundred hats. There are kites, wigs, a sentry box, the last page of a great many letters, and a
            sheep's skeleton with a surprised look. It is all stacked to the ceiling, and none of it very
            well.
          - Eleven hundred hats wait to be called for.
    choices:
      - say: Go through the hatbands
        once: true
        text: >-
          It is wonderful how many people keep something there for an emergency, and then, in the emergency,
          lose the hat.
        gain: {shillings: 1d3 + 1}
      - say: Pull something out from the bottom of the stack
        once: true
        random:
          - text: It is a clothes prop, with a stocking still on it.
            gain: prop
          - text: It is a bell rope. The bell follows, a little later.
            gain: rope
            bruise: 1
          - text: It is a pair of lead-soled boots. You try not to think what wind they were found in.
            gain: boots
          - text: It is a child's mitten, with a squall in the thumb.
            gain: squall
      - {say: Through to Complaints, go: complaints}
      - {say: Back to the weighing hall, go: weighing_hall}

  mess:
    title: The porters' mess
    text:
      - sequence:
          - A table, a cold stove, and a row of mugs with lids. Beyond is the forge.
          - The mugs rattle their lids.
      - if: not with_pet and has(small_wind)
        text: >-
          Your small wind slips out of your sleeve, goes round by the passage and comes in under the door,
          pretending to be a stray. It drops a dead leaf on your boot. It seems to want to be found all over
          again.
      - if: not with_pet and not has(small_wind)
        text: >-
          Something comes under the door behind you and goes round your ankles. It is a draught, about a yard
          long. It fetches a dead leaf from beneath the stove, drops it on your boot, and waits.
    choices:
      - say: Throw the leaf
        if: not with_pet
        text:
          - >-
            It brings it back. After the ninth time it goes up your sleeve, turns round twice and lies down.
            It is the gentlest air that you ever felt, like the very end of a bad night, when you notice that
            the windows have stopped rattling.
          - if: with_hurn
            text: >-
              "That wouldn't dry a hanky," says Mrs Hurn. "Don't go giving it a name."
          - It will have to be called something. The porters' saucer says {pet}.
        set: {with_pet: true}
        input: pet
        then:
          text: You try it aloud. "{pet}." Your cuff flutters.
          gain: small_wind
      - {say: On to the forge, go: forge}
      - {say: Back to the weighing hall, go: weighing_hall}

  forge:
    title: The forge
    text:
      - sequence:
          - >-
            The smith had no bellows, only a north-wester on a short chain, and it has kept the fire in for
            him. On the anvil is the job that he was doing when the wages stopped: a new pawl for the hoist,
            all but finished. Behind the coke, a chute goes down into the dark.
          - The fire in the forge sits up as you come in, and then sees that you are not the smith.
    choices:
      - say: Finish the pawl
        if: not hoist_works
        once: true
        check: {attribute: force, tags: [metalwork]}
        great:
          text: >-
            It is a better pawl than the hoist deserves, and there is enough left on the bar for a crowbar.
            The hoist will run now.
          set: {hoist_works: true}
          gain: crowbar
        success:
          text: >-
            It comes out of the trough hissing, and drops on to its pin next door as if it had grown there.
            The hoist will run now.
          set: {hoist_works: true}
        failure:
          text: You have made a sort of spoon.
        botch:
          text: Black iron, it turns out, may be very nearly as hot as red.
          bruise: 2
      - {say: Out to the kennels, go: kennels}
      - say: Slide down the chute
        text: It is quicker than the stairs, and you meet nobody.
        go: thunder_cellar
      - {say: Back to the weighing hall, go: weighing_hall}

  hoist:
    title: The hoist
    text:
      - sequence:
          - >-
            It is a wicker basket in a brick shaft, with a sail on top. Far up is a speck of daylight. It
            would save you three flights, and whatever is living on them.
          - The basket turns slowly on its rope.
      - if: not hoist_works
        text: >-
          The pawl is missing from the winch. There is a chalk note: *At forge.*
    choices:
      - say: Ride to the top landing
        if: hoist_works
        locked: It has no pawl.
        text: The floors go by, each at a different temperature.
        go: top_landing
      - say: Untie a squall under the sail
        if: has(squall) and not hoist_works
        text: You arrive a little before the basket.
        lose: squall
        go: top_landing
      - {say: Back to the weighing hall, go: weighing_hall}

  complaints:
    title: Complaints
    text:
      - sequence:
          - >-
            It is the largest department. The letters have been filed under *Too Hot*, *Too Cold*, *Not Like
            It Used To Be* and *Farmers*. In a tray by themselves are nine from a Mrs Hurn, each shorter than
            the last; the ninth says *Well?* At the hatch stands an old man in gaiters, holding a parcel. He
            has been coming every market day since before the firm failed, and nobody has liked to tell him.
          - The old man in gaiters is still at the hatch, or again.
    choices:
      - say: Go behind the hatch, and ask what seems to be the trouble
        once: true
        text: >-
          He ordered a fine day for his barley, and it was fine. But it was fine for Gedge's barley too, over
          the hedge, and Gedge never paid. He wants to know what the firm proposes to do.
        check: {attribute: etiquette, tags: [empathy, deception]}
        great:
          text: >-
            He has never been so well understood. It comes out that Gedge has been dead for six years, and
            that he misses him. He leaves you the parcel and the price of a drink.
          gain: [june, {shillings: 2}]
        success:
          text: >-
            He goes away believing that Gedge's was of a much inferior quality. He leaves the parcel, which is
            the half-hour that he had left over.
          gain: june
        failure:
          text: He says that he will come back when there is somebody more senior.
      - {say: Back to the weighing hall, go: weighing_hall}

  forecasts:
    title: Tomorrow
    text:
      - sequence:
          - >-
            The firm liked to know what the competition was sending. There is a wall of seaweed, a shelf of
            fir cones, and a plaster cast of a Mr Tubb's knee. Under a glass dome stand twelve bottles in a
            ring, with a leech in each, and from each a little chain goes up to a bell. When there is a storm
            coming the leeches climb, and ring it. They have been ringing it for twenty-six years, in shifts,
            and are very fit.
          - The bell is still going. One of the leeches looks round.
    choices:
      - say: Work out from the chains which way the Gale will lunge
        if: gale_left > 6
        once: true
        check: {attribute: insight, difficulty: tricky, tags: [lore, mechanisms]}
        success:
          text: >-
            There is a brake on the cable, worked from this room, and a moment in every nine seconds when it
            would be most resented. At the top of the building, something is brought up short and bites its
            tongue.
          set: {gale_left: gale_left - 1}
        failure:
          text: It comes out as *Changeable*.
      - say: Borrow a leech for your bruises
        if: hurt and (knows(medicine) or knows(animals) or knows(lore))
        once: true
        text: It is glad of the change. It takes down the swelling beautifully, and then points to Rain.
        heal: 2
      - {say: Back to the weighing hall, go: weighing_hall}

  kennels:
    title: The kennels
    text:
      - sequence:
          - >-
            The dog days are kept behind the forge, where it is warm. There are forty, and they lie about the
            yard on their sides with the air shaking over them. The tar has run out of the fence. You cannot
            exactly see them, but you can see where the flies are, and hear the panting. One has got its chain
            round the pump, and has been unable to reach the trough since August of some year.
          - Nothing in the yard has moved, except for a thump, thump, in the dust, when it sees you.
    choices:
      - say: Unwind it. It may snap
        once: true
        check:
          attribute: [fortitude, personality]
          tags: [animals]
          bonus: {if: with_pet, value: 1, why: a small wind fans it}
        success:
          text: >-
            It drinks the trough dry, in a cloud of steam, and then leans on you. It is like being loved by an
            oven. Every ache that you have goes out through your boots, and so does any cold.
          heal: 2
          lose: cold
        failure:
          text: You are sunburnt to the elbow, in the shape of a set of teeth.
          bruise: 1
      - {say: Back to the weighing hall, go: weighing_hall}

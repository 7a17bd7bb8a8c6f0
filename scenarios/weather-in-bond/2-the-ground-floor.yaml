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
      - if: not peachey_found and not visited(weighing_hall)
        text: >-
          The Excise has a grille here, with a card that says BACK IN TEN MINUTES, and a cobweb on the card. A
          trail of chalk arrows leads from it to the vaults.
      - if: with_hurn and not visited(weighing_hall)
        text: Mrs Hurn runs a finger along the scales, and shows it to you.
    do: daylight
    choices:
      - {say: 'The Long Room, to see about the duty', if: peachey_found and not has(docket), go: long_room}
      - {say: 'The counting house, for the papers of Lot One', once: true, do: hour, go: counting_house}
      - {say: 'The door marked WINDFALLS, for lost property', once: true, do: hour, go: windfalls}
      - say: Complaints, {"which Mrs Hurn would like to see" if with_hurn else "where somebody is waiting"}
        once: true
        do: hour
        go: complaints
      - {say: 'The porters'' mess, where something is scratching', if: not with_pet, do: hour, go: mess}
      - {say: 'The forge, and the yard behind it', once: true, do: hour, go: forge}
      - {say: The hoist, if: hoist_works, go: hoist}
      # Every flight of stairs draws a card from the deck in 7-the-stairs.yaml.
      - {say: Down to the vaults, draw: stairs, then: vaults}
      - {say: Up to Private Deposits, draw: stairs, then: gallery}
      - {say: Out to the town, go: market}

  counting_house:
    title: The counting house
    text: >-
      There are six high desks, and everything on them has a stone on it. The clerks left in good order when
      the firm failed, but something has been reading the ledgers ever since, a page at a time, and always
      from the back. The volume for Lot One is a foot thick. There will not be time for that and anything
      else.
    choices:
      - say: Go through the ledger for Lot One
        once: true
        check: {attribute: insight, tags: [investigation, lore], wounds: false}
        great:
          text: >-
            Taken up, ninety-one miles and one yard. Received into bond, ninety-one miles. So it is damaged
            goods, and has been charged as whole. And in the margin, very small and neat: *It cannot stop
            without its end. I should not have cut it. E.T.*
          set: {knows_damage: true, knows_end: true}
          go: weighing_hall
        success:
          text: >-
            Taken up, ninety-one miles and one yard. Received into bond, ninety-one miles. It is damaged
            goods, then, and the Excise has been charging for a whole one. That would be worth mentioning to
            an officer.
          set: {knows_damage: true}
          go: weighing_hall
        failure:
          text: Whenever you get near the place, the page turns over.
          go: weighing_hall
      - say: Put Oakshott's lens to the small print
        if: has(oakshotts_lens) and not knows_damage
        text: >-
          What you had taken for a ruled line is a sentence. *One yard short on delivery; duty to be abated if
          anybody asks.*
        set: {knows_damage: true}
        go: weighing_hall
      - say: Look under the stones for the petty cash
        text: It is under the ninth. By then the contents of the other eight are going round the ceiling.
        gain: {shillings: 2}
        go: weighing_hall
      - {say: 'Leave the books, and try the door marked TOMORROW', go: forecasts}
      - {say: Leave it at that, go: weighing_hall}

  long_room:
    title: The Long Room
    text:
      - if: not visited(long_room)
        text: Every Custom House has a Long Room, and this one is twelve feet.
      - if: peachey_found and not has(docket)
        text: >-
          Mr Peachey is behind his grille, steaming gently. He owes you his life, he says, and it makes no
          difference. The duty on Lot One is {duty} shillings.
      - if: has(docket)
        text: Mr Peachey is catching up with three years of circulars, each of which cancels the last.
    choices:
      - say: Pay the duty ({duty} shillings)
        if: peachey_found and not has(docket) and amount(shillings) >= duty
        locked: It is more than you have.
        text: >-
          He breathes on the stamp, and brings it down. "She's free to go," he says. "I should point the cowl
          at the moor first. We take no responsibility once it has left the counter."
        lose: {shillings: duty}
        gain: docket
        go: weighing_hall
      - say: Dispute the assessment. If he wins, he will take an hour over it
        if: peachey_found and not abated and not has(docket)
        once: true
        contest:
          attribute: etiquette
          wounds: false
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
          text: He hears you out, and shows you the paragraph. He wrote it himself, and reads it aloud.
          do: hour
      - say: Lay your harbour badge on the counter
        if: has(harbour_badge) and peachey_found and not abated and not has(docket)
        text: >-
          He stands up. If it is wanted by a harbour, he says, then it is ship's stores, and ship's stores are
          five shillings. He does not ask what ship.
        set: {abated: true}
      - {say: Back to the weighing hall, go: weighing_hall}

  windfalls:
    title: Windfalls
    text: >-
      Whatever was found in a wind when it was cleaned came here, to await its owner. There are eleven hundred
      hats. There are kites, wigs, a sentry box, the last page of a great many letters, and a sheep's skeleton
      with a surprised look. It is all stacked to the ceiling, and none of it very well.
    choices:
      - say: Go through the hatbands
        once: true
        text: >-
          It is wonderful how many people keep something there for an emergency, and then, in the emergency,
          lose the hat.
        gain: {shillings: 1d3 + 1}
        go: weighing_hall
      - say: Pull something out from the bottom of the stack, and stand clear
        once: true
        random:
          - text: It is a clothes prop, with a stocking still on it.
            gain: prop
            go: weighing_hall
          - text: It is a bell rope. The bell follows, a little later.
            gain: rope
            bruise: 1
            go: weighing_hall
          - text: It is a pair of lead-soled boots. You try not to think what wind they were found in.
            gain: boots
            go: weighing_hall
          - text: It is a child's mitten, with a squall in the thumb.
            gain: squall
            go: weighing_hall
      - {say: Leave it at that, go: weighing_hall}

  mess:
    title: The porters' mess
    text:
      - sequence:
          - A table, a cold stove, and a row of mugs with lids.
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
          go: weighing_hall
      - say: Shoo it off, and see what is rattling in the foreman's mug
        if: not with_pet
        once: true
        text: >-
          It is a squall, that he kept for cooling his tea. The draught takes its leaf back under the stove,
          and you try not to look at the place.
        gain: squall
        go: weighing_hall
      - {say: Leave it at that, go: weighing_hall}

  forge:
    title: The forge
    text: >-
      The smith had no bellows, only a north-wester on a short chain, and it has kept the fire in for him. On
      the anvil is the job that he was doing when the wages stopped: a new pawl for the great winch, all but
      finished. The winch works the hoist, and also takes up the cable of Lot One. Behind the coke, a chute
      goes down into the dark.
    choices:
      - say: Finish the pawl, and winch the Gale in a turn
        if: not hoist_works
        once: true
        check: {attribute: force, tags: [metalwork]}
        great:
          text: >-
            It is a better pawl than the hoist deserves, and there is enough left on the bar for a crowbar.
            You lean on the winch, and far overhead something is pulled up short.
          set: {hoist_works: true}
          gain: crowbar
          do: tire_the_gale
          go: weighing_hall
        success:
          text: >-
            It comes out of the trough hissing, and drops on to its pin as if it had grown there. You lean on
            the winch, and far overhead something is pulled up short. The hoist will run now, too.
          set: {hoist_works: true}
          do: tire_the_gale
          go: weighing_hall
        failure:
          text: You have made a sort of spoon.
          go: weighing_hall
        botch:
          text: Black iron, it turns out, may be very nearly as hot as red.
          bruise: 2
          go: weighing_hall
      - {say: 'Out to the kennels, where something is panting', go: kennels}
      - say: Slide down the chute, toward a sound of muttering
        text: It is quicker than the stairs, and you meet nobody.
        go: thunder_cellar
      - {say: Leave it at that, go: weighing_hall}

  hoist:
    title: The hoist
    text:
      - sequence:
          - >-
            It is a wicker basket in a brick shaft, with a sail on top. Far up is a speck of daylight. It
            would save you three flights, and whatever is living on them.
          - The basket turns slowly on its rope.
    choices:
      - say: Ride to the top landing
        if: hoist_works
        locked: It has no pawl.
        text: The floors go by, each at a different temperature.
        go: top_landing
      - {say: Back to the weighing hall, go: weighing_hall}

  complaints:
    title: Complaints
    text:
      - >-
        It is the largest department. The letters have been filed under *Too Hot*, *Too Cold*, *Not Like It
        Used To Be* and *Farmers*. In a tray by themselves are nine from a Mrs Hurn, each shorter than the
        last; the ninth says *Well?* At the hatch stands an old man in gaiters, holding a parcel. He has been
        coming every market day since before the firm failed, and nobody has liked to tell him.
      - if: with_hurn
        text: >-
          Mrs Hurn has found the tray. She goes through it like somebody else's wash. "They've not been opened
          flat," she says. "They've been read with one eye." She has got to the first, which is four pages, in
          a rounder hand than she has now, and she stops, and puts it at the bottom. "I went on a bit, in
          those days."
    choices:
      - say: Show Mrs Hurn the speaking tube marked LOT 1, and let the old man wait
        if: with_hurn
        text: >-
          She blows down it first. Then she reads it all nine, in order, with the dates, and she does not skip
          the four pages. Overhead the noise gets lower and lower. At *Well?* it misses a turn.
        do: tire_the_gale
        go: weighing_hall
      - say: Go behind the hatch, and ask what seems to be the trouble
        once: true
        text: >-
          He ordered a fine day for his barley, and it was fine. But it was fine for Gedge's barley too, over
          the hedge, and Gedge never paid. He wants to know what the firm proposes to do.
        check: {attribute: etiquette, tags: [empathy, deception], wounds: false}
        great:
          text: >-
            He has never been so well understood. It comes out that Gedge has been dead for six years, and
            that he misses him. He leaves you the parcel and the price of a drink.
          gain: [june, {shillings: 2}]
          go: weighing_hall
        success:
          text: >-
            He goes away believing that Gedge's was of a much inferior quality. He leaves the parcel, which is
            the half-hour that he had left over.
          gain: june
          go: weighing_hall
        failure:
          text: He says that he will come back when there is somebody more senior.
          go: weighing_hall
      - say: Go through *Farmers* for stamps that have missed the postmark
        text: They enclosed one for the reply, every time. It is the only optimism in the file.
        gain: {shillings: 2}
        go: weighing_hall
      - {say: Leave it at that, go: weighing_hall}

  forecasts:
    title: Tomorrow
    text: >-
      The firm liked to know what the competition was sending. There is a wall of seaweed, a shelf of fir
      cones, and a plaster cast of a Mr Tubb's knee. Under a glass dome stand twelve bottles in a ring, with a
      leech in each, and from each a little chain goes up to a bell. When there is a storm coming the leeches
      climb, and ring it. They have been ringing it for twenty-six years, in shifts, and are very fit.
    choices:
      - say: Work out from the chains which way the Gale will lunge
        once: true
        check: {attribute: insight, difficulty: tricky, tags: [lore, mechanisms], wounds: false}
        success:
          text: >-
            There is a brake on the cable, worked from this room, and a moment in every nine seconds when it
            would be most resented. At the top of the building, something is brought up short and bites its
            tongue.
          do: tire_the_gale
          go: weighing_hall
        failure:
          text: It comes out as *Changeable*.
          go: weighing_hall
      - say: Look up what you will have counted by tomorrow, and save two hours
        text: You copy it in. It is a great convenience, though you are sorry to see that you make a blot.
        set: {hours: hours + 2}
        go: weighing_hall
      - say: Borrow a leech for your bruises
        if: hurt and (knows(medicine) or knows(animals) or knows(lore))
        once: true
        text: It is glad of the change. It takes down the swelling beautifully, and then points to Rain.
        heal: 2
        go: weighing_hall
      - {say: Leave it at that, go: weighing_hall}

  kennels:
    title: The kennels
    text: >-
      The dog days are kept behind the forge, where it is warm. There are forty, and they lie about the yard
      on their sides with the air shaking over them. The tar has run out of the fence. You cannot exactly see
      them, but you can see where the flies are, and hear the panting. One has got its chain round the pump,
      and has been unable to reach the trough since August of some year.
    choices:
      - say: Unwind it. It may snap, but a long day would be a useful friend
        once: true
        check:
          attribute: [fortitude, personality]
          tags: [animals]
          bonus: {if: with_pet, value: 1, why: a small wind fans it}
        success:
          text: >-
            It drinks the trough dry, in a cloud of steam, and then leans on you. It is like being loved by an
            oven. Every ache that you have goes out through your boots, and so does any cold. It follows you
            indoors, and the afternoon is two hours longer.
          heal: 2
          lose: cold
          set: {hours: hours + 2}
          go: weighing_hall
        failure:
          text: You are sunburnt to the elbow, in the shape of a set of teeth.
          bruise: 1
          go: weighing_hall
      - say: Keep out of its reach, and take one of the puppies
        text: It is only half an hour old, and still June. It goes to sleep while you are tying the wool.
        gain: june
        go: weighing_hall
      - {say: Leave it at that, go: weighing_hall}

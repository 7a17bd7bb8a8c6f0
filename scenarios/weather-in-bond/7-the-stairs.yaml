# The deck of wandering encounters. One card is drawn on each flight, and its `return` finishes the climb.
scenes:
  quiet_flight:
    deck: stairs
    weight: 7
    text:
      - shuffle:
          - There are thirty-two stairs, and a light dew.
          - Something goes by you on the stairs, in a hurry, smelling of heather.
          - On the half-landing it is briefly March.
          - A bucket has been put on the stairs to catch a sunbeam, and is nearly full.
          - The stairs are dry, with some high cloud.
    return: true

  mrs_hurn_remarks:
    deck: stairs
    if: with_hurn
    weight: 3
    text:
      - sequence:
          - >-
            "There's only two kinds of weather," says Mrs Hurn, behind you. "It dries or it doesn't. The rest
            is just showing off."
          - >-
            "Hurn went to look for work, the spring after," says Mrs Hurn. "I expect he's found some by now."
          - >-
            "I know everybody in this town from the inside out," says Mrs Hurn. "You wouldn't think it of the
            vicar, but he darns."
          - >-
            "Feather stitch, round the neck," says Mrs Hurn. "I'd never done it before. I had to unpick it
            twice." You had not asked her anything.
          - >-
            "People say, *It was a long time ago*," says Mrs Hurn. "I say, so was the church, and that's still
            there."
          - >-
            "You want to turn that collar," says Mrs Hurn. "Leave it with me, after. If there's an after."
          - Mrs Hurn follows you, wiping the banister.
    return: true

  whirlwind:
    deck: stairs
    once: true
    weight: 3 if southerly else 1
    title: A whirlwind
    text: >-
      A young whirlwind is sitting on the stairs, about your own height, full of grit and tintacks. It has got
      hold of a cap from somewhere. It gets up slowly.
    choices:
      - say: Knock it down
        fight: {foes: [eddy]}
        success:
          text: It totters, and unwinds, and is a heap of sweepings with two shillings in it.
          gain: {shillings: 2}
          return: true
        # `leave` drops the call, so a hero who runs does not finish the climb.
        failure: {text: It chases you all the way to the street door., leave: market}
        beaten: {text: 'It rolls you to the street door, and keeps the change.', lose: {shillings: 2}, leave: market}
      - say: Ask it what it thinks it is looking at
        check: {attribute: force, tags: [intimidation]}
        success: {text: It remembers something that it has to do in the cellar., return: true}
        failure: {text: It shows you the tintacks., bruise: 2, return: true}
      - say: Give it a shilling
        if: has(shillings)
        text: It spins the coin, and lets you by.
        lose: shillings
        return: true

  hail:
    deck: stairs
    once: true
    weight: 3 if northerly else 1
    text: >-
      A sack has split on the floor above, and the hail is coming downstairs, a step at a time, in the size
      sold as Pigeon's Egg. You will have to dodge.
    check: {attribute: finesse, tags: [evasion]}
    success: {text: 'It goes by like a school let out, and not one touches you.', return: true}
    great: {text: 'Not one touches you, and the last has a shilling frozen in it.', gain: shillings, return: true}
    failure: {text: You do the rest of the flight on top of it., bruise: 1, return: true}
    botch: {text: There was some Goose among it., bruise: 2, return: true}

  personal_cloud:
    deck: stairs
    once: true
    weight: 3 if westerly else 1
    text: >-
      A cloud the size of a bolster detaches itself from the ceiling, takes up a position over your head, and
      begins. It has evidently been waiting a long time for somebody. There is nothing to do but outlast it.
    check: {attribute: fortitude, tags: [endurance, survival]}
    success: {text: 'In the end it has nothing more to say, and goes off, much thinner.', return: true}
    failure: {text: 'By the time it has finished, so has your nose begun.', gain: cold, return: true}

  gentleman_from_the_perpetual:
    deck: stairs
    once: true
    title: An assessor
    text: >-
      A young man with a tape is measuring a crack. He is from the Perpetual, which insures every roof in
      Underlee against wind. "But not against *goods*," he says. "If it's in bond, it's goods. I only need
      somebody to sign that it's in bond." He has a form, and four shillings for your trouble.
    choices:
      - say: Sign, with somebody else's name. If he notices, it will mean an hour of forms
        check: {attribute: etiquette, tags: [deception], wounds: false}
        success: {text: 'He blots it. "Thank you, Mr Gladstone-Bagg," he says.', gain: {shillings: 4}, return: true}
        failure:
          text: He points out that it is his own, which you have read off his hat. There is a form for that.
          do: hour
          return: true
      - say: Ask him where he is lodging, and what it is roofed with
        text: He opens his mouth, and then looks at the crack. A little later you hear the street door.
        return: true

  school_treat:
    deck: stairs
    once: true
    title: Breezes
    text: >-
      Two dozen breezes have got out of a sample case, and are milling about on the half-landing, bleating. If
      they get upstairs they will be eaten, and the Gale will be that much the fatter.
    choices:
      - say: Drive them back into the case, and risk feeding the Gale
        check: {attribute: etiquette, tags: [leadership, animals]}
        success:
          text: Once one goes in, they all do. Shut up together they make a very fair squall.
          gain: squall
          return: true
        failure:
          text: >-
            They go between your legs and up the stairs. Overhead there is a gulp, and the Gale
            {"is as fat as it can be already" if gale_left == 10 else "has a point of its Health back"}.
          set: {gale_left: gale_left + 1}
          do: take_stock
          return: true
      - say: Open a shutter, and lose them from the inventory
        text: They pour out over the sill. All across the town, people clutch their hats and scream.
        return: true

  indian_summer:
    deck: stairs
    once: true
    if: hurt
    text: >-
      Three days of a late October have rolled under the stairs and been forgotten. There is a wasp, and a
      smell of bonfires. You sit with your back against the warm wall for as long as you can justify.
    heal: 2
    return: true

  pet_finds:
    deck: stairs
    once: true
    if: with_pet
    weight: 2
    text: >-
      {pet} shoots out of your sleeve and down a mousehole. There is a long, hollow hooting, from various
      parts of the wall. Then it comes out backwards, dragging something, and lays it at your feet.
    random:
      - {text: It is a knot of yellow wool., gain: june, return: true}
      - {text: It is a florin., gain: {shillings: 2}, return: true}
      - {text: It is a leaf. You say that it is a very good one., return: true}

  last_stocktaker:
    deck: stairs
    once: true
    title: Your predecessor
    text:
      - >-
        A hatless man is sitting on the stairs, two inches above the tread. He was let go of by an updraught
        in the spring and has not entirely come down.
      - >-
        "Don't mind me," he says. "I'm only waiting until I'm heavy enough to go outside. Are you doing Lot
        One? I tried hitting it. It does tire, and it stays tired, so you can come away and have another go.
        But get the laundress. I didn't like to ask her, and I've often thought about that, up by the
        ceiling."
    choices:
      - say: Give him two shillings, for ballast
        if: amount(shillings) >= 2
        text: >-
          He puts one in each shoe, and touches the stair, and bursts into tears. He will not be needing his
          squall now.
        lose: {shillings: 2}
        gain: squall
        return: true
      - say: Take him by the ankle, and thump the wind out of him. He may kick
        check: {attribute: force, tags: [medicine]}
        success:
          text: It comes up all at once, and he drops like a boot. You catch it in his own bit of string.
          gain: squall
          return: true
        failure:
          text: He goes off like a balloon, by way of your chin, and sails up the stairwell apologising.
          bruise: 1
          return: true
      - {say: Wish him a good recovery, return: true}

  red_sky:
    deck: stairs
    once: true
    text: >-
      The half-landing is full of red sky. It has lost its label, so that there is no knowing whether it is a
      night one or a morning one, and it goes from wall to wall.
    random:
      - text: >-
          It is a night one. You come out on the other side unaccountably delighted, and with a liking for
          sheep.
        heal: 1
        return: true
      - text: It is a morning one. You have just time to feel warned, and then you miss the step.
        bruise: 1
        return: true

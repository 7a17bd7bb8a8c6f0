scenes:
  underlee:
    title: Underlee
    text:
      - >-
        Nineteen miles inland from Gannock, and all of it uphill, is the town where the winds came from. The
        women of Underlee caught them on the moor and tied them in string, and sailors bought them by the
        knot. Later the firm went into rain, frost and fine afternoons. Then the Excise noticed. Whatever had
        not paid its duty was locked up in Thrower's Bond, five floors high, and most of it is there still.
      - >-
        Once a year somebody has to go in and count it. The advertisement said *Light clerical work*. As the
        carrier sets you down, you notice that every roof in the town is roped to the ground.
      - if: did(took_stock)
        text: >-
          You have done all this before, and you say so. "That's weather for you," says the carrier. "It comes
          round again."
    random:
      - text: The wind is in the north. It will be bringing out the frost, he says, and drives off.
        set: {wind: 1}
        go: engaged
      - text: The wind is in the west. It will be getting into the rain, he says, and drives off.
        set: {wind: 2}
        go: engaged
      - text: The wind is in the south. It will be upsetting the thunder, he says, and drives off.
        set: {wind: 3}
        go: engaged

  engaged:
    title: Mr Ollard
    text:
      - >-
        Mr Ollard, the warehouse-keeper, keeps it from a lodge across the road. He has cotton wool in his
        ears. He gives you a stock book, a pencil and a haversack that will hold four things.
      - >-
        "It's only Lot One, really," he says. "Top loft. The Candlemas Gale. It had every roof off this town,
        twenty-six years ago, and Miss Thrower tied it in a cable of thirty strands, and it should have
        settled down. They do, as a rule. It's had a strand a year." He moves the inkwell. "And one on Sunday.
        There are three left, and it's doing one a night."
      - You ask what the stocktaker is expected to do about it.
      - >-
        "Well, you can't sign for it unless it's secure. So you might tie it up again, if you can tire it. Or
        get it cleared through Customs, and let it out on the moor side. I should look round first. Only it's
        an hour a door, with the counting, and you'll get one thing done in it; and there's six hours of
        light. A night's a strand, and if you go in to it and make a mess, that's a strand. I shouldn't spend
        them all on the one or the other. You'll want the loft key."
    random:
      - text: He believes that the last stocktaker put it down somewhere cold, in the vaults.
        set: {key_at: 1}
        go: market
      - text: He believes that the directors had it, at their last meeting, on the first floor.
        set: {key_at: 2}
        go: market
      - text: He left it on a windowsill, he says, and something gilt flew up to the roof with it.
        set: {key_at: 3}
        go: market

  market:
    title: The market place
    text:
      - sequence:
          - >-
            The market place has a pump, with a guy rope. People cross it quickly, looking upward, one hand on
            their hats. Over the chimneys stands the Bond, black and windowless, and every few seconds it
            creaks like a basket.
          - A man is going round with a barrow, selling large stones.
          - They are taking the hands off the church clock, and numbering them.
          - The market place is empty, but for a boy who has been tied to the pump while his mother shops.
          - The pump drips sideways. Overhead, the Bond creaks.
    do: daylight
    choices:
      - say: Go into the Bond
        branch:
          - {once: true, go: porch}
          - go: weighing_hall
      - {say: 'Call at Thrower & Daughters, for weather', go: throwers}
      - {say: 'Call at Bloy''s, for ironmongery', go: bloys}
      - {say: 'Walk down to the drying green, where somebody is pegging out', if: not with_hurn, go: green}
      - {say: 'Go up Church Lane, to the nurse or the moor (an hour)', do: hour, go: church_lane}
      - {say: 'Go into the Set Fair, for talk or a bed', go: inn}
      - {say: Look in on Mr Ollard, go: lodge}

  lodge:
    title: The lodge
    text:
      - sequence:
          - >-
            Mr Ollard has his desk under the stairs. The window that faces the Bond has been papered over, and
            he has hung a picture on the place, of a different building.
          - Mr Ollard puts his head out from under the stairs, and asks if it is over.
    choices:
      - say: Ask when he was last inside
        once: true
        text:
          - >-
            "I was the boy who took up the tea," he says. "The day they brought it in. I opened the wrong
            door." He adjusts the cotton wool. "I went round with it for two days. It wasn't unkind, you know.
            That's what I can't get people to see. It kept on nearly saying something, and I kept on nearly
            hearing; and I thought, if I do hear, I shall have to be sorry for it, and I'm only fourteen."
          - They got him down with a boathook, and he has been promoted steadily ever since.
      - say: Ask for an advance on your wages. There is a form (an hour)
        once: true
        do: hour
        check: {attribute: etiquette, tags: [bargaining], wounds: false}
        success:
          text: >-
            He had been going to put it toward the wreath, he says, but you may as well have the good of it.
          gain: {shillings: 3}
          go: market
        failure:
          text: He is afraid that the Excise has found it more economical to pay stocktakers afterwards.
          go: market
      - say: Give it up, sign the book as all correct, and go home
        go: all_correct
      - {say: Go out, go: market}

  throwers:
    title: Thrower & Daughters
    text:
      - sequence:
          - >-
            The stock hangs from the ceiling, in hanks, all leaning slightly different ways. Miss Thrower is
            the last of the Daughters. She is eighty-six, and so neat that she seems to have been done with a
            ruler. "Squalls are for throwing," she says, "or for shifting things. June is for when you are
            hurt. A calm will get you through anything, once. I buy, if it is clean."
          - Miss Thrower looks at your feet until you have wiped them.
    choices:
      - say: Buy and sell
        shop:
          pay: shillings
          singular: shilling
          sells: [squall, june, calm]
          buys:
            - {item: rainbow, price: 6}
            - {item: thunderbolt, price: 5}
            - {item: dew, price: 4}
            - {item: wind_cord, price: 9}
        then: market
      - say: Ask how she tied the Gale
        once: true
        text:
          - >-
            "From the church tower, with my sister holding my ankles. It took from four until ten past seven.
            The Commissioners came down specially, and said that it was the tidiest piece of work that they
            had ever seen."
          - >-
            You ask why it has never settled. She is winding a bit of string round her finger, and the tip has
            gone white.
          - >-
            "It was *very* tidy," says Miss Thrower.
      - say: Remark that a wind, properly tied, has a tail hanging out
        if: not knows_end and (knows(magic) or knows(boats))
        text:
          - She goes and turns the card on the door to CLOSED.
          - >-
            "About a yard," she says. "The last of it, the part where it dies down. It stuck out, and the
            Commissioners were coming up the stairs, and I had my scissors in my hand. So now it cannot get to
            the end of itself, you see. It comes to where it would have stopped, and there is nothing there,
            and it has to go round again." She turns the card back. "I looked for the piece. It had gone under
            a door."
        set: {knows_end: true}
      - say: Let her see what is in your sleeve
        if: with_pet and knows_end and not knows_hitch
        text:
          - >-
            {pet} comes out as far as your knuckles, sees the scissors on their ribbon, and stops. Miss
            Thrower takes them off over her head, and puts them in the till, and shuts it.
          - >-
            "I left a saucer," she says. "Every week. I did not know what else one did." It is some time
            before it will go to her. When it does, it lifts one hair out of its place, and she lets it.
          - >-
            "You will need the family hitch. I have not the grip for it now. Give me your hands, and do not be
            neat."
        set: {knows_hitch: true}
      - say: Show her your wind cord
        if: has(wind_cord)
        once: true
        text: >-
          She runs it through her fingers. "That is my mother's. She always pulled to the left." She would
          give nine shillings for it, she says, but it would be better used on the cable. She puts a squall on
          the counter, and does not seem to know how it got there.
        gain: squall
      - {say: Go out, go: market}

  bloys:
    title: Bloy's
    text:
      - sequence:
          - >-
            Mr Bloy has sold out of nails, and is the only cheerful man in Underlee. He recommends a prop to
            hit it with and lead boots to stand up in; also rope, for climbing, and a lantern, for seeing what
            hit you, or to burn up in two hours' overtime. He fitted out the last stocktaker, and has been able
            to offer several of the same articles again.
          - >-
            "Still with us?" says Mr Bloy, and rubs something off a slate.
    shop:
      pay: shillings
      singular: shilling
      sells: [prop, boots, {item: rope, price: 2}, {item: lantern, price: 2}]
      buys: [prop, boots, {item: weathercock, price: 6}]
    then: market

  green:
    title: The drying green
    text:
      - sequence:
          - >-
            Everybody else has taken in their lines. One woman is pegging out, with her back to the Bond, in a
            marked manner. She is about fifty, with forearms like loaves. "Hurn," she says, round a peg.
            "You're the stocktaker. That thing's got my washing. Six sheets, a bolster case and some small
            things. It had them off this line twenty-six years ago and they're going round in it yet; you can
            hear them. I've written nine times. They say that the public's not admitted unless accompanying an
            officer."
          - Mrs Hurn is still pegging out. She has her hat on, in case.
    choices:
      - say: Ask her to accompany an officer
        text: >-
          She takes off her apron, and has another underneath. From the copper she draws a yard of boiled ash,
          bleached as white as a bone. "I shan't talk," she says. This turns out to mean that she will not
          expect answers.
        set: {with_hurn: true}
        go: market
      - say: Ask whether the sheets can be worth it, after so long
        once: true
        text: >-
          "They're good sheets," says Mrs Hurn. She pegs a shirt, and takes it down, and pegs it again in the
          same place. "It's not the sheets."
      - {say: Say that you work alone, go: market}

  nurse:
    title: Nurse Abbs
    text:
      - sequence:
          - >-
            Nurse Abbs has set out forty splints in order of size, and is waiting. Her only patient so far is
            a slater, who was roping down the chapel and has come off it with his shoulder in front of him.
            She could do with another pair of hands.
          - Nurse Abbs looks you up and down, and glances at the splints.
    choices:
      - say: Have your hurts dressed
        if: hurt and not dressed
        text: She uses goose grease, and tells you about worse cases.
        set: {dressed: true}
        heal: 1
        treat: true
      - say: Have something done about your cold
        if: has(cold)
        text: >-
          She puts your head under a towel with a basin of something brown. When you come out, she has the
          cold in a jar, and is writing the label.
        lose: cold
      - say: Put the slater's shoulder back, and mind his fist
        once: true
        check: {attribute: insight, tags: [medicine]}
        success:
          text: >-
            It goes home with a noise like a boot coming out of mud. When he can speak, he gives you the
            half-hour that he was saving for his old age.
          gain: june
          go: market
        failure:
          text: It is now behind him. Nurse Abbs says that at any rate it shows that it moves.
          go: market
        botch:
          text: It goes home so suddenly that the fist on the end of it takes you under the ear.
          bruise: 1
          go: market
      - {say: Go out, go: market}

  church_lane:
    title: Church Lane
    text:
      - sequence:
          - >-
            The lane climbs between walls to the church, which has a new roof, an old tower and no pulpit. The
            nurse has the last cottage. After that there is a stile, and then the moor, where a row of tall
            posts goes away over the skyline with rags of net on them.
          - The rooks have left the churchyard elms, and are sitting in the ditch.
    choices:
      - {say: Knock at the nurse's, go: nurse}
      - {say: Walk round the churchyard, once: true, go: churchyard}
      - {say: 'Climb the stile to the catching grounds, after a wild wind', once: true, go: catching_grounds}
      - {say: Go down to the market place, go: market}

  churchyard:
    title: The churchyard
    text:
      - >-
        The stones all lean the same way. The knotters are along the west wall, where they would get it first,
        and each has a bit of carved cord over her name, with the end hanging out. *Slackened, 4th May.
        Dropped in the night. Backed northerly, aged 91.*
      - >-
        By the water butt is a stone the size of a loaf, and it is the only clean one. It says ALICE HURN, 19
        DAYS, and a date in the last week of January, twenty-six years ago.
      - if: with_hurn
        text: >-
          Mrs Hurn has stayed at the gate, and is reading the notice about dogs. When you come back she says
          that they want to do something about that moss, on the other ones, and that you have a button coming
          off.
        else: Somebody has left a scrubbing brush behind it, on a saucer, out of the wet.
    go: church_lane

  catching_grounds:
    title: The catching grounds
    text:
      - >-
        The nets were hung from the posts at night, and in the morning the women went along with their string.
        There are still a few wild winds up here, and with nobody to trouble them they have grown tame, and
        come and breathe on your neck. The heather is full of their forms, where they have been lying.
      - >-
        Something is flapping in the last rag of net. It is a young squall, caught by one gust, and it has
        been there for some days.
    choices:
      - say: Get a bootlace round it. It is a wild one
        check: {attribute: [finesse, mind], tags: [magic, survival]}
        success:
          text: It fights for a moment, and then goes quiet in the knot, like a hawk in a hood.
          gain: squall
          go: market
        failure:
          text: >-
            It goes off across the moor with your bootlace, after first showing you the inside of a gorse
            bush.
          bruise: 1
          go: market
      - say: Cut it loose
        text: >-
          It lies in the heather, getting its breath. Then it goes straight up, and turns a lark over, and is
          gone. A little later a small warm rain falls on you, and on nothing else, and one of the drops is a
          knot of yellow wool.
        gain: june
        go: market

scenes:
  wilful_murder:
    title: Wilful murder
    text:
      - They take Gaze away on the yacht that came for Pud. The Company, says Jex, is shocked.
      - >-
        Mrs Utting has the other half carried up from the cellar, a green block of sea on a tray, and set on
        the bandstand, and all night people file past with candles. They do not say much. A man holds up his
        little boy to see the weed. In the morning there are nine carts on the Gannock road with bedsteads on
        them, and a noise of hammering from the sheds of those who are staying. They are putting keels on
        their henhouses.
      - >-
        "You've ruined us," says Mrs Utting. "Thank you for my son."
      - >-
        Miss Thirkettle is waiting by the beet cart. She puts a folding lens into your hand. "You will want to
        see where he got it," she says. "Ninety and a quarter miles, due east. Take more water than you think.
        And look *up*."
      - >-
        Mrs Ludkin reads your report at the window. When she comes to the days on which the water moved, she
        counts something on her fingers. "Quicker," she says. "Yes. It would be."
    deed: [cleared_Pud_Utting, caught_Gaze, warned_Meantime]
    gain: oakshotts_lens
    end: win

  gone_east:
    title: Gone east
    text:
      - if: visited(shoved)
        text: Mrs Utting thumps the last of it out of you, and helps you up the steps.
      - >-
        By the time you reach the street the yacht is a scrap of white, with one pink figure at the tiller. He
        is going east, which is the wrong way. He has no water, and there is nothing out there but the place
        that the pillow came from.
      - >-
        Without him there is no trial, and the Company gives out that he was a lone madman who had got hold of
        some sort of jelly. About half of Meantime believes it. The other half has started saving barrels.
      - >-
        Pud drives you back to Gannock himself, on the water cart. Miss Thirkettle has left a parcel on the
        seat, with a surveyor's lens in it and a slip of paper: *He found it 90¼ miles out*.
      - >-
        "Mum says I'm to learn to swim," says Pud. "She's got a book. You do it on a stool."
    deed: [cleared_Pud_Utting, warned_Meantime]
    gain: oakshotts_lens
    end: win

  misadventure:
    title: Misadventure
    text:
      - if: visited(jury_turns)
        text: Lemuel Oakshott died of sleeping on a curiosity.
        else: Lemuel Oakshott drowned in a dry bed, as might happen to anyone.
      - It is written down, and everyone feels better. They carry Pud round the bandstand, which takes eight of them.
      - >-
        The beet goes in. The low plots sell briskly. Somebody in that hall killed a tired man in his sleep,
        and that somebody is at the funeral, and sings.
      - >-
        Miss Thirkettle gives you the dead man's lens, since you were the only one who looked. "He would have
        liked people to know," she says. "But he liked the boy, too. I expect that it comes out even." For the
        first time in her life, she does not check.
    deed: cleared_Pud_Utting
    gain: oakshotts_lens
    end: win

  outlaws:
    title: A hue and cry
    text:
      - >-
        By moonrise Pud is in a place that his mother knows of, under a wreck, with a pound of candles. He
        will be a murderer on paper for as long as there is paper. She is no longer the reeve, and there is a
        bill on the pump offering five pounds for a person of your description.
      - >-
        "He's breathing," she says. "I'll take it." She gives you the dead man's lens, which she has stolen
        from the exhibits, being now that sort of woman.
      - >-
        You walk the twelve miles home in the dark. Twice the ground drops a little under you, like a missed
        stair, and far ahead a bell rings.
    deed: cleared_Pud_Utting
    gain: oakshotts_lens
    end: win

  wrong_name:
    title: The wrong name
    text:
      - >-
        The hall has been frightened all evening, and now it has someone to be frightened of. {accused} says,
        "But I only," and that is as far as she gets.
      - >-
        Jex is quite content; he had a berth booked for one. It is as the yacht pulls away, with her hat
        blowing off, that you notice Mr Gaze. He has sat down on the step of the Land Office with his eyes
        shut, and his hands are shaking with relief.
      - >-
        You write to the assize eleven times. She gets fourteen years, in consideration of her character. Pud
        sends her a cake every month, and cannot understand why you will not sign the card.
    deed: lost_the_inquest
    end: loss

  taken:
    title: The evening yacht sails
    text:
      - >-
        The sail fills. Pud has never been on a yacht. He calls out to his mother to look how fast he is
        going, and then, from a good way off, to ask whether there will be a light where he sleeps.
      - >-
        Mrs Utting stands in the road until there is nothing to see, and for some time after. Then she goes
        and takes out the water cart, because people will be wanting it.
      - >-
        Mrs Ludkin gets the sentence put off until the winter, on a point of form. "After November," she says,
        "I doubt that anyone will be thinking about it." You ask what happens in November. She asks you to
        shut the door as you go.
    deed: lost_the_inquest
    end: loss

  second_inquest:
    title: The second inquest
    text:
      - >-
        Yours is held on the Friday, in the hour that Oakshott had booked for a lecture. It is well attended.
        Mrs Utting gives evidence for eleven words, which those who know her say is a great tribute.
      - if: visited(cellar)
        text: >-
          The jury find that Mr Gaze did it, wherever he may be. Pud brings the water round as usual, and
          leaves a jug on the step of the beet store, in case you should want it.
        else: >-
          The jury find that you fell under a wheel. It is the quickest verdict that they have ever reached,
          and the yacht was not delayed.
    end: death

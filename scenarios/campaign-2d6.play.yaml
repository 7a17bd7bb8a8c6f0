# Nessa plays all six adventures, and Antiquary counts in a roll in each. Its third point makes it Mastery.
# Every adventure also earns a point toward a new Expertise, so she names one after the third and the sixth.
adventure: low-water
hero: nessa
steps:
  - choose: Pocket the shilling
  - choose: Take the lantern
  - {choose: Talk your way, force: success}
  - choose: Take the road
  - {choose: Argue, force: success}
  - choose: Leave them to it
  - choose: Go on to the lightship
  - {choose: Move the clerk, force: success}
  - choose: Keep to the path
  - choose: Get the paper
  - {choose: Work out which pin, dice: [2, 3]}
  - expect: {says: 1 (Antiquary)}
  - choose: Go down the well
  - {choose: Put your back, force: success}
  - {choose: Fight the crab, force: [success, success]}
  - {choose: Ask him where, force: success}
  - choose: Let Tibby hold the jar
  - {choose: Sleep aboard, force: success}
  - choose: Walk past him
  - expect: {ending: rising}
  - expect: {hero: {points: 1, training: [{name: Antiquary, level: expertise, points: 1}]}}

  - adventure: the-drowned-surveyor
  - expect: {says: chalked RISING on the pump}
  - choose: Get to work
  - choose: Break the seal
  - choose: See the body
  - {choose: Examine him, dice: [2, 3]}
  - choose: Search the attic
  - {choose: Pick the parlour lock, force: success}
  - choose: Talk to the landlady
  - {choose: Say how hard, force: success}
  - choose: Call at the Land Office
  - {choose: Play the buyer, force: success}
  - choose: Say that you were never
  - {choose: Show them how he died, force: success}
  - choose: Call it murder
  - choose: Gaze
  - {choose: Tell him a lie, force: success}
  - choose: Go down after him
  - {choose: Take the spade, force: success}
  - expect: {ending: wilful_murder}
  - expect: {hero: {points: 2, training: [{name: Antiquary, level: expertise, points: 2}]}}

  - adventure: ninety-miles-dry
  - expect: {says: Pud Utting has driven in}
  - choose: Load a spare cask
  - {choose: Hunt for the dead surveyor's way, dice: [2, 3]}
  - expect: {says: 1 (Oakshott's lens)}
  - choose: Go through the Wrack
  - {choose: Offer to improve, force: success}
  - choose: Go down by the ferns
  - {choose: Stand between, force: success}
  - {choose: Tell her about the four thousand, force: success}
  - {choose: Climb the hanging spray, force: success}
  - expect: {says: 'Is that a harbour badge?'}
  - choose: Tell him how long
  - choose: Tell him to put his oilskin on
  - choose: Ask him to let you take the boy
  - {choose: Tell him that he is to carry, force: success}
  - choose: Go back over the side
  - {choose: Go for the gap, force: success}
  - expect: {ending: back_by_thursday}
  - choose: Acrobat
  - expect:
      hero:
        points: 0
        training: [{name: Antiquary, level: mastery}, {name: Acrobat, level: expertise, points: 0}]

  - adventure: the-perpetual
  - expect: {says: You have seen what is coming}
  - choose: Suppose that a person
  - choose: Take Mother Scarfe
  - choose: Take some sandwiches
  - choose: Wait for dark
  - {choose: Walk up the carpet, force: success}
  - choose: Sit down to cards
  - {choose: Tell him who it is for, force: success}
  - choose: Speak to the large man
  - {choose: Promise to bring her up, force: success}
  - choose: Go to the baize door
  - {choose: Take an empty stool, dice: [2, 3]}
  - expect: {says: 2 (Antiquary)}
  - {choose: Try the model, force: success, pick: 2}
  - {choose: Lower your head, force: success}
  - choose: Set the rings
  - choose: Guess
  - choose: Give him the sandwiches
  - choose: Take the Date
  - choose: Take the easing key
  - choose: Take the page
  - choose: Run with what you have
  - choose: Hold your breath
  - {choose: Stop for the canary, force: success}
  - {choose: Run for the quay, force: success}
  - choose: Put it in the stove
  - expect: {ending: a_day_and_a_way}
  - expect: {hero: {points: 1}}

  - adventure: court-of-wreck
  - expect: {says: has been public for five weeks}
  - choose: Ask what she wants
  - choose: Call on the Admiral
  - {choose: Match him glass for glass, force: success}
  - choose: Look for proof
  - {choose: Wade in, dice: [2, 3]}
  - {choose: Get in first, force: success}
  - expect: {says: unaccountably been burned}
  - {choose: 'For proof, take him through', force: success}
  - {choose: For Mrs Pye, force: success}
  - {choose: 'For proof, fight Moy', force: success}
  - choose: Give him back his pie
  - choose: Call Davy Scarfe
  - choose: Call Bulmer
  - expect: {says: a small yellow head}
  - {choose: Ask him how fast, force: success}
  - choose: Leave her where she is
  - {choose: Make them weep, force: success}
  - expect: {ending: without_a_stain}
  - expect: {hero: {points: 2}}

  - adventure: high-water
  - expect: {says: [Meantime is empty, I had better be at the lamp, You lay the easing key on the desk]}
  - {choose: Shore up the door, force: success}
  - {choose: Read Effie's notebook, dice: [2, 3]}
  - choose: Give them no time
  - {choose: Call out the stroke, force: success}
  - {choose: See to Catchpole, force: success, pick: 1}
  - choose: Spend Keziah's gale
  - choose: Ask after Duchess
  - {choose: Watch the dust, force: success}
  - choose: Spell out a word
  - choose: moon
  - {choose: Count the beat, force: success}
  - choose: Give her the message
  - choose: Tell her that you are going to
  - {choose: Use your spare minutes, force: success}
  - {choose: Keep her with you, force: success}
  - {choose: Shout up the stairs, force: success}
  - expect: {says: ['Go on, Gerald', he was sent on ahead, a fine old woman]}
  - expect: {ending: high_water}
  - choose: Invent your own
  - choose: Tide clerk
  - choose: mechanisms
  - expect:
      hero:
        points: 0
        training:
          - {name: Antiquary, level: mastery}
          - {name: Acrobat, level: expertise}
          - {name: Tide clerk, level: expertise, tags: [mechanisms]}
  - expect:
      hero:
        deeds:
          - logged_the_tide
          - caught_Gaze
          - brought_Davy_home
          - stole_the_easing_key
          - cleared_Mrs_Ludkin
          - brought_the_sea_home
        keepsakes:
          - {id: harbour_badge, from: low-water}
          - {id: oakshotts_lens, from: the-drowned-surveyor}
          - {id: wind_cord, from: ninety-miles-dry}
          - {id: pass_key, from: the-perpetual}
          - {id: silver_oar, from: court-of-wreck}
          - {id: reckoners_pen, from: high-water}

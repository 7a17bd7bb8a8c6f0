# Mara plays all six adventures, and invokes Detective once in each. That earns the Trait a point each time,
# and it rises when its points are double its rating: after two adventures, and after four more.
adventure: low-water
hero: mara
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
  - choose: Work out which pin
  - choose: Invoke Detective
  - choose: Go down the well
  - {choose: Put your back, force: success}
  - {choose: Fight the crab, force: [success, success]}
  - {choose: Ask him where, force: success}
  - choose: Let Tibby hold the jar
  - {choose: Sleep aboard, force: success}
  - choose: Walk past him
  - expect: {ending: rising}
  - expect: {hero: {points: 0, traits: [{name: Detective, points: 1}, {name: Irascible, points: 0}]}}

  - adventure: the-drowned-surveyor
  - expect: {says: chalked RISING on the pump}
  - choose: Get to work
  - choose: Break the seal
  - choose: See the body
  - choose: Examine him
  - choose: Invoke Detective
  - choose: Search the attic
  - {choose: Pick the parlour lock, force: success}
  - choose: Talk to the landlady
  - {choose: Say how hard, force: success}
  - choose: Call at the Land Office
  - {choose: Play the buyer, force: success}
  - choose: Say that you were never
  - {choose: Show them how he died, force: success}
  - choose: Call it murder
  - choose: It was Mr Gaze
  - {choose: Tell him a lie, force: success}
  - choose: Go down after him
  - {choose: Take the spade, force: success}
  - expect: {ending: wilful_murder}
  # Two points at rating 1. Her Insight was 4 and her Finesse 3.
  - choose: Raise Insight, lower Finesse
  - expect:
      hero:
        traits:
          - name: Detective
            points: 0
            levels: [{raise: insight, lower: fortitude}, {raise: insight, lower: finesse}]

  - adventure: ninety-miles-dry
  - expect: {says: Pud Utting has driven in}
  - choose: Load a spare cask
  - choose: Hunt for the dead surveyor's way
  - choose: Invoke Detective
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
  - expect: {hero: {points: 0, traits: [{name: Detective, points: 1}, {name: Irascible, points: 0}]}}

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
  - choose: Take an empty stool
  - choose: Invoke Detective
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
  - expect: {hero: {points: 0, traits: [{name: Detective, points: 2}, {name: Irascible, points: 0}]}}

  - adventure: court-of-wreck
  - expect: {says: has been public for five weeks}
  - choose: Ask what she wants
  - choose: Call on the Admiral
  - {choose: Match him glass for glass, force: success}
  - choose: Look for proof
  - choose: Wade in
  - choose: Invoke Detective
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
  - expect: {hero: {points: 0, traits: [{name: Detective, points: 3}, {name: Irascible, points: 0}]}}

  - adventure: high-water
  - expect: {says: [Meantime is empty, I had better be at the lamp, You lay the easing key on the desk]}
  - {choose: Shore up the door, force: success}
  - choose: Read Effie's notebook
  - choose: Invoke Detective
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
  # Four points at rating 2. Irascible, which she never invoked, has earned nothing.
  - choose: Raise Etiquette, lower Force
  - expect:
      hero:
        points: 0
        traits:
          - {name: Irascible, points: 0}
          - name: Detective
            points: 0
            levels:
              - {raise: insight, lower: fortitude}
              - {raise: insight, lower: finesse}
              - {raise: etiquette, lower: force}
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

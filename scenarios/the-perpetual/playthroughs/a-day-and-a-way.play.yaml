# Everything on the shelf, a promise kept to Bulmer, and the page burned.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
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
  - {choose: Announce a tea break, force: success}
  - {choose: Try the model, force: success, pick: 2}
  - {choose: Lower your head, force: success}
  - choose: Set the rings
  - choose: Guess
  - expect: {says: [HOLD IT, It is initialled D.L.], holds: alarm == 0}
  - choose: Give him the sandwiches
  - choose: Take the Date
  - choose: Take the easing key
  - choose: Take the page
  - choose: Run with what you have
  - choose: Hold your breath
  - {choose: Stop for the canary, force: success}
  - {choose: Run for the quay, force: success}
  - expect: {says: [You put the canary on his finger, I have been meaning to go back]}
  - choose: Put it in the stove
  - expect:
      ending: a_day_and_a_way
      says: the theft of one sea
      hero:
        deeds: [saved_the_canary, burned_the_page, published_the_date, stole_the_easing_key]
        keepsakes: [{id: pass_key}]

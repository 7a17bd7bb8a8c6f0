# Everything goes right: three exhibits, a friend in Bulmer, and the tide in the log.
adventure: ../adventure.yaml
hero: [mara, bram]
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
  - expect: {says: The road behind you is still empty}
  - choose: Get the paper
  - {choose: Work out which pin, force: success}
  - choose: Go down the well
  - {choose: Put your back, force: success}
  - {choose: Fight the crab, force: [success, success]}
  - expect: {says: Will be late. Abel., holds: exhibits == 3}
  - {choose: Ask him where, force: success}
  - choose: Let Tibby hold the jar
  - choose: Stay for supper
  - expect: {says: It is crab}
  - {choose: Sleep aboard, force: success}
  - choose: Walk past him
  - expect:
      ending: rising
      says: [hangs it nearer the stove, the girl who did not buy lot nine]
      hero:
        deeds: [befriended_Bulmer, showed_Tibby_a_fish, logged_the_tide]
        keepsakes: [{id: harbour_badge}]

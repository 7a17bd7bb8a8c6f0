# The alarm reaches six, the ways out are shut, and there is a stoker at the end of the tunnel.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Suppose that a person
  - choose: Take Tibby
  - choose: Wait for dark
  - {choose: Force the ash hatch, force: failure}
  - {choose: Take an empty stool, force: success}
  - {choose: Touch nothing, pick: 2}
  - {choose: Get him by the neck, force: success}
  - {choose: Feel for the gates, force: failure}
  - expect: {says: I could not stand it any longer}
  - {choose: Attack his arithmetic, force: failure}
  - choose: Take the Date
  - expect: {holds: alarm == 6}
  - choose: Run with what you have
  - expect: {scene: shut_in, lacks: Lower a lifeboat}
  - choose: Hold your breath
  - {choose: Leave her, force: [success, failure]}
  - choose: Put everything down
  - expect:
      ending: caught
      says: I suppose that you read it
      hero: {deeds: [], keepsakes: []}

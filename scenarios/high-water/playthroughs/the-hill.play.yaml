# The way out by the back window is open at every menu of the siege.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - expect: {offers: Give it up}
  - {choose: Shore up the door, force: success}
  - choose: Give it up
  - expect: {ending: the_hill, says: So they got the pin in, hero: {deeds: []}}

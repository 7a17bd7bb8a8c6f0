# Over the Pans, saved a day by the tarpaulin, and home by the old channel without going aboard.
adventure: ../adventure.yaml
hero: [mara, bram]
steps:
  - choose: Go on anyway
  - choose: Load a tarpaulin
  - choose: Cut the wire
  - {choose: Cross the Pans, pick: 1}
  - {choose: Get into the tow rope, force: failure}  # The search for the buried tin.
  - choose: Rig a tackle
  - expect: {says: dew in the tarpaulin, holds: water == 2}
  - {choose: Show her that it is coming, force: success}
  - choose: You have seen enough
  - expect: {says: a week's notice of you}
  - {choose: Sheer off, force: success}
  - expect:
      ending: landfall
      says: [did not go up, Overdue to Sighted]
      hero: {deeds: [saw_the_Stand], keepsakes: [{id: wind_cord}]}

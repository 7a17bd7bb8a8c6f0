# A hero from the campaign opens the cage with the pass-key, and leaves the wind cord on the cable.
adventure: ../adventure.yaml
hero:
  name: Hester
  rules: pool
  traits: [Detective, Brawler]
  keepsakes:
    - {id: pass_key, from: the-perpetual, name: Company pass-key, bonus: {mechanisms: 1}}
    - {id: wind_cord, from: ninety-miles-dry, name: wind cord, weapon: spell, damage: 1}
from: cage
steps:
  - choose: Try the Company's pass-key
  - expect: {holds: [has(rainbow), has(pass_key)]}
  - {choose: Up to the ropewalk, pick: 1}
  - {choose: Up to the top landing, pick: 1}
  - choose: The door of the great loft
  - {choose: Break it in, force: success}
  - choose: Serve the cable with your wind cord
  - expect: {holds: [strands == 4, not has(wind_cord)]}
  - {choose: Slip through to the eye, force: success}
  - {choose: Stake a strand, force: success}
  - expect: {ending: made_fast, hero: {keepsakes: [pass_key, storm_glass]}}

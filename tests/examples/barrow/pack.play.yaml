adventure: adventure.yaml
hero: [mara, bram]
from: cistern
set: {dagger: true, sword: true, leather: true, rope: true, lantern: true, potion: 2}
steps:
  - choose: Take the jade idol
  - expect: {offers: [Leave dagger, Leave jade idol], lacks: [Leave potion, Climb up]}
  - choose: Leave dagger
  - expect: {offers: Climb up, has: {idol: 1, dagger: 0, potion: 2}}

adventure: ../adventure.yaml
hero: [Oda, Bram]
from: market
set: {rainbow: true, dew: true, thunderbolt: true, weathercock: true}
steps:
  - choose: Call at Bloy's
  - choose: Buy clothes prop
  - choose: Leave quart
  - choose: Sell gilt weathercock
  - expect: {holds: [has(prop), not has(dew), amount(shillings) == 5 - 3 + 6]}

title: The Gate
house_rules: {claims: false}
scenes:
  gate:
    picture: {file: gate.svg, alt: An arched gate in a low wall.}
    choices: [{say: Climb it, check: finesse, success: over, failure: over}]
  over: {end: win}

title: The Vigil
pack: 1
vars:
  hour: {start: 0, min: 0, max: 3}
items:
  chain: {name: chain of office, weight: 1, carried: true, fixed: true}
  candle: {weight: 1}
snippets:
  bell: [The bell strikes., {cycle: [Somebody coughs., Nobody coughs.]}]
triggers:
  - {repeat: true, set: {hour: hour + 1}, text: {snippet: bell}}
  - {if: hour == 3, go: dawn}
scenes:
  chapel:
    text: You must stay awake until dawn.
    choices:
      - {say: Take a candle, once: true, gain: candle}
      - {say: Kneel, roll: 1d6 > hour, success: {text: Your knees keep you awake.}, failure: asleep}
  dawn: {text: The windows find their colours., end: win}
  asleep: {text: The cleaners wake you., end: loss}

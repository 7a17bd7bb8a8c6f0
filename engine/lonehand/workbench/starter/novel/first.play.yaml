# yaml-language-server: $schema=.schemas/playthrough.json
#
# A playthrough plays the adventure for you, and says if an edit has broken it: run `lonehand test`.
# To make another, play with `lonehand play . --record second.play.yaml`.
adventure: adventure.yaml
steps:
  - choose: Wren  # The name that is typed.
  - choose: '"She has come!"'
  - expect: {says: She looks thin}
  - choose: Ask them
  - expect: {holds: [bold == 35, trust == 58], lacks: Row out}
  - choose: Ring the bell
  - expect: {ending: lanterns}

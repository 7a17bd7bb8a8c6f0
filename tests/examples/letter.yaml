title: The Letter
author: A Clerk
id: letter
summary: It has lain on the desk since Tuesday.
rules: none
look: {paper: '#f4f7f8', ink: '#1c2a30', accent: '#1d5c7a', font: sans}
vars:
  hero: Ash
  health: {start: 3, min: 0, max: 4}
  bold: {start: 62, min: 0, max: 100}
deeds: {steamed: Steamed a letter open., posted: Let it go.}
sheet:
  - '**{hero}**'
  - {meter: health, name: Sleep}
  - {meter: bold, left: Bold, right: Careful}
scenes:
  name: {text: Whose name is on it?, input: hero, then: desk}
  desk:
    title: The desk
    text: [{if: did(steamed), text: The flap is damp., else: 'It is sealed, {hero}.'}]
    choices:
      - {say: Steam it, once: true, deed: steamed, set: {health: health - 1, bold: bold + 10}, go: desk}
      - {say: Burn it, go: ashes}
      - {say: Post it, deed: posted, go: answer}
  ashes: {title: Ashes, text: So does the house., end: death}
  answer: {title: An Answer, text: It comes on Friday., end: win}

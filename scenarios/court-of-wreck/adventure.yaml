# A trial, with no fights and no way to die. Read it for a story that is scored in variables:
# three judges to win over, a danger to prove, and too few chances to do both in comfort.
title: Court of Wreck
author: The Lonehand project
summary: >-
  The harbourmaster is charged with the theft of one sea. She would like to be found guilty. You are her
  defence.
follows: the-perpetual
house_rules: {tens_succeed: true}
start: foreword
status: 'Votes: {votes} of 3, with {wavering} wavering. Peril proved: {peril} of 4.'

vars:
  # Each judge is against you at 0, wavers at 1 and is yours at 2.
  admiral: {start: 0, min: 0, max: 2}
  canon: {start: 0, min: 0, max: 2}
  alderman: {start: 0, min: 0, max: 2}
  peril: {start: 0, min: 0, max: 4}
  calls: {start: 0, min: 0, max: 2}
  witnesses_left: {start: 2, min: 0, max: 3}
  gave_word: false  # to the Admiral, that she will go into the box
  sore: false
  confessed: false
  lied: false

define:
  votes: count(admiral == 2, canon == 2, alderman == 2)
  wavering: count(admiral == 1, canon == 1, alderman == 1)
  acquitted: votes >= 2
  ordered: peril >= 4 and votes >= 1
  mood(judge, against, unsure, won): won if judge == 2 else unsure if judge == 1 else against

items:
  silver_oar:
    name: little silver oar
    text: The badge of an officer of the Court of Wreck. People do as it says.
    bonus: {leadership: 1}
    keepsake: true

foes:
  moy: {name: Serjeant Moy, etiquette: 3, insight: 3, force: 2, tactic: hinder}
  bunn: {name: The Admiral, force: 3, fortitude: 3}
  pye: {name: Mrs Alderman Pye, etiquette: 3, insight: 3}

deeds:
  cleared_Mrs_Ludkin: Got Mrs Ludkin acquitted, against her wishes
  emptied_Meantime: Got everybody off the Floor

# The story's own page of the hero's sheet.
sheet:
  - if: visited(court)
    text: >-
      The Admiral {mood(admiral, "has drawn a gallows on his blotter", "is chewing his moustache", "is glaring
      at the prosecution")}. The Canon {mood(canon, "appears to be asleep", "is looking something up", "beams
      at you like a tutor")}. Mrs Pye {mood(alderman, "is knitting at you", "has dropped a stitch", "has put
      down her knitting")}.

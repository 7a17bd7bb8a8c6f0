# An investigation against a clock: six places to look, and four hours to look in.
# Read it for triggers, an `anytime` notebook, a typed answer, and counted clues as a Bonus.
title: The Drowned Surveyor
author: The Lonehand project
summary: >-
  A man has drowned in a locked attic, in the driest town on earth. At six they take the wrong boy for it.
follows: low-water
house_rules: {tens_succeed: true}
start: arrival
death: second_inquest
status: >-
  The chapel clock says {hour}. The town is {"against you" if goodwill == 0 else "watching you" if goodwill ==
  1 else "with you"}.

vars:
  hour: {start: 2, min: 2, max: 6}
  goodwill: {start: 1, min: 0, max: 2}
  gaze_warned: false
  saw_lungs: false
  knows_sample: false
  knows_lecture: false
  accused: nobody  # a text variable, filled into the prose as {accused}

# Three clues say how he died, and three say who did it. Each count is a Bonus at the inquest.
define:
  how: count(saw_lungs, has(drip), knows_sample)
  who: count(has(pillowslip), has(circular), knows_lecture)

items:
  warrant:
    name: coroner's warrant
    text: It gives you power over all persons drowned below the high-water mark.
    carried: true
  drip:
    name: the drip
    text: A foot of sea water, in the act of falling.
  pillowslip:
    name: pillowslip
    text: Best linen, stiff with salt, marked L.O.
  circular:
    name: Company circular
    text: A list of dates and times, one of them underlined.
  oakshotts_lens:
    name: Oakshott's lens
    text: A surveyor's folding glass. Things look truer through it, and mostly worse.
    bonus: {investigation: 1}
    keepsake: true

foes:
  thirkettle: {name: Miss Thirkettle, etiquette: 2, insight: 3, fortitude: 3}
  gaze: {name: Mr Gaze, finesse: 3, agility: 8, force: 3, fortitude: 2, etiquette: 3, insight: 3, health: 4}
  # `hinder` spends successes on taking the hero's dice away, which suits men told to make an arrest.
  escort: {name: Jex's corporal, finesse: 3, agility: 7, force: 3, fortitude: 3, tactic: hinder}

deeds:
  cleared_Pud_Utting: Saved Pud Utting from the rope
  caught_Gaze: Brought in the surveyor's murderer
  warned_Meantime: Showed Meantime what is coming
  lost_the_inquest: Sat on the Oakshott inquest, and would rather not discuss it

# Offered at every menu. It changes nothing, so it costs the analyser nothing.
anytime:
  - say: Read over your notes
    text:
      - >-
        *Lemuel Oakshott, surveyor. Bed at eleven on Monday, door bolted inside. Found drowned at seven.
        Inquest at six.*
      - >-
        *To clear Pud: show HOW it was done, or get the town behind him. To hang anyone else: show WHO as
        well.*
      - if: saw_lungs
        text: >-
          *Sea water in him, not cart water. A straight line round his head, as if he had been dipped.*
      - if: has(drip)
        text: >-
          *Water that stands still, most of the time. It ran from the head of the bed.*
      - if: knows_sample
        text: >-
          *He brought a block of it home. Miss T. handed it in to the Company.*
      - if: has(pillowslip)
        text: >-
          *A pillow came on Monday, as a present. Marked L.O. But he never owned any linen.*
      - if: has(circular)
        text: >-
          *The Company tells its agents when the water will move.*
      - if: knows_lecture
        text: >-
          *He meant to tell the town on Friday. Only the man who lets the hall knew what about.*

# Each runs once, before the first menu at which its `if` holds.
triggers:
  - if: hour >= 4
    text:
      - >-
        Halfway across the street you feel it in your knees: a small, smooth drop, like a missed stair. Every
        pump in Meantime coughs. Far away toward Gannock a bell rings twice.
      - if: has(drip)
        text: >-
          The thing in your pocket turns to ordinary water, runs halfway down your leg, and stops. You peel it
          off in one piece.
      - All along the street people have paused. Then they go on, talking rather loudly.
  - if: hour >= 6
    text: The chapel clock gathers itself to strike six. Whatever you have now is what you have.
    go: on_the_stairs

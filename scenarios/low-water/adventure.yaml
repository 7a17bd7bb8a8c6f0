# The first of six adventures, and the plainest: read this one first to learn the format.
# Every other .yaml file in this folder adds scenes. They are numbered in the order of play.
title: Low Water
author: The Lonehand project
summary: The sea went out thirty-one years ago and has not been back. Last night the tide bell rang.
house_rules: {tens_succeed: true}
start: office
death: on_the_floor
status: 'Exhibits: {exhibits}. Shillings: {1 if has_shilling else 0}'

vars:
  has_shilling: true
  late: false  # the Company's cart is close behind
  saved_the_sock: false

# A name for an expression, so that it is written only once.
define:
  exhibits: count(has(trace), has(herring), has(letter))

# `rope` and `lantern` come from content/items.yaml.
items:
  boathook:
    name: boathook
    text: Seven feet of ash with a brass beak. It has not touched a boat in your lifetime.
    weight: 2
    weapon: melee
    damage: 1
    bonus: {breaking: 1}
  trace:
    name: paper trace
    text: A strip from the tide gauge. The line is flat, except once.
  herring:
    name: live herring
    text: It goes round and round a pickle jar.
    weight: 1
  letter:
    name: letter from a bottle
    text: Addressed to Mrs Ludkin, in pencil.
  harbour_badge:
    name: harbour badge
    text: A brass anchor, number 2. Officials straighten when they see it.
    bonus: {ceremony: 1}
    keepsake: true

# A foe needs only the attributes that the story uses. The rest are typical.
foes:
  gatekeeper: {name: Young Nudd, etiquette: 2}
  crab: {name: The well crab, finesse: 2, force: 2, fortitude: 2, health: 4}
  bulmer: {name: Bulmer, finesse: 2, force: 3, fortitude: 3, etiquette: 3, insight: 3, health: 5}

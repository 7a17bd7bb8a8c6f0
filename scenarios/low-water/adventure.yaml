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
  wind_string:
    name: wind string
    text: A bootlace with a knot in it, labelled EXHIBIT B. The knot is humming.
    weapon: spell
    damage: 1
    bonus: {magic: 1}
  harbour_badge:
    name: harbour badge
    text: A brass anchor, number 2. Officials straighten when they see it.
    bonus: {ceremony: 1}
    keepsake: true

# A foe needs only the attributes that the story uses. The rest are typical.
foes:
  gatekeeper: {name: Young Nudd, etiquette: 2}
  crab: {name: The well crab, finesse: 3, agility: 7, force: 2, fortitude: 2, health: 4}
  crabs: {name: The land crabs, plural: true, finesse: 3, agility: 7, force: 3, fortitude: 2, health: 4}
  bulmer: {name: Bulmer, finesse: 3, agility: 7, force: 3, strength: 10, etiquette: 3, insight: 3, health: 6}

deeds:
  befriended_Bulmer: Made a friend of Bulmer, the bailiff
  showed_Tibby_a_fish: Showed Tibby a fish
  logged_the_tide: Got the tide into the log
  sold_the_proof: Took Mr Sleath's twenty guineas

anytime:
  # A spell. With `in_fight: only`, it can take the place of the hero's attack in any fight.
  - say: Let the wind out of the string. There is only the one
    if: has(wind_string)
    in_fight: only
    lose: wind_string
    check: {attribute: insight, tags: [magic]}
    success:
      text: Sixty years of pent-up sou'wester go by in a second, and all of it in the right direction.
      foe_damage: 3
    great:
      text: It turns out to have been a whole equinox. Things are still coming down some time afterwards.
      foe_damage: 5
    failure: {text: It has gone flat. There is a smell of low tide.}
    botch: {text: You had it the wrong way round., bruise: 2}

# Traits to pick from for a pool hero. The level is a suggestion. `says` is told when the Trait is invoked,
# which may be anywhere, so it speaks only of the hero and never of the place.
traits:
  - name: Bookish
    tags: [lore, investigation]
    says: You have read about something very like this.
    levels:
      - {raise: insight, lower: force}
  - name: Bossy
    tags: [leadership, intimidation]
    says: Somebody has to take charge, and you have already started.
    levels:
      - {raise: force, lower: finesse}
  - name: Brawler
    tags: [combat, breaking, athletics]
    says: You stop thinking, which has always helped.
    levels:
      - {raise: force, lower: insight}
  - name: Courtly
    tags: [ceremony, persuasion]
    says: You were brought up to know exactly what one does now.
    levels:
      - {raise: etiquette, lower: fortitude}
  - name: Detective
    tags: [investigation, perception]
    says: One small thing does not fit, and you cannot leave it alone.
    levels:
      - {raise: insight, lower: fortitude}
  - name: Farm-Bred
    tags: [animals, endurance]
    says: You have had worse than this before breakfast.
    levels:
      - {raise: fortitude, lower: etiquette}
  - name: Fey
    tags: [magic, perception]
    says: You have one of your feelings, and you let it lead.
    levels:
      - {raise: insight, lower: fortitude}
  - name: Gentle
    tags: [empathy, medicine, animals]
    says: You take more care than anyone has thought of taking.
    levels:
      - {raise: etiquette, lower: force}
  - name: Hulking
    tags: [breaking, intimidation]
    says: There is a great deal of you, and you use all of it.
    levels:
      - {raise: force, lower: finesse}
  - name: Irascible
    tags: [intimidation, combat]
    says: Your temper gets there before your manners do.
    levels:
      - {raise: force, lower: etiquette}
  - name: Light-Fingered
    tags: [stealth, mechanisms]
    says: It is done before anyone thinks to listen.
    levels:
      - {raise: finesse, lower: fortitude}
  - name: Nimble
    tags: [athletics, evasion]
    says: Your limbs have worked it out already, and will tell you later.
    levels:
      - {raise: finesse, lower: force}
  - name: Old Soldier
    tags: [combat, leadership, endurance]
    says: You have done worse than this, in worse boots.
    levels:
      - {raise: fortitude, lower: insight}
  - name: Pious
    tags: [resolve, ceremony]
    says: The old words come when they are called.
    levels:
      - {raise: fortitude, lower: finesse}
  - name: Plausible
    tags: [persuasion, deception, bargaining]
    says: You put on the face that people lend money to.
    levels:
      - {raise: etiquette, lower: force}
  - name: River Rat
    tags: [boats, athletics]
    says: You learned this young, and were shouted at until you had it right.
    levels:
      - {raise: finesse, lower: etiquette}
  - name: Show-Off
    tags: [performance, deception]
    says: You have been waiting all day for the chance.
    levels:
      - {raise: etiquette, lower: insight}
  - name: Stubborn
    tags: [endurance, resolve]
    says: It will have to give up first.
    levels:
      - {raise: fortitude, lower: etiquette}
  - name: Tinkerer
    tags: [mechanisms, metalwork]
    says: Everything works somehow, and you have never been able to rest until you knew how.
    levels:
      - {raise: finesse, lower: etiquette}
  - name: Weathered
    tags: [survival, endurance]
    says: You have put up with worse, and for longer.
    levels:
      - {raise: fortitude, lower: etiquette}

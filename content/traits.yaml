# Traits to pick from for a pool hero. `says` is told when the Trait is invoked; the level is a suggestion.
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
    says: One small thing is out of place, and you cannot leave it alone.
    levels:
      - {raise: insight, lower: fortitude}
  - name: Farm-Bred
    tags: [animals, endurance]
    says: You have had worse than this before breakfast.
    levels:
      - {raise: fortitude, lower: etiquette}
  - name: Fey
    tags: [magic, perception]
    says: The hair lifts on your arms, and you let it lead.
    levels:
      - {raise: insight, lower: fortitude}
  - name: Gentle
    tags: [empathy, medicine, animals]
    says: You go slowly, and pay attention to where it hurts.
    levels:
      - {raise: etiquette, lower: force}
  - name: Hulking
    tags: [breaking, intimidation]
    says: You straighten up. It takes a while.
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
    says: Your feet have worked it out already.
    levels:
      - {raise: finesse, lower: force}
  - name: Old Soldier
    tags: [combat, leadership, endurance]
    says: You have been here before, in worse boots.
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
    says: You learned this young, with somebody shouting at you from the bank.
    levels:
      - {raise: finesse, lower: etiquette}
  - name: Show-Off
    tags: [performance, deception]
    says: You have been waiting all day for an audience.
    levels:
      - {raise: etiquette, lower: insight}
  - name: Stubborn
    tags: [endurance, resolve]
    says: It will have to give up first.
    levels:
      - {raise: fortitude, lower: etiquette}
  - name: Tinkerer
    tags: [mechanisms, metalwork]
    says: Somebody made this, so somebody can get the better of it.
    levels:
      - {raise: finesse, lower: etiquette}
  - name: Weathered
    tags: [survival, endurance]
    says: You have been out in worse, and for longer.
    levels:
      - {raise: fortitude, lower: etiquette}

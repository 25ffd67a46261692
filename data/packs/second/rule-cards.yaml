# Only this edition has Media. The other twists and perks are in data/rule-cards.
twists:
  - name: Ratings Week
    emblem: ratings-week
    quip: They would love to be taken over, right after these messages.
    severity: 1
    tier: 3
    abilities:
      - {effect: double_resistance, alignments: [Media]}

perks:
  - name: Press Pass
    emblem: press-pass
    quip: It gets you in anywhere. You printed it yourself, on their press.
    build: managers
    tier: 4
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 6, alignments: [Media]}
      - {effect: draw_change, amount: 1}

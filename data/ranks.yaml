# Each rank adds its options to those before. docs/balance.md has the share of games that bots win.
servants:
  - name: The Cult Stirs
    rule: Each turn a cultist announces a move, and makes it when your turn ends.
    options:
      cultists: >-
        The Headhunter, The Treasurer, The Pamphleteer, The Astrologer, The Curtain Twitcher,
        The Cloakroom Attendant, The Usher
      lone_powers: true
      rival_cards: false
  - name: Early Risers
    rule: The Servants start with 1 on their pile.
    options: {head_start: 1}
  - name: New Robes
    rule: The Servants have +4 strength.
    options: {servants_bonus: 4}
  - name: Zeal
    rule: Every number on a cultist's card is 2 higher.
    options: {cult_zeal: 2}
  - name: Lost Time
    rule: Each successful attack by the Servants costs you a turn.
    options: {success_costs_turn: true}
  - name: The Committee
    rule: Two cultists move each turn.
    options: {cult_moves: 2}
  - name: Lean Years
    rule: You have only one free transfer a turn.
    options: {free_transfers: 1}
  - name: A Full Congregation
    rule: The Servants start with 2 on their pile.
    options: {head_start: 2}
  - name: Things in the Cellar
    rule: The Servants have +8 strength.
    options: {servants_bonus: 8}
  - name: The Stars Are Right
    rule: Three cultists move each turn.
    options: {cult_moves: 3}

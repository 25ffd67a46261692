# Each rank adds its options to those before. docs/balance.md has the share of games that bots win.
servants:
  - name: The Cult Stirs
    rule: Nine Groups win, but a cultist moves each turn, and money is short and buys less.
    options:
      cultists: >-
        The Headhunter, The Treasurer, The Pamphleteer, The Astrologer, The Curtain Twitcher,
        The Cloakroom Attendant, The Usher
      lone_powers: true
      rival_cards: false
      skim_percent: 50
      bribe_ceiling: 9
      defence_floor: 4
      goal_change: -3
      special_goal_percent: 80
  - name: Early Risers
    rule: The Servants start with 1 on their pile.
    options: {head_start: 1}
  - name: The Small Print
    rule: Your own goal asks for its whole number, not four fifths of it.
    options: {special_goal_percent: 100}
  - name: The Committee
    rule: Two cultists move each turn.
    options: {cult_moves: 2}
  - name: Lost Time
    rule: Each successful attack by the Servants costs you a turn.
    options: {success_costs_turn: true}
  - name: Things in the Cellar
    rule: The Servants have +12 strength.
    options: {servants_bonus: 12}
  - name: Zeal
    rule: The cultists ask for 4 MB more, and their rolls are 4 easier.
    options: {cult_zeal: 4}
  - name: A Quorum
    rule: You need twelve Groups, not nine.
    options: {goal_change: 0}
  - name: A Full Congregation
    rule: Three cultists move each turn.
    options: {cult_moves: 3}
  - name: The Stars Are Right
    rule: The pile starts at 2, and Zeal is 6, not 4.
    options: {head_start: 2, cult_zeal: 6}
solitaire:
  - name: Two of Everything
    rule: For 12 turns you pick one of two Plots and one of two Targets, and see the next two coming.
    options:
      choices: true
      preview: true
      lone_powers: true
      useful_plots: true
      rival_cards: false
      strikes: false
      collection: whole
      copies: 1
      deck_size: 12
      target_bonus: 2
  - name: Friends in High Places
    rule: A Target has +1 defence for each arrow that it offers.
    options: {connections: true}
  - name: Acts of God
    rule: Disasters and Assassinations turn up, and cannot be refused.
    options: {strikes: true}
  - name: No Refunds
    rule: Plots cannot be traded for tokens.
    options: {trading: false}
  - name: Use It or Lose It
    rule: Your Groups lose their tokens as each turn ends.
    options: {tokens_lapse: true}
  - name: People Are Talking
    rule: Targets have +1 defence for every two Groups that you control or have destroyed.
    options: {suspicion: true}
  - name: Closing Ranks
    rule: The Target that you pass over adds its Power to the other's defence.
    options: {solidarity: true}
  - name: Loose Lips
    rule: A Target has +1 defence for each step from your Illuminati to the Group that leads.
    options: {leaks: true}
  - name: Evil Twins
    rule: There are three of each card, and a copy of one of your Groups attacks it.
    options: {collection: starter, copies: 3}
  - name: Small Pockets
    rule: Your hand holds only one Plot.
    options: {hand_size: 1}

# A campaign's shape and numbers; docs/campaign.md explains them.
# People keep the codes of runs: once released, nothing here may change but `unlocks`,
# which rises for new cards of a new tier.
losses: 2
most_retinue: 4
# A Group that stays brings its Power, money and arrows, but no head start in the count.
retinue_adds: {goal_change: 1}
offer: [group, perk, special]
kindred_percent: 40
unlocks: 4
games_to_unlock: 2

# Of every stop's game.
options:
  lone_powers: true
  rival_cards: false
  pile_limit: 6
  skim_percent: 50
  bribe_ceiling: 9
  defence_floor: 4

dangers:
  - {severity: 1, picks: 1, group_power: 3}
  - {severity: 2, picks: 1}
  - {severity: 3, picks: 2, adds: {servants_bonus: 4}}
  - {severity: 0, picks: 0}

legs:
  # The opening.
  - dangers: [1, 2]
    places: [bake_sale, parking_garage, bowling_league, zoning_board, county_fair]
    options: {turn_limit: 6, goal_change: -5, special_goal_percent: 60, skim_percent: 25, pile_limit: 7}
  # A sprint.
  - dangers: [1, 2, 3]
    places: [night_school, trade_show, radio_station, country_club, dead_letters]
    options: {turn_limit: 4, goal_change: -5, special_goal_percent: 60, skim_percent: 25, actions_per_turn: 3, starting_groups: 7, pile_limit: 7}
  # A siege.
  - dangers: [1, 2, 2, 3]
    places: [statehouse, studio_lot, exchange, airport, think_tank, desert_base]
    options: {turn_limit: 6, goal_change: -5, special_goal_percent: 75, targeting: best, pile_limit: 10}
  # A race against a clock that the Servants can move.
  - dangers: [1, 2, 3]
    places: [mint, summit, archive, seed_vault, tax_haven]
    options: {turn_limit: 5, goal_change: -4, special_goal_percent: 95, success_costs_turn: true}
  # The cult turns out in force.
  - dangers: [2, 3]
    places: [fishing_village, lighthouse, ice_station, ghost_ship]
    cultists: 2
    options: {turn_limit: 5, goal_change: -3, special_goal_percent: 110, cult_moves: 2, cult_zeal: 2}
  - dangers: [4]
    places: [sunken_city]
    cultist: Cthulhu
    options: {turn_limit: 5, goal_change: -1, special_goal_percent: 145, servants_bonus: 12}

# To even out their chances.
handicaps:
  - {illuminati: The Bavarian Illuminati, adds: {special_goal_percent: 10}}
  - {illuminati: The Bermuda Triangle, adds: {skim_percent: -15, turn_limit: 1}}
  - {illuminati: The Gnomes of Zurich, adds: {special_goal_percent: -10, skim_percent: -10}}
  - {illuminati: The Discordian Society, adds: {special_goal_percent: -10}}
  - {illuminati: The UFOs, adds: {special_goal_percent: 15, turn_limit: 1}}

# Those that can be a reward. All have a use against the Servants.
specials:
  - Assassination
  - Bribery
  - Murphy's Law
  - Senate Investigating Committee
  - Slush Fund
  - Swiss Bank Account
  - Time Warp

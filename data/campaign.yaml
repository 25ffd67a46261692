# A campaign's shape and numbers; docs/campaign.md explains them.
# People keep the codes of runs: once released, nothing here may change but `unlocks`,
# which rises for new cards of a new tier.
losses: 2
most_retinue: 4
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
  - {severity: 1, picks: 1, group_power: 2}
  - {severity: 2, picks: 1}
  - {severity: 3, picks: 2, adds: {servants_bonus: 4}}
  - {severity: 0, picks: 0}

legs:
  - dangers: [1, 2]
    places: [bake_sale, parking_garage, bowling_league, zoning_board, county_fair]
    options: {turn_limit: 5, goal_change: -5, special_goal_percent: 70}
  - dangers: [1, 2, 3]
    places: [night_school, trade_show, radio_station, country_club, dead_letters]
    options: {turn_limit: 5, goal_change: -5, special_goal_percent: 80}
  - dangers: [1, 2, 2, 3]
    places: [statehouse, studio_lot, exchange, airport, think_tank, desert_base]
    options: {turn_limit: 5, goal_change: -3, special_goal_percent: 100}
  - dangers: [1, 2, 3]
    places: [mint, summit, archive, seed_vault, tax_haven]
    options: {turn_limit: 5, goal_change: -2, special_goal_percent: 110, servants_bonus: 2}
  - dangers: [2, 3]
    places: [fishing_village, lighthouse, ice_station, ghost_ship]
    options: {turn_limit: 5, goal_change: -1, special_goal_percent: 120, servants_bonus: 4}
  - dangers: [4]
    places: [sunken_city]
    cultist: Cthulhu
    options: {turn_limit: 5, goal_change: 0, special_goal_percent: 140, servants_bonus: 12, head_start: 2}

# A Group that stays is worth more towards some goals than towards others.
handicaps:
  The Bavarian Illuminati: {special_goal_percent: 15}
  The Bermuda Triangle: {special_goal_percent: -20}
  The Discordian Society: {special_goal_percent: -20}

# Those that can be a reward. All have a use against the Servants.
specials:
  - Assassination
  - Bribery
  - Market Manipulation
  - Murphy's Law
  - Senate Investigating Committee
  - Slush Fund
  - Swiss Bank Account
  - Time Warp

# python -m tools.measure_shares classic --games 8
illuminati:
- {name: The Bavarian Illuminati, share: 0.5, low: 0.188, high: 0.812}
- {name: The Bermuda Triangle, share: 0.333, low: 0.061, high: 0.792}
- {name: The Discordian Society, share: 0.167, low: 0.03, high: 0.564}
- {name: The Gnomes of Zurich, share: 1.0, low: 0.342, high: 1}
- {name: The Network, share: 0.0, low: 0, high: 0.434}
- {name: The Servants of Cthulhu, share: 0.0, low: 0, high: 0.434}
- {name: The Society of Assassins, share: 0.5, low: 0.095, high: 0.905}
- {name: The UFOs, share: 0.0, low: 0, high: 0.561}

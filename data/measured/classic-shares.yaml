# python -m tools.measure_shares classic --games 250
illuminati:
- {name: The Bavarian Illuminati, share: 0.32, low: 0.246, high: 0.405}
- {name: The Bermuda Triangle, share: 0.25, low: 0.183, high: 0.332}
- {name: The Discordian Society, share: 0.333, low: 0.256, high: 0.421}
- {name: The Gnomes of Zurich, share: 0.439, low: 0.351, high: 0.53}
- {name: The Network, share: 0.272, low: 0.204, high: 0.352}
- {name: The Servants of Cthulhu, share: 0.032, low: 0.013, high: 0.079}
- {name: The Society of Assassins, share: 0.203, low: 0.143, high: 0.281}
- {name: The UFOs, share: 0.169, low: 0.112, high: 0.247}

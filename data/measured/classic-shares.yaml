# python -m tools.measure_shares classic --games 800
illuminati:
- {name: The Bavarian Illuminati, share: 0.252, low: 0.212, high: 0.296}
- {name: The Bermuda Triangle, share: 0.224, low: 0.186, high: 0.267}
- {name: The Discordian Society, share: 0.223, low: 0.185, high: 0.266}
- {name: The Gnomes of Zurich, share: 0.332, low: 0.288, high: 0.379}
- {name: The Network, share: 0.246, low: 0.207, high: 0.291}
- {name: The Servants of Cthulhu, share: 0.314, low: 0.27, high: 0.361}
- {name: The Society of Assassins, share: 0.147, low: 0.115, high: 0.185}
- {name: The UFOs, share: 0.278, low: 0.236, high: 0.325}

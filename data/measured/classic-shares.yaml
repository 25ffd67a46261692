# python -m tools.measure_shares classic --games 300
illuminati:
- {name: The Bavarian Illuminati, share: 0.357, low: 0.286, high: 0.435}
- {name: The Bermuda Triangle, share: 0.22, low: 0.161, high: 0.293}
- {name: The Discordian Society, share: 0.284, low: 0.219, high: 0.359}
- {name: The Gnomes of Zurich, share: 0.216, low: 0.16, high: 0.286}
- {name: The Network, share: 0.347, low: 0.274, high: 0.428}
- {name: The Servants of Cthulhu, share: 0.246, low: 0.183, high: 0.323}
- {name: The Society of Assassins, share: 0.171, low: 0.119, high: 0.241}
- {name: The UFOs, share: 0.163, low: 0.112, high: 0.231}

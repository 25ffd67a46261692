# python -m tools.measure_shares inwo --games 160
illuminati:
- {name: Adepts of Hermes, share: 0.159, low: 0.091, high: 0.263}
- {name: Bavarian Illuminati, share: 0.177, low: 0.102, high: 0.29}
- {name: Bermuda Triangle, share: 0.286, low: 0.189, high: 0.407}
- {name: Discordian Society, share: 0.134, low: 0.077, high: 0.224}
- {name: Gnomes of Zurich, share: 0.119, low: 0.062, high: 0.218}
- {name: Servants of Cthulhu, share: 0.587, low: 0.464, high: 0.7}
- {name: Shangri-La, share: 0.311, low: 0.217, high: 0.423}
- {name: The Network, share: 0.163, low: 0.1, high: 0.255}
- {name: UFOs, share: 0.365, low: 0.264, high: 0.479}

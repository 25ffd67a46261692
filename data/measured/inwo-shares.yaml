# python -m tools.measure_shares inwo --games 140
illuminati:
- {name: Adepts of Hermes, share: 0.088, low: 0.041, high: 0.179}
- {name: Bavarian Illuminati, share: 0.254, low: 0.163, high: 0.373}
- {name: Bermuda Triangle, share: 0.105, low: 0.049, high: 0.211}
- {name: Discordian Society, share: 0.184, low: 0.113, high: 0.286}
- {name: Gnomes of Zurich, share: 0.17, low: 0.089, high: 0.301}
- {name: Servants of Cthulhu, share: 0.45, low: 0.331, high: 0.575}
- {name: Shangri-La, share: 0.37, low: 0.254, high: 0.504}
- {name: The Network, share: 0.246, low: 0.158, high: 0.363}
- {name: UFOs, share: 0.386, low: 0.28, high: 0.503}

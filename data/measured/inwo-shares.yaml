# python -m tools.measure_shares inwo --games 6
illuminati:
- {name: Adepts of Hermes, share: 0.333, low: 0.061, high: 0.792}
- {name: Bavarian Illuminati, share: 1.0, low: 0.342, high: 1}
- {name: Bermuda Triangle, share: 0.0, low: 0, high: 0.658}
- {name: Discordian Society, share: 0.0, low: 0, high: 0.658}
- {name: Gnomes of Zurich, share: 0.0, low: 0, high: 0.49}
- {name: Servants of Cthulhu, share: 0.4, low: 0.118, high: 0.769}
- {name: Shangri-La, share: 0.2, low: 0.036, high: 0.624}
- {name: UFOs, share: 0.0, low: 0, high: 0.793}

# python -m tools.measure_shares inwo --games 6
illuminati:
  Adepts of Hermes: {share: 0.333, low: 0.061, high: 0.792}
  Bavarian Illuminati: {share: 1.0, low: 0.342, high: 1}
  Bermuda Triangle: {share: 0.0, low: 0, high: 0.658}
  Discordian Society: {share: 0.0, low: 0, high: 0.658}
  Gnomes of Zurich: {share: 0.0, low: 0, high: 0.49}
  Servants of Cthulhu: {share: 0.4, low: 0.118, high: 0.769}
  Shangri-La: {share: 0.2, low: 0.036, high: 0.624}
  UFOs: {share: 0.0, low: 0, high: 0.793}

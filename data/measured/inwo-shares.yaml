# python -m tools.measure_shares inwo --games 160
illuminati:
- {name: Adepts of Hermes, share: 0.232, low: 0.148, high: 0.344}
- {name: Bavarian Illuminati, share: 0.161, low: 0.09, high: 0.272}
- {name: Bermuda Triangle, share: 0.143, low: 0.077, high: 0.25}
- {name: Discordian Society, share: 0.232, low: 0.154, high: 0.334}
- {name: Gnomes of Zurich, share: 0.164, low: 0.094, high: 0.271}
- {name: Servants of Cthulhu, share: 0.524, low: 0.403, high: 0.642}
- {name: Shangri-La, share: 0.257, low: 0.171, high: 0.367}
- {name: The Network, share: 0.209, low: 0.137, high: 0.307}
- {name: UFOs, share: 0.338, low: 0.24, high: 0.451}

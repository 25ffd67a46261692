# python -m tools.measure_shares classic --games 100
illuminati:
- {name: The Bavarian Illuminati, share: 0.245, low: 0.149, high: 0.376}
- {name: The Bermuda Triangle, share: 0.298, low: 0.187, high: 0.44}
- {name: The Discordian Society, share: 0.17, low: 0.092, high: 0.292}
- {name: The Gnomes of Zurich, share: 0.389, low: 0.27, high: 0.522}
- {name: The Network, share: 0.094, low: 0.041, high: 0.203}
- {name: The Servants of Cthulhu, share: 0.132, low: 0.065, high: 0.248}
- {name: The Society of Assassins, share: 0.158, low: 0.074, high: 0.304}
- {name: The UFOs, share: 0.531, low: 0.394, high: 0.663}

# What a bot thinks of a person.
you: you
brief: {grudge: Grudge, sore: Sore, distrust: Distrustful, weary: Fed up, trust: Trusting}
stance:
  grudge: "Holds a grudge: {why}."
  sore: "Sore, but bears no grudge: {why}."
  distrust: "Distrusts {who}: {why}."
  weary: "Takes only gifts for now: {why}."
  trust: "Trusts {who}: {why}."
  neutral: Has nothing against {who}.
cause:
  betrayal: "{who} betrayed them in round {round}"
  loss: "{who} cost them a Group in round {round}"
  breach: "{who} broke a promise in round {round}"
  attack: "{who} attacked them in round {round}"
  hinder: "{who} sided against them in round {round}"
  strike: "{who} played a card on them in round {round}"
  threat: "{who} threatened them in round {round}"
  nagging: "{who} made too many poor offers"
  kept: "{who} kept a promise in round {round}"

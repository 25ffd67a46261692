# The worked attack of docs/classic.md: three players spend money on one attack for Hollywood.
mode: classic
seed: 1
start: actions
round: 4
players:
  - {illuminati: Bavarian Illuminati, money: 11}
  - illuminati: Network
    money: 1
    groups: [{name: Texas}, {name: Hollywood, master: Texas, money: 2}]
  - {illuminati: Gnomes of Zurich, money: 3}
dice: [3, 4]
choices:
  - {do: attack, card: Bavarian Illuminati, option: control}
  - {do: target, target: Hollywood}
  - {do: declare}
  - {do: pay, amount: 6}
  - {do: pay, seat: 2, card: Hollywood, amount: 2}
  - {do: pay, seat: 2, card: Network, amount: 1}
  - {do: pay, seat: 3, option: against, amount: 3}
  - {do: pay, seat: 1, amount: 5}

# The worked attack of docs/servants.md: Texas, with aid and money, takes the Pentagon.
mode: servants
seed: 1
start: actions
players:
  - illuminati: The Gnomes of Zurich
    money: 6
    groups:
      - {name: Texas, side: north, money: 4}
      - {name: Hollywood, side: east}
uncontrolled: [Pentagon]
dice: [4, 5]
choices:
  - {do: attack, card: Texas, option: control}
  - {do: target, target: Pentagon}
  - {do: aid, card: Hollywood}
  - {do: pay, card: Texas, amount: 2}
  - {do: roll}

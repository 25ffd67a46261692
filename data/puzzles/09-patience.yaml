# C4.10, C12.4: any play rules out passing, but a Special can still follow a pass.
mode: servants
words: lessons.puzzle.patience
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Gnomes of Zurich
    money: 65
    specials: [Slush Fund]
    groups:
      - {name: Video Games, side: north, money: 21}
      - {name: Multinational Oil Companies, side: east, money: 32}
      - {name: Coffee Shops, side: south, money: 12}
uncontrolled: [Federal Reserve, Hollywood, Loan Sharks]
solution:
  - {do: pass}
  - {do: play, card: Slush Fund}
trap:
  - {do: play, card: Slush Fund}

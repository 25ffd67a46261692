# Two turns or so to the Discordians' goal of five Weird Groups.
mode: servants
words: lessons.lesson.servants
start: actions
players:
  - illuminati: The Discordian Society
    money: 12
    groups:
      - {name: Punk Rockers, side: north}
      - {name: Alien Abductors, side: west, money: 4}
uncontrolled: [California, Public Art, Hackers, Libertarians]
deck: [The Men in Black, Bribery, Tabloids, High Fashion]
dice: [3, 4, 4, 4, 4, 5, 3, 4, 3, 4, 4, 3, 5, 3, 4]
steps:
  - {say: take, until: [{event: card_moved, reason: captured}]}
  - {say: another, until: [{event: card_moved, reason: captured}]}
  - {say: survive, until: [{event: turn_started}], look: [pile]}
  - say: win
    until: [{event: game_ended, winners: "[0]"}]
    remarks: {loss: {event: card_moved, reason: devoured}}
    look: [goal.1]

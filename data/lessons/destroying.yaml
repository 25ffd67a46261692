# A rival wins as this turn ends, unless one of five Weird Groups goes. Two kills win for Cthulhu.
mode: classic
words: lessons.lesson.destroying
start: actions
round: 6
players:
  - illuminati: The Servants of Cthulhu
    money: 22
    turns: 5
    kills: 6
    groups: [{name: Pentagon, side: east, money: 6}, {name: Texas, side: west, money: 4}]
  - illuminati: The Discordian Society
    money: 2
    turns: 5
    groups:
      - {name: California, side: east}
      - {name: High Fashion, master: California}
      - {name: L-4 Society, master: California}
      - {name: Tabloids, side: west}
      - {name: Hackers, master: Tabloids}
uncontrolled: [Airlines, Gun Lobby, Post Office]
dice: [4, 4, 3, 4, 4, 3]
steps:
  - say: stop
    until:
      - {event: attack_resolved, kind: destroy, success: true, target: California}
      - {event: attack_resolved, kind: destroy, success: true, target: High Fashion}
      - {event: attack_resolved, kind: destroy, success: true, target: L-4 Society}
      - {event: attack_resolved, kind: destroy, success: true, target: Tabloids}
      - {event: attack_resolved, kind: destroy, success: true, target: Hackers}
    remarks: {taken: {event: card_moved, reason: captured}}
  - say: win
    until: [{event: game_ended, winners: "[0]"}]

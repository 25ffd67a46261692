# N7.4, N9: a link that has been of use cannot move, and doubling comes before adding.
mode: solitaire
words: lessons.puzzle.link
start: actions
turn: 15
every_die: 5
players:
  - illuminati: Discordian Society
    tokens: 1
    resources: [{name: Cyborg Soldiers, link: Texas}]
    groups:
      - {name: Texas, side: east, tokens: 1}
      - {name: California, side: west}
      - {name: Hackers, side: north}
      - {name: Semiconscious Liberation Army, master: Texas, side: east}
      - {name: Dentists, master: California, side: north}
targets: [New York]
plot_deck: []
target_deck: []
solution:
  - {do: link, card: Cyborg Soldiers, target: Semiconscious Liberation Army}
  - {do: attack, card: Texas, target: New York, option: control}
  - {do: aid, card: Discordian Society}
  - {do: done}
trap:
  - {do: attack, card: Texas, target: New York, option: control}
  - {do: done}

# What a phone's sights say that the window does not. The page's own words are in phone.yaml.
title:
  round: Round {round}
  own: "Round {round}: your turn"
  other: "Round {round}: {who}"
waiting: {for: "Waiting for {who}", table: Waiting for the table}
goal: "{what}: {have} of {need}"
clear_zaps: Clear the Zaps
row:
  aside: Set Aside
  resources: Resources
  agents: Agents
  exposed: Face Up
  zaps: Zaps
  played: Being Played
  turned: Turned Up
  targets: Targets
  uncontrolled: Uncontrolled Groups
  in_effect: In Effect
  omen: "{cultist}: {outlook}"
  rank: "Rank {rank}: {name}"
  pile: The Servants' Pile
  specials: Specials
  plots: Plots
  groups: Groups and Resources
  goals: Goals
  stash: Hidden Resources
count:
  money: "{amount} MB"
  tokens: "{amount} {amount:token|tokens}"
  specials: "{amount} {amount:Special|Specials}"
  plots: "{amount} {amount:Plot|Plots}"
  groups: "{amount} {amount:Group|Groups} in hand"
  actions: "{amount} {amount:action|actions} left"
  transfers: "{amount} free {amount:transfer|transfers} left"
  deck: "{amount} in the deck"
  plot_deck: "{amount} in the Plot deck"
  group_deck: "{amount} in the Group deck"
  pile: "{amount} on the Servants' pile"
# A card, for a screen reader.
spoken: "{facts}. {gist}"
linked: linked to {cards}
# On a button that lies beside its card.
it: this card
whole: {control: Take control, neutralize: Neutralize, destroy: Destroy, back: Press the attack}
defend: Defend
hinder: Hinder
priced: "{move}: {cost}"
forfeit:
  short: "Free: ends your actions"
  note: Free transfers come last. Unused actions are lost.
deal: {give: You give, get: "{who} gives"}
end:
  won: You Win
  lost: You Lose
  theirs: {one: "{who} Wins", other: "{who} Win"}

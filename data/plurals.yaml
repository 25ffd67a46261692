# A card's name is taken for a plural if its main noun ends as one. These are the nouns, and the whole names, for which that is wrong.
singular: |
  Chaos
  Economics
  Marcos
  News
  Politics
  Series
  Texas
  Vegas
  Wales
  Kansas
  Charles
  Omen
  Yemen
  Physics
  United Nations
  The United Nations
  Blood, Toil, Tears and Sweat
  Freaking the Mundanes
  Opportunity Knocks
  Power Corrupts
  Read My Lips
  Save the Whales
  Stealing the Plans
  The First Thing We Do, Let's Kill All The Lawyers
plural: |
  Children
  Illuminati
  People
  Police
  Nazis
  Gurus
  Yetis

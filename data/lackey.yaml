# What the INWO plugin of LackeyCCG calls things.
sets: {base: Limited, assassins: Assassins, subgenius: Subgenius}
# The names that it does not spell as our cards' printed names are. Each finds its card as a deck list's would.
spellings:
  - . . . Or Kill Me!
  - Agent In Place
  - Anti-Slack
  - Bobbies
  - Chicken In Every Pot
  - Church of the SubGenius 1
  - Don't Forget To Smash The State
  - Don't Touch That Dial!
  - Earth First!
  - Eat The Rich!
  - Eternal Salvation or Triple your Money Back
  - Every Year is Worse
  - False Overman
  - Freaking The Mundanes
  - Give Me Slack, Or Give Me Food
  - Head In A Jar
  - Hoax!
  - Ketchup Is A Vegetable
  - Kill For Peace!
  - March On Washington
  - More Slack
  - Official, all Inclusive, Divine Excuse
  - Pale People In Black
  - Peace In Our Time
  - Power For Its Own Sake
  - Power To The People
  - Reach Out . . .
  - Resistance Is Useless!
  - Seize The Time!
  - Stealing The Plans
  - Sucked Dry And Cast Aside!
  - The Men In Black
  - The Stars are Right
  - They May Be Pink. . .
  - Up Against The Wall!

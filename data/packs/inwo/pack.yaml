name: INWO base set
game: inwo
alignments:
  - {name: Government, glyph: government, colour: "#3B63C4", opposite: Corporate}
  - {name: Corporate, glyph: corporate, colour: "#2F9BB3", opposite: Government}
  - {name: Liberal, glyph: liberal, colour: "#C2479B", opposite: Conservative}
  - {name: Conservative, glyph: conservative, colour: "#9A6A3A", opposite: Liberal}
  - {name: Peaceful, glyph: peaceful, colour: "#25977A", opposite: Violent}
  - {name: Violent, glyph: violent, colour: "#C8472F", opposite: Peaceful}
  - {name: Straight, glyph: straight, colour: "#64798C", opposite: Weird}
  - {name: Weird, glyph: weird, colour: "#8449C9", opposite: Straight}
  - {name: Criminal, glyph: criminal, colour: "#8E8628"}
  - {name: Fanatic, glyph: fanatic, colour: "#DB7A1E", with_itself: opposed}
attributes:
  - {name: Bank, glyph: bank, colour: "#E8CB7A"}
  - {name: Church, glyph: church, colour: "#E6DDC6"}
  - {name: Coastal, glyph: coastal, colour: "#8FD0F0"}
  - {name: Communist, glyph: communist, colour: "#F2948A"}
  - {name: Computer, glyph: computer, colour: "#9FE6D8"}
  - {name: Green, glyph: green, colour: "#9ADF8A"}
  - {name: Huge, glyph: huge, colour: "#D8BFA0"}
  - {name: Magic, glyph: magic, colour: "#D7B0FA"}
  - {name: Media, glyph: media, colour: "#9CC6F2"}
  - {name: Nation, glyph: nation, colour: "#F2C49A"}
  - {name: Science, glyph: science, colour: "#C8EA8E"}
  - {name: Secret, glyph: secret, colour: "#F2A6C4"}
  - {name: Space, glyph: space, colour: "#B9BEF5"}
# Facts that some card asks about, beside the tags that the rules know.
tags: [Computing, Dictatorship, Makeover, Male, Privilege, Satellite, Spying, State, US, Zap]

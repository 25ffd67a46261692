name: Second Edition
alignments:
  - {name: Liberal, glyph: liberal, colour: "#C2479B", opposite: Conservative}
  - {name: Conservative, glyph: conservative, colour: "#9A6A3A", opposite: Liberal}
  - {name: Peaceful, glyph: peaceful, colour: "#25977A", opposite: Violent}
  - {name: Violent, glyph: violent, colour: "#C8472F", opposite: Peaceful}
  - {name: Straight, glyph: straight, colour: "#64798C", opposite: Weird}
  - {name: Weird, glyph: weird, colour: "#8449C9", opposite: Straight}
  - {name: Criminal, glyph: criminal, colour: "#8E8628"}
  - {name: Fanatic, glyph: fanatic, colour: "#DB7A1E", with_itself: opposed}
  - {name: Media, glyph: media, colour: "#2C86C7", with_itself: resonant}

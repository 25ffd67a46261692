attributes:
  - {name: SubGenius, glyph: subgenius, colour: "#F4E27C"}

second:
  pack: second
  illuminati_counts: false
deluxe:
  pack: deluxe
  illuminati_counts: true

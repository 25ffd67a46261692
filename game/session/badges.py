"""The colours and emblems of seats, apart from the cast, which the title screen does not load."""

COLOURS = ("#F2C14E", "#6CB6F5", "#F0826F", "#74D49C", "#C79BF5", "#F59BCB", "#62DAD8", "#D8D5CC")
EMBLEMS = (
    "crystal-skull",
    "goldfish-fanciers",
    "full-moon",
    "frog-god",
    "flying-saucer",
    "volcano",
    "loch-ness-monster",
    "vultures",
    "great-pyramid",
    "hat-trick",
    "holy-grail",
    "bigfoot",
)

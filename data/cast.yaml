# The bots' characters. Each has a portrait in assets/portraits and a voice in data/voices,
# under its key. docs/opponents.md says what the figures of a temperament do.
characters:
  - key: purl
    name: Granny Purl
    about: Knits a scarf for every friend, and a list of everybody else.
    temperament: {aggression: 0.25, greed: 0.55, honesty: 0.9, grudges: 1.0}
  - key: tuppence
    name: Tuppence
    about: A piggy bank who came into money and has never let any out.
    temperament: {aggression: 0.15, greed: 1.0, honesty: 0.65, grudges: 0.25}
  - key: fennel
    name: Slick Fennel
    about: Has sold the same bridge eleven times, twice to its owner.
    temperament: {aggression: 0.4, greed: 0.75, honesty: 0.05, grudges: 0.05}
  - key: abacus
    name: Abacus
    about: An office machine that took over the office. Reads every contract.
    temperament: {aggression: 0.6, greed: 0.5, honesty: 1.0, grudges: 0.0}
  - key: bluster
    name: Gen. Bluster
    about: Has one plan, which is to charge, and one word, which he keeps.
    temperament: {aggression: 1.0, greed: 0.15, honesty: 0.85, grudges: 0.6}
  - key: duchess
    name: The Duchess
    about: Sat on a mastermind's lap for years. Guess who did the thinking.
    temperament: {aggression: 0.55, greed: 0.65, honesty: 0.25, grudges: 0.95}
  - key: mothball
    name: Mothball
    about: Joined the Illuminati because somebody mentioned a lamp.
    temperament: {aggression: 0.05, greed: 0.05, honesty: 0.95, grudges: 0.2}
  - key: fizz
    name: Dr. Fizz
    about: Will try anything once, preferably on somebody else.
    temperament: {aggression: 0.9, greed: 0.1, honesty: 0.2, grudges: 0.15}
  - key: norman
    name: Norman
    about: A perfectly normal Earth person. Please stop asking.
    temperament: {aggression: 0.2, greed: 0.25, honesty: 0.35, grudges: 0.6}
  - key: inkwell
    name: Cap'n Inkwell
    about: Eight arms, and every one of them in somebody's pocket.
    temperament: {aggression: 0.95, greed: 0.95, honesty: 0.5, grudges: 0.5}

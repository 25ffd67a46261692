"""How fast a deck was: a sentence, and a chip for each game."""

from collections.abc import Sequence
from statistics import mean, median_low

from pygame import FRect

from game.content.text import say
from game.lab.deck_trial import Trial
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Widgets
from scenes.decks.trial_run import BATCH


def summary(trials: Sequence[Trial]) -> str:
    if not trials:
        return ""
    wins = [trial.won_in for trial in trials if trial.won_in]
    short = [trial.nearness for trial in trials if not trial.won_in]
    key, typical = "won" if wins else "no_win", median_low(wins or [0])
    sentences = [say(f"decks.trial.{key}", amount=len(wins), games=len(trials), round=typical)]
    if short:
        key = "otherwise" if wins else "nearness"
        sentences.append(say(f"decks.trial.{key}", share=mean(short)))
    return " ".join(sentences)


def draw(ui: Widgets, rect: FRect, name: str, trials: Sequence[Trial], games: int) -> None:
    canvas, column = ui.canvas, Column(rect)
    title, words = split(column.top(rect.height / 2, 2), 1, 2)
    canvas.label(name, theme.LABEL.sized(18).tinted(theme.LIGHT_GOLD), title)
    canvas.label(summary(trials), theme.BODY.sized(16), words, "midright")
    chips = split(column.free, *[1] * max(games, BATCH), gap=4)
    for chip in chips[len(trials) : games]:
        canvas.plate(chip, (theme.INK,), (theme.RULE,), 5)
    size = "long" if games <= BATCH else "short"
    for chip, trial in zip(chips, trials, strict=False):
        colour = theme.GREEN if trial.won_in else theme.IVORY
        canvas.plate(chip, theme.BUTTON, (colour if trial.won_in else theme.RULE,), 5)
        key = f"decks.trial.chip.{'won' if trial.won_in else 'lost'}.{size}"
        text = say(key, round=trial.won_in, share=trial.nearness)
        canvas.label(text, theme.LABEL.tinted(colour), chip.inflate(-6, 0), "center")

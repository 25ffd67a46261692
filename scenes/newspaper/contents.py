"""What the front page says of a finished game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.content.headlines import press_name
from game.content.press import Press
from game.content.text import say
from game.diplomacy.promises import Verdict
from game.gate.open_game import OpenGame
from game.gate.views import ClassicView
from game.presentation.wording import Wording
from game.ui.face_parts import Face
from game.ui.widgets import Widgets
from scenes.newspaper.chain import chain_to
from scenes.newspaper.score_strip import ScoreSheet
from scenes.table.mode import TableMode
from scenes.table.tableau import Seat


class FinalStructure(NamedTuple):
    """One player's final structure."""

    # Empty in a solo game.
    owner: str
    seats: dict[str, Seat]
    faces: dict[str, Face]


class PageContents(NamedTuple):
    won: bool
    emblem: str
    # The small print on either side of the masthead.
    asides: tuple[str, str]
    facts: str
    title: str
    subhead: str
    story: tuple[str, ...]
    # Every winner's, or the loser's in a solo game.
    structures: list[FinalStructure]
    headlines: list[str]
    tally: dict[str, int]
    ranking: Sequence[tuple[str, str]]
    also_ran: str
    honours: Sequence[str]
    meters: list[Callable[[Widgets, FRect], None]]
    # Under the picture.
    caption: str = ""
    score: ScoreSheet | None = None


def contents_of(
    game: OpenGame, mode: TableMode[Any, Any], press: Press, honours: Sequence[str] = ()
) -> PageContents:
    view, summary, words = mode.view, mode.summary(game.hot_seat.history()), mode.animator.words
    winners, reason = view.outcome.winners, view.outcome.reason
    fate = "won" if winners else "lost"
    angle = "shared" if len(winners) > 1 else "devoured" if reason == "pile" else fate
    structures = [_structure(mode, seat) for seat in winners or (summary.seat,)]
    chains = (chain_to(each.seats, card) for each in structures for card in each.seats)
    longest = [press_name(words.pack.cards[card]) for card in max(chains, key=len, default=[])]
    values = {"turn": view.turn.number, **summary.story_values}
    if game.hot_seat.occupants:
        title = words.say(f"table.results.{reason}.title", **values)
        opening = words.say(f"table.results.{reason}.story", **values)
    else:
        title = press.line(f"newspaper.title.{angle}")
        opening = press.line(f"newspaper.opening.{angle}", **values)
    page = PageContents(
        won=bool(winners),
        emblem=mode.board.face(summary.victor).emblem,
        asides=(press.line("newspaper.page.weather"), press.line("newspaper.page.notice")),
        facts=words.say("table.results.facts", seed=game.seed, pack=view.pack.name),
        title=title,
        subhead=press.line(f"newspaper.subhead.{angle}"),
        story=(opening, _exposure(longest, press), press.line(f"newspaper.story.{fate}")),
        structures=structures,
        headlines=press.headlines(mode.animator.headline_writer.best()),
        tally={words.say(f"table.results.tally.{key}"): n for key, n in summary.tally.items()},
        ranking=summary.ranking,
        also_ran=summary.also_ran,
        honours=honours,
        meters=summary.meters,
        caption=press.line(f"newspaper.page.caption.{fate}"),
    )
    if broken := [each for each in game.hot_seat.ledger.verdicts if each.outcome == "broken"]:
        page = _with_scandal(page, broken, words)
    old_one = view.pack.relentless(view.options.cultists) if isinstance(view, ClassicView) else ""
    return _as_finale(page, mode.board.face(old_one), fate) if old_one else page


def _with_scandal(page: PageContents, broken: Sequence[Verdict], words: Wording) -> PageContents:
    """The last betrayal takes the place of the weakest headline, and of the story's filler."""
    last = broken[-1]
    parties = {"who": words.who(last.promise.maker), "other": words.who(last.promise.to)}
    what = say(f"talk.about.{last.promise.kind}")
    told = say("talk.front_page.story", amount=len(broken), round=last.round, what=what, **parties)
    headline = say("talk.front_page.headline", **parties)
    return page._replace(story=(*page.story[:-1], told), headlines=[headline, *page.headlines[:-1]])


def _as_finale(page: PageContents, old_one: Face, fate: str) -> PageContents:
    """A game against Cthulhu is the only news."""
    title, subhead, opening = (
        say(f"campaign.finale.{fate}.{part}", card=old_one.name)
        for part in ("title", "subhead", "opening")
    )
    story = (opening, *page.story[1:])
    return page._replace(emblem=old_one.emblem, title=title, subhead=subhead, story=story)


def _structure(mode: TableMode[Any, Any], seat: int) -> FinalStructure:
    seats = dict(mode.board.tableau.structures[seat])
    faces = {card: mode.board.face(card) for card in seats}
    return FinalStructure(mode.animator.words.who(seat), seats, faces)


def _exposure(chain: list[str], press: Press) -> str:
    """A chain of command as a sentence, from the bottom up."""
    if len(chain) < 2:
        return press.line("newspaper.story.alone")
    told = say("newspaper.story.first_link", puppet=chain[-1], master=chain[-2])
    for master in reversed(chain[:-2]):
        told = say("newspaper.story.link", chain=told, master=master)
    return press.line("newspaper.story.chain", chain=told)

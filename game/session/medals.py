"""What the results of solo games come to: medals, best scores and the rank to try next."""

from collections.abc import Iterable
from typing import Literal

from game.content import ladder
from game.session.feats import RANKED
from game.session.score import POINTS
from game.storage.profile import Result

Medal = Literal["silver", "gold"]
# Par is a bot's score, so gold asks for clearly more: as much as winning a turn sooner brings.
GOLD_MARGIN = POINTS["spare_turns"]


def medal_for_a_win(score: int, par: int) -> Medal:
    return "gold" if score >= par + GOLD_MARGIN else "silver"


def medal_for(result: Result) -> Medal | None:
    if result.practice or not result.won:
        return None
    if result.score is None or result.par is None:
        return "silver"
    return medal_for_a_win(result.score, result.par)


def medals(results: Iterable[Result], mode: str) -> dict[tuple[str, int], Medal]:
    """The best for each Illuminati and rank. As written is rank 0."""
    found: dict[tuple[str, int], Medal] = {}
    for result in results:
        on_the_ladder = result.mode == mode and result.difficulty in ("written", RANKED)
        key, medal = (result.illuminati, result.rank), medal_for(result)
        if on_the_ladder and medal and found.get(key) != "gold":
            found[key] = medal
    return found


def rank_to_try(results: Iterable[Result], mode: str) -> int:
    """The one above the highest that has been won."""
    highest = max([0, *(rank for _, rank in medals(results, mode))])
    return min(highest + 1, ladder.steps(mode)[-1])


def best_scores(results: Iterable[Result], mode: str) -> list[Result]:
    """The best of each deal, highest first, without practice or the player's own rules."""
    fair = (r for r in results if r.mode == mode and (r.difficulty or r.daily) and not r.practice)
    scored = sorted((r for r in fair if r.score is not None), key=lambda r: -(r.score or 0))
    best_by_deal: dict[object, Result] = {}
    for place, result in enumerate(scored):
        deal = (result.seed, result.illuminati, result.difficulty, result.rank)
        best_by_deal.setdefault(place if result.seed is None else deal, result)
    return list(best_by_deal.values())

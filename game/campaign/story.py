"""The facts of a run, for the front page that tells its story."""

from typing import NamedTuple

from game.campaign.route_map import Stop
from game.campaign.run import Phase, Run
from game.campaign.visits import GameResult, Reward


class Chapter(NamedTuple):
    stop: Stop
    result: GameResult
    taken: tuple[Reward, ...]


class Story(NamedTuple):
    ending: Phase
    illuminati: str
    code: str
    chapters: tuple[Chapter, ...]
    retinue: tuple[str, ...]
    perks: tuple[str, ...]
    specials: tuple[str, ...]

    @property
    def wins(self) -> list[Chapter]:
        return [each for each in self.chapters if each.result.won]

    @property
    def defeats(self) -> list[Chapter]:
        return [each for each in self.chapters if not each.result.won]

    @property
    def turns(self) -> int:
        return sum(each.result.turns for each in self.chapters)

    @property
    def groups_held(self) -> int:
        """Different ones, at the end of any game."""
        return len({group.card for each in self.chapters for group in each.result.groups})

    @property
    def closest_call(self) -> Chapter | None:
        """The win with the least to spare."""
        return min(self.wins, key=_to_spare, default=None)

    @property
    def boldest_win(self) -> Chapter | None:
        """The most dangerous stop that was won on the way; of several, the latest."""
        on_the_way = [each for each in self.wins if not each.stop.is_last]
        return max(on_the_way, key=lambda each: (each.stop.danger, each.stop.leg), default=None)


def _to_spare(chapter: Chapter) -> tuple[int, int]:
    return chapter.result.spare_turns, chapter.result.spare_pile


def story_of(run: Run) -> Story:
    chapters = tuple(Chapter(run.stops[each.stop], each.result, each.taken) for each in run.visits)
    return Story(
        run.phase, run.illuminati, run.code, chapters, run.retinue, run.perks, run.specials
    )

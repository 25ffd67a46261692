"""What the front page says of a run that has ended."""

from collections.abc import Iterator, Sequence

from game.campaign.career import Career
from game.campaign.run import Run
from game.campaign.story import Chapter, Story, story_of
from game.content.press import Press
from game.content.text import listing, say
from game.ui.face_parts import Face, Finish
from scenes.campaign.cards import RunCards
from scenes.newspaper.contents import FinalStructure, PageContents
from scenes.table.tableau import Seat

_STOPS_IN_A_ROW = 3
_WON, _LOST = "#25977A", "#C8472F"


def contents_of_run(run: Run, cards: RunCards, press: Press, unlocked: int) -> PageContents:
    story = story_of(run)
    ending, won = story.ending, story.ending == "won"
    last = story.chapters[-1].stop if story.chapters else run.stops[0]
    victor = last.cultists[0] if ending == "lost" and last.cultists else run.illuminati
    tally = {
        "score": run.score,
        "wins": len(story.wins),
        "defeats": len(story.defeats),
        "turns": story.turns,
        "groups": story.groups_held,
    }
    return PageContents(
        won=won,
        emblem=cards.portrait(victor).face.emblem,
        asides=(
            press.line("newspaper.page.weather"),
            press.line("newspaper.page.notice"),
        ),
        facts=say("campaign.page.facts", code=story.code) if story.code else "",
        title=press.line(f"campaign.page.title.{ending}"),
        subhead=press.line(f"campaign.page.subhead.{ending}"),
        story=tuple(_paragraphs(story, press)),
        structures=[_trail(story, cards)],
        headlines=list(_headlines(story.chapters, press)),
        tally={say(f"campaign.page.tally.{key}"): amount for key, amount in tally.items()},
        ranking=(),
        also_ran=_spoils(story),
        honours=[say("campaign.page.unlocked", amount=unlocked)] if unlocked else [],
        meters=[],
        caption=press.line("campaign.page.caption"),
    )


def standing_of(run: Run, career: Career, illuminati: Sequence[str]) -> list[str]:
    """The run's score against the best before it, and who has still to complete a run."""
    best, waiting = career.best_score(besides=run.identity), career.yet_to_win(illuminati)
    verdict = "first" if not best else "record" if run.score > best else "short"
    return [
        say(f"campaign.page.score.{verdict}", score=f"{run.score:,}", best=f"{best:,}"),
        say("campaign.page.yet_to_win", names=listing(waiting, "and"))
        if waiting
        else say("campaign.page.all_won"),
    ]


def _paragraphs(story: Story, press: Press) -> Iterator[str]:
    key = "campaign.page.story"
    if not story.chapters:
        yield press.line(f"{key}.never_began", illuminati=story.illuminati)
        return
    first, last = story.chapters[0].stop, story.chapters[-1].stop
    yield press.line(f"{key}.began", illuminati=story.illuminati, place=first.name)
    boldest, closest = story.boldest_win, story.closest_call
    if boldest and boldest.stop.twists:
        twists = listing(boldest.stop.twists, "and")
        yield press.line(f"{key}.boldest", place=boldest.stop.name, twists=twists)
    if closest and closest != boldest:
        spare = closest.result.spare_turns
        margin = say(f"{key}.margin", amount=spare)
        yield press.line(
            f"{key}.{'close' if spare else 'closest'}", place=closest.stop.name, margin=margin
        )
    yield press.line(f"{key}.{story.ending}", place=last.name)


def _headlines(chapters: Sequence[Chapter], press: Press) -> Iterator[str]:
    """One for each game, the latest first."""
    for chapter in reversed(chapters):
        ending, stop = chapter.result.ending, chapter.stop
        # The headlines' verbs are singular.
        cultist = stop.cultists[0] if stop.cultists else say("campaign.page.cult")
        yield press.line(f"campaign.page.headline.{ending}", place=stop.name, cultist=cultist)


def _spoils(story: Story) -> str:
    held = (*story.retinue, *story.perks, *story.specials)
    return say("campaign.page.spoils", cards=listing(held, "and")) if held else ""


def _trail(story: Story, cards: RunCards) -> FinalStructure:
    """The route as a chain of command, which winds down the page from the Illuminati."""
    faces = [cards.portrait(story.illuminati).face, *(_face(c, cards) for c in story.chapters)]
    seats = {}
    for index in range(len(faces)):
        row, place = divmod(index, _STOPS_IN_A_ROW)
        across = _STOPS_IN_A_ROW - 1 - place if row % 2 else place
        seats[str(index)] = Seat(str(index - 1), (across, -row), "north")
    return FinalStructure("", seats, dict(zip(seats, faces, strict=True)))


def _face(chapter: Chapter, cards: RunCards) -> Face:
    stop, result = chapter.stop, chapter.result
    emblem = cards.portrait((*stop.twists, *stop.cultists)[0]).face.emblem
    verdict = say(f"campaign.page.verdict.{result.ending}", turn=result.turns)
    colour = _WON if result.won else _LOST
    finish: Finish = "gold" if result.won else "silver"
    return Face(stop.name, emblem, colour, finish, gists=((verdict, False),))

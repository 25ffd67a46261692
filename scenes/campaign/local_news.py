"""The front page of a stop: the world is at stake only at the last."""

from game.campaign.run import Run
from game.content.text import say
from scenes.newspaper.contents import PageContents


def as_news_of(run: Run, page: PageContents, reason: str) -> PageContents:
    """For the game that has just ended. A loss tells its cause, and whether the run goes on."""
    stop = run.current_stop
    if stop is None:
        return page
    if not stop.is_last:
        fate = "won" if page.won else "lost"
        title, subhead, opening, caption = (
            say(f"campaign.local.{fate}.{part}", place=stop.name)
            for part in ("title", "subhead", "opening", "caption")
        )
        story = (opening, page.story[1])
        page = page._replace(title=title, subhead=subhead, story=story, caption=caption)
    if page.won:
        return page
    # A result that could not be saved yet is not on the run.
    lives = run.losses_left - (run.playing is not None)
    outlook = "over" if lives <= 0 else "again" if stop.is_last else "onward"
    cause = say(f"campaign.loss.cause.{reason}")
    return page._replace(subhead=say(f"campaign.loss.{outlook}", cause=cause, amount=lives))

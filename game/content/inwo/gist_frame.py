"""Puts round an effect's few words the condition that they depend on."""

from game.content.inwo.selector_gist import Detail, related, sort_of, subject_of
from game.content.text import has, say
from game.rules.inwo.grammar import Effect, Play, is_only


def framed(text: str, effect: Effect, play: Play, detail: Detail) -> str:
    """With what it could not be read truly without: a count, a proviso, a trigger or a gamble."""
    if effect.per:
        key = "per_puppet" if is_only(effect.per, "puppet") and detail == "all" else "per"
        key = "per_attacker" if related(effect.per, "attacking") else key
        text = say(
            f"gists.{key}", text=text, sort=sort_of(effect.per, detail) or say("gists.group")
        )
    elif sort_of(effect.provided, detail) and not is_only(effect.provided, "self"):
        key = "provided_attached" if related(effect.provided, "attached") else "provided"
        text = say(f"gists.{key}", text=text, sort=subject_of(effect.provided, detail))
    if (play.at_most or play.at_most_per) and effect.kind != "forfeit":
        return say("gists.chance", text=text)
    if play.limit == "game" and play.lasts != "linked" and effect in play.does[:1]:
        return say(f"gists.once.{detail}", text=text)
    trigger = _trigger(play)
    if trigger and not ((effect.per or effect.rolled) and detail != "all"):
        return say(trigger, text=text)
    return text


def _trigger(play: Play) -> str:
    """The key for what sets off an automatic play, which may go by whose card does so."""
    if not play.automatic:
        return ""
    moment = f"gists.when.{play.when[0]}"
    whose = [f"{moment}_{each}" for clause in play.subject for each in clause.relations]
    return next(filter(has, [*whose, moment]), "")

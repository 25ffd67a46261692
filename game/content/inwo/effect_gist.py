"""Puts one effect into a few words, for the face of a card."""

from collections.abc import Iterator

from game.content.gists import Phrase, abbreviated, phrase, signed, wordings
from game.content.inwo import hand_forms, structure_forms
from game.content.inwo.gist_frame import framed
from game.content.inwo.selector_gist import (
    DETAILS,
    Detail,
    many_of,
    one_of,
    related,
    sort_of,
    subject_of,
)
from game.content.text import has, say
from game.rules.inwo.grammar import Effect, Play, Selector, Situation, is_only

# What a card that is simply in play is taken to be making.
_NO_PLAY = Play(when=(), does=())
# Those that are read as lasting unless they say otherwise.
_CHANGES = frozenset(
    ("add", "set", "multiply", "realign", "flip", "defenceless", "slack", "lose", "recast")
)


def effect_gist(effect: Effect, play: Play | None = None) -> Phrase:
    play = play or _NO_PLAY
    during = _situation(effect, play)
    key = f"gists.inwo.effect.{effect.kind}{_form(effect, play, during)}"
    if effect.kind in hand_forms.KINDS:
        key = f"gists.inwo.hands.{hand_forms.form(effect)}"
    if special := structure_forms.form(effect, play):
        key = f"gists.inwo.structure.{special}"
    rider = _role(effect, play, during) or _duration(effect, play)
    texts = []
    for detail in DETAILS:
        values = _values(effect, play, during, detail)
        ways = [framed(text, effect, play, detail) for text in wordings(key, **values)]
        texts += [f"{way} {rider}" for way in ways if detail == "all"] + ways
    facts = [rider, *_facts(effect, play, during)]
    return phrase(texts, facts, more=_has_small_print(effect, play, during))


def _has_small_print(effect: Effect, play: Play, during: Situation) -> bool:
    """Whether it has a condition that no wording tells of."""
    waives = effect.kind == "attack_bonus" and effect.traits
    of_effect = (
        effect.ready
        or effect.instead_of
        or effect.unlinked
        or effect.unprivileged
        or effect.margin
        or waives
    )
    return bool(of_effect or play.partner or play.otherwise or play.within or during.unless)


def _situation(effect: Effect, play: Play) -> Situation:
    """An effect that lasts for one attack applies only where its play can be made."""
    if play.lasts not in ("attack", ""):
        return effect.during if effect.kind != "foil" else play.during
    own, other = effect.during, play.during
    return Situation(
        attacks=own.attacks or other.attacks,
        leader=own.leader or other.leader,
        target=own.target or other.target,
        master=own.master or other.master,
        between=own.between or other.between,
        attacker=own.attacker or other.attacker,
        defender=own.defender or other.defender,
        unless=own.unless or other.unless,
        regime=own.regime or other.regime,
    )


def _attack(during: Situation) -> str:
    """The kind that stands for them all, or nothing if control and destroy are alike."""
    kinds = during.attacks
    if not kinds or {"control", "destroy"} <= set(kinds):
        return ""
    return "destroy" if "destroy" in kinds else kinds[0]


def _who(selector: Selector, play: Play) -> Selector:
    return play.pick or play.subject if is_only(selector, "chosen") else selector


def _foes(during: Situation) -> Selector:
    return during.attacker or during.leader


def _aim(during: Situation, play: Play, detail: Detail = "all") -> str:
    """Whom an attack must be against."""
    if during.master:
        return say("gists.whose.puppet", sort=sort_of(during.master, detail))
    if during.regime:
        return sort_of(during.regime, detail)
    target = during.target or during.between or play.aimed_at
    if detail == "least" and sort_of(target, detail).endswith(f" {abbreviated('Personality')}"):
        return say("gists.some", sort=sort_of(target, detail).split()[0])
    return sort_of(target, detail)


def _form(effect: Effect, play: Play, during: Situation) -> str:
    """The ending of the first of an effect's special forms that has words."""
    attack = "".join(during.attacks[:1]) if effect.kind == "strike" else _attack(during)
    own, aimed, foe = is_only(effect.who, "self"), _aim(during, play), sort_of(_foes(during))
    forms = {
        "zap_wholly": play.lasts == "zap" and effect.wholly,
        "zap": play.lasts == "zap",
        f"rivals_{attack}": effect.wholly and is_only(during.leader, "hostile"),
        "wholly": effect.wholly,
        "granted": play.granted,
        "gift": sort_of(play.pick) == "Illuminati" and related(play.pick, "hostile"),
        f"lowered_{attack}": effect.amount < 0 and aimed,
        "unowned": play.among == ("hand", "uncontrolled"),
        "alongside": not own and is_only(during.attacker or during.defender, "self"),
        "further": effect.further,
        "emptied": sort_of(play.pick) == "Illuminati" and not effect.amount,
        "root": sort_of(effect.who) == "Illuminati",
        "between": during.between,
        "except_goals": effect.except_goals,
        "printed": effect.printed,
        "others": is_only(during.target, "other"),
        "taking": own and effect.like,
        "inborn": own and not play.when,
        "foe_mostly": during.unless and foe,
        "mostly": during.unless,
        "reflexive": own and is_only(during.leader, "self"),
        "own_foe": own and foe,
        "own_aimed": own and aimed,
        "refill": effect.until and effect.wholly,
        "until": effect.until,
        "rolled": effect.rolled,
        "like": effect.like,
        "several": play.within,
        "pile": play.among == ("pile",),
        "".join(play.when[:1]): play.when,
        play.outcome: play.outcome,
        "picked_limited": is_only(effect.who, "chosen") and effect.amount,
        "picked": is_only(effect.who, "chosen"),
        "self": own,
        f"guarding_{attack}": effect.who and is_only(during.target, "self"),
        "guarding": is_only(during.target, "self"),
        f"foe_{attack}": foe,
        "foe": foe,
        "limited": effect.amount,
        attack: attack,
        "aimed": aimed,
        "every": effect.who and not any(clause.relations for clause in effect.who),
        "traits": effect.traits,
        "sorted": sort_of(play.pick) or sort_of(play.subject) not in ("", "Plot"),
    }
    endings = (f"_{name}" for name, holds in forms.items() if holds)
    return next((end for end in endings if has(f"gists.inwo.effect.{effect.kind}{end}")), "")


def _stats(effect: Effect, detail: Detail = "all") -> str:
    stats = effect.stats if detail == "all" else effect.stats[:1]
    return "/".join(say(f"gists.stat.{stat}") for stat in stats)


def _subject(selector: Selector, effect: Effect, play: Play, detail: Detail) -> str:
    """The picked card is named by the play's first effect, and is "it" after that."""
    if not is_only(selector, "chosen"):
        return subject_of(selector, detail)
    if _named_before(effect, play):
        return ""
    # What sets off an automatic play is any card of its sort, and not one that is picked.
    any_such = sort_of(play.subject, detail) if play.automatic and not play.pick else ""
    return any_such or one_of(_who(selector, play), detail)


def _named_before(effect: Effect, play: Play) -> bool:
    earlier = play.does[: play.does.index(effect)] if effect in play.does else ()
    return any(each.kind != "detach" for each in earlier)


def _values(effect: Effect, play: Play, during: Situation, detail: Detail) -> dict[str, object]:
    who, group = _who(effect.who, play), say("gists.group")
    sort = sort_of(who or play.pick or play.subject, detail)
    attack, it = _attack(during), say("inwo_cards.pointer.chosen")
    ward, stats = _subject(during.target, effect, play, detail), _stats(effect, detail)
    traits = effect.traits if detail == "all" else effect.traits[:1]
    further = say("gists.further") if effect.further and play.when else ""
    threats = "most_threats" if during.unless else "threat"
    return {
        "amount": effect.amount,
        "until": effect.until,
        "signed": signed(effect.amount) + further,
        "opposite": signed(-effect.amount),
        "many": many_of(who, detail),
        "targets": many_of(during.target, detail),
        "who": _subject(effect.who, effect, play, detail),
        "one": it
        if play.pick and _named_before(effect, play)
        else one_of(who or play.pick or play.subject, detail),
        "sort": sort or group,
        "adjective": sort,
        "target": _aim(during, play, detail),
        "ward": ward,
        "ward_or_it": ward or it,
        "foe": sort_of(_foes(during), detail),
        "like": sort_of(effect.like, detail),
        "threat": say(f"gists.{threats}.{attack or 'any'}"),
        "stats": stats,
        # Power goes without saying where room is short.
        "other_stats": "" if stats == say("gists.stat.power") else stats,
        "use": say(f"gists.use.{effect.use or 'action'}"),
        "traits": "/".join(map(abbreviated, traits) if detail == "least" else traits),
        "side": say(f"gists.side.{effect.side or 'either'}"),
        "draws": say(f"gists.draws.{effect.deck}", amount=effect.amount),
    }


def _role(effect: Effect, play: Play, during: Situation) -> str:
    """Who must take part for a bonus to count."""
    if effect.kind != "attack_bonus" or not _foes(during) or is_only(during.leader, "hostile"):
        return ""
    if is_only(during.leader, "self"):
        return say("gists.leading")
    if is_only(during.attacker, "self"):
        return say("gists.joining")
    foes = _who(_foes(during), play)
    key = "gists.with" if during.attacker else "gists.led_by"
    return say(key, sort=sort_of(foes) or subject_of(foes))


def _duration(effect: Effect, play: Play) -> str:
    key = f"gists.lasts.{play.lasts}"
    return say(key) if effect.kind in _CHANGES and has(key) else ""


def _facts(effect: Effect, play: Play, during: Situation) -> Iterator[str]:
    """All that a wording must mention if it is to leave nothing out."""
    picked = () if _named_before(effect, play) else play.pick
    selectors = (effect.who, effect.per, effect.provided, picked, play.subject)
    for selector in (*selectors, _foes(during), during.defender):
        yield sort_of(selector)
    yield _aim(during, play)
    if during.between:
        yield say("gists.between")
    if is_only(effect.per, "puppet"):
        yield say("inwo_cards.noun.puppet.single")
    if effect.kind in ("defence", "immune", "survive"):
        yield _subject(during.target, effect, play, "all")
    yield say(f"gists.use.{effect.use or 'action'}")
    if effect.stats != ("power",):
        yield _stats(effect)
    if attack := _attack(during) if effect.kind != "strike" else "":
        yield say(f"gists.stem.{attack}")
    if effect.kind != "attack_bonus" and is_only(_foes(during), "self"):
        yield say("gists.joining")
    yield from effect.traits

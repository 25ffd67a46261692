"""The text and the few words of a rule card, produced from the same entries that the rules read."""

from game.content.gists import Phrase, abbreviated, phrase, signed, wordings
from game.content.text import has, listing, say
from game.rules.classic.cards import Ability, CardKind, Effect
from game.rules.classic.modifiers import ALIGNMENT_STEP
from game.rules.classic.triggers import LONG_SHOT

# Their filters pick the Groups that are changed. Those of the others pick an attack's target.
_ABOUT_GROUPS: tuple[Effect, ...] = (
    "double_resistance",
    "group_income",
    "guard_structure",
    "no_aid",
    "no_lead",
    "resistance_change",
)


def text(kind: CardKind, ability: Ability) -> str:
    power, aligned = _power("rule_cards.power", ability), listing(ability.alignments)
    form = "aligned" if aligned else "narrowed" if power or ability.when else "plain"
    group = say(f"rule_cards.group.single.{form}", alignments=aligned, power=power).strip()
    when = ability.when and say(f"rule_cards.when.{ability.when}", group=group, long_shot=LONG_SHOT)
    line = say(
        _key("rule_cards.effect", kind, ability),
        **_numbers(ability),
        attacks=listing([say(f"cards.attack.{each}") for each in ability.attacks]),
        group=group,
        groups=say("rule_cards.group.several", alignments=aligned, power=power).strip(),
        led_by=_clause("rule_cards.led_by", listing(ability.led_by)),
        per=_clause("rule_cards.per", listing(ability.per)),
        when=when,
    )
    return line[0].upper() + line[1:]


def gist(kind: CardKind, ability: Ability) -> Phrase:
    attacks = "/".join(say(f"cards.attack.{each}") for each in ability.attacks)
    key = _key("rule_cards.gist.effect", kind, ability)
    effects = wordings(key, **_numbers(ability), attacks=attacks)
    conditions = (_condition(ability, short) for short in (False, True))
    texts = [
        say("rule_cards.gist.conditional", condition=condition, effect=effect)
        if condition
        else effect
        for condition in conditions
        for effect in effects
    ]
    is_players_bonus = ability.effect == "attack_bonus" and kind != "cultist"
    facts = [attacks] if is_players_bonus else []
    return phrase(texts, [*facts, str(ability.limit)] if ability.limit else facts)


def _condition(ability: Ability, short: bool) -> str:
    """Whom or when it concerns; nothing if it always holds."""
    power = _power(
        f"rule_cards.gist.{'short_power' if short or ability.when else 'power'}", ability
    )
    sort = f"{_slashed(ability.alignments, short)} {power}".strip()
    if ability.when:
        whom = say(f"rule_cards.gist.when.{ability.when}", sort=sort)
    elif ability.effect in _ABOUT_GROUPS:
        whom = sort or say("rule_cards.gist.all")
    else:
        whom = sort and say("rule_cards.gist.against", sort=sort)
    led_by = _clause("rule_cards.gist.led_by", _slashed(ability.led_by, short))
    per = _clause("rule_cards.gist.per", _slashed(ability.per, short))
    return " ".join(filter(None, (whom, led_by, per)))


def _key(topic: str, kind: CardKind, ability: Ability) -> str:
    name: str = ability.effect
    if name == "bribe_cap" and not ability.amount:
        name = "no_bribes"
    elif name == "attack_bonus" and kind == "cultist":
        name = "cultists_bonus"
    by_sign = f"{topic}.{name}.{'down' if ability.amount < 0 else 'up'}"
    return by_sign if has(by_sign) else f"{topic}.{name}"


def _numbers(ability: Ability) -> dict[str, object]:
    return {
        "amount": abs(ability.amount),
        "signed": signed(ability.amount),
        "limit": ability.limit,
        "step": ALIGNMENT_STEP + ability.amount,
    }


def _power(topic: str, ability: Ability) -> str:
    least, most = ability.power_from, ability.power_below - 1
    if not ability.power_below:
        return say(f"{topic}.least", least=least) if least else ""
    form = "exactly" if least == most else "range" if least else "most"
    return say(f"{topic}.{form}", least=least, most=most)


def _clause(key: str, alignments: str) -> str:
    return alignments and say(key, alignments=alignments)


def _slashed(alignments: tuple[str, ...], short: bool) -> str:
    return "/".join(abbreviated(name) if short else name for name in alignments)

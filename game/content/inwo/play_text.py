"""Puts a play into words: when it is made, what it does and what it costs."""

from collections.abc import Sequence

from game.content.inwo.attack_text import attacks
from game.content.inwo.effect_text import effect_text
from game.content.inwo.selector_text import cards, held, points_at, sorts, without
from game.content.text import has, listing, say
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import ALWAYS, Charge, Effect, Play, Price
from game.rules.inwo.vocabulary import STANDING, Moment

_ANY_NUMBER = 99
_RESPONSE = ("attack", "announced")
# What an attack's moments are about.
_SUBJECTS = {"succeeded": "leader", "failed": "leader", "fought": "target"}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '!')) else '.'}"


def price_text(price: Price) -> str:
    return say("inwo_cards.cost.plus").join(map(_charge_text, price))


def _charge_text(charge: Charge) -> str:
    own = next((each for each in ("self", "chosen") if points_at(charge.who, each)), "")
    key = own if own and charge.pay == "action" else charge.pay
    key = "picked" if charge.takes_the_pick else key
    text = say(
        f"inwo_cards.cost.{key}{'_every' if charge.every else ''}",
        amount=charge.amount,
        one=cards(charge.who, "a"),
        who=cards(charge.who, "any"),
    )
    doubled = say("inwo_cards.cost.doubled", trait=charge.doubled_by) if charge.doubled_by else ""
    return (
        text
        + doubled
        + (say("inwo_cards.cost.first", one=cards(charge.first, "a")) if charge.first else "")
    )


def _picks_its_subject(play: Play) -> bool:
    return play.when[0] == "destroyed" and play.among == ("pile",)


def when_text(play: Play) -> str:
    if play.when == _RESPONSE:
        text = say("inwo_cards.when.response")
    elif play.when in (("any", "announced"), ("any", "announced", "rolled")):
        text = say("inwo_cards.when.any_response")
    else:
        text = listing([_moment_text(play, moment) for moment in play.when], "and")
    if play.from_hand:
        text = say("inwo_cards.as_a_plot", when=text)
    if play.aimed_at:
        aim = cards(play.aimed_at, "a")
        at_you = aim == say("inwo_cards.own_illuminati")
        text += say("inwo_cards.aimed_at_you" if at_you else "inwo_cards.aimed_at", cards=aim)
    if play.unprivileged:
        text += say("inwo_cards.outside_privilege")
    if play.provided:
        text += say("inwo_cards.play_provided", held=held(play.provided))
    if play.from_turn > 1:
        text += say("inwo_cards.from_turn", amount=play.from_turn)
    return text + (say(f"inwo_cards.limit.{play.limit}") if play.limit else "")


def _moment_text(play: Play, moment: Moment) -> str:
    subject = cards(play.pick if _picks_its_subject(play) else play.subject, "a")
    default = say(
        f"inwo_cards.subject.{moment if has(f'inwo_cards.subject.{moment}') else 'otherwise'}"
    )
    key = f"inwo_cards.when.{moment}"
    whose = next((each for clause in play.subject for each in clause.relations), "")
    within, natural = "in" if play.during != ALWAYS else "", "natural" if play.automatic else ""
    forms = (
        f"{play.outcome}_{within or 'own'}",
        play.outcome,
        whose if moment in ("income", "committed") else "",
        _stage(play),
        f"{natural}_{within}",
        natural,
        within,
        whose if whose == "self" else "",
    )
    key = next((f"{key}_{form}" for form in forms if has(f"{key}_{form}")), key)
    return say(key, subject=subject or default, attack=attacks(play.during, "a"))


def _stage(play: Play) -> str:
    if not play.kinds.isdisjoint(("privilege", "combine")):
        return "declared"
    return "" if play.kinds.isdisjoint(("end_privilege", "enter_privilege")) else "privileged"


def _pick_text(play: Play, solo: bool) -> str:
    """What the play's first clause calls the card that it acts on."""
    if not play.pick or _picks_its_subject(play):
        return say(f"inwo_cards.pointer.{_SUBJECTS.get(play.when[0], 'chosen')}")
    pick = play.pick if play.when == ("attack",) else without(play.pick, "acting")
    key = f"inwo_cards.among.{'_'.join(play.among)}"
    key += "_copy" if play.effect("revive") else ""
    hand = say(f"inwo_cards.hand.{'solo' if solo else 'own'}")
    if play.within == _ANY_NUMBER:
        return say("inwo_cards.any_number", hand=hand)
    any_hand = hand if solo else say("inwo_cards.hand.any")
    text = cards(pick, "a") + (say(key, hand=hand, any_hand=any_hand) if has(key) else "")
    return text + (say("inwo_cards.within", amount=play.within) if play.within else "")


def _clauses(card: Card, play: Play, effects: Sequence[Effect], solo: bool) -> list[str]:
    """The picked card is named in full once, as it is linked or first acted on."""
    chosen, pronoun = _pick_text(play, solo), say("inwo_cards.pointer.chosen")
    to_link = play.lasts == "linked" and play.kinds.isdisjoint(("store", "shelter_plot"))
    lasting = [e for e in effects if e.kind in STANDING and e.kind not in ("burn_out", "forge")]
    rolls: tuple[int, ...] = ()
    clauses: list[str] = []
    for effect in effects:
        if to_link and effect.kind not in ("foil", "seize"):
            key = "inwo_cards.link_pair" if play.partner else "inwo_cards.link_to"
            clauses.append(say(key, cards=chosen, partner=cards(play.partner, "a")))
            chosen = say("inwo_cards.the", sort=sorts(play.pick)) if play.partner else pronoun
            to_link = False
        text = effect_text(card, effect, play, chosen)
        chosen = pronoun if chosen in text else chosen
        if effect.rolls not in ((), rolls):
            key = "inwo_cards.on_natural" if play.automatic else "inwo_cards.on_rolls"
            text = say(key, rolls=listing([*map(str, effect.rolls)]), text=text)
        elif effect.rolls:  # the same roll decides both
            text = say("inwo_cards.and_also", first=clauses.pop(), second=text)
        rolls = effect.rolls
        clauses.append(text + (_duration(play) if lasting and effect is lasting[-1] else ""))
    return clauses


def _duration(play: Play) -> str:
    if play.partner:
        return say("inwo_cards.lasts.partner")
    if play.holds:
        return say("inwo_cards.lasts.holds", sort=sorts(play.holds))
    # A play that is made in an attack lasts for it as a matter of course, unless it rolls first.
    key = f"inwo_cards.lasts.{play.lasts}"
    return say(key) if has(key) and (play.lasts != "attack" or play.dice) else ""


def _run_on(clauses: Sequence[str]) -> str:
    """Sentences, but for the first one's capital and the last one's full stop."""
    return ". ".join([*clauses[:1], *(each[0].upper() + each[1:] for each in clauses[1:])])


def deeds_text(card: Card, play: Play, *, solo: bool = False) -> str:
    """What a play does, without when and at what price."""
    if play.does == card.abilities:
        return say("inwo_cards.lay_down")
    effects = [
        effect
        for effect in play.does
        if (effect.kind != "strike_power" or effect.side)  # the strike's own clause tells of it
        and (play.needs_rival or not (solo and effect.needs_rival))
    ]
    text = _run_on(_clauses(card, play, effects, solo))
    if play.lasts == "zap":
        text = say("inwo_cards.zap", text=text)
    if play.dice and play.kinds.isdisjoint(
        ("wager", "sabotage_resource")
    ):  # these say it themselves
        form = "count" if play.at_most_per else "test" if play.at_most else "plain"
        form = "lowest" if play.at_most == 1 else form
        roll = say(
            f"inwo_cards.roll.{form}", most=play.at_most, cards=cards(play.at_most_per), text=text
        )
        text = _run_on([say("inwo_cards.roll.dice", amount=play.dice), roll])
    if play.otherwise:
        others = _run_on([effect_text(card, effect) for effect in play.otherwise])
        text = _run_on([text, say("inwo_cards.roll.otherwise", text=others)])
    return text


def play_text(card: Card, play: Play, *, solo: bool = False) -> str:
    text = deeds_text(card, play, solo=solo)
    strikes = card.is_strike and play.effect("strike")
    if not (strikes or (card.is_order(play) and not play.automatic)):
        unlinked = (
            say("inwo_cards.unlinked") if any(effect.unlinked for effect in play.does) else ""
        )
        early = (
            "any_time" in card.switches and play.when[0] in ("any", "calm") and play.costs_tokens
        )
        even_early = say("inwo_cards.even_early") if early else ""
        theirs = play.granted and play.when == ("turn",)
        when = say("inwo_cards.granted_turn") if theirs else when_text(play)
        text = f"{when}{even_early}{unlinked}: {text}"
    if play.granted:
        whom = "anybody" if play.communal else card.plays[0].lasts
        text = say(f"inwo_cards.granted.{whom}", text=text)
    text = sentence(text)
    if play.prices and not (solo and strikes):
        text += say(
            "inwo_cards.cost.all", cost=say("inwo_cards.cost.or").join(map(price_text, play.prices))
        )
    if not solo and any(charge.pay == "resistance" for price in play.prices for charge in price):
        text += say("inwo_cards.cost.closeness")
    if play.secret and not solo:
        text += say("inwo_cards.in_secret")
    if play.communal and not play.granted:
        text += say("inwo_cards.by_anyone" if play.subject else "inwo_cards.communal")
    return text

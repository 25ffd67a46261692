"""A card's rules text, produced from the same entries that the rules read."""

from game.content.inwo import selector_text
from game.content.inwo.selector_text import cards
from game.content.text import has, listing, say
from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.vocabulary import ALWAYS, STANDING, Charge, Effect, Play, Price


def rules_text(card: Card, *, solo: bool = False) -> list[str]:
    """For a lone player, `solo` leaves out the lines of no use, unless they are all there is."""
    entries: list[Effect | Play] = [*card.abilities, *card.plays]
    if solo and not card.needs_rival:
        entries = [entry for entry in entries if not entry.needs_rival]
    lines = [say("inwo.link", cards=cards(card.link, "a"))] if card.link else []
    for entry in entries:
        text = (
            play_text(card, entry, solo=solo) if isinstance(entry, Play) else _ability(card, entry)
        )
        idle = entry.needs_rival and not card.needs_rival
        lines.append(say("inwo.idle", text=text) if idle else text)
    if _bonuses_overlap(card):
        lines.append(say("inwo.largest_only"))
    lines += [say("cards.special_goal", goal=goal_text(goal)) for goal in card.goals]
    lines += [say(f"inwo.one_per.{card.one_per}")] if card.one_per else []
    return [*lines, say(f"inwo.needs_rival.{card.kind}")] if card.needs_rival else lines


def _bonuses_overlap(card: Card) -> bool:
    """Whether two figures on it are for attacks on the same cards (N10.11)."""
    bonuses = (e for e in card.abilities if e.kind == "attack_bonus" and not (e.further or e.rival))
    targets = [effect.during.target for effect in bonuses if effect.during.leader]
    return any(
        effect.during.target in targets
        for effect in card.abilities
        if effect.kind == "attack_bonus"
        and not (effect.further or effect.rival or effect.during.leader)
    )


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '!')) else '.'}"


def _ability(card: Card, effect: Effect) -> str:
    text = effect_text(card, effect)
    if effect.unlinked:
        text = say("inwo.while_unlinked", text=text)
    if card.kind == "plot":
        text = say("inwo.while_held", text=text)
    return sentence(say("inwo.drawback", text=text) if effect.drawback else text)


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


def _variant(effect: Effect, in_attack: bool) -> str:
    """The first of an effect's special forms that has words."""
    forms = {
        "further": effect.further,
        "rolled": effect.rolled,
        "like": effect.like,
        "negative": effect.amount < 0,
        "here": in_attack and not effect.during.target,
        "margin": effect.margin,
        "limited": effect.amount,
        "any": not (effect.who or effect.traits),
        "own": not effect.traits,
        "single": effect.amount == 1,
        effect.side: effect.side,
        effect.deck: True,
    }
    key = f"inwo.effect.{effect.kind}"
    special = (f"{key}_{name}" for name, holds in forms.items() if holds)
    return next((each for each in special if has(each)), key)


def effect_text(card: Card, effect: Effect, *, in_attack: bool = False) -> str:
    during, stats = effect.during, [say(f"inwo.stat.{stat}") for stat in effect.stats]
    text = say(
        _variant(effect, in_attack),
        amount=abs(effect.amount),
        signed=_signed(effect.amount),
        margin=effect.margin,
        who=cards(effect.who),
        one=cards(effect.who, "a"),
        like=cards(effect.like, "a"),
        stats=listing(stats, "and"),
        traits=listing(effect.traits, "and"),
        either=listing(effect.traits),
        attacks=selector_text.attacks(during),
        target=cards(during.target, "a"),
        only_in=selector_text.only_in(during) if not in_attack or during.target else "",
        side=say(f"inwo.side.{effect.side or 'either'}"),
        draws=say(f"inwo.draws.{effect.deck}", amount=effect.amount),
        deck=say(f"inwo.deck.{effect.deck}"),
        strike=_strike_name(effect) if effect.kind == "strike" else "",
        power=card.power,
    )
    endings = {
        "per": effect.per and say("inwo.per", cards=cards(effect.per, "each")),
        "use": effect.use and say(f"inwo.use.{effect.use}"),
        "during": effect.stats and not in_attack and selector_text.only_in(during),
        "waives": effect.kind == "attack_bonus"
        and effect.traits
        and say("inwo.waives", traits=listing(effect.traits)),
        "further": effect.further and not effect.stats and say("inwo.further"),
        "provided": effect.provided and say("inwo.provided", cards=cards(effect.provided, "a")),
    }
    return text + "".join(ending for ending in endings.values() if isinstance(ending, str))


def _strike_name(effect: Effect) -> str:
    kinds = effect.during.attacks
    return say(f"inwo.strike.{'slow' if 'destroy' in kinds else kinds[0]}")


def price_text(price: Price) -> str:
    return say("inwo.cost.plus").join(map(_charge_text, price))


def _charge_text(charge: Charge) -> str:
    who = cards(charge.who, "a")
    own = [clause.relations for clause in charge.who] == [("self",)]
    text = say(
        "inwo.cost.own_action" if own else f"inwo.cost.{charge.pay}",
        amount=charge.amount,
        one=who,
        who=cards(charge.who).replace(say("inwo.anyone.all"), say("inwo.anyone.some")),
    )
    return text + (say("inwo.cost.doubled", trait=charge.doubled_by) if charge.doubled_by else "")


def when_text(play: Play) -> str:
    moment = "response" if play.when == ("attack", "announced") else play.when[0]
    during = play.during
    key = f"inwo.when.{moment}"
    if moment == "rolled" and play.outcome:
        key += f"_{play.outcome}"
    subject = (
        cards(play.subject, "a")
        if play.subject
        else say(f"inwo.subject.{'plot' if moment in ('announced', 'spent') else 'group'}")
    )
    text = say(key, subject=subject, attack=selector_text.attacks(during, "a"))
    if during != ALWAYS and moment in ("kill", "captured"):
        text += selector_text.only_in(during)
    if play.from_turn > 1:
        text += say("inwo.from_turn", amount=play.from_turn)
    if play.aimed_at:
        text += say("inwo.aimed_at", cards=cards(play.aimed_at, "a"))
    return text + (say(f"inwo.limit.{play.limit}") if play.limit else "")


def _pick_text(play: Play) -> str:
    place = "_".join(play.among)
    text = cards(play.pick, "a") + (
        say(f"inwo.among.{place}") if has(f"inwo.among.{place}") else ""
    )
    if play.within:
        text += say("inwo.within", amount=play.within)
    if play.partner:
        text += say("inwo.partner", cards=cards(play.partner, "a"))
    return say("inwo.pick", cards=text)


def deeds_text(card: Card, play: Play, *, solo: bool = False) -> str:
    """What a play does, without when and at what price."""
    in_attack = play.lasts == "attack" and not play.automatic
    effects = [e for e in play.does if play.needs_rival or not (solo and e.needs_rival)]
    parts = [effect_text(card, effect, in_attack=in_attack) for effect in effects]
    lasting = [
        index
        for index, effect in enumerate(effects)
        if effect.kind in STANDING and effect.kind != "burn_out"
    ]
    if lasting and has(key := f"inwo.lasts.{play.lasts}") and not card.colour:
        parts[lasting[-1]] += say(key)
    text = "; ".join(parts)
    if play.dice:
        most = play.at_most or (
            play.at_most_per and say("inwo.roll.count", cards=cards(play.at_most_per))
        )
        text = say(
            "inwo.roll.test" if most else "inwo.roll.plain", amount=play.dice, most=most, text=text
        )
    if play.otherwise:
        others = "; ".join(effect_text(card, effect) for effect in play.otherwise)
        text += say("inwo.roll.otherwise", text=others)
    return text


def play_text(card: Card, play: Play, *, solo: bool = False) -> str:
    deeds = deeds_text(card, play, solo=solo)
    if card.colour and not play.automatic:
        return sentence(deeds)
    if card.is_strike and play.effect("strike"):
        head = [say("inwo.strikes", cards=cards(play.pick, "a"))]
    else:
        head = [when_text(play), *([_pick_text(play)] if play.pick else [])]
    if any(effect.unlinked for effect in play.does):
        head.insert(1, say("inwo.unlinked"))
    text = sentence(f"{', '.join(head)}: {deeds}")
    if play.prices and not (solo and card.is_strike):
        text += say("inwo.cost.all", cost=say("inwo.cost.or").join(map(price_text, play.prices)))
    return text


def goal_text(goal: Goal) -> str:
    if goal.kind == "count":
        form = (
            "double"
            if goal.double
            else "extra"
            if goal.extra
            else "kills"
            if goal.kills_count
            else "plain"
        )
        return say(
            f"inwo.goal.count.{form}", double=cards(goal.double), extra=cards(goal.extra, "each")
        )
    form = (
        "_alignments"
        if goal.every_alignment
        else "_of"
        if goal.kind == "power" and goal.who
        else ""
    )
    return say(
        f"inwo.goal.{goal.kind}{form}",
        amount=goal.amount,
        who=cards(goal.who),
        victims=cards(goal.victims),
    )

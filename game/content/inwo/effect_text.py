"""Puts one effect into words, as a clause with no capital and no full stop."""

from game.content.inwo import attack_text, hand_forms, structure_forms
from game.content.inwo.attack_text import attacks
from game.content.inwo.selector_text import cards, held, is_plural, points_at, sorts, without
from game.content.text import has, listing, say
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import ALWAYS, Effect, Play, Selector, covers_structure, is_only


def effect_text(card: Card, effect: Effect, play: Play | None = None, chosen: str = "") -> str:
    """`chosen` is what this clause calls the card that the play picks."""
    chosen = chosen or say("inwo_cards.pointer.chosen")
    in_attack = bool(play and play.lasts == "attack" and not play.automatic)
    during = effect.during
    subject = effect.who or during.target
    stats = listing([say(f"inwo_cards.stat.{stat}") for stat in effect.stats], "and")
    agreement = "many" if is_plural(subject) else "single"
    text = say(
        _key(card, effect, play, in_attack),
        it=chosen,
        who=_subject(effect.who, chosen),
        one=cards(effect.who, "a", chosen),
        any=cards(effect.who, "any"),
        needed=held(effect.who),
        sorts=cards(without(effect.who, "linked"), "a") if effect.kind == "depend" else "",
        every=cards(effect.who, "every", chosen),
        like=cards(effect.like, "a", chosen),
        such=cards(without(effect.like, "puppet"), "any"),
        instead_of=cards(effect.instead_of, "all"),
        unless=cards(during.unless, "a"),
        any_target=cards(during.target, "any"),
        passes=cards(during.unless, "a"),
        leader=cards(during.leader, "a"),
        target=cards(during.target, "all", chosen),
        a_target=cards(during.target, "a", chosen),
        stats=stats,
        its_stats=_owned(stats, effect.who, chosen),
        traits=listing([_trait(trait) for trait in effect.traits], "and"),
        either=listing(effect.traits),
        **{word: say(f"inwo_cards.verb.{word}.{agreement}") for word in ("be", "have", "s", "its")},
        **_attack_words(effect, chosen),
        **_figures(card, effect, play),
    )
    if card.colour:  # a New World Order is nobody's
        text = text.replace(say("inwo_cards.own_illuminati"), say("inwo_cards.every_illuminati"))
    return text + _endings(effect, in_attack)


def _subject(selector: Selector, chosen: str) -> str:
    everyone = [(clause.traits, clause.relations) for clause in selector] == [(("Group",), ())]
    return say("inwo_cards.anyone.all") if everyone else cards(selector, "all", chosen)


def _trait(name: str) -> str:
    return say(f"inwo_cards.trait.{name}") if has(f"inwo_cards.trait.{name}") else name


def _owned(stats: str, owner: Selector, chosen: str) -> str:
    """Such as "its Power", "this card's Power" or "the Power of the linked Group"."""
    who = cards(owner, "all", chosen)
    takes_apostrophe = not (is_plural(owner) or who.endswith(")"))
    form = "single" if takes_apostrophe else "any"
    form = "it" if who == say("inwo_cards.pointer.chosen") else form
    return say(f"inwo_cards.owned.{form}", stats=stats, who=who)


def _attack_words(effect: Effect, chosen: str) -> dict[str, str]:
    during = effect.during
    return {
        "attacks": attacks(during, "all", chosen),
        "aim": attacks(during, "aim", chosen),
        # For a sentence that names the target, or the leader, as its subject.
        "threats": attacks(during._replace(target=())),
        "ventures": attacks(during._replace(leader=())),
        "kinds": listing([say(f"inwo_cards.attacks.{kind}.all") for kind in during.attacks]),
        "exception": attack_text.exception(during),
        "aggressors": cards(during.attacker, "any"),
        "tokens_of": cards(tuple(c for c in during.attacker if c.name or not c.any_kind), "any"),
        "side": say(f"inwo_cards.side.{effect.side or 'either'}"),
    }


def _figures(card: Card, effect: Effect, play: Play | None) -> dict[str, object]:
    amount, kinds = effect.amount, effect.during.attacks
    overrides = [
        say("inwo_cards.strike.override", amount=each.amount, sort=sorts(each.during.target))
        for each in (play.does if play else ())
        if each.kind == "strike_power" and not each.side
    ]
    strike = "slow" if "destroy" in kinds else "".join(kinds[:1])
    return {
        "amount": abs(amount),
        "signed": f"{amount:+}".replace("-", "\N{MINUS SIGN}"),
        "times": say(
            f"inwo_cards.times.{amount if has(f'inwo_cards.times.{amount}') else 'n'}", n=amount
        ),
        "margin": effect.margin,
        "until": effect.until,
        "draws": say(f"inwo_cards.draws.{effect.deck}", amount=amount),
        "deck": say(f"inwo_cards.deck.{effect.deck}"),
        "power": card.power,
        "strike": say(f"inwo_cards.strike.{strike}") if effect.kind == "strike" else "",
        "overrides": f" ({', '.join(overrides)})" if overrides else "",
    }


def _key(card: Card, effect: Effect, play: Play | None, in_attack: bool) -> str:
    """The first of an effect's special forms that has words."""
    if effect.kind in hand_forms.KINDS:
        return f"inwo_cards.hands.{hand_forms.form(effect)}"
    if special := structure_forms.form(effect, play):
        return f"inwo_cards.structure.{special}"
    during = effect.during
    aggressors = during.leader or during.attacker
    by_tokens = "simple_immunity" in card.switches and during.attacker and not during.attacks
    empty_handed = is_only(effect.who, "self") and is_only(effect.who, "tokenless")
    copies = [clause.name for clause in effect.who] == [card.name]
    forms = {
        "zap_like": play and play.lasts == "zap" and effect.like,
        "zap_wholly": play and play.lasts == "zap" and effect.wholly,
        "zap": play and play.lasts == "zap",
        "back": play and play.aimed_at,
        "player": play and any("Illuminati" in clause.traits for clause in play.pick),
        "spared": during.unless,
        "sparing": effect.margin,
        "theirs": play and play.when == ("repelled",),
        "tokens_wholly": by_tokens and covers_structure(during.target),
        "tokens": by_tokens,
        "if_own": effect.kind == "end_turn" and effect.whose == "own",
        "open": during.attacks == ("destroy",) and effect.kind == "strike",
        "weakest": effect.kind == "destroy" and effect.amount,
        "copies_wholly": copies and effect.wholly,
        "copies": copies,
        "itself": play and is_only(play.pick, "self"),
        "doomed": play and "doomed" in play.when,
        "plot": card.kind == "plot" and not (effect.kind == "make_instant" and effect.wholly),
        "self": effect.kind in ("take_back", "lock_links") and is_only(effect.who, "self"),
        "linked": effect.kind == "depend" and is_only(effect.who, "linked"),
        "chosen": effect.kind == "weigh_agents" and is_only(effect.who, "chosen"),
        "sorted": effect.kind == "bar" and not any("Group" in c.traits for c in effect.who),
        effect.side: effect.side,
        "refill": effect.until and effect.wholly,
        "partly": effect.wholly and not covers_structure(during.target),
        "wholly": effect.wholly,
        "found": play and "plot_discard" in play.when,
        "except_goals": effect.except_goals and not effect.optional,
        "puppets": effect.printed and is_only(effect.like, "puppet"),
        "printed": effect.printed,
        "paired": effect.who and effect.like,
        "against_rivals": effect.wholly and is_only(during.leader, "hostile"),
        "held": is_only(effect.who, "self") and is_only(effect.who, "controlled"),
        "falling": during.attacks and points_at(effect.who, "self"),
        "instead": effect.instead_of,
        "floor": effect.margin,
        "topping": effect.further and effect.stats == ("global",),
        "passed_empty": effect.like and empty_handed,
        "empty": empty_handed,
        "passed": effect.like and effect.kind == "token",
        "inborn": play is None and points_at(effect.who, "self"),
        "simple": "simple_secrecy" in card.switches,
        "optional_one": effect.optional and effect.amount == 1,
        "optional_lasting": effect.optional and play and play.lasts == "for_good",
        "optional": effect.optional,
        "until": effect.until,
        "returned": effect.to == "owner",
        "credited": effect.side,
        "others": effect.who,
        "extra": in_attack and effect.further,
        "further": effect.further,
        "rolled": effect.rolled,
        "like": effect.like,
        "negative": effect.amount < 0,
        "limited": effect.amount,
        "here": in_attack and not during.target,
        "margin": effect.margin,
        "disaster": "disaster" in during.attacks,
        "total": attack_text.covers_all_destruction(during),
        "reflexive": effect.who and effect.who == during.leader,
        "led": during.leader,
        "enemy": aggressors and during.attacks != ("disaster",),
        "ordinary": attack_text.is_ordinary(during),
        "aimed": during.target,
        "picked": play and play.pick,
        "any": not (effect.who or effect.traits or during.target),
        "own": not effect.traits,
        effect.deck: True,
    }
    key = f"inwo_cards.effect.{effect.kind}"
    keys = (f"{key}_{name}" for name, holds in forms.items() if holds)
    return next((each for each in keys if has(each)), key)


def _proviso(provided: Selector) -> str:
    if is_only(provided, "attached"):
        return say("inwo_cards.provided_link", cards=cards(without(provided, "attached"), "a"))
    return say("inwo_cards.provided", held=held(provided))


def _endings(effect: Effect, in_attack: bool) -> str:
    text = say("inwo_cards.per", cards=cards(effect.per, "each")) if effect.per else ""
    # That a leader is attacking goes without saying.
    leads = all("leader" in clause.relations for clause in effect.who)
    use = effect.use if effect.use and not leads else "action"
    if effect.stats and effect.during != ALWAYS and not in_attack:
        text += say(f"inwo_cards.use_in.{use}", attacks=attacks(effect.during))
    else:
        text += say(f"inwo_cards.use.{use}")
    if effect.except_goals and effect.optional:
        text += say("inwo_cards.except_goals")
    if effect.unprivileged:
        text += say("inwo_cards.unless_privileged")
    if effect.kind == "attack_bonus" and effect.traits:
        text += say("inwo_cards.waives", traits=listing(effect.traits))
    return text + (_proviso(effect.provided) if effect.provided else "")

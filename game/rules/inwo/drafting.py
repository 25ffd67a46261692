"""A play is put together a small question at a time, and can be given up until it is paid for."""

from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import costs, playable, resolving
from game.rules.inwo.effects.catalogue import handler
from game.rules.inwo.grammar import Charge, Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Stage
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window


def begin(state: State, window: Window, choice: Choice) -> None:
    index = int(choice.option) - 1
    at = playable.viewpoint(Survey(state), window, choice.card)
    play = state.card(choice.card).plays[index]
    if play.pick:
        state.draft = Draft(at.picking(), index, window.subject, "pick")
    else:
        state.draft = Draft(at, index, window.subject, _stage_after("pick", state, play))
    push(state, Step("draft", choice.card, seat=window.seat))


def _stage_after(stage: Stage, state: State, play: Play) -> Stage:
    """Up to the price, the stages that do not concern a play are left out."""
    if stage == "pick" and playable.names_rival(state, play):
        return "rival"
    if stage != "partner" and play.partner:
        return "partner"
    return "option" if any(handler(effect.kind).options for effect in play.does) else "price"


def _draft(state: State) -> Draft:
    assert state.draft is not None
    return state.draft


def open_charge(state: State) -> Charge | None:
    """The charge for which cards are being named."""
    draft = _draft(state)
    prices = state.play_of(draft).prices
    price = prices[draft.price] if prices else ()
    if not 0 < len(draft.paid) <= len(price):
        return None
    return costs.as_asked(Survey(state), price[len(draft.paid) - 1], draft.at)


def outstanding(survey: Survey, charge: Charge) -> int:
    draft = _draft(survey.state)
    given = sum(costs.worth(survey, charge, card) for card in draft.paid[-1])
    return costs.due(survey, charge, draft.at) - given


def _picks(survey: Survey, draft: Draft) -> list[Choice]:
    play, picked = survey.state.play_of(draft), draft.at.cards
    if picked and not play.within:
        return [DONE]
    cards = playable.picks(survey, play, draft.at.picking(), draft.subject)
    if picked:  # one of any Power, or several within the cap (N8.9)
        room = play.within - sum(map(survey.power, picked))
        cards = [card for card in cards if card not in picked and survey.power(card) <= room]
    return [*(offered("pick", card) for card in cards), *([DONE] if picked else [])]


def _offers(survey: Survey, draft: Draft) -> list[Choice]:
    play, at = survey.state.play_of(draft), draft.at
    match draft.stage:
        case "pick":
            return _picks(survey, draft)
        case "rival":
            return [offered("rival", option=str(n)) for n in playable.rivals(survey, play, at)]
        case "partner":
            return [offered("partner", card) for card in survey.find(play.partner, at)]
        case "option":
            for effect in play.does:
                if options := handler(effect.kind).options:
                    return [offered("option", option=each) for each in options(survey, effect, at)]
        case "price" if play.prices:
            return [offered("price", option=str(n + 1)) for n in playable.prices(survey, play, at)]
        case "pay" if (charge := open_charge(survey.state)) and outstanding(survey, charge) > 0:
            able = costs.candidates(survey, charge, at, draft.payers)
            able = able if draft.paid[-1] else costs.first_payers(survey, charge, at, able)
            able = able[:1] if charge.every else able  # their order is nothing to ask about
            return [offered("pay", card) for card in able] or [CANCEL]
    return [DONE]


def _ask(state: State, step: Step) -> Decision:
    """What admits of one answer is not asked, and so cannot be the moment to give up."""
    draft = _draft(state)
    offers = _offers(Survey(state), draft)
    choices = (*offers, CANCEL) if len(offers) > 1 else tuple(offers)
    assert draft.stage != "made"
    return Decision(draft.stage, (step.seat,), choices, step.card)


def _pick(state: State, _step: Step, choice: Choice) -> None:
    draft = _draft(state)
    state.draft = draft._replace(at=draft.at.picking(*draft.at.cards, choice.card))


def _pay(state: State, _step: Step, choice: Choice) -> None:
    draft = _draft(state)
    state.draft = draft._replace(paid=(*draft.paid[:-1], (*draft.paid[-1], choice.card)))


def _go_on(state: State, _step: Step, choice: Choice) -> None:
    draft = _draft(state)
    play = state.play_of(draft)
    match draft.stage:
        case "pick":
            state.draft = draft._replace(stage=_stage_after("pick", state, play))
        case "rival":
            at = draft.at.aiming_at(int(choice.option))
            state.draft = draft._replace(stage=_stage_after("rival", state, play), at=at)
        case "partner":
            stage = _stage_after("partner", state, play)
            state.draft = draft._replace(stage=stage, partner=choice.card)
        case "option":
            at = draft.at._replace(option=choice.option or draft.at.option)
            state.draft = draft._replace(stage="price", at=at)
        case "price":
            state.draft = draft._replace(stage="pay", price=int(choice.option or 1) - 1, paid=((),))
        case "pay" if open_charge(state):
            state.draft = draft._replace(paid=(*draft.paid, ()))
        case _:
            state.steps.pop()
            state.draft = None
            resolving.announce(state, draft._replace(stage="made", paid=draft.paid[:-1]))


def _give_up(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    state.draft = None


RULES: Rulebook[State] = {
    "draft": Question(
        _ask,
        {
            "pick": _pick,
            "pay": _pay,
            "cancel": _give_up,
            **dict.fromkeys(("done", "rival", "partner", "option", "price"), _go_on),
        },
    ),
}

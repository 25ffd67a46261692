"""The small questions of a play: on which card, in which way, and who pays."""

from collections.abc import Sequence

from game.content.inwo.card_text import price_text, sentence
from game.content.inwo.selector_gist import many_of
from game.content.text import listing
from game.gate.inwo import pending, saved_tokens
from game.presentation.portraits.portrait import badge_of
from game.presentation.wording import share
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import costs, drafting, relief
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts.base import CardChoicePrompt, Prompt, PromptContext, by_card
from scenes.table.marks import Mark
from scenes.table.prompts.pricing import slack_warning
from scenes.trait_key import draw_sign

_MOST_IN_ONE_COLUMN = 4
_BADGE = 22


def _mark_done(prompt: Prompt, cards: Sequence[str], tag: str) -> None:
    for card in cards:
        prompt.marks.cards[card] = Mark(
            halo=theme.GOLD, tag=prompt.context.say(f"inwo_table.tag.{tag}")
        )


def _with_slack_told(context: PromptContext, card: str, tag: str) -> str:
    is_slack = saved_tokens.with_slack(context.view, [card])
    return context.say("inwo_table.tag.pay_slack", tag=tag) if is_slack else tag


class PickPrompt(CardChoicePrompt):
    def __init__(self, context: PromptContext) -> None:
        decision, draft = context.decision, context.view.draft
        assert draft is not None
        key = "pick_more" if decision.allows(DONE) else decision.kind

        def tag(card: str) -> str:
            chance = pending.chance_if_cancelling(context.view, card)
            return "" if chance is None else context.say("inwo_table.tag.then", odds=share(chance))

        offers = by_card(decision.choices)
        super().__init__(context, key, offers, None, tag, card=context.name(decision.card))
        self.subject = decision.card
        _mark_done(self, draft.at.cards, "picked")

    def buttons(self) -> Sequence[Sequence[Button]]:
        if self.context.decision.allows(DONE):
            return [[self.back_button(), self.done_button("done")]]
        return super().buttons()


class PayPrompt(CardChoicePrompt):
    def __init__(self, context: PromptContext) -> None:
        view, survey = context.view, Survey(context.view)
        charge = drafting.open_charge(view)
        assert charge is not None and view.draft is not None
        key = {
            "plot": "cards",
            "top_plot": "cards",
            "group_card": "cards",
            "action": "action",
            "all_tokens": "action",
        }.get(charge.pay, "power")

        def tag(card: str) -> str:
            told = context.say(
                f"inwo_table.tag.pay_{key}", amount=costs.worth(survey, charge, card)
            )
            return _with_slack_told(context, card, told)

        values = {
            "card": context.name(context.decision.card),
            "amount": drafting.outstanding(survey, charge),
        }
        super().__init__(
            context, f"pay.{key}", by_card(context.decision.choices), None, tag, **values
        )
        self.subject = context.decision.card
        _mark_done(self, view.draft.payers, "paying")


class ReliefPrompt(CardChoicePrompt):
    def __init__(self, context: PromptContext) -> None:
        view, survey, place = context.view, Survey(context.view), context.decision.card
        assert view.draft is not None
        due = relief.due(view, place) - sum(
            relief.worth(survey, card) for card in view.draft.payers
        )

        def tag(card: str) -> str:
            return context.say("inwo_table.tag.pay_power", amount=relief.worth(survey, card))

        offers = by_card(context.decision.choices)
        kind = context.decision.kind
        super().__init__(context, kind, offers, None, tag, card=context.name(place), amount=due)
        self.subject = place
        _mark_done(self, view.draft.payers, "paying")

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        if not context.decision.allows(relief.APPEAL):
            return super().buttons()
        name = "appeal" if context.decision.kind == "relief" else "pass_the_hat"
        return [*super().buttons(), [self.button(name, context.to_choose(relief.APPEAL))]]


def payer_prompt(context: PromptContext) -> Prompt:
    offers, tag = by_card(context.decision.choices), context.say("inwo_table.tag.pay_action")
    return CardChoicePrompt(
        context,
        context.decision.kind,
        offers,
        None,
        lambda card: _with_slack_told(context, card, tag),
        card=context.name(context.decision.card),
    )


class OptionPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        decision, draft = context.decision, context.view.draft
        assert draft is not None
        super().__init__(context, decision.kind, card=context.name(decision.card))
        self.subject = decision.card
        play = context.view.play_of(draft)
        self._prices, self._at = play.prices, draft.at
        self._naming = decision.kind == "option" and "name_alignment" in play.kinds
        if self._naming:
            self.instruction = context.say("inwo_table.option.named_do")
        offers = [offer for offer in decision.choices if offer.option]
        if self._naming:
            offers.sort(key=lambda offer: -len(self._holders(offer.option)))
        self._buttons = [self._button(offer) for offer in offers]
        _mark_done(self, draft.at.cards, "picked")

    def _holders(self, alignment: str) -> list[str]:
        survey, groups = Survey(self.context.view), self.context.player.structure.groups
        return [card for card in groups if alignment in survey.alignments(card)]

    def _naming_button(self, offer: Choice) -> Button:
        context, holders = self.context, self._holders(offer.option)
        label = context.say("inwo_table.option.named", name=offer.option, amount=len(holders))
        cards = listing([context.name(card) for card in holders], "and")
        tip = context.say("inwo_table.option.named_tip", cards=cards)
        return Button(f"option.{offer.option}", label, context.to_choose(offer), tip)

    def _price_button(self, offer: Choice) -> Button:
        context, price = self.context, self._prices[int(offer.option) - 1]
        tip = sentence(price_text(price))
        label = tip.removesuffix(".")
        if len(price) == 1 and price[0].pay in ("resistance", "bare_resistance"):
            # In full it is too long for a button.
            label = context.say("inwo_table.price_by_resistance", sort=many_of(price[0].who))
        if slack := saved_tokens.slack_due(context.view, price, self._at):
            label = context.say("inwo_table.slack_price", price=label)
            tip = f"{tip} {slack_warning(len(slack), saved_tokens.setback(context.view, slack))}"
        return Button(f"price.{offer.option}", label, context.to_choose(offer), tip)

    def _button(self, offer: Choice) -> Button:
        if self._naming:
            return self._naming_button(offer)
        context, (word, _, name) = self.context, offer.option.partition(" ")
        if offer.verb == "price":
            return self._price_button(offer)
        if name.isdigit():  # a rival's deck
            word, name = (
                f"their_{word}",
                context.animator.owner_of(context.view.players[int(name)].illuminati).text,
            )
        label = context.say_if_any(f"inwo_table.option.{word}", name=name) or offer.option
        if word[0] in "+-" and context.view.roll:
            label = context.say("inwo_table.option.shift", shift=word, roll=context.view.roll.total)
        return Button(f"option.{offer.option}", label, context.to_choose(offer))

    def buttons(self) -> Sequence[Sequence[Button]]:
        buttons = self._buttons
        width = 1 if len(buttons) <= _MOST_IN_ONE_COLUMN else 2
        rows = [buttons[start : start + width] for start in range(0, len(buttons), width)]
        return [*rows, [self.back_button()]]

    def draw_buttons(self, ui: Widgets, column: Column) -> None:
        """An option that is about an alignment wears its badge."""
        for row in reversed(self.buttons()):
            for rect, button in zip(split(column.bottom(32), *[1] * len(row)), row, strict=True):
                alignments = self.context.view.pack.alignments
                name = next((each for each in alignments if button.key.endswith(each)), None)
                if name is None:
                    ui.button(rect, button)
                    continue
                ui.button(rect, button._replace(label=""))
                sign, (left, right) = (
                    badge_of(alignments[name]),
                    split(rect.inflate(-10, 0), _BADGE, rect.width - _BADGE),
                )
                draw_sign(ui.canvas, sign, _BADGE, left.midleft)
                ui.canvas.label(button.label, theme.LABEL.sized(17), right)

"""Before a run: the choice of an Illuminati or a code, and what earlier runs have come to."""

from functools import partial

from game.campaign import stock
from game.campaign.plan import plan
from game.campaign.run import Run
from game.campaign.start import Start
from game.content import modes
from game.content.classic.options import DEFAULT_PRESET
from game.content.text import listing, say
from game.errors import BadInputError
from game.presentation.portraits.portrait import Portrait
from game.rules.classic.cards import Pack
from game.session.installed_packs import InstalledPack
from game.ui import access, scroll, theme
from game.ui.canvas import Column, box_at, split
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.campaign.cards import illuminati_at
from scenes.campaign.decisions import cause, decide
from scenes.entry import EntryScene
from scenes.navigator import Navigator
from scenes.notice import describe_error
from scenes.setup.illuminati import draw_choice
from scenes.setup.packs import PacksScene

# Each point of it, with its icon.
_BRIEF = {"route": "link", "rewards": "trophy", "end": "skull"}


class BeginningScene(Scene):
    def __init__(self, app: Navigator) -> None:
        super().__init__()
        self._app, self._career = app, app.campaign.career
        self._own_pack: InstalledPack | None = None
        self._cards, self._illuminati = _illuminati_of(DEFAULT_PRESET), ""

    def _show_packs(self) -> None:
        stage = self._app.stage
        stage.push(PacksScene(stage, Pack, self._own_pack, self._use_pack))

    def _use_pack(self, chosen: InstalledPack | None) -> None:
        try:
            cards = _illuminati_of(_option(chosen))
        except BadInputError as error:
            self._app.notify(cause(error), say("packs.unfit"))
            chosen, cards = None, _illuminati_of(DEFAULT_PRESET)
        self._own_pack, self._cards, self._illuminati = chosen, cards, ""

    def back(self) -> None:
        self._app.show_title()

    def _choose(self, illuminati: str) -> None:
        self._illuminati = illuminati

    def _begin(self) -> None:
        begin = partial(self._app.campaign.begin, self._illuminati, _option(self._own_pack))
        decide(self._app, begin, self._app.show_run)

    def _ask_for_a_code(self) -> None:
        stage = self._app.stage
        stage.push(EntryScene(stage, "campaign.code", "", self._begin_from_code))

    def _begin_from_code(self, typed: str) -> None:
        """A mistake in the code is left for its entry to show."""
        try:
            self._app.campaign.begin_from_code(typed)
        except OSError as error:
            self._app.notify(say("campaign.not_saved", problem=describe_error(error)))
        else:
            self._app.show_run()

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.felt()
        left, right = split(box_at(canvas.rect.center, (1230, 684)), 2.35, 1, gap=18)
        column = Column(left)
        canvas.text(say("campaign.begin.title"), theme.BANNER, column.top(60).center, "center")
        self._draw_illuminati(ui, column)
        canvas.panel(right)
        self._draw_panel(ui, Column(right.inflate(-32, -28)))

    def _draw_illuminati(self, ui: Widgets, column: Column) -> None:
        about = column.bottom(access.room(186, 0.7), 8)
        stage, cards = self._app.stage, self._cards
        shown = draw_choice(ui, stage, column, cards, self._illuminati, self._choose)
        ui.canvas.panel(about)
        inside, style = Column(about.inflate(-40, -24)), theme.BODY.sized(16.5)
        ui.heading(inside, shown or say("menus.setup.random"))
        card = cards.get(shown)
        lines = (*card.lines, *card.changes) if card else (say("campaign.begin.random"),)
        blocks = [(line, style) for line in lines]
        if tried := [run for run in self._career.past if run.illuminati == shown]:
            record = say("campaign.begin.runs", amount=len(tried), won=sum(r.won for r in tried))
            blocks.append((record, style.tinted(theme.LIGHT_GOLD)))
        if self._career.past and (waiting := self._career.yet_to_win([shown] if card else cards)):
            aim = say("campaign.page.yet_to_win", names=listing(waiting, "and"))
            blocks.append((aim, style.tinted(theme.LIGHT_GOLD)))
        scroll.paragraphs(ui, f"about.{shown}", inside, blocks, centred=True)

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        ui.heading(column, say("campaign.begin.plan"))
        begin = Button("begin", say("menus.setup.begin"), self._begin, "", "b", primary=True)
        ui.row(column.bottom(44), [Button("back", say("menus.back"), self.back), begin])
        others = [Button("code", say("campaign.code.enter"), self._ask_for_a_code)]
        if self._career.run:
            others.append(Button("last", say("campaign.begin.last"), self._app.show_run))
        ui.row(column.bottom(38, 12), others)
        ui.button(column.bottom(34, 12), self._pack_button())
        self._draw_career(ui, column)
        scroll.draw(ui, "brief", column, _draw_brief)

    def _pack_button(self) -> Button:
        own = self._own_pack and self._own_pack.pack
        label = say("campaign.begin.cards", name=own.name if own else say("packs.standard"))
        return Button("pack", label, self._show_packs, say("packs.tip"), chosen=bool(own))

    def _draw_career(self, ui: Widgets, column: Column) -> None:
        past, unlocked, most = self._career.past, self._career.unlocked, stock.most_unlocks()
        style, height = theme.LABEL.sized(18).tinted(theme.LIGHT_GOLD), access.room(22)
        if most:
            ui.meter(column.bottom(8), unlocked / most, theme.GILT)
            words = say("campaign.begin.unlocked", amount=unlocked, most=most)
            ui.canvas.label(words, style, column.bottom(height), "center")
        if best := self._career.best_score():
            words = say("campaign.begin.best", score=f"{best:,}")
            ui.canvas.label(words, style, column.bottom(height), "center")
        if past:
            words = say("campaign.begin.runs", amount=len(past), won=sum(run.won for run in past))
            ui.canvas.label(words, style, column.bottom(height), "center")


def _option(own: InstalledPack | None) -> str:
    return own.option if own else DEFAULT_PRESET


def _illuminati_of(pack: str) -> dict[str, Portrait]:
    """Raises BadInputError if the pack lacks what a run needs."""
    cards = modes.set_up("servants", plan().options | {"pack": pack}).pack
    return {key: _at_the_first_stop(key, pack) for key in cards.illuminati("player")}


def _at_the_first_stop(illuminati: str, pack: str) -> Portrait:
    """Its goal there is the same on every map."""
    run = Run.begin(Start(seed=0, unlocked=0, illuminati=illuminati, pack=pack), identity="")
    return illuminati_at(run, run.stops[0], say("rule_cards.changed.first_goal"))


def _draw_brief(ui: Widgets, column: Column) -> None:
    for point, icon in _BRIEF.items():
        column.top(0, 4)
        ui.canvas.icon(f"icons/{icon}", 32, column.top(34, 4).center)
        words = say(f"campaign.begin.brief.{point}", legs=len(plan().legs), losses=plan().losses)
        ui.paragraph(column, words, theme.BODY.sized(17), centred=True)

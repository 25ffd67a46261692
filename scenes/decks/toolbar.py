"""New, open, save, delete, import and export. None of them drops unsaved work without asking."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.inwo import deck_text, decks
from game.content.inwo.deck_draft import DeckDraft
from game.content.text import say
from game.errors import BadInputError
from game.session import player_decks
from game.session.edited_deck import EditedDeck
from game.session.player_decks import StoredDeck
from game.ui import clipboard
from game.ui.chords import CTRL
from game.ui.intents import Intent
from game.ui.legend import modifier_name
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.decks.open_dialog import OpenScene
from scenes.decks.paste_dialog import PasteScene
from scenes.notice import NoticeScene, describe_error, first_few, printable
from scenes.question import QuestionScene

_PROBLEMS_TOLD = 5


class Toolbar:
    def __init__(self, stage: Stage, edited: EditedDeck, leave: Action) -> None:
        self._stage, self._edited, self._leave = stage, edited, leave
        self._copied: DeckDraft | None = None

    def takes(self, intent: Intent) -> bool:
        """A shortcut has the name of its button."""
        button = next((each for each in self._buttons() if each.key == intent.kind), None)
        if button and button.action:
            button.action()
        return button is not None

    def draw(self, ui: Widgets, row: FRect) -> None:
        ui.row(row, self._buttons())

    def _buttons(self) -> list[Button]:
        edited, blank = self._edited, self._edited.draft == DeckDraft()
        new = partial(self.after_asking, partial(edited.start, DeckDraft()))
        if edited.is_saved:
            save = _button("save", None, "saved")
        else:
            save = _button("save", self._save if edited.stored or not blank else None)
        copying = "copied" if self._copied == edited.draft else "copy"
        return [
            Button("close", say("menus.back"), self._leave),
            _button("new", new),
            _button("open", self._open),
            save,
            _button("delete", self._ask_to_delete if edited.stored else None),
            _button("paste", self._paste),
            _button("copy", None if blank else self._copy, copying),
            _button("export", self._export if edited.draft.size else None),
        ]

    def after_asking(self, action: Action) -> None:
        """Do something that puts the present deck away."""
        if not self._edited.has_changes:
            action()
            return

        def save_first() -> None:
            if self._save():
                action()

        answers = [
            Button("save", say("decks.unsaved.save"), save_first, hotkey="s", primary=True),
            Button("discard", say("decks.unsaved.discard"), action, hotkey="d"),
        ]
        self._ask("unsaved", answers)

    def _ask(self, topic: str, answers: list[Button]) -> None:
        name = self._edited.draft.name or say("decks.untitled")
        title, message = say(f"decks.{topic}.title"), say(f"decks.{topic}.message", name=name)
        self._stage.push(QuestionScene(self._stage, title, message, answers))

    def _attempt(self, action: Action, failure: str) -> bool:
        try:
            action()
        except OSError as error:
            self._stage.push(NoticeScene(self._stage, say(failure, problem=describe_error(error))))
            return False
        return True

    def _save(self) -> bool:
        return self._attempt(self._edited.save, "decks.not_saved")

    def _ask_to_delete(self) -> None:
        delete = partial(self._attempt, self._edited.delete, "decks.not_deleted")
        self._ask("deleting", [Button("delete", say("decks.tool.delete.label"), delete)])

    def _open(self) -> None:
        # Asked first, so that the list shows a deck that is saved in answer.
        scene = partial(OpenScene, self._stage, self._edited, self._take_up)
        self.after_asking(lambda: self._stage.push(scene()))

    def _take_up(self, deck: StoredDeck | DeckDraft) -> None:
        if isinstance(deck, StoredDeck):
            self._edited.open(deck)
        else:
            self._edited.start(replace(deck, description=""))

    def _paste(self) -> None:
        self._stage.push(PasteScene(self._stage, self._edited, clipboard.read(), self._use_pasted))

    def _use_pasted(self, draft: DeckDraft) -> None:
        self.after_asking(partial(self._edited.start_unsaved, draft))

    def import_file(self, path: Path) -> None:
        """A list is gone through as a pasted one is. The file is left alone."""

        def use(draft: DeckDraft) -> None:
            self._use_pasted(replace(draft, name=draft.name or decks.name_of(path)))

        if text := player_decks.as_list(path):
            self._stage.push(PasteScene(self._stage, self._edited, text, use, from_file=True))
            return
        try:
            use(decks.read_draft(path, self._edited.pack))
        except BadInputError as error:
            problem = first_few(error.problems, _PROBLEMS_TOLD, "decks.open.more")
            self._stage.push(NoticeScene(self._stage, say("decks.not_imported", problem=problem)))

    def _export(self) -> None:
        def write_and_tell() -> None:
            path = player_decks.export(self._edited.draft, self._edited.pack)
            message = say("decks.exported.message", path=printable(str(path)))
            self._stage.push(NoticeScene(self._stage, message, say("decks.exported.title")))

        self._attempt(write_and_tell, "decks.not_exported")

    def _copy(self) -> None:
        if clipboard.write(deck_text.dump(self._edited.draft, self._edited.pack)):
            self._copied = self._edited.draft
        else:
            self._stage.push(NoticeScene(self._stage, say("decks.not_copied")))


def _button(key: str, action: Action | None, wording: str = "") -> Button:
    phrase = f"decks.tool.{wording or key}"
    return Button(
        key, say(f"{phrase}.label"), action, say(f"{phrase}.tip", ctrl=modifier_name(CTRL))
    )

"""The deck in the builder, and how it stands to the file that it came from."""

from dataclasses import replace

from game import files
from game.content.inwo.deck_draft import MAX_CARDS, MAX_NAME, DeckDraft
from game.rules.inwo.cards import Pack
from game.session import player_decks
from game.session.player_decks import StoredDeck


class EditedDeck:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.start(DeckDraft())

    def start(self, draft: DeckDraft) -> None:
        """Begin from a deck that can be had again, so that leaving it unchanged loses nothing."""
        self.draft = self._unchanged = draft
        self.stored: StoredDeck | None = None

    def start_unsaved(self, draft: DeckDraft) -> None:
        self.start(DeckDraft())
        self.draft = draft

    def open(self, stored: StoredDeck) -> None:
        self.start(stored.draft)
        self.stored = stored

    @property
    def has_changes(self) -> bool:
        return self.draft != self._unchanged

    @property
    def is_saved(self) -> bool:
        return self.stored is not None and not self.has_changes

    @property
    def is_full(self) -> bool:
        return self.draft.size >= MAX_CARDS

    def add(self, *cards: str) -> None:
        for card in cards:
            if not self.is_full:
                self.draft = self.draft.adding(card, self.pack)

    def remove(self, card: str) -> None:
        self.draft = self.draft.removing(card)

    def choose_illuminati(self, card: str) -> None:
        if self.draft.illuminati or not self.is_full:
            self.draft = replace(self.draft, illuminati=card)

    def rename(self, name: str) -> None:
        self.draft = replace(self.draft, name=name[:MAX_NAME])

    def save(self) -> None:
        self.open(player_decks.save(self.draft, self.pack, self.stored))

    def delete(self) -> None:
        if self.stored:
            files.remove(self.stored.path)
        self.start(DeckDraft())

"""How the booth's screens lead to each other."""

from abc import abstractmethod

from game.session.score_board import ScoreBoard
from scenes.navigator import Navigator


class BoothNavigator(Navigator):
    board: ScoreBoard

    @abstractmethod
    def show_board(self) -> None: ...

    @abstractmethod
    def welcome(self) -> None: ...

    @abstractmethod
    def ask_how_many(self, fewest: int = 1) -> None: ...

    @abstractmethod
    def seat_company(self, visitors: int) -> None: ...

    @abstractmethod
    def seat_visitor(self, mode: str) -> None: ...

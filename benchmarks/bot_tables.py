"""Tables whose moves the easy bot chooses, from its own copy of the deal."""

from collections.abc import Sequence

from benchmarks.known_secret import SECRET
from benchmarks.page import Page
from benchmarks.tables import ScriptedTable
from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.options import Length
from games.engine.shuffle import Shuffle, cut_from
from games.engine.state import MatchScore, Setup, dealer_of


class BotTable(ScriptedTable):
    """It needs a server run from `known_secret`, and a match that waits for its first deal."""

    _copy: DealHistory

    def __init__(self, game: AnyGame, origin: str, code: str, sessions: Sequence[str]) -> None:
        super().__init__([origin], code, sessions)
        self._game, self._standing = game, MatchScore.opening(Length(), len(sessions))

    @property
    def on_turn(self) -> Page:
        return self.pages[self._copy.state.turn]

    def _choose(self) -> str:
        move = self._game.bots.levels["easy"](self._copy.view(self._copy.state.turn), 0)
        self._copy = self._copy.after_move(move)
        if self._copy.state.outcome:
            self._standing = self._standing.after(self._copy.state.outcome)
        return str(move)

    async def _deal(self) -> None:
        await super()._deal()
        game, rules = self._game, self._game.rulebook.rules_from({})
        shuffle = Shuffle(SECRET, cut_from([page.share for page in self.pages]))
        dealer = dealer_of(len(self._standing.outcomes) + 1, 0, len(self.pages))
        setup = Setup(
            shuffle.deck(game.rulebook.pack(rules, len(self._standing.totals))),
            shuffle,
            dealer,
            rules,
            self._standing,
        )
        self._copy = DealHistory.start(game.rulebook, setup)

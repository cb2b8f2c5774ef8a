"""Sending a page only what it lacks. `static/shell/changes.js` puts the state together again."""

from dataclasses import dataclass

from chessling.game.turn import WrittenTurn


@dataclass(frozen=True, slots=True, eq=False)
class GameState:
    """All that a page shows of a game. States are compared by identity, so they are cheap keys."""

    fields: dict[str, object]
    turns: list[WrittenTurn]

    def message_after(self, known: "GameState | None") -> dict[str, object]:
        """The message for a page that was last sent `known`, however long ago that was."""
        if known is None:
            return self.fields | {"turns": self.turns}
        kept = min(len(self.turns), len(known.turns))
        if self.turns[:kept] != known.turns[:kept]:  # The page has missed a takeback.
            kept = 0
        changed = {key: value for key, value in self.fields.items() if value != known.fields[key]}
        return changed | {"turnsKept": kept, "turns": self.turns[kept:]}

"""Forced wins by the plain rules alone, to check what the computer and its tables claim."""

from chessling import legal_actions, play
from chessling.rules import has_legal_action, winner


def wins_with(position, action, turns):
    """Whether the action takes everything within `turns` of both sides, whatever the replies."""
    if turns < 1 or (turns == 1 and not position.at(action.target)):
        return False
    after = play(position, action)
    if turns == 1 or not has_legal_action(after):
        return winner(after) is position.turn
    sequels = (play(after, reply) for reply in legal_actions(after))
    return all(any(wins_with(p, a, turns - 2) for a in legal_actions(p)) for p in sequels)

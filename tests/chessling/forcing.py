"""Forced wins by the plain rules alone, to check what the computer and its tables claim."""

from chessling import legal_actions, play
from chessling.rules.legality import legal_moves, winner


def can_win(position, turns):
    """Whether the side to play can take everything by force within `turns` of both sides."""
    if turns > 1:
        return any(wins_with(position, action, turns) for action in legal_actions(position))
    captures = (move for move in legal_moves(position) if position.at(move.target))
    return turns == 1 and any(winner(play(position, capture)) for capture in captures)


def wins_with(position, action, turns):
    after, has_reply = play(position, action), False
    for reply in legal_actions(after):
        if not can_win(play(after, reply), turns - 2):
            return False
        has_reply = True
    return has_reply or winner(after) is position.turn

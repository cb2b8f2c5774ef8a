from itertools import count

from chessling import computer, play
from chessling.rules.legality import winner


def never():
    return False


def at_once():
    return True


def after(polls):
    calls = count()
    return lambda: next(calls) >= polls


def decide(position, level=4, earlier=(), *, build=computer, **options):
    options = {"seed": 0, "claims": True, "effort": 1, "should_stop": never} | options
    return build.choose(position, earlier, level, **options)


def play_out(position, white, black, turns, seed=0):
    """The positions of a game between two levels, to its end or for at most `turns`."""
    positions = [position]
    while len(positions) <= turns and not winner(position):
        level = white if position.turn.value == "w" else black
        earlier = positions[-position.quiet_turns - 1 : -1]
        position = play(position, decide(position, level, earlier, seed=seed).action)
        positions.append(position)
    return positions

"""Swiss pairing by FIDE's Dutch system, which gacrux works out from all the earlier rounds."""

from chessling.tournament.event import Tournament
from chessling.tournament.trf import write_trf

_OPTIONS = {"top_color": "w", "experimental": [], "verbose": 0, "rank": False}


def pairs(tournament: Tournament) -> list[tuple[int, int]]:
    """White and Black on each board of the next round. Empty if the rules allow no pairing."""
    # Only the worker process that pairs a round should spend time and memory on these imports.
    from gacrux.gacruxexeptions import GacruxNoLegalPairing  # noqa: PLC0415
    from gacrux.pairingdutch import pairing_dutch  # noqa: PLC0415
    from gacrux.trf2json import trf2json  # noqa: PLC0415

    if len(tournament.playing) < 2:
        return []
    absent = (str(number) for number in tournament.numbers if not tournament.is_playing(number))
    reader = trf2json()
    reader.parse_file(f"{write_trf(tournament, {})}XXZ {' '.join(absent)}", 0)
    engine = pairing_dutch(reader.get_tournament(1), tournament.round + 1, _OPTIONS)
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return []
    boards = ((pair["w"], pair["b"]) for bracket in brackets for pair in bracket["pairs"])
    return [board for board in boards if all(board)]  # The bye is a game against number 0.

import random
from dataclasses import replace

import pytest

from chessling import Color, parse_fen
from chessling.game import courtesies
from chessling.game.courtesies import Courtesy, allowed
from chessling.game.game import Game
from chessling.game.players import Computer, Person
from chessling.game.terms import First, Terms
from chessling.refusal import Illegal
from chessling.rules.legality import legal_actions
from tests.chessling.game.test_game import ROOKS, SHUFFLE, after, begin

RULES = {
    Courtesy.DRAW: courtesies.offer_draw,
    Courtesy.ACCEPT_DRAW: courtesies.accept_draw,
    Courtesy.DECLINE_DRAW: courtesies.decline_draw,
    Courtesy.TAKEBACK: courtesies.ask_takeback,
    Courtesy.ACCEPT_TAKEBACK: courtesies.accept_takeback,
    Courtesy.DECLINE_TAKEBACK: courtesies.decline_takeback,
    Courtesy.TAKE_WIN: courtesies.take_win,
    Courtesy.HINT: courtesies.take_hint,
    Courtesy.RESIGN: Game.resign,
    Courtesy.ABORT: courtesies.abort,
}


def names(game, color):
    return {each.value for each in allowed(game, color)}


@pytest.mark.parametrize("opponent", [Person(2), Computer(1)])
@pytest.mark.parametrize("in_tournament", [False, True])
def test_a_courtesy_is_allowed_exactly_when_its_rule_grants_it(opponent, in_tournament):
    chance = random.Random(1)
    terms = Terms(parse_fen("kr3/5/5/5/K1R2[N] w"), first=First.ME, in_tournament=in_tournament)
    game = start = Game.begin(terms, Person(1), opponent, i_win_lot=True)
    for _ in range(150):
        color, granted = chance.choice(list(Color)), {}
        for courtesy, rule in RULES.items():
            try:
                granted[courtesy] = rule(game, color)
            except Illegal:
                continue
        assert allowed(game, color) - {Courtesy.CLAIM_DRAW} == granted.keys()
        if game.outcome:
            game = start
            continue
        action = chance.choice(list(legal_actions(game.position)))
        played = game.play(game.position.turn, action, at=0)
        played = replace(played, offers_to_resign=chance.random() < 0.2)
        game = chance.choice([played, *(each for each in granted.values() if not each.outcome)])


def test_a_player_has_nothing_to_take_back_before_their_own_first_turn():
    game = after(begin(ROOKS), "a1a2")
    assert names(game, Color.WHITE) == {"draw", "takeback", "resign", "abort"}
    assert names(game, Color.BLACK) == {"draw", "resign", "abort"}


def test_a_draw_may_be_claimed_by_one_who_may_not_offer_it():
    game = after(begin(), SHUFFLE)
    game = courtesies.decline_draw(courtesies.offer_draw(game, Color.WHITE), Color.BLACK)
    assert names(game, Color.WHITE) == {"takeback", "resign"}
    assert names(after(game, SHUFFLE), Color.WHITE) == {"draw", "claim-draw", "takeback", "resign"}

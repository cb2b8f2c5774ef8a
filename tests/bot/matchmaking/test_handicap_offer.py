"""The handicap that a challenge offers."""

import pytest

from bot.core.runtime.time import now
from chessling import Color
from chessling.game.rating import Rating
from chessling.game.terms import Format
from storage import ratings
from tests.support.club import controls, labels, private_text

PROPOSE = "Propose handicap"


async def rate(club, alice, bob, deviation=60):
    async with club.app.db.transaction() as tx:
        for member, value in (club.alice, alice), (club.bob, bob):
            standing = ratings.Standing(member.id, Rating(value, deviation), 40, now())
            await ratings.save(tx, club.guild.id, standing)


@pytest.mark.parametrize("challenger_taps", [True, False])
@pytest.mark.parametrize("challenger_is_stronger", [True, False])
async def test_either_player_proposes_the_handicap_and_the_other_accepts(
    club, challenger_taps, challenger_is_stronger
):
    await rate(club, 1860, 1500)
    pair = club.alice, club.bob
    challenger, opponent = pair if challenger_is_stronger else pair[::-1]
    proposer, other = (challenger, opponent) if challenger_taps else (opponent, challenger)
    await challenger.run("challenge", opponent=opponent, first="me", clock="10+5")
    assert f"{club.alice.mention} is rated 360 points higher" in club.board.content
    assert "give up: **queen**" in club.board.content
    with club.watching_pings() as pinged:
        await proposer.press(PROPOSE)
    old, new = club.channel.history()
    assert ("was replaced" in old.content, controls(old), pinged) == (True, [], [other.id])
    assert f"Handicap: {club.alice.mention} gives up queen" in new.content
    assert "10 minutes each" in new.content
    assert PROPOSE not in labels(new)
    assert private_text(await proposer.press("Accept"))
    await other.press("Accept")
    game = await club.game()
    assert game.color_of(challenger.id) is Color.WHITE
    assert str(game.position.hand(game.color_of(club.alice.id))) == "KRRBBNNPPPPPPPP"
    assert len(game.position.hand(game.color_of(club.bob.id))) == 16
    assert not game.is_rated


async def test_the_offer_is_only_for_the_two_players_and_may_be_ignored(club):
    await rate(club, 1860, 1500)
    await club.alice.run("challenge", opponent=club.bob)
    (offer,) = (c["custom_id"] for c in controls(club.board) if c["label"] == PROPOSE)
    assert "for someone else" in private_text(await club.carol.press(PROPOSE))
    await club.bob.press("Accept")
    assert "closed" in private_text(await club.alice.tap_old(offer))
    game = await club.game()
    assert (game.terms.format, game.is_rated) == (Format.STANDARD, True)


async def test_a_refused_proposal_leaves_the_challenge_standing(club):
    await rate(club, 1860, 1500)
    await club.alice.run("preferences", challenges=False)
    await club.alice.run("challenge", opponent=club.bob)
    assert club.alice.mention in private_text(await club.bob.press(PROPOSE))
    await club.bob.press("Accept")
    assert (await club.game()).is_rated


async def test_nothing_is_offered_for_uncertain_or_missing_ratings_or_an_open_challenge(club):
    await rate(club, 1860, 1500, deviation=200)
    for opponent in club.bob, club.carol:
        await club.alice.run("challenge", opponent=opponent)
        assert labels(club.board) == ["Accept", "Decline", "Rules", "Withdraw"]
    await club.alice.run("open")
    assert labels(club.board) == ["Accept", "Rules", "Withdraw"]


async def test_a_rematch_with_the_handicap_is_not_accepted_by_the_rematch_button(club):
    """That button shows no terms, so it must never begin a game on other terms than the last."""
    await rate(club, 1860, 1500)
    await club.start()
    await club.play("N@a1 N@h8")
    await club.resign(club.bob)
    result = club.board
    await club.alice.press("Rematch", result)
    await club.alice.press(PROPOSE)
    await club.bob.press("Rematch", result)
    assert len(await club.versions()) == 1

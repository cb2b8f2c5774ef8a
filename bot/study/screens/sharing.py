"""The card with the ways to share a game, and what is posted from it.

A post names the players only by mention, as the game's board does.
"""

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Screen, Upload, lines, small
from bot.locales import Words, describe
from bot.play.service.jobs import GameStep
from bot.study.screens.viewer import seats
from bot.study.service.sharing import Choices
from chessling.rules.pieces import Color
from rendering import Scene
from storage.records import StoredGame


def share_screen(
    words: Words, record: StoredGame, step: GameStep, position_link: str | None, choices: Choices
) -> Screen:
    here, link = (record.id, step.turn), choices.link
    position = position_screen(words, record, step, position_link)
    text = lines(
        position.text,
        link and words("share-link", link=link),
        small(words("web-share-game.about")) if choices.may_link else None,
    )
    linking = button(words, Control.UNSHARE if link else Control.SHARE_LINK, *here)
    own = [
        *([linking] if link or choices.may_link else []),
        *([button(words, Control.REPLAY, record.id)] if choices.has_gif else []),
        button(words, Control.STUDY, *here, label="other-position"),
    ]
    posting = [
        *([button(words, Control.POST_REPLAY, record.id)] if choices.has_gif else []),
        button(words, Control.POST_POSITION, *here),
    ]
    return Screen(text, position.uploads, [own, posting if choices.may_post else []])


def position_screen(words: Words, record: StoredGame, step: GameStep, link: str | None) -> Screen:
    game = record.game
    result = game.outcome.result if game.outcome and step.turn == game.turn_count else None
    kinds = game.terms.position.pieces_in_hand
    scene = Scene(step.position, last=step.played, kinds=kinds, result=result)
    text = lines(
        f"**{words('game-number', game=str(record.id))}** · {_players(words, record)}",
        words("viewer-turn", turn=step.turn, total=game.turn_count),
        link and words("share-position-link", link=link),
    )
    return Screen(text, [board_picture(words, scene)])


def replay_screen(words: Words, record: StoredGame, gif: bytes) -> Screen:
    game = record.game
    alt = words("replay-alt", count=game.turn_count, result=game.outcome and game.outcome.result)
    upload = Upload(
        f"chessling-{record.id}.gif", lambda: gif, lambda: words("refusal-cannot-attach"), alt
    )
    return Screen(words("replay", game=str(record.id), players=_players(words, record)), [upload])


def _players(words: Words, record: StoredGame) -> str:
    return seats({color: describe.player(words, record.game.player(color)) for color in Color})

"""Playing a lesson or a puzzle by taps on its private message."""

import re

from bot.learning.service.puzzle_book import puzzles
from chessling import Place, legal_actions
from chessling.learning.exercise import Attempt, read_line
from tests.support.club import choices, labels


class Sheet:
    """A private message, as its owner sees it after each tap."""

    def __init__(self, member, result):
        self.member, self._message = member, (result.followups or [result.response])[-1]
        assert self._message.ephemeral

    @property
    def text(self):
        return self._message.content

    @property
    def labels(self):
        return labels(self._message)

    @property
    def choices(self):
        return [*choices(self._message).values()]

    @property
    def picture(self):
        (picture,) = self._message.attachments
        return picture

    @property
    def puzzle(self):
        return puzzles()[int(re.search(r"\b\d{6}\b", self.text)[0])]

    async def press(self, label):
        return await self.member.press(label, self._message)

    async def pick(self, value):
        await self.member.pick(value, self._message)

    async def play(self, action):
        await self.pick(action.kind.value if isinstance(action, Place) else str(action.origin))
        await self.pick(str(action))

    async def solve(self, exercise, line=0):
        for action in read_line(exercise.lines[line])[::2]:
            await self.play(action)

    async def fail(self, exercise):
        await self.play(wrong_try(exercise))


def wrong_try(exercise):
    return next(a for a in legal_actions(Attempt(exercise).position) if a not in exercise.answers)

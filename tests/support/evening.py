"""A tournament in the simulated server, run as its organiser and players would."""

import discord

from bot.tournaments.posts import SECONDS_BETWEEN_EDITS
from chessling import Color
from storage.games import loading
from storage.tournaments import tournaments
from tests.support.club import Member, private_message

BREAK = 60.002
"""A minute, and a little more, since the simulated timer rings some microseconds late."""


def last_board(thread):
    return [message for message in thread.history() if message.attachments][-1]


class Evening:
    def __init__(self, club, table, players):
        self.club, self._first_table, self.players = club, table, players

    @classmethod
    async def announce(cls, club, players=4, **options):
        """The first four are alice, bob, carol and dave."""
        members = [club.alice, club.bob, club.carol, club.dave][:players]
        members += [club.join(f"player{number}") for number in range(5, players + 1)]
        options = {"name": "Cup", "clock": "5m", **options}
        created = await club.admin.run("tournament create", **options)
        assert not created.ephemeral, created.response.content
        evening = cls(club, created.response, members)
        for member in members:
            await evening.press(member, "join")
        return evening

    @classmethod
    async def start(cls, club, players=4, **options):
        evening = await cls.announce(club, players, **options)
        await evening.press(club.admin, "start")
        return evening

    async def press(self, member, control):
        record = await self.record()
        message = next(m for m in self.club.channel.history() if m.id == record.shown.message_id)
        custom_id = f"tournament-{control}:{record.id}"
        return member._kept(await member.actor.click(message, custom_id=custom_id))

    async def panel(self):
        return private_message(await self.press(self.club.admin, "manage"))

    async def manage(self, *steps):
        """Each step is a button's label, a game's value in the menu, or a member to pick."""
        admin, panel = self.club.admin, await self.panel()
        for step in steps:
            if isinstance(step, Member):
                menu = f"tournament-pick-player:{(await self.record()).id}"
                result = await admin.actor.select(panel, [step.actor], custom_id=menu)
            else:
                result = await (admin.pick if step[0].isdigit() else admin.press)(step, panel)
            panel = private_message(result)
        return panel

    async def record(self):
        (latest, *_) = await tournaments.latest(self.club.app.db, self.club.guild.id)
        return await tournaments.load(self.club.app.db, latest.id)

    async def table(self):
        await self.club.wait(SECONDS_BETWEEN_EDITS)
        (table,) = (m for m in self.club.channel.history() if m.content.startswith("### 🏆"))
        return table

    async def news(self):
        await self.club.wait(SECONDS_BETWEEN_EDITS)
        posted = (m for m in self.club.channel.history() if m.type is discord.MessageType.default)
        return [m.content for m in posted if not m.content.startswith("### 🏆")]

    async def results(self):
        """Of each player, in order of entry."""
        tournament = (await self.record()).tournament
        cards = (tournament.cards()[number] for number in tournament.numbers)
        return [" ".join(p.result.value if p.result else "?" for p in card) for card in cards]

    async def games(self):
        """White, Black and the thread of each ongoing game."""
        members, threads = (
            {x.id: x for x in xs} for xs in (self.players, self.club.channel.threads)
        )
        records = [await loading.game(self.club.app.db, n) for n in (await self.record()).channels]
        return [
            (*(members[r.game.people[color]] for color in Color), threads[r.venue.channel_id])
            for r in records
        ]

    async def finish(self, white, black, thread, turns="N@a1 N@b1"):
        """Whoever entered later resigns."""
        await self.club.play(turns, white, black, thread)
        await self.club.resign(max(white, black, key=self.players.index), thread)

    async def play_round(self):
        for game in await self.games():
            await self.finish(*game)
        await self.club.wait(BREAK)

    async def play_out(self):
        while not (await self.record()).tournament.is_over:
            assert await self.games(), "the tournament is stuck"
            await self.play_round()

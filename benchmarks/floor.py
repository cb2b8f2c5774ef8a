"""A bare discord.py bot that answers `/move` with a fixed picture: no turn can cost less."""

import io
import os

import discord
import yarl

from chessling.notation.setups import STANDARD_START
from rendering import Scene, board_png

PICTURE = board_png(Scene(STANDARD_START))
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def move(interaction: discord.Interaction, move: str) -> None:
    await interaction.response.send_message(move, file=discord.File(io.BytesIO(PICTURE), "b.png"))


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)

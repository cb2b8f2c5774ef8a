"""What the stand-in sends: the fields that discord.py reads, and no more."""

from typing import NamedTuple

import discord

BOT_ID = 10**17
_WHEN = "2026-01-01T00:00:00+00:00"
_ALL = str(discord.Permissions.all().value)


class Seat(NamedTuple):
    guild_id: int
    channel_id: int
    user_id: int


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


APPLICATION = {
    "id": str(BOT_ID),
    "name": "Chessling",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
}


def ready(session_id, shard, url):
    return {
        "user": user(BOT_ID),
        "guilds": [],
        "session_id": str(session_id),
        "resume_gateway_url": url,
        "shard": shard,
        "application": {"id": str(BOT_ID), "flags": 0},
    }


def guild(guild_id):
    return {"id": str(guild_id), "name": "Stand-in", "member_count": 1, "unavailable": False}


def command_data(name, options):
    """A `Seat` among the options stands for its user."""
    users = {str(v.user_id): user(v.user_id) for v in options.values() if isinstance(v, Seat)}
    given = [
        {"name": key, "type": 6, "value": str(value.user_id)}
        if isinstance(value, Seat)
        else {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value}
        for key, value in options.items()
    ]
    name, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "type": 1, "name": name, "options": given, "resolved": {"users": users}}


def interaction(interaction_id, seat, kind, data, source):
    channel = {"id": str(seat.channel_id), "type": 0, "name": "games", "position": 0}
    member = {"user": user(seat.user_id), "roles": [], "joined_at": _WHEN, "flags": 0}
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": f"{interaction_id:x<200}",  # As long as Discord's, for the memory figures.
        "version": 1,
        "data": data,
        "guild_id": str(seat.guild_id),
        "channel_id": channel["id"],
        "channel": channel,
        "member": member | {"permissions": "0"},
        "app_permissions": _ALL,
        "locale": "en-US",
        "attachment_size_limit": 10 * 2**20,
        **({"message": message(source)} if source else {}),
    }


def message(stored):
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "type": 0,
        "author": user(BOT_ID),
        "content": stored.content,
        "components": stored.components,
        "flags": 64 if stored.private else 0,
        "timestamp": _WHEN,
        "edited_timestamp": None,
        **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }


def callback(answered, kind):
    summary = {"id": answered.payload["id"], "type": answered.payload["type"]}
    if kind not in (4, 7):
        return {"interaction": summary}
    return {
        "interaction": summary | {"response_message_id": str(answered.original.id)},
        "resource": {"type": kind, "message": message(answered.original)},
    }

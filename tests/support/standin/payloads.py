"""What the stand-in sends: the fields that discord.py reads, and no more."""

from typing import NamedTuple

import discord

BOT_ID = 10**17
_WHEN = "2026-01-01T00:00:00+00:00"
_ALL = str(discord.Permissions.all().value)
_USUAL = str(discord.Permissions.text().value | discord.Permissions(view_channel=True).value)
DIRECT, GROUP = 1, 3
TEXT, VOICE, ANNOUNCEMENTS, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 2, 5, 11, 12, 15
THREADS = (10, PUBLIC_THREAD, PRIVATE_THREAD)
_MANAGING = str(discord.Permissions(manage_guild=True).value)
MANAGER_ROLE = {"id": "77", "name": "Manager", "permissions": _MANAGING, "colors": {}}


class Seat(NamedTuple):
    guild_id: int
    channel_id: int
    user_id: int
    manages_server: bool = False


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


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": _WHEN, "flags": 0}


def guild(guild_id, channels=()):
    """Threads are left out, as are those that Discord has not added the bot to."""
    return {
        "id": str(guild_id),
        "name": "Stand-in",
        "member_count": 1,
        "unavailable": False,
        "roles": [
            {"id": str(guild_id), "name": "@everyone", "permissions": _USUAL, "colors": {}},
            MANAGER_ROLE,
        ],
        "members": [member(BOT_ID)],
        "channels": [
            c for c in channels if c["guild_id"] == str(guild_id) and c["type"] not in THREADS
        ],
    }


def channel(guild_id, channel_id, kind=TEXT, **fields):
    data = {"id": str(channel_id), "guild_id": str(guild_id), "type": kind, "name": "games"}
    if kind in THREADS:
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN}
        data |= {"owner_id": str(BOT_ID), "message_count": 0, "member_count": 0}
        data["thread_metadata"] = metadata
    return data | {"position": 0, "bitrate": 64000, "user_limit": 0} | fields


class File(NamedTuple):
    url: str
    size: int


def command_data(name, options, focused=None):
    """A `Seat` among the options stands for its user."""
    given, resolved = [], {"users": {}, "attachments": {}}
    for key, value in options.items():
        kind = {bool: 5, int: 4, Seat: 6, File: 11}.get(type(value), 3)
        option = {"name": key, "type": kind, "value": value, "focused": key == focused}
        if isinstance(value, Seat):
            option["value"] = str(value.user_id)
            resolved["users"][option["value"]] = user(value.user_id)
        elif isinstance(value, File):
            option["value"] = "1"
            file = {"id": "1", "filename": "game.pgn", "proxy_url": value.url}
            resolved["attachments"]["1"] = file | value._asdict()
        given.append(option)
    name, *path = name.split()
    for depth, part in enumerate(reversed(path)):
        given = [{"name": part, "type": 2 if depth else 1, "options": given}]
    return {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}


def interaction(interaction_id, seat, kind, data, source, channel):
    rights = discord.Permissions(manage_guild=seat.manages_server)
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
        "member": member(seat.user_id) | {"permissions": str(rights.value)},
        "app_permissions": _ALL,
        "locale": "en-US",
        "attachment_size_limit": 10 * 2**20,
        **({"message": message(source)} if source else {}),
    }


def in_chat(payload, seat, installer_id, kind):
    """Turn an interaction into one that comes only because a user has added the app."""
    payload["authorizing_integration_owners"] = {"1": str(installer_id)}
    payload["context"] = 0 if seat.guild_id else 2
    rights = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
    payload["app_permissions"] = str(rights.value)
    if not seat.guild_id:
        del payload["guild_id"]
        payload["user"] = payload.pop("member")["user"]
        payload["channel"] = {"id": str(seat.channel_id), "type": kind, "owner_id": "1"}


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
    summary["response_message_ephemeral"] = answered.original.private
    return {
        "interaction": summary | {"response_message_id": str(answered.original.id)},
        "resource": {"type": kind, "message": message(answered.original)},
    }

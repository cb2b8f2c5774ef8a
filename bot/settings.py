"""Settings, from the environment or else from `.env`."""

import logging
import os
import re
from difflib import get_close_matches
from io import StringIO
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated, Self

import platformdirs
from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from chessling.notation.text import decode, visible

log = logging.getLogger(__name__)

# Notepad adds ".txt" unless told not to.
_ENV_FILES = (".env", ".env.txt")
LARGEST_ENV_FILE = 100_000
_MOST_SHARDS = 100_000
_PRIVATE_NETWORKS = (
    *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
    *("100.64.0.0/10", "::1/128", "fc00::/7", "fe80::/10"),  # The first of these is Tailscale's.
)
_PRIVATE_NAME = re.compile(r"[a-z][\w-]*|.+\.(localhost|local|lan|internal|home\.arpa)")


class UnreadableEnv(Exception):
    pass


def _is_private(host: str) -> bool:
    """True if the address or name can lead only to this machine or its own network."""
    try:
        return any(ip_address(host) in ip_network(network) for network in _PRIVATE_NETWORKS)
    except ValueError:
        return bool(_PRIVATE_NAME.fullmatch(host))


def _default_database_url() -> SecretStr:
    return SecretStr(
        f"sqlite:///{platformdirs.user_data_path('chessling', False) / 'chessling.db'}"
    )


class Settings(BaseSettings):
    """`.env.example` explains each setting."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(default_factory=_default_database_url)
    discord_api_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    discord_gateway_url: str | None = Field(default=None, pattern=r"^wss?://\S+$")
    privacy_url: str | None = Field(default=None, pattern=r"^https?://[^\s<>]+$", max_length=500)
    shard_count: int | None = Field(default=None, ge=1, le=_MOST_SHARDS)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    public_url: str | None = Field(default=None, max_length=300)
    web_port: int = Field(default=8080, ge=1, le=65535)
    web_host: str = "127.0.0.1"
    invitations: bool = True
    http_port: int | None = Field(default=None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    heartbeat_seconds: float = Field(default=15, ge=0.05, le=7 * 86400)
    computer_workers: int = Field(default=min(4, os.cpu_count() or 1), ge=1, le=61)

    @classmethod
    def load(cls) -> Self:
        paths = [path for path in map(Path, _ENV_FILES) if path.is_file()]
        if len(paths) > 1:
            log.warning("This folder has both .env and .env.txt. Only .env is read.")
        written = read_env(paths[0].read_bytes()) if paths else {}
        # systemd and Docker put the lines of their settings files into the environment.
        for name in {name.upper() for name in os.environ} - set(_NAMES):
            for meant in get_close_matches(name, _NAMES, n=1, cutoff=0.9):
                log.warning("The variable %s is not a setting. Did you mean %s?", name, meant)
        overridden = {name.lower() for name, value in os.environ.items() if value}
        wanted = cls.model_fields.keys() - overridden
        return cls(**{name: written[name] for name in wanted & written.keys()})  # type: ignore[arg-type]

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        bare = re.sub(r"(?i)^bot\s+", "", token.strip().strip("\"'“”„<>"))
        if not re.fullmatch(r"[!-~]*", bare):
            raise ValueError("a token has no spaces or accents, so copy it again")
        return bare or None

    @field_validator("public_url")
    @classmethod
    def _folder_address(cls, text: str | None) -> str | None:
        """The result is spelled as a browser spells it, and ends with a slash."""
        if text is None:
            return None
        if not re.fullmatch(r"(?i)https?://[^\s/?#@<>]+[\w/.-]*", text):
            raise ValueError("write a whole address, such as https://example.com/chessling")
        address = URL(text)
        if address.scheme == "http" and not _is_private(address.host or ""):
            raise ValueError(
                "plain http would let others read the players' keys, so it works only on a private "
                "network, as in http://192.168.1.20:8080. Use https: see docs/hosting.md"
            )
        return f"{str(address).rstrip('/')}/"

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shard_list(cls, text: object) -> object:
        if not isinstance(text, str):
            return text
        ids: set[int] = set()
        for part in text.split(","):
            span = re.fullmatch(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?", part)
            if not span or int(span[2] or span[1]) < int(span[1]):
                raise ValueError("write a list such as 0,1 or a range such as 0-3")
            ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return sorted(ids)

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT above the highest id")
        return self

    @model_validator(mode="after")
    def _ports_differ(self) -> Self:
        if self.public_url and self.web_port == self.http_port:
            raise ValueError("WEB_PORT and HTTP_PORT must differ, to keep /metrics private")
        return self

    def serves(self, guild_id: int) -> bool:
        """True if this process runs the shard of that server."""
        return not self.shard_ids or (guild_id >> 22) % (self.shard_count or 1) in self.shard_ids


_NAMES = [name.upper() for name in Settings.model_fields]
_MENTION = re.compile("|".join(_NAMES).replace("_", "[_ -]"), re.IGNORECASE)
_JOINED_SETTING = re.compile(rf"({'|'.join(_NAMES)})\s*+=")


def read_env(data: bytes) -> dict[str, str]:
    """Return the settings in a `.env` file. Every line is read, refused or warned about."""
    if len(data) > LARGEST_ENV_FILE:
        raise UnreadableEnv("it is over the limit of 100 kB")
    settings: dict[str, str] = {}
    lacking_value = None
    for key, written, original, is_broken in parse_stream(StringIO(visible(decode(data)), None)):
        if key is None and not is_broken:
            continue
        # The parser counts from the blank lines that come before a line.
        line = original.string.lstrip()
        number = original.line + original.string.removesuffix(line).count("\n")
        name, value = (key or "").upper(), (written or "").strip()
        if written is None or not name.isidentifier():
            mention = _MENTION.search(line)
            if meant := re.sub("[ -]", "_", mention[0]).upper() if mention else lacking_value:
                raise UnreadableEnv(
                    f"line {number} must have the form {meant}=value, or begin with #"
                )
            log.warning("Line %d of .env is skipped, since it is not NAME=value.", number)
        elif joined := _JOINED_SETTING.search(value):
            raise UnreadableEnv(f"{joined[1]} on line {number} needs a line of its own")
        elif name not in _NAMES:
            hint = "".join(f" Did you mean {n}?" for n in get_close_matches(name, _NAMES, n=1))
            log.warning("%s on line %d of .env is not a setting.%s", name, number, hint)
        elif value:
            _require_as_written(value, line, data, f"{name} on line {number}")
            if settings.get(name.lower(), value) != value:
                log.warning("%s is set more than once in .env. Line %d wins.", name, number)
            settings[name.lower()] = value
        lacking_value = name if name in _NAMES and not value else None
    return settings


def _require_as_written(value: str, line: str, data: bytes, where: str) -> None:
    """Refuse a value that may have been misread, since a wrong path would open a new database."""
    if value not in line or "\n" in value:
        raise UnreadableEnv(f"{where} has a backslash or a line break in quotes. Remove the quotes")
    # A code page can only be guessed, so a letter outside ASCII must be there in Unicode.
    accented = (letter for letter in set(value) if not letter.isascii())
    encodings = ("utf-8", "utf-16-le", "utf-16-be") if b"\0" in data else ("utf-8",)
    if not all(any(letter.encode(each) in data for each in encodings) for letter in accented):
        raise UnreadableEnv(
            f"{where} has a letter that is unclear. Type it again and save as UTF-8"
        )

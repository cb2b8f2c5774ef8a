"""Settings, from the environment or else from `.env`."""

import logging
import os
import re
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

import platformdirs
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from chessling.text import MAX_TYPED, NotText, decode, visible

log = logging.getLogger(__name__)

# Notepad adds ".txt" unless told not to.
_ENV_FILES = (".env", ".env.txt")
_COMMENT = re.compile(r"\s*+(#|;|//|rem\s)", re.IGNORECASE)
_SHELL_PREFIX = re.compile(r"^(export\s++|set\s++|\$env:)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"(\w++)\s*+[=:](.*)")
_LONE_VALUE = re.compile(r"(?!\w++\s*+(=|:\s))[^\s\[]++")
_QUOTED = re.compile(r"""\s*["'“„‘](.*?)["'”“’]\s*+;?\s*+(?:#.*)?""")
_LARGEST_ENV_FILE = 1_000_000
_MOST_SHARDS = 100_000


class UnreadableEnv(Exception):
    pass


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
        overridden = {name.lower() for name, value in os.environ.items() if value}
        wanted = cls.model_fields.keys() - overridden
        return cls(**{name: written[name] for name in wanted & written.keys()})  # type: ignore[arg-type]

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        bare = re.sub(r"(?i)^bot\s+", "", token.strip().strip("\"'<>"))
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
        return f"{str(URL(text)).rstrip('/')}/"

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


_NAMES = "|".join(Settings.model_fields).upper()
_SETTING_NAME = re.compile(_NAMES.replace("_", "[_ -]"), re.IGNORECASE)
_JOINED_SETTING = re.compile(rf"({_NAMES})\s*+=")


def read_env(data: bytes) -> dict[str, str]:
    """Read the file as editors and shells save it. A backslash in a value escapes nothing.

    A line that names a setting is either read or refused. It is never skipped.
    """
    if len(data) > _LARGEST_ENV_FILE:
        raise UnreadableEnv("it is over the limit of 1 MB")
    try:
        text = visible(decode(data))
    except NotText:
        raise UnreadableEnv("it is not plain text; save it as UTF-8") from None
    lines = [
        (number, line.strip())
        for number, line in enumerate(text.splitlines(), start=1)
        if line.strip() and not _COMMENT.match(line)
    ]
    settings: dict[str, str] = {}
    for (number, line), (_, next_line) in pairwise([*lines, (0, "")]):
        if not (setting := _read_line(line, number)):
            continue
        name, value = setting
        if not value and _LONE_VALUE.fullmatch(next_line):
            raise UnreadableEnv(f"line {number} needs the value of {name.upper()} after its =")
        if value and settings.setdefault(name, value) != value:
            log.warning("%s is set more than once in .env. Line %d wins.", name.upper(), number)
            settings[name] = value
    return settings


def _read_line(line: str, number: int) -> tuple[str, str] | None:
    """The name and value of a setting, or None if the line is not about one of ours."""
    if not (named := _SETTING_NAME.search(line)):
        return None
    name = re.sub("[ -]", "_", named[0]).upper()
    if len(line) > MAX_TYPED:
        raise UnreadableEnv(f"{name} is over the limit of {MAX_TYPED:,} characters")
    line = _SHELL_PREFIX.sub("", line)
    whole_line_quoted = _QUOTED.fullmatch(line)
    assignment = _ASSIGNMENT.fullmatch(whole_line_quoted[1].strip() if whole_line_quoted else line)
    if not assignment:
        raise UnreadableEnv(f"line {number} must have the form {name}=value")
    name, value = assignment[1].lower(), _unquoted(assignment[2])
    if joined := _JOINED_SETTING.search(value):
        raise UnreadableEnv(f"{joined[1]} on line {number} needs a line of its own")
    return (name, value) if name in Settings.model_fields else None


def _unquoted(text: str) -> str:
    """The text without the quotes around it, and without a comment after it."""
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] if quoted else re.sub(r"\s#.*", "", text)).strip()

"""Settings, from the environment or else from `.env`."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

import platformdirs
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from chessling.text import MAX_TYPED, NotText, decode, visible

# Notepad adds ".txt" unless told not to.
_ENV_FILES = (".env", ".env.txt")
_ASSIGNMENT = re.compile(r"\s*+(?:export\s++|set\s++|\$env:)?(\w++)\s*+[=:](.*)", re.IGNORECASE)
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
    """`.env.example` explains each."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(default_factory=_default_database_url)
    discord_api_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    discord_gateway_url: str | None = Field(default=None, pattern=r"^wss?://\S+$")
    privacy_url: str | None = Field(default=None, pattern=r"^https?://[^\s<>]+$", max_length=500)
    shard_count: int | None = Field(default=None, ge=1, le=_MOST_SHARDS)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    http_port: int | None = Field(default=None, ge=1, le=65535)
    http_host: str = "127.0.0.1"
    heartbeat_seconds: float = Field(default=15, ge=0.05, le=7 * 86400)
    computer_workers: int = Field(default=min(4, os.cpu_count() or 1), ge=1, le=61)

    @classmethod
    def load(cls) -> Self:
        path = next((path for path in map(Path, _ENV_FILES) if path.is_file()), None)
        written = read_env(path.read_bytes()) if path else {}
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
            raise ValueError("a token has no spaces or accents; copy it again")
        return bare or None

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


def read_env(data: bytes) -> dict[str, str]:
    """As Windows or a hurried person saves it. Values are literal: a backslash is a backslash."""
    if len(data) > _LARGEST_ENV_FILE:
        raise UnreadableEnv("it is over the limit of 1 MB")
    try:
        lines = visible(decode(data)).splitlines()
    except NotText:
        raise UnreadableEnv("it is not plain text; save it as UTF-8") from None
    settings = {}
    for line in lines:
        assignment = _ASSIGNMENT.fullmatch(line)
        if not assignment or (name := assignment[1].lower()) not in Settings.model_fields:
            continue
        if len(line) > MAX_TYPED:
            raise UnreadableEnv(f"{name.upper()} is over the limit of {MAX_TYPED:,} characters")
        quoted = _QUOTED.fullmatch(assignment[2])
        value = quoted[1] if quoted else re.sub(r"\s#.*", "", assignment[2])
        if value.strip():
            settings[name] = value.strip()
    return settings

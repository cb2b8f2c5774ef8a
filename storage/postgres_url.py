"""Reading a PostgreSQL URL as libpq does, because hosting services write their URLs for libpq."""

import logging
import re
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from storage.driver import Fault, StorageError

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 10
_ENCRYPTED = ("require", "verify-ca", "verify-full")
_SSL_AS_MODE = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg would send these to the server as settings, and the server would refuse them.
_FOR_OTHER_CLIENTS = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "fallback_application_name", "load_balance_hosts"),
    *("sslcompression", "sslsni", "pgbouncer"),
)
HOW_TO_ESCAPE = "In a name or password, write @ as %40, / as %2F, ? as %3F and % as %25"


class Address(NamedTuple):
    """The arguments for asyncpg."""

    dsn: str
    timeout: float
    ssl: ssl.SSLContext | None


def read_url(url: str) -> Address:
    """Raises `StorageError` with the change to make. No message quotes the password."""
    scheme, _, rest = url.partition("://")
    # The options begin at the first "?name=". Any other "?" may be part of the password.
    start, *query = re.split(r"\?(?=\w+=)", rest, maxsplit=1)
    credentials, location = _split_credentials(start)
    options = _read_options("".join(query))
    seconds = options.pop("connect_timeout", "0")
    if not re.fullmatch(r"-?[0-9]{1,9}", seconds):
        raise _wrong("connect_timeout must be a whole number of seconds")
    _settle_sslmode(options)
    location = _apply_hostaddr(location, options)
    context = _tls_context(options)
    dsn = f"{scheme}://{credentials}{location}{'?' if options else ''}{urlencode(options)}"
    return Address(dsn, int(seconds) if int(seconds) > 0 else _CONNECT_SECONDS, context)


def _wrong(advice: str) -> StorageError:
    return StorageError(Fault.BAD_URL, advice)


def _split_credentials(start: str) -> tuple[str, str]:
    """People paste a password as it is, so everything before the last "@" is escaped for them."""
    credentials, at, location = start.rpartition("@")
    if re.match(r"[^:]*/", credentials):
        return "", start  # The "@" is in the name of the database.
    if re.search(r"@.*/|^[^:]*:[0-9]+/", credentials):
        raise _wrong(f"it is not clear where the password ends. {HOW_TO_ESCAPE}")
    return quote(credentials, safe=":%") + at, location


def _read_options(query: str) -> dict[str, str]:
    try:
        pairs = parse_qsl(query.rstrip("&"), strict_parsing=bool(query))
    except ValueError:
        raise _wrong(f"write its options as ?name=value&name=value. {HOW_TO_ESCAPE}") from None
    return {name: value for name, value in pairs if name not in _FOR_OTHER_CLIENTS}


def _settle_sslmode(options: dict[str, str]) -> None:
    """Turn the other ways of asking for TLS into `sslmode`, which the driver knows."""
    for name in ("ssl", "requiressl"):
        if value := options.pop(name, "").lower():
            options.setdefault("sslmode", _SSL_AS_MODE.get(value, value))
    for name in ("channel_binding", "gssencmode"):
        if options.pop(name, None) == "require":
            log.warning(
                "The PostgreSQL driver cannot do %s, so TLS is required in its place. "
                "Add sslmode=verify-full and sslrootcert to have the server's identity checked.",
                name,
            )
            if options.get("sslmode") not in _ENCRYPTED:
                options["sslmode"] = "require"


def _apply_hostaddr(location: str, options: dict[str, str]) -> str:
    """The driver takes one name for the server, so `hostaddr` replaces the host."""
    if not (address := options.pop("hostaddr", None)):
        return location
    if options.get("sslmode") == "verify-full" or options.get("sslrootcert") == "system":
        raise _wrong("remove hostaddr, since the certificate is checked against the host's name")
    if "," in address + location:
        raise _wrong("remove hostaddr, and write the addresses in place of the hosts' names")
    options.pop("host", None)
    host, slash, database = location.partition("/")
    port = "".join(re.findall(r":[0-9]+$", host))
    return f"{f'[{address}]' if ':' in address else address}{port}{slash}{database}"


def _tls_context(options: dict[str, str]) -> ssl.SSLContext | None:
    """Only `sslrootcert=system` needs a context from here. The driver makes all others."""
    if trusts_system := options.get("sslrootcert") == "system":
        del options["sslrootcert"]
    for name in _FILES:
        if name in options and not Path(options[name]).is_file():
            raise _wrong(f"{name} names {Path(options[name]).absolute()}, which is not a file")
    if not trusts_system:
        return None
    context = ssl.create_default_context()
    if "sslcert" in options:
        keys = options.get("sslkey"), options.get("sslpassword")
        context.load_cert_chain(options["sslcert"], *keys)
    return context

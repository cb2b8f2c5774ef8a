"""URLs as libpq reads them, which is how hosts hand them out."""

import logging
import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 10
_ENCRYPTED = ("require", "verify-ca", "verify-full")
# asyncpg would send these to the server as settings, and the server would refuse them.
_FOR_OTHER_CLIENTS = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "fallback_application_name", "load_balance_hosts"),
    *("sslcompression", "sslsni", "pgbouncer"),
)


class Address(NamedTuple):
    """The arguments for asyncpg."""

    dsn: str
    timeout: float
    ssl: ssl.SSLContext | None


def read_url(url: str) -> Address:
    """Raises `ValueError` if it is malformed."""
    base, _, query = url.partition("?")
    pairs = parse_qsl(query, strict_parsing=bool(query))
    options = {name: value for name, value in pairs if name not in _FOR_OTHER_CLIENTS}
    seconds = int(options.pop("connect_timeout", 0))
    for name in ("channel_binding", "gssencmode"):
        if options.pop(name, None) == "require":
            log.warning(
                "The PostgreSQL driver cannot do %s, so TLS is required in its place. "
                "Add sslmode=verify-full and sslrootcert to have the server's identity checked.",
                name,
            )
            if options.get("sslmode") not in _ENCRYPTED:
                options["sslmode"] = "require"
    context = None
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        context = ssl.create_default_context()
        if "sslcert" in options:
            keys = options.get("sslkey"), options.get("sslpassword")
            context.load_cert_chain(options["sslcert"], *keys)
    dsn = f"{base}?{urlencode(options)}" if options else base
    return Address(dsn, seconds if seconds > 0 else _CONNECT_SECONDS, context)

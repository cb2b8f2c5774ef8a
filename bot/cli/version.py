"""The version number, which `setup.py` works out at installation."""

import platform
from importlib import metadata


def version() -> str:
    return metadata.version("chessling")


def version_with_python() -> str:
    return f"Chessling {version()} on Python {platform.python_version()}"

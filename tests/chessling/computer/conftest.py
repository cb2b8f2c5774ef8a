import importlib
import shutil
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

import chessling
from chessling import computer


@pytest.fixture(scope="session")
def interpreted(tmp_path_factory):
    """A second copy of the package, imported from its source with no compiled module in sight."""
    root = tmp_path_factory.mktemp("interpreted")
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(computer.__file__).parent, root / "computer", ignore=ignored)
    with (
        patch.dict(sys.modules, {"cython": None, "Cython": None}),
        patch.object(chessling, "__path__", [str(root), *chessling.__path__]),
        patch.object(chessling, "computer"),
    ):
        for name in [name for name in sys.modules if name.startswith("chessling.computer")]:
            del sys.modules[name]
        return importlib.import_module("chessling.computer")


@pytest.fixture(scope="session")
def compiled():
    if not computer.COMPILED:
        pytest.skip("the computer is not compiled")
    return computer


@pytest.fixture(params=["compiled", "interpreted"])
def build(request):
    return request.getfixturevalue(request.param)

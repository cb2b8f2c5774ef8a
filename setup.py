"""Work out the version number, and compile the computer's inner loops.

Without a C compiler the same source runs interpreted.
Set CHESSLING_BOUNDS_CHECKS=1 to build with every index checked (GCC or Clang).
"""

import os
import subprocess
from email import message_from_bytes
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

MODULES = ("board", "evaluation", "ordering", "retrograde", "search", "transpositions")
CHECKED = os.environ.get("CHESSLING_BOUNDS_CHECKS") == "1"


def version() -> str:
    """The date and id of the commit, such as 2026.3.14+g1a2b3c4. It needs no tag or history."""
    if (sdist := Path("PKG-INFO")).exists():
        return message_from_bytes(sdist.read_bytes())["Version"]
    # `git archive` fills in the placeholder in this file. In a clone, git is asked.
    commit = Path(".commit").read_text(encoding="ascii")
    if commit.startswith("$"):
        ask_git = ["git", "--git-dir=.git", "log", "-1", "--no-show-signature", "--format=%cs %H"]
        try:
            commit = subprocess.check_output(ask_git, text=True)
        except (OSError, subprocess.CalledProcessError):
            return "0+unknown"
    date, commit_id = commit.split()
    return f"{'.'.join(str(int(part)) for part in date.split('-'))}+g{commit_id[:7]}"


def compiler_flags() -> list[str]:
    if CHECKED:
        # Cython checks only buffers; the C compiler has to check the fixed arrays.
        return ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
    return [] if os.name == "nt" else ["-O3", "-g0"]


extensions = cythonize(
    [
        Extension(
            f"chessling.computer.{name}",
            [f"chessling/computer/{name}.py"],
            extra_compile_args=compiler_flags(),
        )
        for name in MODULES
    ],
    build_dir="build/checked" if CHECKED else "build/fast",
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,  # Annotations are for mypy; C types are in the .pxd files.
        "infer_types": True,
        "auto_pickle": False,
        "boundscheck": CHECKED,
        "initializedcheck": CHECKED,
        "wraparound": False,
    },
)
for extension in extensions:
    extension.optional = True  # Set here because cythonize drops it.

setup(version=version(), ext_modules=extensions, options={"build_ext": {"force": True}})

"""Compile the computer's inner loops. Without a C compiler the same source runs interpreted.

Set CHESSLING_BOUNDS_CHECKS=1 to build with every index checked (GCC or Clang).
"""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

MODULES = ("board", "evaluation", "ordering", "retrograde", "search", "transpositions")
CHECKED = os.environ.get("CHESSLING_BOUNDS_CHECKS") == "1"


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

setup(ext_modules=extensions, options={"build_ext": {"force": True}})

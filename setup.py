"""Compiles the search with Cython. If that fails, the same source is installed as it is."""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SEARCH = Path("solver/crew_solver/engines/search")

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the C types are in .pxd files.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}


class AllOrNothing(build_ext):
    """The compiled modules call each other in C, so none may be installed without the rest."""

    def run(self) -> None:
        for module in self.extensions:
            module.sources = translated_to_c(module)
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"the search will run uncompiled: {error}")
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []


def integer_constants() -> dict[str, int]:
    """As literals they can size C arrays, and C divides by them far faster."""
    names = runpy.run_path(str(SEARCH / "bits.py")) | runpy.run_path(str(SEARCH / "blind/terms.py"))
    return {name: value for name, value in names.items() if name.isupper() and type(value) is int}


def search_modules() -> list[Extension]:
    if os.environ.get("CREW_NO_COMPILE"):
        return []
    return [
        Extension(
            ".".join(types.with_suffix("").parts[1:]),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=[] if os.name == "nt" else ["-g0"],  # That compiles much sooner.
        )
        for types in sorted(SEARCH.rglob("*.pxd"))
    ]


def translated_to_c(module: Extension) -> list[str]:
    """This is slow, so it waits for the build: pip runs this file twice before, for metadata."""
    (translated,) = cythonize(
        [module],
        build_dir="build",
        include_path=["solver"],
        compiler_directives=DIRECTIVES,
        compile_time_env=integer_constants(),
        force=True,  # Cython would not notice a change to those constants.
    )
    return list(translated.sources)


setup(
    ext_modules=search_modules(),
    cmdclass={"build_ext": AllOrNothing},
    options={"build_ext": {"parallel": os.cpu_count()}},
)

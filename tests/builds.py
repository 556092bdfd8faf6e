"""The search in both of its builds: compiled from the working tree, and as plain Python."""

import importlib
import subprocess
import sys
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "crew_solver.engines.search"
FOLDER = ROOT / "solver" / "crew_solver" / "engines" / "search"


def compile_if_stale():
    """So that a test never runs a search that is older than its source."""
    types = list(FOLDER.rglob("*.pxd"))
    sources = [
        FOLDER / "bits.py",
        FOLDER / "blind" / "terms.py",
        *types,
        *(path.with_suffix(".py") for path in types),
    ]
    last_change = max(path.stat().st_mtime for path in sources)
    built = list(FOLDER.rglob(f"*{EXTENSION_SUFFIXES[0]}"))
    if len(built) != len(types) or any(path.stat().st_mtime < last_change for path in built):
        for path in built:
            path.unlink()
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(command, cwd=ROOT, check=True)


def as_installed():
    def module(name):
        return importlib.import_module(f"{PACKAGE}.{name}")

    return SimpleNamespace(
        is_compiled=module("restarts").COMPILED,
        Search=module("restarts").Search,
        DepthFirstSearch=module("depth_first").DepthFirstSearch,
        LazySearch=module("lazy.search").LazySearch,
        solution_of=module("restarts").solution_of,
        Table=module("table").Table,
        Perft=module("perft").Perft,
        load=module("loading").load,
        SignalBoard=module("loading").SignalBoard,
        Playouts=module("blind.playouts").Playouts,
        state_of=module("blind.loading").state_of,
        weights=module("blind.weights").learnt_weights(),
    )


@cache
def uncompiled():
    """A second copy of the package, imported from its .py files alone."""
    engines = importlib.import_module(PACKAGE.rpartition(".")[0])
    folders = [str(FOLDER), str(FOLDER / "lazy"), str(FOLDER / "blind")]
    only_source = {folder: FileFinder(folder, (SourceFileLoader, [".py"])) for folder in folders}
    with (
        patch.dict(sys.modules),
        patch.dict(sys.path_importer_cache, only_source),
        patch.object(engines, "search"),
    ):
        for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
            del sys.modules[name]
        build = as_installed()
    assert not build.is_compiled
    return build

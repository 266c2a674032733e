"""The programs that the tests and the local cluster run. One that the machine lacks comes from conda-forge.

python -m deploy.local.tools    # fetches them all now, and prints a PATH that has them
"""

import os
import shutil
from functools import cache
from pathlib import Path

from filelock import FileLock

from deploy import conda_forge
from deploy.local.processes import cache_dir

_JAVA, _NODE, _PROMETHEUS = ("openjdk=17", "maven=3.9"), ("nodejs=22",), ("prometheus",)
PACKAGES = {
    "java": _JAVA,
    "mvn": _JAVA,
    "initdb": ("postgresql=17",),
    "prometheus": _PROMETHEUS,
    "promtool": _PROMETHEUS,
    "node": _NODE,
    "npm": _NODE,
    "docker-compose": ("docker-compose=5",),
    "kustomize": ("kustomize=5",),
    "grpcurl": ("grpcurl=1.9",),
    "openssl": ("openssl=3",),
    "curl": ("curl=8",),
}


@cache
def tool(name: str) -> str:
    """The program's path. The machine's own comes first: only the same PostgreSQL opens its old folders."""
    return shutil.which(name, path=_search_path()) or str(_fetch(PACKAGES[name]) / "bin" / name)


def path_with(*names: str) -> str:
    """PATH, for a script that calls these programs by name."""
    return os.pathsep.join([os.environ["PATH"], *(str(Path(tool(name)).parent) for name in names)])


def _search_path() -> str:
    """Debian keeps each PostgreSQL's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name))
    return os.pathsep.join([*map(str, reversed(debian)), os.environ["PATH"]])


def _fetch(packages: tuple[str, ...]) -> Path:
    # Root's PostgreSQL runs as nobody, who may not enter root's home.
    tools = Path("/var/cache/argraft") if os.geteuid() == 0 else cache_dir() / "tools"
    folder = tools / "+".join(packages).replace("=", "-")
    tools.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (done := folder / "installed").exists():
            conda_forge.install(folder, packages)
            done.touch()
    return folder


if __name__ == "__main__":
    print(path_with(*PACKAGES))

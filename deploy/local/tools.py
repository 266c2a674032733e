"""The programs that the tests and the local cluster run. One that the machine lacks is put in a cache.

python -m deploy.local.tools    # fetches them all now, and prints a PATH that has them
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from filelock import FileLock

from deploy import conda_forge
from deploy.local.processes import StartError, cache_dir, run_step

_JAVA, _NODE = ("openjdk=17", "maven=3.9"), ("nodejs=22",)
PACKAGES = {
    "java": _JAVA,
    "mvn": _JAVA,
    "initdb": ("postgresql=17",),
    "node": _NODE,
    "npm": _NODE,
    "docker-compose": ("docker-compose=5",),
    "kustomize": ("kustomize=5",),
    "grpcurl": ("grpcurl=1.9",),
    "openssl": ("openssl=3",),
    "curl": ("curl=8",),
}
# conda-forge's Prometheus comes without promtool.
DEBIAN_PACKAGES = {"prometheus": "prometheus", "promtool": "prometheus"}


@cache
def tool(name: str) -> str:
    """The program's path. The machine's own comes first: only the same PostgreSQL opens its old folders."""
    if found := shutil.which(name, path=_search_path()):
        return found
    if package := DEBIAN_PACKAGES.get(name):
        return str(_cached(package, partial(_unpack, package=package)) / "usr/bin" / name)
    label = "+".join(PACKAGES[name]).replace("=", "-")
    return str(_cached(label, partial(conda_forge.install, packages=PACKAGES[name])) / "bin" / name)


def path_with(*names: str) -> str:
    """PATH, for a script that calls these programs by name."""
    return os.pathsep.join([os.environ["PATH"], *(str(Path(tool(name)).parent) for name in names)])


def _search_path() -> str:
    """Debian keeps each PostgreSQL's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name))
    return os.pathsep.join([*map(str, reversed(debian)), os.environ["PATH"]])


def _cached(label: str, install: Callable[[Path], None]) -> Path:
    # Root's PostgreSQL runs as nobody, who may not enter root's home.
    tools = Path("/var/cache/argraft") if os.geteuid() == 0 else cache_dir() / "tools"
    folder = tools / label
    tools.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (done := folder / "installed").exists():
            install(folder)
            done.touch()
    return folder


def _unpack(folder: Path, package: str) -> None:
    """With package lists of its own, apt needs no root."""
    if not shutil.which("apt-get"):
        raise StartError(f"install {package} with your system's package manager, and put it on PATH")
    with tempfile.TemporaryDirectory() as scratch:
        apt = f"apt-get -qq -o Dir::State::Lists={scratch} -o Dir::Cache={scratch}"
        steps = f'cd {scratch}; mkdir partial; {apt} update; {apt} download {package}; dpkg-deb -x *.deb "$0"'
        run_step(["sh", "-ec", steps, folder], f"unpacking Debian's {package}")


if __name__ == "__main__":
    print(path_with(*PACKAGES, *DEBIAN_PACKAGES))

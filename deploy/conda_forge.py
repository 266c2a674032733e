"""Installs conda-forge's packages in a folder, without root or conda. It needs only py-rattler.

python -m deploy.conda_forge FOLDER PACKAGE...
"""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

import rattler


def install(folder: Path, packages: Sequence[str]) -> None:
    """Safe to repeat. The folder can't be moved afterwards."""

    async def solve_and_install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=machine)
        await rattler.install(records, folder.resolve(), execute_link_scripts=False, show_progress=False)

    print(f"Installing {', '.join(packages)} from conda-forge in {folder}", file=sys.stderr)
    asyncio.run(solve_and_install())


if __name__ == "__main__":
    install(Path(sys.argv[1]), sys.argv[2:])

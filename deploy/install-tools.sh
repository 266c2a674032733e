#!/usr/bin/env bash
# Installs from Debian what needs root: Python's venv module and any program that is named. Safe to repeat.
set -euo pipefail

packages=()
"${PYTHON:-python3}" -c 'import ensurepip, venv' 2>/dev/null || packages+=(python3-venv)
for program in "$@"; do
    command -v "$program" >/dev/null || packages+=("$program")
done
[ ${#packages[@]} -gt 0 ] || exit 0

refuse() {
    echo "Install ${packages[*]} with your system's package manager, and run this again." >&2
    exit 1
}
command -v apt-get >/dev/null || refuse
sudo=
if [ "$(id -u)" != 0 ]; then
    read -r -p "May I run \`sudo apt-get install ${packages[*]}\`? [y/N] " answer || refuse
    [[ "$answer" == [yY]* ]] || refuse
    sudo=sudo
fi
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"

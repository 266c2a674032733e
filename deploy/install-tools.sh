#!/usr/bin/env bash
# Installs what `make cluster`, `make chaos` and the tests run, on Debian. Safe to repeat.
set -euo pipefail

tools="${XDG_CACHE_HOME:-$HOME/.cache}/argraft/tools"
sudo=$([ "$(id -u)" = 0 ] || echo sudo)
has() { PATH="$PATH:/usr/sbin:$tools/bin" command -v "$1" >/dev/null; }

packages=()
has java || packages+=(default-jre-headless)
has mvn || packages+=(maven)
for program in openssl chromium curl git make npm; do
    has "$program" || packages+=("$program")
done
has node || packages+=(nodejs)
has ip || packages+=(iproute2)
has unshare || packages+=(util-linux)
python3 -c 'import ensurepip, venv' 2>/dev/null || packages+=(python3-venv)
compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || has initdb || packages+=(postgresql)
if [ ${#packages[@]} -gt 0 ] || ! has promtool; then
    $sudo apt-get update -qq
fi
if [ ${#packages[@]} -gt 0 ]; then
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

mkdir -p "$tools/bin"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Unpacked, not installed: the package would start a Prometheus that listens on every interface.
if ! has promtool; then
    chmod 777 "$scratch"
    (cd "$scratch" && apt-get download -qq prometheus && dpkg-deb --extract prometheus_*.deb unpacked)
    cp "$scratch"/unpacked/usr/bin/{prometheus,promtool} "$tools/bin/"
fi

# Debian 12 has neither Compose 2 nor kustomize. Only the tests of the deployment files need them.
if ! has docker-compose || ! has kustomize; then
    if has micromamba; then
        micromamba create --yes --quiet --prefix "$tools/conda" --channel conda-forge docker-compose kustomize
        ln -sf "$tools"/conda/bin/{docker-compose,kustomize} "$tools/bin/"
    else
        echo "To check the deployment files, put docker-compose and kustomize on PATH, or micromamba." >&2
    fi
fi

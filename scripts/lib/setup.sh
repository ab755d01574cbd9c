# Shared by the scripts: moves to the project's root, and installs what a job needs.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev)
# shellcheck disable=SC2034 # Used by the scripts that source this file.
WINDOW_PACKAGES=(libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

fail() {
    echo "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Makes sure that these Debian packages are installed. Where it cannot, it says which and returns 1.
need_packages() {
    local package missing=() as_root=() answer
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ! has apt-get; then
        echo "This needs your system's versions of these Debian packages: ${missing[*]}" >&2
        return 1
    fi
    if ((EUID != 0)); then
        answer=n
        if has sudo && [[ -n ${CI:-} ]]; then
            answer=y
        elif has sudo && [[ -t 0 ]]; then
            read -r -p "Install ${missing[*]} with sudo? [y/N] " answer
        fi
        if [[ $answer != [yY]* ]]; then
            echo "Missing packages. To install them: sudo apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not be refreshed; trying with the old ones." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes sure that the engine can be built. macOS and Windows need nothing but Rust.
need_build_tools() {
    has cargo || fail "Rust 1.93 or later is needed: see https://rustup.rs"
    [[ $(uname) == Linux ]] || return 0
    if has cc && pkg-config --exists alsa 2>/dev/null; then
        return 0
    fi
    need_packages "${BUILD_PACKAGES[@]}"
}

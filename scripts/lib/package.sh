# Shared by the scripts that build for another system, or that make a package.
# shellcheck shell=bash

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/blastbox
CRATES=${CARGO_HOME:-$HOME/.cargo}/registry/src
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
# shellcheck disable=SC2034 # Used by the scripts that source this file.
VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

has_rust_target() {
    [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]
}

# Makes `cargo` build for a target: with rustup's standard library if it can be had, and else with conda-forge's Rust.
need_rust_target() {
    local spare=$CACHE/rust-1.93
    has_rust_target "$1" && return
    if [[ ! -x $spare/bin/cargo ]]; then
        local limit=()
        has timeout && limit=(timeout 120)
        has rustup && ${limit[@]+"${limit[@]}"} rustup target add "$1" && return
        has micromamba || fail "Rust's $1 target is missing. Run 'rustup target add $1', or install micromamba."
        micromamba create -q -y -p "$spare" -c conda-forge rust=1.93.1
    fi
    [[ -d $spare/lib/rustlib/$1 ]] || micromamba install -q -y -p "$spare" -c conda-forge "rust-std-$1=1.93.1"
    # Two compilers in one folder would keep replacing each other's work.
    TARGET_DIR=$TARGET_DIR/cross
    export PATH=$spare/bin:$PATH CARGO_TARGET_DIR=$TARGET_DIR
    has_rust_target "$1" || fail "$spare has no $1 target. Delete that folder and try again."
}

# Writes our licences, and those of the crates that `cargo tree` lists for the other arguments, into a folder.
write_licences() {
    local folder=$1 name version terms file
    shift
    mkdir -p "$folder"
    cp LICENSE "$folder/Blastbox.txt"
    cp data/fonts/*.txt "$folder"
    cargo tree --locked "$@" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
        sed -e '/ (\//d' -e 's/ (\*)$//' -e '/^$/d' | sort -u |
        while read -r name version terms; do
            printf '\n==== %s %s: %s\n\n' "$name" "$version" "$terms"
            for file in "$CRATES"/*/"$name-${version#v}"/{LICEN[CS]E,[Ll]icense,COPYING,NOTICE}*; do
                [[ ! -f $file ]] || cat "$file"
            done
        done >"$folder/crates.txt"
}

# Ogg is a quarter of the size, and the engine goes by a file's contents. The rate is that of executor/web/src/media.rs.
to_ogg() {
    oggenc --quiet --quality 4 --resample 32000 --serial 1 --output "$2" "$1"
}

# Reports a size, and fails if it is above a number of megabytes.
check_size() {
    local what=$1 bytes=$2 megabytes=$3
    echo "$what: $bytes bytes"
    ((bytes <= megabytes * 1000000)) || fail "That is over the limit of $megabytes MB."
}

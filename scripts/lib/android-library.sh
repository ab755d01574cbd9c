# Builds the Android library, and checks what it asks of the system.
# shellcheck shell=bash

# shellcheck source=scripts/lib/blanks.sh
source scripts/lib/blanks.sh

MIN_SDK=26
SYMBOLS=executor/android/symbols
PAGE_SIZE=16384

allowed_symbols() {
    grep -hv '^#' "$@" | tr -s ' ' '\n'
}

# The NDK's compiler for a target, from the places that cargo-ndk and Android Studio use.
find_ndk_linker() {
    local target=$1 ndk linker
    for ndk in "${ANDROID_NDK_HOME:-}" "${ANDROID_NDK_ROOT:-}" "${ANDROID_HOME:-$HOME/Android/Sdk}"/ndk/*; do
        for linker in "$ndk"/toolchains/llvm/prebuilt/*/bin/"$target$MIN_SDK-clang"; do
            [[ ! -x $linker ]] || { echo "$linker" && return; }
        done
    done
    fail "No NDK was found. Name its folder in ANDROID_NDK_HOME, or leave out --ndk."
}

# Libraries with the names and the exports of Android's, and no code. They are linked against and never shipped.
make_stand_ins() {
    local folder=$1 linker=$2 target=$3 list name
    mkdir -p "$folder"
    for list in "$SYMBOLS"/*.txt; do
        name=$(basename "$list" .txt)
        {
            echo '#![no_std] core::arch::global_asm!("'
            allowed_symbols "$list" | sed 's/.*/.globl &; .type &, %function; &: ret/'
            echo '");'
        } | rustc - --edition 2024 --crate-type lib --target "$target" --emit "obj=$folder/$name.o"
        "$linker" -flavor gnu -shared -soname "$name.so" "$folder/$name.o" -o "$folder/$name.so"
    done
    # The `unwinding` crate takes the place of this one.
    echo '!<arch>' >"$folder/libunwind.a"
}

# Has game/build.rs take Ogg in the place of each WAV file. Only a changed sound is made again, or cargo would build anew.
compress_sounds() {
    local sound ogg
    has oggenc || need_packages vorbis-tools
    mkdir -p "$TARGET_DIR/ogg"
    BLASTBOX_SOUNDS=$(cd "$TARGET_DIR/ogg" && pwd)
    export BLASTBOX_SOUNDS
    for sound in data/sounds/*.wav; do
        ogg=$BLASTBOX_SOUNDS/$(basename "$sound" .wav).ogg
        [[ $ogg -nt $sound ]] || to_ogg "$sound" "$ogg"
    done
}

# Builds the library for a target as it is shipped, and writes it to a file. The route is stand-ins, ndk or cargo-ndk.
make_library() {
    local target=$1 route=$2 library=$3 linker stand_ins=$TARGET_DIR/android-stand-ins/$1
    local build=(rustc --locked -p executor-android --profile compact)
    # A panic aborts and logs its line, so the tables for unwinding would only add weight.
    build+=(--config "target.$target.rustflags=['-Cforce-unwind-tables=no']")
    local flags=(--icf=all "-zmax-page-size=$PAGE_SIZE" "-zcommon-page-size=$PAGE_SIZE" "--script=$PWD/executor/android/no-unwind-tables.ld")
    # The NDK's own libraries for the lowest SDK then say which names exist.
    local ndk_flags=("-Clink-arg=-Wl,--no-undefined" "${flags[@]/#/-Clink-arg=-Wl,}")
    compress_sounds
    case $route in
    ndk)
        linker=$(find_ndk_linker "$target")
        cargo "${build[@]}" --target "$target" -- -C "linker=$linker" "${ndk_flags[@]}"
        ;;
    cargo-ndk)
        has cargo-ndk || fail "cargo-ndk is missing. Install it with 'cargo install cargo-ndk'."
        cargo ndk --target "$target" --platform $MIN_SDK "${build[@]}" -- "${ndk_flags[@]}"
        ;;
    stand-ins)
        linker=$(rustc --print target-libdir)/../bin/rust-lld
        make_stand_ins "$stand_ins" "$linker" "$target"
        cargo "${build[@]}" --target "$target" --features without-ndk -- -C "linker=$linker" -C linker-flavor=ld.lld -L "$stand_ins" \
            -C link-arg=-soname=libblastbox.so "${flags[@]/#/-Clink-arg=}"
        ;;
    esac
    mkdir -p "$(dirname "$library")"
    cp "$TARGET_DIR/$target/compact/libblastbox_android.so" "$library"
    blank_unused_data "$library"
    [[ $route != stand-ins ]] || check_imports "$library"
    check_segments "$library"
}

# Prints the names that a library imports with this binding: GLOBAL, or WEAK for those that it can do without.
imports() {
    readelf --wide --dyn-syms "$1" | awk -v binding="$2" '$7 == "UND" && $5 == binding { sub(/@.*/, "", $8); print $8 }' | sort -u
}

# Android refuses to load a library that needs a name or a library that it lacks.
check_imports() {
    local library=$1 unknown needed
    [[ -n $(imports "$library" GLOBAL) ]] || fail "The imports of $library could not be read."
    unknown=$(comm -23 <(imports "$library" GLOBAL) <(allowed_symbols "$SYMBOLS"/*.txt | sort -u))
    [[ -z $unknown ]] || fail "These imports are not in $SYMBOLS, so Android $MIN_SDK may lack them:"$'\n'"$unknown"

    for needed in $(readelf --dynamic "$library" | sed -n 's/.*(NEEDED).*\[\(.*\)\.so\]/\1/p'); do
        [[ -f $SYMBOLS/$needed.txt ]] || fail "The library needs $needed.so, which has no list in $SYMBOLS."
    done
}

# Nor does it load one whose pages are smaller than its own.
check_segments() {
    local library=$1 alignment
    for alignment in $(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }'); do
        ((alignment >= PAGE_SIZE)) || fail "The library has a segment aligned to $alignment, which is not fit for 16 KB pages."
    done
}

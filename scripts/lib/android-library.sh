# Builds the Android library, and checks what it asks of the system.
# shellcheck shell=bash

MIN_SDK=26
SYMBOLS=executor/android/symbols
PAGE_SIZE=16384

allowed_symbols() {
    grep -hv '^#' "$@" | tr -s ' ' '\n'
}

find_ndk_linker() {
    local target=$1 ndk linker
    for ndk in "${ANDROID_NDK_HOME:-}" "${ANDROID_NDK_ROOT:-}" "${ANDROID_HOME:-$HOME/Android/Sdk}"/ndk/*; do
        for linker in "$ndk"/toolchains/llvm/prebuilt/*/bin/"$target$MIN_SDK-clang"; do
            [[ ! -x $linker ]] || { echo "$linker" && return; }
        done
    done
    return 1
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

# Leaves the library in $TARGET_DIR/TARGET/compact.
build_library() {
    local target=$1 linker
    local build=(cargo rustc --locked -p executor-android --profile compact --target "$target")
    if linker=$(find_ndk_linker "$target"); then
        "${build[@]}" -- -C "linker=$linker" -C "link-arg=-Wl,-z,max-page-size=$PAGE_SIZE,-z,common-page-size=$PAGE_SIZE"
    else
        echo "No NDK was found; linking against stand-ins for Android's libraries."
        local stand_ins=$TARGET_DIR/android-stand-ins/$target
        linker=$(rustc --print target-libdir)/../bin/rust-lld
        make_stand_ins "$stand_ins" "$linker" "$target"
        "${build[@]}" --features without-ndk -- -C "linker=$linker" -C linker-flavor=ld.lld -L "$stand_ins" \
            -C "link-args=-soname=libblastbox.so --eh-frame-hdr -zmax-page-size=$PAGE_SIZE -zcommon-page-size=$PAGE_SIZE"
    fi
}

# Prints the names that a library imports with this binding: GLOBAL, or WEAK for those that it can do without.
imports() {
    readelf --wide --dyn-syms "$1" | awk -v binding="$2" '$7 == "UND" && $5 == binding { sub(/@.*/, "", $8); print $8 }' | sort -u
}

# Android refuses to load a library that needs a name or a library that it lacks, or whose pages are too small.
check_library() {
    local library=$1 unknown needed alignment
    [[ -n $(imports "$library" GLOBAL) ]] || fail "The imports of $library could not be read."
    unknown=$(comm -23 <(imports "$library" GLOBAL) <(allowed_symbols "$SYMBOLS"/*.txt | sort -u))
    [[ -z $unknown ]] || fail "These imports are not in $SYMBOLS, so Android $MIN_SDK may lack them:"$'\n'"$unknown"

    for needed in $(readelf --dynamic "$library" | sed -n 's/.*(NEEDED).*\[\(.*\)\.so\]/\1/p'); do
        [[ -f $SYMBOLS/$needed.txt ]] || fail "The library needs $needed.so, which has no list in $SYMBOLS."
    done
    for alignment in $(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }'); do
        ((alignment >= PAGE_SIZE)) || fail "The library has a segment aligned to $alignment, which is not fit for 16 KB pages."
    done
}

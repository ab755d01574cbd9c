# Blanks the parts of the engine's built-in data that the game never shows. Each function changes a program in place,
# and fails if a file is not in it: see tools/blank.
# shellcheck shell=bash

BLANKS=scripts/lib/blanks
ENGINE_VERSION=$(sed -n 's/^fyrox = "=\(.*\)"/\1/p' Cargo.toml)

blank() {
    cargo run --quiet --locked -p blank -- "$@"
}

blank_unused_data() {
    blank_skybox "$1"
    blank_defaults "$1"
    blank_scene_shaders "$1"
}

# The engine has 0.8 MB of sky built in, which no camera shows.
blank_skybox() {
    blank "$1" $BLANKS/blank.png "$CRATES"/*/"fyrox-impl-$ENGINE_VERSION"/src/scene/skybox/*.png
}

# As the engine starts, it outlines every letter of four fonts, unpacks a placeholder and uploads a table for lighting.
blank_defaults() {
    blank "$1" $BLANKS/blank.ttf "$CRATES"/*/"fyrox-ui-$ENGINE_VERSION"/src/font/*.ttf
    blank "$1" $BLANKS/blank.png "$CRATES"/*/"fyrox-texture-$ENGINE_VERSION"/src/default.png \
        "$CRATES"/*/"fyrox-impl-$ENGINE_VERSION"/src/renderer/brdf_*.bin
}

# The engine also parses and compiles all its shaders, although the canvas brings its own. The one for debugging lines
# stays, as each frame asks for it.
blank_scene_shaders() {
    local file unused=()
    while read -r file; do
        unused+=("$file")
    done < <(find "$CRATES"/*/fyrox-{impl,material}-"$ENGINE_VERSION"/src -name '*.shader' ! -name debug.shader)
    blank "$1" $BLANKS/blank.shader "${unused[@]}"
}

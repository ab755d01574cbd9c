# Blanks the parts of the engine's built-in data that the game never shows. Each function is a filter for a program.
# shellcheck shell=bash

BLANKS=scripts/lib/blanks

# Takes a small file, and those that it replaces. A replacement is padded with spaces, so that nothing moves.
blank_files() {
    perl -0777 -e '
        my ($program, $blank, @files) = <>;
        for my $file (@files) {
            my $at = index($program, $file);
            substr($program, $at, length $file) = pack("A" . length $file, $blank) if $at >= 0;
        }
        print $program' - "$@"
}

# The engine has 0.8 MB of sky built in, which no camera shows.
blank_skybox() {
    blank_files $BLANKS/blank.png "$CRATES"/*/fyrox-impl-*/src/scene/skybox/*.png
}

# As it starts, it outlines every letter of four fonts, unpacks a placeholder and uploads a table for lighting.
blank_defaults() {
    blank_files $BLANKS/blank.ttf "$CRATES"/*/fyrox-ui-*/src/font/*.ttf |
        blank_files $BLANKS/blank.png "$CRATES"/*/fyrox-{texture-*/src/default.png,impl-*/src/renderer/brdf_*.bin}
}

# It also parses all its shaders. Only a program that renders no scene can do without these.
blank_scene_shaders() {
    local file unused=()
    while read -r file; do
        unused+=("$file")
    done < <(find "$CRATES"/*/fyrox-{impl,material}-*/src -name '*.shader' ! -name debug.shader ! -name widget.shader)
    blank_files $BLANKS/blank.shader "${unused[@]}"
}

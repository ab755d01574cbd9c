/* The standard library and LLVM add these whatever the build asks for. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;

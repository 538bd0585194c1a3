/* Puts the first instructions of start.rs at the start of the cartridge, before agb's. It must precede agb's script. */
SECTIONS {
    .power_on : { KEEP(*(.power_on)) } > rom
}

/* The last of agb's sections that the cartridge holds. */
__program_size = LOADADDR(.ewram) + SIZEOF(.ewram) - 0x08000000;

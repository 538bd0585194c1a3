/* It must precede agb's script. */
SECTIONS {
    /* The first instructions of start.rs, at the start of the cartridge, before agb's. */
    .power_on : { KEEP(*(.power_on)) } > rom

    /* What runs in fast RAM, where it is up to twice as quick. Each function has a section whose name holds its
       mangled path, so a library's can be listed too. These save the most cycles for their size, by `./dev bench NAME`. */
    .fast_code : ALIGN(4) {
        __fast_code_start = .;
        *(.text.*7Sprites5place*)
        *(.text.*6Flight14fly_to_contact*)
        *(.text.*6Flight14piece_in_reach*)
        *(.text.*6Flight4band*)
        *(.text.*4Font11plain_width*)
        *(.text.*5Board7holding*)
        *(.text.*5Board6beside*)
        *(.text.*5Flood*5group*6spread*)
        *(.text.*5Group5flood*)
        *(.text.__RUST_INTERRUPT_HANDLER)
        . = ALIGN(4);
        __fast_code_end = .;
    } > iwram AT> rom
    __fast_code_in_rom = LOADADDR(.fast_code);
}

/* The last of agb's sections that the cartridge holds. */
__program_size = LOADADDR(.ewram) + SIZEOF(.ewram) - 0x08000000;

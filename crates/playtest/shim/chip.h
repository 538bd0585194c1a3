/* The save chip. mGBA's own takes the commands and holds the bytes, and this makes it as strict and slow as a real one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct GBA;

/* Mirrored in src/mgba.rs. */
struct ChipModel {
    uint32_t bytes;
    uint32_t erase_frames;
    /* Zero for mGBA's own. */
    uint16_t id;
    /* If not, nothing is added to mGBA's chip, and it is left to find out for itself that the ROM wants SRAM. */
    bool is_strict;
};

struct Chip {
    struct ChipModel model;
    bool is_jammed;
    uint32_t erases;
    uint32_t erase_frames_left;
    uint32_t erased_offset;
    bool is_programming;
    uint32_t program_end;
    /* What a read gives while the chip is busy. */
    uint8_t status;
};

void chip_fit(struct Chip *chip, struct GBA *gba, struct ChipModel model);
void chip_begin_frame(struct Chip *chip, struct GBA *gba);
void chip_begin_erase(struct Chip *chip, struct GBA *gba, uint32_t offset);
uint8_t chip_load(struct Chip *chip, struct GBA *gba, uint32_t address, int *cycles);
void chip_store(struct Chip *chip, struct GBA *gba, uint32_t address, uint8_t value, int *cycles);

/* This comes first, because it decides the layout of the structures in the other headers. */
#include <mgba/flags.h>

#include "chip.h"

#include <mgba/internal/arm/arm.h>
#include <mgba/internal/gba/gba.h>

enum { SECTOR_BYTES = 4096, PROGRAM_CYCLES = 650, TOGGLE_BIT = 0x40, DATA_POLLING_BIT = 0x80 };

static bool is_flash(const struct Chip *chip) { return chip->model.bytes > SIZE_CART_SRAM; }

static uint32_t now(const struct GBA *gba) { return (uint32_t)mTimingCurrentTime(&gba->timing); }

static bool is_busy(struct Chip *chip, const struct GBA *gba) {
    if ((int32_t)(now(gba) - chip->program_end) >= 0) chip->is_programming = false;
    return chip->is_programming || chip->erase_frames_left > 0;
}

void chip_fit(struct Chip *chip, struct GBA *gba, struct ChipModel model) {
    *chip = (struct Chip){.model = model};
    enum SavedataType flash = model.bytes == SIZE_CART_FLASH1M ? SAVEDATA_FLASH1M : SAVEDATA_FLASH512;
    if (is_flash(chip) || model.is_strict) {
        GBASavedataForceType(&gba->memory.savedata, is_flash(chip) ? flash : SAVEDATA_SRAM);
    }
}

/* Until it is over, the sector has only some of its bits set, and so a power cut leaves it. */
void chip_begin_erase(struct Chip *chip, struct GBA *gba, uint32_t offset) {
    uint32_t noise = now(gba);
    for (int at = 0; at < SECTOR_BYTES && !chip->is_jammed; at++) {
        noise = noise * 1664525 + 1013904223;
        /* Some stretches stay whole, as the hardest case for a reader. */
        if ((at / 128 + chip->erases) % 3 != 0) gba->memory.savedata.data[offset + at] |= noise >> 24;
    }
    chip->erases++;
    chip->erased_offset = offset;
    chip->erase_frames_left = chip->model.erase_frames;
    chip->status = 0;
}

void chip_begin_frame(struct Chip *chip, struct GBA *gba) {
    chip->is_programming &= is_busy(chip, gba);
    if (chip->erase_frames_left > 0 && --chip->erase_frames_left == 0 && !chip->is_jammed) {
        memset(&gba->memory.savedata.data[chip->erased_offset], 0xFF, SECTOR_BYTES);
    }
}

uint8_t chip_load(struct Chip *chip, struct GBA *gba, uint32_t address, int *cycles) {
    uint8_t value = (uint8_t)GBALoad8(gba->cpu, address, cycles);
    uint16_t offset = (uint16_t)address;
    if ((uint32_t)gba->cpu->gprs[ARM_PC] >= BASE_CART0) {
        mLOG(GBA_SAVE, GAME_ERROR, "Code in the ROM has read the save chip");
    }
    if (is_busy(chip, gba)) return chip->status ^= TOGGLE_BIT;
    if (gba->memory.savedata.command == FLASH_COMMAND_ID && chip->model.id != 0 && offset < 2) {
        return (uint8_t)(chip->model.id >> 8 * offset);
    }
    return value;
}

static void store_in_flash(struct Chip *chip, struct GBA *gba, uint32_t address, uint8_t value, int *cycles) {
    struct GBASavedata *flash = &gba->memory.savedata;
    uint16_t offset = (uint16_t)address;
    if (is_busy(chip, gba)) {
        if (value != FLASH_COMMAND_TERMINATE) mLOG(GBA_SAVE, GAME_ERROR, "The flash was written to while busy");
        chip->erase_frames_left = 0;
    } else if (flash->command == FLASH_COMMAND_PROGRAM) {
        GBAStore8(gba->cpu, address, (int8_t)(flash->currentBank[offset] & (chip->is_jammed ? 0xFF : value)), cycles);
        mTimingDeschedule(&gba->timing, &flash->dust);
        chip->is_programming = true;
        chip->program_end = now(gba) + PROGRAM_CYCLES;
        chip->status = ~value & DATA_POLLING_BIT;
    } else if (flash->command == FLASH_COMMAND_ERASE && flash->flashState == FLASH_STATE_CONTINUE &&
               value == FLASH_COMMAND_ERASE_SECTOR) {
        flash->command = FLASH_COMMAND_NONE;
        flash->flashState = FLASH_STATE_RAW;
        chip_begin_erase(chip, gba, (uint32_t)(flash->currentBank - flash->data) + (offset & -SECTOR_BYTES));
    } else {
        GBAStore8(gba->cpu, address, (int8_t)value, cycles);
    }
}

void chip_store(struct Chip *chip, struct GBA *gba, uint32_t address, uint8_t value, int *cycles) {
    if (is_flash(chip) && chip->model.is_strict) {
        store_in_flash(chip, gba, address, value, cycles);
        return;
    }
    /* Storing the byte that is there already takes the same time, and changes nothing. */
    if (chip->is_jammed) value = gba->memory.savedata.data[address % SIZE_CART_SRAM];
    GBAStore8(gba->cpu, address, (int8_t)value, cycles);
}

/* A few plain functions over libmgba, whose structures depend on how it was built and so cannot be
 * declared in Rust. src/mgba.rs is the other side. */

/* This comes first, because it decides the layout of the structures in the other headers. */
#include <mgba/flags.h>

#include "chip.h"

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/arm.h>
#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/io.h>

enum { WIDTH = 240, HEIGHT = 160, SAMPLE_RATE = 32768, SOUND_BUFFER = 4096, LOG_BYTES = 2048 };

_Static_assert(sizeof(color_t) == sizeof(uint32_t), "libmgba must be built with 32-bit colour");

/* A console's end of the link cable. src/wire.rs is the cable itself. */
struct Socket {
    struct GBASIODriver driver; /* First, so that a pointer to it is a pointer to the socket. */
    struct mTimingEvent transfer_end;
    uint16_t words[MAX_GBAS];
    int place;
    bool has_error;
    bool all_ready;
    bool wants_transfer;
};

/* What a console's Stop does, and mGBA's does not. */
struct Stop {
    bool is_on;
    /* Kept here meanwhile, since with the clock stopped no other interrupt can come. */
    uint16_t enabled;
    uint16_t raised;
};

/* A cartridge's rumble motor. */
struct Motor {
    struct mRumble peripheral; /* First, so that a pointer to it is a pointer to the motor. */
    bool is_running;
    uint32_t port_writes;
};

struct Console {
    struct mCore *core;
    struct Chip chip;
    struct Stop stop;
    struct Socket socket;
    struct Motor motor;
    struct mTimingEvent slice_end;
    uint32_t slice_deadline;
    bool slice_is_over;
    void (*process_events)(struct ARMCore *);
    bool is_instant;
    /* What is left for this frame. There is a limit, for the sake of loops that wait for the clock. */
    int free_instructions;
    uint32_t frame;
    uint32_t cycles_asleep;
    char faults[LOG_BYTES];
    char notes[LOG_BYTES];
    color_t screen[WIDTH * HEIGHT];
};

struct Step {
    uint32_t address;
    uint32_t cycles_awake;
    uint32_t stack_pointer;
    bool in_system_mode;
};

/* libmgba's callbacks do not say which core calls them, but a thread runs only one at a time. */
static _Thread_local struct Console *running;

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static bool is_fault(enum mLogLevel level, const char *text) {
    /* mGBA logs this for a channel that is being switched off. */
    if (starts_with(text, "Invalid DMA source address: 0x00000000")) return false;
    /* Real flash ignores the test for SRAM, and some wants this lone command to stop. */
    if (starts_with(text, "Bad flash write: 0x7fff") || starts_with(text, "Bad flash write: 0x5555 = 0xf0")) return false;
    /* To mGBA an illegal opcode is only a warning. */
    return (level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR)) || starts_with(text, "Illegal opcode");
}

static void append_line(char log[LOG_BYTES], const char *text) {
    size_t used = strlen(log);
    snprintf(log + used, LOG_BYTES - used, "%s\n", text);
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format, va_list values) {
    (void)logger;
    if (!running) return;
    bool from_rom = category == _mLOG_CAT_GBA_DEBUG;
    /* Every DMA transfer and BIOS call is logged at these levels, and formatting them is slow. */
    if (!from_rom && (level & (mLOG_INFO | mLOG_DEBUG | mLOG_STUB))) return;

    char text[512];
    vsnprintf(text, sizeof text, format, values);
    if (is_fault(level, text)) {
        append_line(running->faults, text);
    } else if (from_rom) {
        append_line(running->notes, text);
    }
}

static uint32_t now(const struct Console *console) { return (uint32_t)mTimingCurrentTime(console->core->timing); }

/* A halted processor spends all its time inside the event loop, so timing that measures sleep
 * without stepping through the instructions in between. */
static void process_events_timing_sleep(struct ARMCore *cpu) {
    bool halted = cpu->halted;
    uint32_t start = now(running);
    running->process_events(cpu);
    if (halted) running->cycles_asleep += now(running) - start;
}

static struct GBA *board(const struct Console *console) { return console->core->board; }

static bool is_on_chip(uint32_t address) { return address >> BASE_OFFSET == REGION_CART_SRAM; }

static uint32_t load_byte(struct ARMCore *cpu, uint32_t address, int *cycles) {
    if (!running || !is_on_chip(address)) return GBALoad8(cpu, address, cycles);
    return chip_load(&running->chip, board(running), address, cycles);
}

static void store_byte(struct ARMCore *cpu, uint32_t address, int8_t value, int *cycles) {
    if (running && is_on_chip(address)) {
        chip_store(&running->chip, board(running), address, (uint8_t)value, cycles);
    } else {
        GBAStore8(cpu, address, value, cycles);
    }
}

void console_install_logger(void) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
}

void console_close(struct Console *console) {
    mCoreConfigDeinit(&console->core->config);
    console->core->deinit(console->core);
    free(console);
}

/* Copies the ROM and the save. Returns NULL if mGBA refuses them. */
struct Console *console_open(const uint8_t *rom, size_t rom_bytes, const uint8_t *save, struct ChipModel chip) {
    struct Console *console = calloc(1, sizeof *console);
    struct mCore *core = GBACoreCreate();
    if (!console || !core || !core->init(core)) abort();
    console->core = core;
    mCoreInitConfig(core, NULL);

    core->setVideoBuffer(core, console->screen, WIDTH);
    core->setAudioBufferSize(core, SOUND_BUFFER);
    blip_set_rates(core->getAudioChannel(core, 0), core->frequency(core), SAMPLE_RATE);
    blip_set_rates(core->getAudioChannel(core, 1), core->frequency(core), SAMPLE_RATE);

    if (!core->loadROM(core, VFileMemChunk(rom, rom_bytes)) || !core->loadSave(core, VFileMemChunk(save, chip.bytes))) {
        console_close(console);
        return NULL;
    }
    core->reset(core);
    chip_fit(&console->chip, board(console), chip);

    struct ARMCore *cpu = core->cpu;
    console->process_events = cpu->irqh.processEvents;
    cpu->irqh.processEvents = process_events_timing_sleep;
    cpu->memory.load8 = load_byte;
    cpu->memory.store8 = store_byte;
    return console;
}

void console_jam_save(struct Console *console) { console->chip.is_jammed = true; }

void console_begin_erase(struct Console *console, uint32_t offset) {
    chip_begin_erase(&console->chip, board(console), offset);
}

bool console_is_erasing(const struct Console *console) { return console->chip.erase_frames_left > 0; }

uint32_t console_erases(const struct Console *console) { return console->chip.erases; }

static uint16_t *io_register(const struct Console *console, int address) {
    return &board(console)->memory.io[address >> 1];
}

/* As GBATEK has it: only an armed button ends Stop, and its interrupt is not raised. */
static void end_stop_if_stirred(struct Console *console) {
    enum { ARMED = 1 << 14, ALL_AT_ONCE = 1 << 15, BUTTONS = 0x3FF };
    uint16_t control = *io_register(console, REG_KEYCNT);
    uint16_t down = control & board(console)->keysActive & BUTTONS;
    bool is_stirred = (control & ARMED) && ((control & ALL_AT_ONCE) ? down == (control & BUTTONS) : down != 0);
    if (!console->stop.is_on || !is_stirred || !(console->stop.enabled & 1 << GBA_IRQ_KEYPAD)) return;
    console->stop.is_on = false;
    *io_register(console, REG_IE) = console->stop.enabled;
    *io_register(console, REG_IF) = console->stop.raised;
    board(console)->cpu->halted = false;
}

static void begin_stop(void *context) {
    struct Console *console = context;
    console->stop = (struct Stop){true, *io_register(console, REG_IE), *io_register(console, REG_IF)};
    *io_register(console, REG_IE) = 0;
    mTimingDeschedule(console->core->timing, &board(console)->irqEvent);
    board(console)->cpu->halted = true;
    end_stop_if_stirred(console);
}

void console_fit_true_stop(struct Console *console) {
    struct mCoreCallbacks callbacks = {.context = console, .sleep = begin_stop, .shutdown = begin_stop};
    console->core->addCoreCallbacks(console->core, &callbacks);
}

bool console_is_stopped(const struct Console *console) { return console->stop.is_on; }

static void store_half_except_in_key_control(struct ARMCore *cpu, uint32_t address, int16_t value, int *cycles) {
    GBAStore16(cpu, address, address == (BASE_IO | REG_KEYCNT) ? 0 : value, cycles);
}

void console_cut_keypad_interrupt(struct Console *console) {
    board(console)->cpu->memory.store16 = store_half_except_in_key_control;
}

static void set_rumble(struct mRumble *peripheral, int is_on) { ((struct Motor *)peripheral)->is_running = is_on; }

static void store_half_counting_port_writes(struct ARMCore *cpu, uint32_t address, int16_t value, int *cycles) {
    if (running && address >> BASE_OFFSET == REGION_CART0) running->motor.port_writes++;
    GBAStore16(cpu, address, value, cycles);
}

void console_fit_motor(struct Console *console) {
    console->motor.peripheral.setRumble = set_rumble;
    console->core->setPeripheral(console->core, mPERIPH_RUMBLE, &console->motor.peripheral);
    GBAHardwareInitRumble(&board(console)->memory.hw);
    board(console)->cpu->memory.store16 = store_half_counting_port_writes;
}

bool console_is_rumbling(const struct Console *console) { return console->motor.is_running; }

uint32_t console_port_writes(const struct Console *console) { return console->motor.port_writes; }

void console_set_keys(struct Console *console, uint16_t keys) {
    console->core->setKeys(console->core, keys);
    end_stop_if_stirred(console);
}

/* Before the first frame. A loader leaves the stack pointers of the modes as it likes. */
void console_set_processor(struct Console *console, bool takes_interrupts, uint32_t stack_pointer) {
    struct ARMCore *cpu = console->core->cpu;
    cpu->cpsr.i = !takes_interrupts;
    cpu->gprs[ARM_SP] = (int32_t)stack_pointer;
    cpu->bankedRegisters[BANK_IRQ][0] = cpu->bankedRegisters[BANK_SUPERVISOR][0] = (int32_t)stack_pointer;
}

/* mGBA samples sound on a clock of its own. Where the ROM's timer happens to tick with it, an event that is a cycle
 * late moves a sample, so this puts the timer half way between two ticks. */
void console_steady_sound(struct Console *console) {
    enum { TICK = 256 };
    struct mTiming *timing = console->core->timing;
    struct GBATimer *timer = &board(console)->timers[0];
    int32_t until = mTimingUntil(timing, &timer->event);
    int32_t delay = (mTimingUntil(timing, &board(console)->audio.sampleEvent) - until + TICK / 2) & (TICK - 1);
    timer->lastEvent += delay;
    mTimingDeschedule(timing, &timer->event);
    mTimingSchedule(timing, &timer->event, until + delay);
}

/* Both consoles must hold the same ROM. Save memory is not part of the state. */
bool console_copy_state(struct Console *to, const struct Console *from) {
    void *state = calloc(1, from->core->stateSize(from->core));
    bool copied = state && from->core->saveState(from->core, state) && to->core->loadState(to->core, state);
    free(state);
    to->chip = from->chip;
    to->chip.is_jammed = false;
    board(to)->debug = board(from)->debug;
    return copied;
}

/* A frame runs from the start of one vertical blank to the start of the next. */
void console_begin_frame(struct Console *console, uint16_t keys, bool draw) {
    console->frame = console->core->frameCounter(console->core);
    console->cycles_asleep = 0;
    console->free_instructions = console->is_instant ? 1 << 23 : 0;
    console->faults[0] = console->notes[0] = '\0';
    console_set_keys(console, keys);
    chip_begin_frame(&console->chip, board(console));
    board(console)->video.frameskipCounter = draw ? 0 : 1;
}

static bool frame_is_over(const struct Console *console) {
    return console->core->frameCounter(console->core) != console->frame;
}

/* From here on, the clock runs only while the processor is halted. */
void console_make_instant(struct Console *console) { console->is_instant = true; }

/* Runs up to the hardware's next event. */
static void run_a_while(struct Console *console) {
    enum { SOON = 8 };
    struct ARMCore *cpu = console->core->cpu;
    for (; console->free_instructions > 0 && cpu->cycles < cpu->nextEvent; console->free_instructions--) {
        int32_t before = cpu->cycles;
        ARMRun(cpu);
        /* A halt, a DMA transfer or an interrupt that the instruction has asked for must come about. */
        if (cpu->cycles + SOON < cpu->nextEvent) cpu->cycles = before;
    }
    console->core->runLoop(console->core);
}

void console_finish_frame(struct Console *console) {
    running = console;
    while (!frame_is_over(console)) run_a_while(console);
    running = NULL;
}

static void end_slice(struct mTiming *timing, void *context, uint32_t cycles_late) {
    (void)timing, (void)cycles_late;
    struct Console *console = context;
    console->slice_is_over = true;
    /* A halted processor would otherwise sleep on, far ahead of its partner. */
    board(console)->earlyExit = true;
}

/* Counted from where the last slice should have ended, so that overshoots do not add up. */
void console_begin_slice(struct Console *console, uint32_t cycles) {
    console->slice_deadline += cycles;
    int32_t cycles_left = (int32_t)(console->slice_deadline - now(console));
    console->slice_is_over = cycles_left <= 0;
    if (cycles_left > 0) mTimingSchedule(console->core->timing, &console->slice_end, cycles_left);
}

/* Returns false if the frame ended first. */
bool console_finish_slice(struct Console *console) {
    running = console;
    while (!console->slice_is_over && !frame_is_over(console)) run_a_while(console);
    running = NULL;
    return !frame_is_over(console);
}

static uint16_t with_line_levels(const struct Socket *socket, uint16_t control) {
    return GBASIOMultiplayerSetReady(GBASIOMultiplayerSetSlave(control, socket->place != 0), socket->all_ready);
}

static uint16_t write_serial_register(struct GBASIODriver *driver, uint32_t address, uint16_t value) {
    enum { READ_ONLY_BITS = 0x00FC };
    struct Socket *socket = (struct Socket *)driver;
    if (address != REG_SIOCNT || driver->p->mode != SIO_MULTI) return value;
    uint16_t control = (value & ~READ_ONLY_BITS) | (driver->p->siocnt & READ_ONLY_BITS);
    if (socket->place == 0 && GBASIOMultiplayerIsBusy(value) && !GBASIOMultiplayerIsBusy(control)) {
        socket->wants_transfer = true;
        control = GBASIOMultiplayerFillBusy(control);
    }
    return with_line_levels(socket, control);
}

static void end_transfer(struct mTiming *timing, void *context, uint32_t cycles_late) {
    (void)timing;
    struct Socket *socket = context;
    struct GBASIO *port = socket->driver.p;
    if (port->mode != SIO_MULTI) return;
    memcpy(&port->p->memory.io[REG_SIOMULTI0 >> 1], socket->words, sizeof socket->words);
    port->siocnt = GBASIOMultiplayerSetError(GBASIOMultiplayerClearBusy(port->siocnt), socket->has_error);
    if (GBASIOMultiplayerIsIrq(port->siocnt)) GBARaiseIRQ(port->p, GBA_IRQ_SIO, cycles_late);
}

/* Takes the serial port over from mGBA, and starts the count of slices. */
void console_fit_socket(struct Console *console) {
    console->slice_deadline = now(console);
    struct Socket *socket = &console->socket;
    if (socket->driver.p) return;
    console->slice_end = (struct mTimingEvent){.context = console, .callback = end_slice, .name = "Slice"};
    socket->transfer_end = (struct mTimingEvent){.context = socket, .callback = end_transfer, .name = "Transfer"};
    socket->driver.writeRegister = write_serial_register;
    socket->place = 1;
    GBASIOSetDriver(&board(console)->sio, &socket->driver, SIO_MULTI);
}

bool console_is_in_multiplayer_mode(const struct Console *console) { return board(console)->sio.mode == SIO_MULTI; }

void console_set_line_levels(struct Console *console, int place, bool all_ready) {
    console->socket.place = place;
    console->socket.all_ready = all_ready;
    struct GBASIO *port = &board(console)->sio;
    if (port->mode == SIO_MULTI) port->siocnt = with_line_levels(&console->socket, port->siocnt);
}

bool console_take_wish_to_transfer(struct Console *console) {
    bool wanted = console->socket.wants_transfer;
    console->socket.wants_transfer = false;
    return wanted;
}

uint16_t console_outgoing_word(const struct Console *console) {
    return board(console)->memory.io[REG_SIOMLT_SEND >> 1];
}

/* The words arrive when a transfer between this many consoles would be over. */
void console_begin_transfer(struct Console *console, const uint16_t words[MAX_GBAS], int consoles, bool has_error) {
    struct Socket *socket = &console->socket;
    socket->has_error = has_error;
    struct GBASIO *port = &board(console)->sio;
    memcpy(socket->words, words, sizeof socket->words);
    memset(&port->p->memory.io[REG_SIOMULTI0 >> 1], 0xFF, sizeof socket->words);
    port->siocnt = GBASIOMultiplayerSetId(GBASIOMultiplayerFillBusy(port->siocnt), socket->place);
    int cycles = GBASIOCyclesPerTransfer[GBASIOMultiplayerGetBaud(port->siocnt)][consoles - 1];
    mTimingDeschedule(console->core->timing, &socket->transfer_end);
    mTimingSchedule(console->core->timing, &socket->transfer_end, cycles);
}

void console_hang_transfer(struct Console *console) {
    mTimingDeschedule(console->core->timing, &console->socket.transfer_end);
    board(console)->sio.siocnt = GBASIOMultiplayerFillBusy(board(console)->sio.siocnt);
}

/* Runs one instruction, or the events that are due. Returns false once the frame is over. */
bool console_step(struct Console *console, struct Step *step) {
    if (frame_is_over(console)) return false;
    const struct ARMCore *cpu = console->core->cpu;
    uint32_t start = now(console) - console->cycles_asleep;
    /* The program counter is one instruction ahead of the next to run. */
    step->address = (uint32_t)cpu->gprs[ARM_PC] - (cpu->executionMode == MODE_THUMB ? 2 : 4);

    running = console;
    /* mGBA's own step would run past the end of the frame, and never leave a halt that nothing ends. */
    if (cpu->cycles >= cpu->nextEvent) {
        console->core->runLoop(console->core);
    } else {
        console->core->step(console->core);
    }
    running = NULL;

    step->cycles_awake = now(console) - console->cycles_asleep - start;
    step->stack_pointer = (uint32_t)cpu->gprs[ARM_SP];
    step->in_system_mode = cpu->privilegeMode == MODE_SYSTEM;
    return true;
}

/* Fills `samples` with left and right in turn, and returns the number of pairs. */
int console_take_sound(struct Console *console, int16_t *samples, int pairs) {
    struct mCore *core = console->core;
    int taken = blip_read_samples(core->getAudioChannel(core, 0), samples, pairs, true);
    return blip_read_samples(core->getAudioChannel(core, 1), samples + 1, taken, true);
}

uint32_t console_cycles_asleep(const struct Console *console) { return console->cycles_asleep; }

const char *console_faults(const struct Console *console) { return console->faults; }

const char *console_notes(const struct Console *console) { return console->notes; }

const uint32_t *console_screen(const struct Console *console) { return console->screen; }

/* There is none until mGBA has chosen a chip. */
const uint8_t *console_save(const struct Console *console, size_t *bytes) {
    *bytes = GBASavedataSize(&board(console)->memory.savedata);
    return board(console)->memory.savedata.data;
}

/* A raw read costs the ROM no time. */
uint8_t console_read(const struct Console *console, uint32_t address) {
    return (uint8_t)console->core->rawRead8(console->core, address, -1);
}

void console_write(struct Console *console, uint32_t address, uint8_t value) {
    console->core->busWrite8(console->core, address, value);
}

void console_write_half(struct Console *console, uint32_t address, uint16_t value) {
    console->core->busWrite16(console->core, address, value);
}

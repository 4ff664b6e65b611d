// A binary range coder without carries: a byte is settled once both ends of the interval share it.
#include "base/coder.h"

enum {
    EVEN = 1 << 15,
    SUREST = EVEN - 32, // the most that odds may lean, which leaves both answers some room
    CODE_BYTES = 4,
    TOP_BYTE = 1 << 24,
    LEAST_RANGE = 1 << 16,
    LEARNT_BITS = 2, // of a number, after its leading one; the rest are taken as even
};

// Odds move 1 / (seen + 1.6) of the way to each answer, in 32768ths, until they have seen enough
// to be steady. They never stop moving, so they follow data that changes as it goes.
static const int16_t PACE[] = {20480, 12603, 9102, 7123, 5851, 4965, 4312, 3810, 3413, 3091,
                               2825,  2601,  2409, 2244, 2101, 1974, 1862, 1762, 1672, 1591,
                               1517,  1450,  1388, 1332, 1280, 1232, 1187, 1146, 1107, 1071,
                               1037,  1005,  975,  947,  920,  895,  871,  849,  827,  807};

Coder coder_writing(Buffer *out)
{
    return (Coder){.out = out, .range = UINT32_MAX};
}

static void shift_byte(Coder *coder)
{
    if (coder->out)
        buffer_put_u8(coder->out, (uint8_t)(coder->low >> 24));
    else
        coder->code = coder->code << 8 | reader_u8(&coder->in);
    coder->failed |= coder->in.failed;
    coder->low <<= 8;
}

Coder coder_reading(const void *bytes, size_t size)
{
    Coder coder = {.in = reader_over(bytes, size), .range = UINT32_MAX};
    for (int i = 0; i < CODE_BYTES; i++)
        shift_byte(&coder);
    return coder;
}

bool coder_finish(Coder *coder)
{
    for (int i = 0; coder->out && i < CODE_BYTES; i++)
        shift_byte(coder);
    return !coder->failed && coder->in.left == 0;
}

// An interval that grows too narrow across a boundary gives up its part beyond it.
static void widen(Coder *coder)
{
    for (;;) {
        if ((coder->low ^ (coder->low + coder->range)) >= TOP_BYTE) {
            if (coder->range >= LEAST_RANGE)
                return;
            coder->range = (0 - coder->low) % LEAST_RANGE;
        }
        shift_byte(coder);
        coder->range <<= 8;
    }
}

// Free of branches on the answer, which by design cannot be predicted.
static inline bool answer(Coder *coder, int32_t lean, bool yes)
{
    uint32_t split = (uint32_t)((uint64_t)coder->range * (uint32_t)(EVEN + lean) >> 16);
    if (!coder->out)
        yes = coder->code - coder->low < split;
    uint32_t no = (uint32_t)yes - 1;
    coder->low += split & no;
    coder->range = split + ((coder->range - 2 * split) & no);
    if (coder->range < LEAST_RANGE)
        widen(coder);
    return yes;
}

static inline bool ask(Coder *coder, Odds *odds, bool yes)
{
    yes = answer(coder, odds->lean, yes);
    int32_t way = (2 * yes - 1) * SUREST - odds->lean;
    odds->lean = (int16_t)(odds->lean + way * PACE[odds->seen] / 32768);
    odds->seen += odds->seen < sizeof PACE / sizeof *PACE - 1;
    return yes;
}

bool coder_flag(Coder *coder, Odds *odds, bool flag)
{
    return ask(coder, odds, flag);
}

bool coder_guess(Coder *coder, Odds *odds, int32_t *value, int32_t guess)
{
    bool right = ask(coder, odds, *value == guess);
    *value = right ? guess : *value;
    return right;
}

static int bit_length(uint32_t value)
{
    return value ? 32 - __builtin_clz(value) : 0;
}

int32_t coder_choice(Coder *coder, Odds *tree, int32_t value, int32_t count)
{
    int bits = count > 0 ? bit_length((uint32_t)count - 1) : 0;
    uint32_t node = 1;
    for (int bit = bits - 1; bit >= 0; bit--)
        node = 2 * node + ask(coder, &tree[node], (uint32_t)value >> bit & 1);
    int32_t chosen = (int32_t)(node - (1u << bits));
    coder->failed |= chosen >= count || (coder->out && chosen != value);
    return coder->failed ? 0 : chosen;
}

// Its length in bits, counted out one by one, and then the bits after the first.
static uint32_t code_magnitude(Coder *coder, NumberOdds *odds, uint32_t value)
{
    int length = 0;
    for (int own = bit_length(value); length < 32; length++)
        if (!ask(coder, &odds->longer[length], length < own))
            break;
    uint32_t result = length > 0;
    for (int bit = length - 2; bit >= 0; bit--)
        result = 2 * result + (result < 1 << LEARNT_BITS
                                   ? ask(coder, &odds->top[length][result], value >> bit & 1)
                                   : answer(coder, 0, value >> bit & 1));
    return result;
}

int32_t coder_number(Coder *coder, NumberOdds *odds, int64_t value, int32_t guess, int32_t min,
                     int32_t max)
{
    coder->failed |= coder->out && (value < min || value > max);
    if (coder->failed)
        return min;
    int64_t error = coder->out ? value - guess : 0;
    int64_t magnitude = code_magnitude(coder, odds, (uint32_t)(error < 0 ? -error : error));
    bool below = magnitude > 0 && guess > min && ask(coder, &odds->sign, error < 0);
    value = guess + (below ? -magnitude : magnitude);
    coder->failed |= value < min || value > max;
    return coder->failed ? min : (int32_t)value;
}

void coder_text(Coder *coder, ByteOdds *odds, char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)coder_choice(coder, odds->tree, (uint8_t)text[i], 256);
        if (!text[i])
            return;
    }
    text[0] = '\0';
    coder->failed = true;
}

#include "proto/social.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

// What would break a line, hide in it, or reverse what is drawn after it. The joiners stay, since
// emoji and several scripts need them.
static bool is_unwanted(uint32_t code)
{
    static const uint32_t RANGES[][2] = {
        {0x00, 0x1F},     {0x7F, 0x9F},     {0x061C, 0x061C}, {0x200B, 0x200B}, {0x200E, 0x200F},
        {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (code >= RANGES[i][0] && code <= RANGES[i][1])
            return true;
    return false;
}

bool proto_clean_speech(char *out, size_t out_size, const char *text)
{
    size_t size = 0;
    int characters = 0;
    for (uint32_t code;
         characters < PROTO_SPEECH_CHARACTERS && (code = text_next_character(&text));) {
        if (code == '\t' || code == '\n')
            code = ' ';
        if (is_unwanted(code) || (code == ' ' && size == 0))
            continue;
        char bytes[TEXT_MAX_CHARACTER_SIZE];
        size_t count = text_encode_character(code, bytes);
        if (size + count >= out_size)
            break;
        memcpy(out + size, bytes, count);
        size += count;
        characters++;
    }
    while (size > 0 && out[size - 1] == ' ')
        size--;
    out[size] = '\0';
    return size > 0;
}

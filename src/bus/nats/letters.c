#include "bus/nats/letters.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"

Letter *letter_create(const char *subject, const void *bytes, size_t size)
{
    Letter *letter = memory_resize(NULL, 1, sizeof(Letter) + size);
    *letter = (Letter){.posted_ms = clock_monotonic_ms(), .size = size};
    TEXT_COPY(letter->subject, subject);
    if (size > 0)
        memcpy(letter->bytes, bytes, size);
    return letter;
}

size_t letters_push(Letters *letters, Letter *letter, size_t limit)
{
    size_t weight = sizeof(Letter) + letter->size, dropped = 0;
    for (; letters->first && letters->weight + weight > limit; dropped++)
        free(letters_pop(letters));
    *(letters->first ? &letters->last->next : &letters->first) = letter;
    letters->last = letter;
    letters->weight += weight;
    return dropped;
}

Letter *letters_pop(Letters *letters)
{
    Letter *letter = letters->first;
    if (letter) {
        letters->first = letter->next;
        letters->weight -= sizeof(Letter) + letter->size;
    }
    return letter;
}

size_t letters_clear(Letters *letters)
{
    size_t count = 0;
    for (; letters->first; count++)
        free(letters_pop(letters));
    return count;
}

// Messages that wait to pass between threads, oldest first.
#ifndef BUS_NATS_LETTERS_H
#define BUS_NATS_LETTERS_H

#include "bus/bus.h"

typedef struct Letter {
    struct Letter *next;
    char subject[BUS_SUBJECT_SIZE];
    int64_t posted_ms;
    size_t size;
    uint8_t bytes[];
} Letter;

// A zeroed queue is empty.
typedef struct Letters {
    Letter *first, *last;
    size_t weight; // the memory that they take
} Letters;

Letter *letter_create(const char *subject, const void *bytes, size_t size); // release with free()

// Takes the letter, and frees older ones until the queue weighs at most `limit`. Returns how many.
size_t letters_push(Letters *letters, Letter *letter, size_t limit);

Letter *letters_pop(Letters *letters);  // NULL if there is none
size_t letters_clear(Letters *letters); // returns how many there were

#endif

// A frame's slow work on the CPU, gathered so that all of it is spread over the cores at once.
#ifndef RENDER_CHORES_H
#define RENDER_CHORES_H

#include "base/crew.h"

enum {
    CHORES_MAX_HANDS = 16
};

typedef struct Chores Chores;

Chores *chores_create(void);
void chores_destroy(Chores *chores); // accepts NULL

// `work` is called for each index below `count`, with a hand below CHORES_MAX_HANDS. It may change
// only what is its own, and may not use the graphics driver.
void chores_add(Chores *chores, size_t count, CrewWork work, void *context);

// Does all that was added, starting with the earliest, and waits for it.
void chores_run(Chores *chores);

#endif

// What came of a command or an order.
#ifndef RULES_OUTCOME_H
#define RULES_OUTCOME_H

#include <stdbool.h>

#include "proto/errors.h"

// A zeroed outcome is a plain `ok`.
typedef struct Outcome {
    ProtoError error;
    const char *message; // a literal; NULL selects the error's own
    bool durable;        // the `ok` waits for the commit
    bool stalled;        // try again next tick; the commands behind it wait too
    bool taken_over;     // the handler has seen to the reply
} Outcome;

#endif

// A limit on how often something may happen: a steady rate, and a burst that quiet time saves up.
#ifndef SERVER_GATEWAY_ALLOWANCE_H
#define SERVER_GATEWAY_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Rate {
    int64_t interval_ms; // one more is allowed this often
    int64_t burst;
} Rate;

// A zeroed allowance has its whole burst.
typedef struct Allowance {
    int64_t spent_ms; // how long it takes from `last_ms` to earn back what was spent
    int64_t last_ms;
} Allowance;

// Spends one if there is one.
bool allowance_take(Allowance *allowance, Rate rate, int64_t now_ms);
bool allowance_is_full(const Allowance *allowance, int64_t now_ms);

#endif

#include "server/gateway/allowance.h"

#include "base/maths.h"

static int64_t still_spent_ms(const Allowance *allowance, int64_t now_ms)
{
    if (allowance->spent_ms == 0)
        return 0;
    return MAX(allowance->spent_ms - (now_ms - allowance->last_ms), 0);
}

bool allowance_take(Allowance *allowance, Rate rate, int64_t now_ms)
{
    int64_t spent_ms = still_spent_ms(allowance, now_ms) + rate.interval_ms;
    if (spent_ms > rate.burst * rate.interval_ms)
        return false;
    *allowance = (Allowance){spent_ms, now_ms};
    return true;
}

bool allowance_is_full(const Allowance *allowance, int64_t now_ms)
{
    return still_spent_ms(allowance, now_ms) == 0;
}

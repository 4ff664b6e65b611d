#include "proto/trade.h"

#include "base/maths.h"

int64_t proto_rate_total(const ProtoRate *rate, int32_t amount)
{
    if (amount < 1 || amount > PROTO_RATE_AMOUNT_MAX)
        return 0;
    int64_t last = rate->price + rate->step * (amount - 1);
    // The bounds change nothing in an honest rate.
    last = MIN(MAX(last, 0), PROTO_RATE_MAX);
    int64_t doubled = (rate->price + last) * amount, coin = 2 * (int64_t)PROTO_RATE_SCALE;
    return (doubled + (rate->item ? 0 : coin - 1)) / coin;
}

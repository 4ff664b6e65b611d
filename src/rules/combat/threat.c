#include "rules/combat/threat.h"

#include <string.h>

#include "base/maths.h"

enum {
    THREAT_MAX = 100000000,
    TURNING_PERCENT = 110,
};

#define FOR_EACH_THREAT(Type, name, body) \
    for (Type *name = (body)->threats; name < (body)->threats + CREATURE_THREATS_MAX; name++)

void threat_add(Body *creature, const Source *source, int32_t amount)
{
    int64_t added = (int64_t)amount * (100 + MAX(source->threat, -90)) / 100;
    Threat *least = &creature->threats[0];
    FOR_EACH_THREAT(Threat, threat, creature)
    {
        if (threat->who == source->actor) {
            threat->amount = (int32_t)MIN(MAX(threat->amount + added, 0), THREAT_MAX);
            return;
        }
        if (least->who && (!threat->who || threat->amount < least->amount))
            least = threat;
    }
    if (added >= least->amount)
        *least = (Threat){source->actor, source->master ? source->master : source->actor,
                          (int32_t)MIN(added, THREAT_MAX)};
}

void threat_forget(Body *creature, Id who)
{
    FOR_EACH_THREAT(Threat, threat, creature)
    {
        if (threat->who == who)
            *threat = (Threat){0};
    }
}

void threat_clear(Body *creature)
{
    memset(creature->threats, 0, sizeof creature->threats);
}

Id threat_choose(const Body *creature)
{
    Id chosen = creature->target;
    int64_t most = chosen ? 0 : -1;
    FOR_EACH_THREAT(const Threat, threat, creature)
    {
        bool current = threat->who == creature->target;
        int64_t weight = (int64_t)threat->amount * (current ? TURNING_PERCENT : 100);
        if (threat->who && weight > most) {
            most = weight;
            chosen = threat->who;
        }
    }
    return chosen;
}

Id threat_top_credit(const Body *creature)
{
    Id top = 0;
    int64_t most = 0;
    FOR_EACH_THREAT(const Threat, threat, creature)
    {
        int64_t sum = 0;
        FOR_EACH_THREAT(const Threat, other, creature)
        {
            sum += other->credit == threat->credit ? other->amount : 0;
        }
        if (sum > most) {
            most = sum;
            top = threat->credit;
        }
    }
    return top;
}

#include "rules/powers/learning.h"

#include "base/text.h"

static bool species_knows(const SpeciesDef *species, const PowerDef *power)
{
    for (int32_t i = 0; i < species->powers_count; i++)
        if (text_equal(species->powers[i].power, power->key))
            return true;
    return false;
}

Outcome learning_check(const Arena *arena, const Body *body, const PowerDef *power)
{
    (void)arena;
    bool known =
        body->player ? power->kind != POWER_MOVE : species_knows(body->creature.species, power);
    return (Outcome){known ? PROTO_OK : PROTO_ERROR_NOT_KNOWN};
}

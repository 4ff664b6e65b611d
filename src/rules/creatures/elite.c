#include "rules/creatures/elite.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"

static const StatusDef *draw_modifier(const Catalog *catalog, const Body *creature,
                                      int32_t band_size, Rng *rng)
{
    const StatusDef *drawn = NULL;
    int32_t count = 0;
    for (const StatusDef *def = catalog->statuses; def < catalog->statuses + catalog->status_count;
         def++)
        if (def->elite && def->elite <= band_size && !status_find(creature, def->key) &&
            rng_chance(rng, 1, ++count))
            drawn = def;
    return drawn;
}

void elite_endow(Arena *arena, Body *creature, int32_t band_size)
{
    const Catalog *catalog = arena->desc.catalog;
    const DangerDef *danger = catalog_danger(catalog, creature->creature.danger);
    Rng rng = rng_seeded(hash_mix((uint64_t)creature->creature.band));
    if (!danger || !rng_chance(&rng, danger->elite_percent, 100))
        return;
    status_give(arena, creature, catalog_status(catalog, danger->elite_status), 0, 0, NULL);
    for (int32_t left = rng_range(&rng, danger->min_modifiers, danger->max_modifiers); left > 0;
         left--) {
        const StatusDef *modifier = draw_modifier(catalog, creature, band_size, &rng);
        if (modifier)
            status_give(arena, creature, modifier, 0, 0, NULL);
    }
    fighter_restore(creature);
}

void elite_raise_boss(Arena *arena, Body *creature)
{
    const Catalog *catalog = arena->desc.catalog;
    const DangerDef *danger = catalog_danger(catalog, creature->creature.danger);
    // A boss outranks its lair by one, so its own numbers are those of a lair below its danger.
    int32_t above = creature->creature.danger + 1 - creature->creature.species->danger;
    if (!danger)
        return;
    status_give(arena, creature, catalog_status(catalog, danger->boss_status), MAX(above, 0), 0,
                NULL);
    fighter_restore(creature);
}

int32_t elite_modifier_count(const Body *creature)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Status, status, &creature->fighter.statuses)
        count += status->def->elite > 0;
    return count;
}

void elite_title(const Body *creature, char *out, size_t size)
{
    const char *name = creature->creature.species->name;
    size_t length = 0;
    ARRAY_FOR_EACH (const Status, status, &creature->fighter.statuses) {
        size_t word = strlen(status->def->name);
        if (!status->def->elite || length + word + 1 + strlen(name) >= size)
            continue;
        memcpy(out + length, status->def->name, word);
        out[length + word] = ' ';
        length += word + 1;
    }
    text_copy(out + length, size - length, name);
}

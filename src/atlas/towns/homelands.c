#include "atlas/towns/homelands.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

// What counts against a town, the weightiest first.
enum {
    UNFIT = 1 << 20, // a fort, or in a realm of neither faction
    FOREIGN = 1 << 16,
    SHARED = 1 << 10, // for each people that is there already
    BY_TIER = 1 << 7,
};

static int32_t drawback(const Plan *plan, const Town *town, const PeopleDef *people,
                        int32_t sharers)
{
    // A newcomer finds the way about a town more easily than about a city.
    static const int32_t TIERS[TIER_COUNT] = {
        [TIER_TOWN] = 0, [TIER_CITY] = 1, [TIER_VILLAGE] = 2, [TIER_CAPITAL] = 3};
    const char *realm = lore_realm_key(town->realm);
    bool held = false;
    for (size_t i = 0; i < plan->catalog->people_count; i++)
        held = held || text_equal(realm, faction_name(plan->catalog->peoples[i].faction));
    return (town->tier == TIER_FORT || (!held && !town->home) ? UNFIT : 0) +
           (text_equal(realm, faction_name(people->faction)) ? 0 : FOREIGN) + sharers * SHARED +
           TIERS[town->tier] * BY_TIER +
           (int32_t)(hash_mix(town->seed + hash_text(people->key)) % BY_TIER);
}

size_t *homelands_choose(const Plan *plan)
{
    const Catalog *catalog = plan->catalog;
    size_t *homes = MEMORY_NEW_ARRAY(size_t, catalog->people_count + 1);
    int32_t *sharers = MEMORY_NEW_ARRAY(int32_t, plan->towns.count);
    sharers[0] = 1; // the home village is that of whoever names no people
    for (size_t i = 0; i < catalog->people_count; i++) {
        const PeopleDef *people = &catalog->peoples[i];
        if (text_equal(people->key, catalog->ruleset.starting_people))
            continue;
        int32_t least = INT32_MAX;
        for (size_t town = 0; town < plan->towns.count; town++) {
            int32_t against = drawback(plan, &plan->towns.items[town], people, sharers[town]);
            homes[i] = against < least ? town : homes[i];
            least = MIN(least, against);
        }
        sharers[homes[i]]++;
    }
    free(sharers);
    return homes;
}

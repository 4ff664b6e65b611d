// The tables of docs/bestiary.md.
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/duel/duel.h"

static const char *const CLASSES[] = {"warrior", "archer", "mage"};
static const char GREATEST[] = "ancient_dragon";

#define FOR_EACH_SPECIES(name, catalog)               \
    for (const SpeciesDef *name = (catalog)->species; \
         name < (catalog)->species + (catalog)->species_count; name++)

static void write_powers(const Catalog *catalog, const SpeciesDef *species, Buffer *out)
{
    for (int32_t i = 0; i < species->powers_count; i++)
        buffer_printf(out, "%s%s", i ? ", " : "",
                      catalog_power(catalog, species->powers[i].power)->name);
    buffer_printf(out, " |\n");
}

static void write_species(const Catalog *catalog, const SpeciesDef *species, Buffer *out)
{
    const AttackDef *attack = &species->attack;
    buffer_printf(out, "| %d | `%s` | %s | %d | %d | ", species->danger, species->key,
                  behaviour_key(species->behaviour), species->hits, species->skill / 10);
    if (attack->ap)
        buffer_printf(out, "%d–%d %s, %d AP", attack->damage_min, attack->damage_max,
                      damage_channel_key(attack->channel), attack->ap);
    if (attack->reach > 1)
        buffer_printf(out, ", reach %d", attack->reach);
    buffer_printf(out, " | ");
    write_powers(catalog, species, out);
}

static void write_roster(const Catalog *catalog, bool bosses, Buffer *out)
{
    buffer_printf(out, "| Danger | Species | Archetype | Hits | Skill | Attack | Powers |\n"
                       "|---|---|---|---|---|---|---|\n");
    for (int32_t danger = 1; danger <= DANGER_MAX; danger++)
        FOR_EACH_SPECIES (species, catalog)
            if (species->danger == danger && species->boss == bosses && !species->tame &&
                species->loot_count > 0)
                write_species(catalog, species, out);
}

static int percent_of(const DuelDesc *desc)
{
    DuelResult result = duel_run(desc);
    return (result.wins * 100 + result.fights / 2) / result.fights;
}

// The mean over the species of one danger, and the least and the most where they differ.
static void write_cell(DuelDesc desc, int32_t danger, Buffer *out)
{
    int sum = 0, count = 0, least = 100, most = 0;
    FOR_EACH_SPECIES (species, desc.catalog) {
        if (species->danger != danger || !duel_is_opponent(species) ||
            text_equal(species->key, GREATEST))
            continue;
        desc.species = species;
        int percent = percent_of(&desc);
        sum += percent;
        count++;
        least = MIN(least, percent);
        most = MAX(most, percent);
    }
    buffer_printf(out, " %d", (sum + count / 2) / MAX(count, 1));
    if (least < most)
        buffer_printf(out, " (%d–%d)", least, most);
    buffer_printf(out, " |");
}

static void write_tiers(DuelDesc desc, Buffer *out)
{
    buffer_printf(out, "| Build | Danger 1 | 2 | 3 | 4 | 5 | The dragon |\n"
                       "|---|---|---|---|---|---|---|\n");
    desc.species = catalog_species(desc.catalog, GREATEST);
    for (size_t class = 0; class < COUNT_OF(CLASSES); class ++) {
        for (int32_t tier = 0; tier <= DUEL_MAX_TIER; tier++) {
            desc.build = duel_build(desc.catalog, CLASSES[class], tier);
            if (!desc.build)
                continue;
            if (tier)
                buffer_printf(out, "| %s, tier %d |", CLASSES[class], tier);
            else
                buffer_printf(out, "| new %s |", CLASSES[class]);
            for (int32_t danger = 1; danger <= DANGER_MAX; danger++)
                write_cell(desc, danger, out);
            buffer_printf(out, " %d |\n", desc.species ? percent_of(&desc) : 0);
        }
    }
}

static void write_parties(DuelDesc desc, Buffer *out)
{
    buffer_printf(out,
                  "| Of tier 5, against the dragon | Two | Three | Four |\n|---|---|---|---|\n");
    desc.species = catalog_species(desc.catalog, GREATEST);
    for (size_t class = 0; desc.species && class < COUNT_OF(CLASSES); class ++) {
        desc.build = duel_build(desc.catalog, CLASSES[class], DUEL_MAX_TIER);
        buffer_printf(out, "| %ss |", CLASSES[class]);
        for (desc.players = 2; desc.build && desc.players <= 4; desc.players++)
            buffer_printf(out, " %d |", percent_of(&desc));
        buffer_printf(out, "\n");
    }
}

static void write_lairs(DuelDesc desc, Buffer *out)
{
    buffer_printf(out,
                  "| One, and two, warriors of the lair's tier | Lair of danger 2 | 3 | 4 | 5 |\n"
                  "|---|---|---|---|---|\n");
    FOR_EACH_SPECIES (species, desc.catalog) {
        if (!species->boss)
            continue;
        desc.species = species;
        buffer_printf(out, "| %s |", species->name);
        for (desc.lair = 2; desc.lair <= DANGER_MAX; desc.lair++) {
            desc.build = duel_build(desc.catalog, CLASSES[0], desc.lair);
            for (desc.players = 1; desc.build && desc.players <= 2; desc.players++)
                buffer_printf(out, desc.players == 1 ? " %d," : " %d", percent_of(&desc));
            buffer_printf(out, " |");
        }
        buffer_printf(out, "\n");
    }
}

void duel_write_tables(const Catalog *catalog, int32_t fights, uint64_t seed, Buffer *out)
{
    DuelDesc desc = {catalog, .fights = fights, .seed = seed};
    buffer_printf(out, "### Species\n\nBefore the scaling of their danger.\n\n");
    write_roster(catalog, false, out);
    buffer_printf(out, "\n### Bosses\n\n");
    write_roster(catalog, true, out);
    buffer_printf(out,
                  "\n### Win rates\n\nIn percent of %d fights with each species, one against one: "
                  "the mean over a danger's species,\nand the least and the most.\n\n",
                  fights);
    write_tiers(desc, out);
    buffer_printf(out, "\n");
    write_parties(desc, out);
    buffer_printf(out, "\n");
    write_lairs(desc, out);
}

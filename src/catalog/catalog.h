// The game's definitions as plain data. A shard builds its catalog from Lua (content/content.h)
// and serves it as JSON (catalog/catalog_json.h); after that it never changes, so any thread may
// read it and pointers into it stay valid until it is destroyed.
#ifndef CATALOG_CATALOG_H
#define CATALOG_CATALOG_H

#include <stddef.h>

#include "catalog/definitions.h"

// See catalog/crafts.h.
typedef struct CraftDef CraftDef;
typedef struct RecipeDef RecipeDef;
typedef struct RiteDef RiteDef;
typedef struct FindDef FindDef;

// See catalog/quests.h.
typedef struct QuestDef QuestDef;
typedef struct OrderDef OrderDef;

typedef struct EarthworkDef EarthworkDef; // see catalog/earthworks.h

// See catalog/harvests.h.
typedef struct HarvestDef HarvestDef;
typedef struct ChartDef ChartDef;
typedef struct FuelDef FuelDef;

typedef struct PieceDef PieceDef; // see catalog/pieces.h

// Every list is sorted by key. Positions change when content does: store keys, never positions.
typedef struct Catalog {
    Ruleset ruleset;
    SkillDef *skills;
    size_t skill_count;
    ItemDef *items;
    size_t item_count;
    SpeciesDef *species;
    size_t species_count;
    DangerDef *dangers;
    size_t danger_count;
    BuildDef *builds;
    size_t build_count;
    PropDef *props;
    size_t prop_count;
    HarvestDef *harvests;
    size_t harvest_count;
    ChartDef *charts;
    size_t chart_count;
    FuelDef *fuels;
    size_t fuel_count;
    EarthworkDef *earthworks;
    size_t earthwork_count;
    PieceDef *pieces;
    size_t piece_count;
    PeopleDef *peoples;
    size_t people_count;
    KeeperDef *keepers;
    size_t keeper_count;
    StapleDef *staples;
    size_t staple_count;
    PhrasesDef *phrases;
    size_t phrases_count;
    MaterialDef *materials;
    size_t material_count;
    TintDef *dyes;
    size_t dye_count;
    QualityDef *qualities;
    size_t quality_count;
    AffixDef *affixes;
    size_t affix_count;
    PowerDef *powers;
    size_t power_count;
    StatusDef *statuses;
    size_t status_count;
    NatureDef *natures;
    size_t nature_count;
    SchoolDef *schools;
    size_t school_count;
    CraftDef *crafts;
    size_t craft_count;
    RecipeDef *recipes;
    size_t recipe_count;
    RiteDef *rites;
    size_t rite_count;
    FindDef *finds;
    size_t find_count;
    QuestDef *quests;
    size_t quest_count;
    OrderDef *orders;
    size_t order_count;
    CallingDef *callings;
    size_t calling_count;
} Catalog;

void catalog_destroy(Catalog *catalog); // accepts NULL

// Each returns NULL for an unknown key. Keys that one definition gives for another always resolve.
const SkillDef *catalog_skill(const Catalog *catalog, const char *key);
const ItemDef *catalog_item(const Catalog *catalog, const char *key);
const SpeciesDef *catalog_species(const Catalog *catalog, const char *key);
const DangerDef *catalog_danger(const Catalog *catalog, int32_t level);
const BuildDef *catalog_build(const Catalog *catalog, const char *key);
const PropDef *catalog_prop(const Catalog *catalog, const char *key);
const PeopleDef *catalog_people(const Catalog *catalog, const char *key);
const KeeperDef *catalog_keeper(const Catalog *catalog, const char *key);
const StapleDef *catalog_staple(const Catalog *catalog, const char *item);
const MaterialDef *catalog_material(const Catalog *catalog, const char *key);
const TintDef *catalog_dye(const Catalog *catalog, const char *key);
const TintDef *catalog_tint(const Catalog *catalog, const char *key); // a dye's or a material's
const QualityDef *catalog_quality(const Catalog *catalog, const char *key);
const AffixDef *catalog_affix(const Catalog *catalog, const char *key);
const EmoteDef *catalog_emote(const Catalog *catalog, const char *key);
const PowerDef *catalog_power(const Catalog *catalog, const char *key);
const StatusDef *catalog_status(const Catalog *catalog, const char *key);
const NatureDef *catalog_nature(const Catalog *catalog, const char *key);
const SchoolDef *catalog_school(const Catalog *catalog, const char *key);
const CallingDef *catalog_calling(const Catalog *catalog, const char *key); // "" is the ruleset's

const char *faction_name(Faction faction); // "karrak"

// A slot's name in content and on the wire, such as "main_hand"; "none" for SLOT_NONE.
const char *slot_name(Slot slot);
Slot slot_from_name(const char *name); // SLOT_NONE if there is no such slot

#endif

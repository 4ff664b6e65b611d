#include "rules/trade/keepers.h"

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/errand.h"
#include "world/sight.h"

void keepers_begin(Arena *arena)
{
    const Townships *townships = arena->desc.townships;
    if (!townships)
        return;
    ARRAY_FOR_EACH (const Workplace, workplace, &townships->workplaces) {
        if (region_id_of(workplace->place) != arena->desc.region)
            continue;
        // The world may name a keeper that this shard's content leaves out.
        const KeeperDef *def = catalog_keeper(arena->desc.catalog, workplace->keeper);
        if (def)
            ARRAY_PUSH(&arena->shops.list,
                       (Shop){def, workplace, &townships->towns.items[workplace->town]});
    }
}

// One of the realm's own peoples, if it has any.
static const PeopleDef *choose_people(const Catalog *catalog, const Township *town, uint64_t seed)
{
    const PeopleDef *chosen = NULL;
    uint64_t best = 0;
    for (size_t i = 0; i < catalog->people_count; i++) {
        const PeopleDef *people = &catalog->peoples[i];
        bool native = text_equal(faction_name(people->faction), town->realm);
        uint64_t merit = (uint64_t)native << 32 | (uint32_t)hash_mix(seed + i);
        if (merit >= best) {
            best = merit;
            chosen = people;
        }
    }
    return chosen;
}

static void staff(Arena *arena, Shop *shop)
{
    const Catalog *catalog = arena->desc.catalog;
    Place place = shop->workplace->place;
    uint64_t seed = hash_cell(place.x, place.y, 0);
    Body *body = body_create_creature(arena->out.items.ids.next++,
                                      catalog_species(catalog, shop->def->species), place, catalog);
    body->facing = shop->workplace->facing;
    body->creature.home_region = arena->desc.region;
    body->creature.keeper = (Keeping){shop->def, choose_people(catalog, shop->town, seed),
                                      (int64_t)(seed & PROTO_LOOK_MAX)};
    shop->keeper = body->id;
    arena_admit(arena, body);
}

void keepers_step(Arena *arena)
{
    ARRAY_FOR_EACH (Shop, shop, &arena->shops.list)
        if (!(shop->keeper && arena_body(arena, shop->keeper)) && arena_ids_left(arena))
            staff(arena, shop);
}

void keepers_free(Shops *shops)
{
    ARRAY_FREE(&shops->list);
    ARRAY_FREE(&shops->tallies.list);
}

void keepers_carry(Carrier carrier, Shops *shops)
{
    // Every node has the same world and content, and so the same shops.
    ARRAY_FOR_EACH (Shop, shop, &shops->list)
        CARRY_UP_TO(carrier, shop->keeper, ID_MAX);
    tallies_carry(carrier, &shops->tallies);
}

static ProtoError check_reach(const Arena *arena, const Body *player, Place place)
{
    if (place.level != player->place.level ||
        place_distance(player->place, place) > arena->ruleset->commerce.reach)
        return PROTO_ERROR_TOO_FAR;
    return world_can_see(arena->desc.map, player->place, place) ? PROTO_OK : PROTO_ERROR_NO_SIGHT;
}

static bool serves(const Arena *arena, const Workplace *workplace, const char *service)
{
    const KeeperDef *def = catalog_keeper(arena->desc.catalog, workplace->keeper);
    return def && text_equal(def->service, service);
}

const Township *keeper_town_near(const Arena *arena, Place place, const char *service,
                                 int32_t tiles)
{
    const Townships *townships = arena->desc.townships;
    for (size_t i = 0; townships && i < townships->workplaces.count; i++) {
        const Workplace *workplace = &townships->workplaces.items[i];
        if (place_distance(place, workplace->place) <= tiles && serves(arena, workplace, service))
            return &townships->towns.items[workplace->town];
    }
    return NULL;
}

Outcome keeper_check_reach(const Arena *arena, const Body *player, const char *service,
                           const Township **town)
{
    const Townships *townships = arena->desc.townships;
    for (size_t i = 0; townships && i < townships->workplaces.count; i++) {
        const Workplace *workplace = &townships->workplaces.items[i];
        if (check_reach(arena, player, workplace->place) || !serves(arena, workplace, service))
            continue;
        if (town)
            *town = &townships->towns.items[workplace->town];
        return (Outcome){0};
    }
    return (Outcome){PROTO_ERROR_TOO_FAR, "There is nobody at hand who sees to that."};
}

Outcome keeper_attend(Arena *arena, Body *player, Id keeper, const Shop **shop)
{
    Sighting seen;
    *shop = NULL;
    if (!sighting_find_visible(arena, player, keeper, &seen))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    ProtoError refusal = check_reach(arena, player, seen.place);
    if (refusal)
        return (Outcome){refusal};
    if (seen.owner != arena->desc.region && seen.side == SIDE_TOWN)
        return errand_to_region(player, seen.owner);
    ARRAY_FOR_EACH (const Shop, each, &arena->shops.list)
        if (each->keeper == keeper)
            *shop = each;
    Body *body = arena_body(arena, keeper);
    if (!*shop || !body) {
        *shop = NULL;
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is no shopkeeper."};
    }
    body->facing = direction_between(body->place, player->place);
    return (Outcome){0};
}

TallyName keeper_tally(const Arena *arena, const Shop *shop, TallyKind kind, const char *key,
                       int32_t full)
{
    int64_t ms = (int64_t)arena->ruleset->commerce.restock_seconds * 1000;
    return (TallyName){shop->workplace->place, kind, key, ms / MAX(full, 1)};
}

void keeper_show(const Keeping *keeping, ProtoEntity *entity)
{
    const KeeperDef *def = keeping->def;
    TEXT_COPY(entity->name, def->name);
    TEXT_COPY(entity->key, def->key);
    TEXT_COPY(entity->people, keeping->people ? keeping->people->key : "");
    entity->look = keeping->look;
    entity->worn.count = entity->tints.count = def->gear_count;
    for (int32_t i = 0; i < def->gear_count; i++) {
        TEXT_COPY(entity->worn.keys[i], def->gear[i].item);
        TEXT_COPY(entity->tints.keys[i], def->gear[i].dye);
    }
}

#include "rules/trade/keepers.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/errand.h"
#include "rules/folk/folk.h"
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

static void staff(Arena *arena, Shop *shop)
{
    Persona persona = persona_of(arena->desc.catalog, arena->desc.townships, shop->workplace);
    Body *body = folk_admit(arena, shop->def, &persona, shop->workplace->place, LIFE_POST);
    body->facing = shop->workplace->facing;
    shop->keeper = body->id;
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
    const ProtoClaim *chartered = charter_near(arena, place, tiles);
    return charter_serves(arena, chartered, service)
               ? township_nearest(townships, claim_stone(chartered))
               : NULL;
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
    // A chartered town's clerk keeps the book of the nearest town, so no goods are lost with it.
    const ProtoClaim *chartered =
        charter_near(arena, player->place, arena->ruleset->commerce.reach);
    if (!charter_serves(arena, chartered, service))
        return (Outcome){PROTO_ERROR_TOO_FAR, "There is nobody at hand who sees to that."};
    if (town)
        *town = township_nearest(townships, claim_stone(chartered));
    return (Outcome){0};
}

const Shop *keeper_shop(const Arena *arena, Id keeper)
{
    ARRAY_FOR_EACH (const Shop, shop, &arena->shops.list)
        if (shop->keeper == keeper)
            return shop;
    return NULL;
}

Outcome keeper_meet(Arena *arena, Body *player, Id keeper, Body **body)
{
    Sighting seen;
    *body = NULL;
    if (!sighting_find_visible(arena, player, keeper, &seen))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    ProtoError refusal = check_reach(arena, player, seen.place);
    if (refusal)
        return (Outcome){refusal};
    if (seen.owner != arena->desc.region && seen.side == SIDE_TOWN)
        return errand_to_region(player, seen.owner);
    Body *found = arena_body(arena, keeper);
    if (!found || found->player || !found->creature.keeper.def)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is none of the townsfolk."};
    if (found->target)
        return (Outcome){PROTO_ERROR_BAD_STATE, "They are in the middle of a fight."};
    folk_heed(arena, found, player->place);
    *body = found;
    return (Outcome){0};
}

// One who has no baked post has the prices of the nearest town. Its stock is counted at a place of
// its role's own, so moving about or coming again fills no shelf.
static const Shop *pitch_stall(Arena *arena, const Body *body)
{
    static const Township WILDERNESS = {"the wilds"};
    const KeeperDef *role = body->creature.keeper.def;
    if (!keeper_does_business(role))
        return NULL;
    const Township *town = township_nearest(arena->desc.townships, body->place);
    const Tenure *tenure = tenure_find(arena, body->habit.claim);
    Place place =
        tenure ? claim_stone(&tenure->estate->claim) : region_id_origin(arena->desc.region);
    place.x += (int32_t)(role - arena->desc.catalog->keepers);
    place.level = PLACE_MAX_LEVEL;
    Shops *shops = &arena->shops;
    shops->pitch = (Workplace){.place = place};
    shops->stall = (Shop){role, &shops->pitch, town ? town : &WILDERNESS, body->id};
    return &shops->stall;
}

Outcome keeper_attend(Arena *arena, Body *player, Id keeper, const Shop **shop)
{
    Body *body;
    Outcome outcome = keeper_meet(arena, player, keeper, &body);
    *shop = body ? keeper_shop(arena, keeper) : NULL;
    if (body && !*shop)
        *shop = pitch_stall(arena, body);
    bool wrong = body ? !*shop : outcome.error == PROTO_ERROR_BAD_STATE;
    return wrong ? (Outcome){PROTO_ERROR_BAD_STATE, "That is no shopkeeper."} : outcome;
}

TallyName keeper_tally(const Arena *arena, const Shop *shop, TallyKind kind, const char *key,
                       int32_t full)
{
    int64_t ms = (int64_t)arena->ruleset->commerce.restock_seconds * 1000;
    return (TallyName){shop->workplace->place, kind, key, ms / MAX(full, 1)};
}

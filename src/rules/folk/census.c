#include "rules/folk/census.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "world/estate/homes.h"
#include "world/estate/laid.h"
#include "world/screened.h"
#include "world/sight.h"

enum {
    SQUARE_RADIUS = 9,
    SQUARE_PAIRS = 24,    // of places to stand and talk, that are tried
    HAMLET_TILES = 56,    // across; the square of a town that is wider draws a crowd,
    TILES_A_LOITERER = 3, // of one more for so many
    NIGHT_ONE_IN = 7,
    COMMUTE_TILES = 20,
    STAFF_GAP = 3,
};

typedef struct Census {
    Arena *arena;
    const WorldMap *map;
    const Region *region;
    const Township *town;
    const ProtoClaim *claim; // if the town is a chartered one
    TileBox bounds;
    ARRAY(Place) doors;
    ARRAY(const Static *) props; // on the ground of the town
    Haunts seats;
} Census;

const KeeperDef *census_draw_role(const Catalog *catalog, Life life, const char *realm,
                                  uint64_t dice)
{
    const KeeperDef *chosen = NULL;
    uint64_t total = 0;
    for (size_t i = 0; i < catalog->keeper_count; i++) {
        const Conduct *conduct = &catalog->keepers[i].conduct;
        if (conduct->life != life || !conduct->weight || !phrases_allow(conduct->realms, realm))
            continue;
        total += (uint64_t)conduct->weight;
        if (hash_mix(dice + i) % total < (uint64_t)conduct->weight)
            chosen = &catalog->keepers[i];
    }
    return chosen;
}

static bool is_free(const Census *census, Place place)
{
    const Arena *arena = census->arena;
    if (!tile_box_contains(census->bounds, place.x, place.y) ||
        !world_can_stand(census->map, place))
        return false;
    ARRAY_FOR_EACH (const Shop, shop, &arena->shops.list)
        if (place_distance(shop->workplace->place, place) <= 1)
            return false;
    ARRAY_FOR_EACH (const Resident, other, &arena->residents.list)
        if (place_equal(other->work.place, place))
            return false;
    ARRAY_FOR_EACH (const Haunt, errand, &arena->residents.errands)
        if (place_equal(errand->place, place))
            return false;
    return true;
}

static bool is_open_air(const Census *census, Place place)
{
    return is_free(census, place) && !world_is_screened(census->map, place);
}

// It faces whatever is beside it, which is a table.
static void add_seat(Census *census, Place place)
{
    Haunt seat = {place, DIRECTION_SE, POSTURE_PERCH};
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
        if (!world_can_stand(census->map, place_toward(place, way)))
            seat.facing = way;
    if (is_free(census, place))
        ARRAY_PUSH(&census->seats, seat);
}

static bool is_in_an_inn(const Census *census, Place place)
{
    if (census->claim)
        return true;
    const Building *building = world_building_at(census->map, place);
    ARRAY_FOR_EACH (const Lot, lot, &census->arena->desc.world->lots)
        if (building && tile_box_contains(lot->box, place.x, place.y))
            return text_equal(lot->kind, "inn");
    return !building;
}

static void survey(Census *census)
{
    const char *seat = census->arena->ruleset->townlife.seat;
    ARRAY_FOR_EACH (const Static, each, &census->region->statics) {
        if (each->place.level || each->placed ||
            (each->kind->traits & (STATIC_FLOOR | STATIC_ROOF | STATIC_WALL)) ||
            !tile_box_contains(census->town->box, each->place.x, each->place.y))
            continue;
        if (text_starts_with(each->kind->key, seat) && is_in_an_inn(census, each->place))
            add_seat(census, each->place);
        else if (!each->building || census->claim)
            ARRAY_PUSH(&census->props, each);
    }
}

// Where the camera sees who stands there, if it can be.
static bool stand_at(const Census *census, const Static *prop, bool posted, Haunt *spot)
{
    TileBox box = static_footprint(prop);
    const Haunt sides[] = {
        {{box.x + box.width / 2, box.y + box.depth}, DIRECTION_N, POSTURE_WORK},
        {{box.x + box.width, box.y + box.depth / 2}, DIRECTION_W, POSTURE_WORK},
        {{box.x - 1, box.y + box.depth / 2}, DIRECTION_E, POSTURE_WORK},
        {{box.x + box.width / 2, box.y - 1}, DIRECTION_S, POSTURE_WORK},
    };
    // What is low hides nobody, so the worker can face the camera across it.
    size_t first = prop->kind->traits & STATIC_BLOCKS_SIGHT ? 0 : 2;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        *spot = sides[(first + i) % COUNT_OF(sides)];
        if (posted ? is_free(census, spot->place) && world_building_at(census->map, spot->place) ==
                                                         world_building_at(census->map, prop->place)
                   : is_open_air(census, spot->place))
            return true;
    }
    return false;
}

static bool find_work(const Census *census, Resident *resident, Place near)
{
    const KeeperDef *role = resident->role;
    uint32_t best = UINT32_MAX;
    ARRAY_FOR_EACH (const Static *const, prop, &census->props) {
        Place at = (*prop)->place;
        uint32_t merit = (uint32_t)place_distance(at, near) +
                         hash_cell(at.x, at.y, resident->seed) % COMMUTE_TILES;
        Haunt spot;
        for (int32_t i = 0; merit < best && i < role->fixtures_count; i++) {
            if (text_starts_with((*prop)->kind->key, role->fixtures[i].prop) &&
                stand_at(census, *prop, resident->posted, &spot)) {
                best = merit;
                resident->work = spot;
            }
        }
    }
    return best < UINT32_MAX;
}

static void add_errand(Census *census, Place place, Direction facing)
{
    if (is_free(census, place))
        ARRAY_PUSH(&census->arena->residents.errands, (Haunt){place, facing});
}

// Before the shops, on the square, and outside each other's doors.
static void list_errands(Census *census)
{
    ARRAY_FOR_EACH (const Shop, shop, &census->arena->shops.list) {
        const Workplace *post = shop->workplace;
        Place before = place_toward(place_toward(post->place, post->facing), post->facing);
        if (shop->def->wares_count && world_can_see(census->map, before, post->place))
            add_errand(census, before, direction_turned(post->facing, 4));
    }
    Place square = census->town->square;
    int32_t radius = MAX(SQUARE_RADIUS, census->town->box.width / 10);
    for (uint64_t i = 0; i < SQUARE_PAIRS; i++) {
        uint32_t dice = hash_cell(square.x, square.y, i), across = 2 * (uint32_t)radius + 1;
        Place at = {square.x + (int32_t)(dice % across) - radius,
                    square.y + (int32_t)(dice / across % across) - radius};
        Place opposite = {at.x + 1, at.y - 1};
        if (is_open_air(census, at) && is_open_air(census, opposite) &&
            place_distance(at, square) > 2) {
            add_errand(census, at, DIRECTION_E);
            add_errand(census, opposite, DIRECTION_S);
        }
    }
    ARRAY_FOR_EACH (const Place, door, &census->doors)
        add_errand(census, place_toward(*door, DIRECTION_SE), DIRECTION_SE);
}

static void add_resident(Census *census, size_t index)
{
    Residents *residents = &census->arena->residents;
    const Haunts *errands = &residents->errands;
    const ProtoClaim *claim = census->claim;
    Resident resident = {.door = census->doors.items[index % census->doors.count],
                         .claim = claim ? claim->id : 0,
                         .hiding = claim && charter_is_threatened(census->arena, claim)};
    resident.seed =
        hash_mix(hash_cell(resident.door.x, resident.door.y, index / census->doors.count));
    resident.company = hash_cell(census->region->origin.x, census->region->origin.y, index / 2);
    Place near = index < census->doors.count ? resident.door : census->town->square;
    Life life = !claim && index % NIGHT_ONE_IN == 1 ? LIFE_NIGHT : LIFE_DAY;
    // A trade that has nothing to work at here gives way to another.
    for (uint64_t tries = 0; tries < 4; tries++) {
        resident.role = census_draw_role(census->arena->desc.catalog, life, census->town->realm,
                                         hash_mix(resident.seed + tries));
        if (!resident.role)
            return;
        resident.work = errands->items[resident.seed % errands->count];
        if (!resident.role->fixtures_count || find_work(census, &resident, near))
            break;
    }
    resident.rest = errands->items[index % errands->count];
    if (life == LIFE_DAY && census->seats.count) {
        size_t seat = resident.seed % census->seats.count;
        resident.rest = census->seats.items[seat];
        ARRAY_SWAP_REMOVE(&census->seats, seat);
    }
    ARRAY_PUSH(&residents->list, resident);
}

static void count_town(Census *census)
{
    const Townlife *life = &census->arena->ruleset->townlife;
    size_t share = 0;
    ARRAY_FOR_EACH (const Lot, lot, &census->arena->desc.world->lots) {
        Place door = lot->door;
        if (!lot->kind[0] || !tile_box_contains(census->bounds, door.x, door.y) ||
            !tile_box_contains(census->town->box, door.x, door.y))
            continue;
        ARRAY_PUSH(&census->doors, door);
        share += region_id_of(door) == census->region->id;
    }
    if (!census->doors.count)
        return;
    survey(census);
    list_errands(census);
    if (region_id_of(census->town->square) == census->region->id)
        share += (size_t)MAX(census->town->box.width - HAMLET_TILES, 0) / TILES_A_LOITERER;
    share += census->seats.count / 2;
    size_t count = MIN(share * (size_t)life->residents_percent / 100, (size_t)life->residents_max);
    for (size_t i = 0; i < count && census->arena->residents.errands.count; i++)
        add_resident(census, i);
}

static bool is_crowded(void *context, Place place)
{
    const Census *census = context;
    ARRAY_FOR_EACH (const Resident, other, &census->arena->residents.list)
        if (other->posted && place_distance(other->work.place, place) < STAFF_GAP)
            return true;
    return !is_open_air(census, place) || place_distance(place, census->town->square) < 2;
}

static bool is_taken(void *context, Place place)
{
    return !is_free(context, place);
}

// By its tools if they have been built, and else near the stone.
static void add_staff(Census *census, const char *key)
{
    Place stone = census->town->square;
    Resident keeper = {catalog_keeper(census->arena->desc.catalog, key),
                       hash_mix(census->claim->id) ^ hash_text(key),
                       .claim = census->claim->id,
                       .posted = true,
                       .door = stone,
                       .work = {stone, DIRECTION_SE, POSTURE_WORK}};
    Place *post = &keeper.work.place;
    if (find_work(census, &keeper, stone) ||
        world_nearest_free(census->map, stone, SQUARE_RADIUS, is_crowded, census, post) ||
        world_nearest_free(census->map, stone, SQUARE_RADIUS, is_taken, census, post))
        ARRAY_PUSH(&census->arena->residents.list, keeper);
}

static void count_chartered(Census *census, const Estate *estate)
{
    const Ruleset *ruleset = census->arena->ruleset;
    const CharterRules *rules = &ruleset->charters;
    Doorsteps homes = estate_homes(estate);
    ARRAY_FOR_EACH (const Place, door, &homes)
        if (region_id_of(*door) == census->region->id && world_can_stand(census->map, *door))
            ARRAY_PUSH(&census->doors, *door);
    ARRAY_FREE(&homes);
    survey(census);
    const CharterTier *last = charter_tier(rules, estate->claim.tier);
    for (const CharterTier *tier = rules->tiers; tier <= last; tier++)
        for (int32_t i = 0;
             i < tier->staff_count && claim_home(&estate->claim) == census->region->id; i++)
            add_staff(census, tier->staff[i].role);
    list_errands(census);
    size_t count =
        MIN(census->doors.count * (size_t)rules->settlers, (size_t)ruleset->townlife.residents_max);
    for (size_t i = 0; i < count && census->arena->residents.errands.count; i++)
        add_resident(census, i);
}

static bool is_settled(const Arena *arena, const ProtoClaim *claim)
{
    return claim->tier && !claim->lapsed &&
           tile_boxes_overlap(claim_box(claim), region_box(arena->desc.region));
}

uint64_t census_digest(const Arena *arena)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < world_estate_count(arena->desc.map); i++) {
        const Estate *estate = world_estate_nth(arena->desc.map, i);
        if (is_settled(arena, &estate->claim))
            digest += hash_mix(estate->shape + estate->claim.id + 2 * (uint64_t)estate->claim.tier +
                               charter_is_threatened(arena, &estate->claim));
    }
    return digest;
}

static void take_count(Arena *arena, const Township *town, const Estate *estate)
{
    TileBox bounds = tile_box_grown(region_box(arena->desc.region), CENSUS_MARGIN);
    Census census = {arena,
                     arena->desc.map,
                     world_map_find(arena->desc.map, arena->desc.region),
                     town,
                     estate ? &estate->claim : NULL,
                     estate ? tile_box_intersection(bounds, town->box) : bounds};
    if (estate)
        count_chartered(&census, estate);
    else
        count_town(&census);
    ARRAY_FREE(&census.doors);
    ARRAY_FREE(&census.props);
    ARRAY_FREE(&census.seats);
}

void census_take(Arena *arena)
{
    const WorldManifest *world = arena->desc.world;
    for (size_t i = 0; world && i < world->townships.towns.count; i++) {
        const Township *town = &world->townships.towns.items[i];
        if (!arena->residents.list.count &&
            tile_boxes_overlap(town->box, region_box(arena->desc.region)))
            take_count(arena, town, NULL);
    }
    for (size_t i = 0; i < world_estate_count(arena->desc.map); i++) {
        const Estate *estate = world_estate_nth(arena->desc.map, i);
        if (!is_settled(arena, &estate->claim))
            continue;
        Township town = {.square = claim_stone(&estate->claim), .box = claim_box(&estate->claim)};
        const Township *neighbour = township_nearest(arena->desc.townships, town.square);
        TEXT_COPY(town.realm, neighbour ? neighbour->realm : "");
        take_count(arena, &town, estate);
    }
}

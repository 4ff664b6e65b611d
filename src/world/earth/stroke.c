#include "world/earth/stroke.h"

#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/estate/laid.h"
#include "world/map_private.h"
#include "world/passages.h"

enum {
    DUNGEON_CLEARANCE = 3, // tiles, so that a tunnel's walls never meet a dungeon's
    LEAST_BANK = 6,        // texels from the ground down to a moat's water
    LEAST_ROOF = STOREY_TEXELS / 2,
    TUNNEL_FALL = 6, // texels a tile, where the ground above falls away
};

#define NEAR_FOUNDATION "That is too near a foundation."

// One tile, and what is to be done with it.
typedef struct Site {
    const WorldMap *map;
    const Catalog *catalog;
    const EarthworkDef *work;
    int32_t x, y;
    EarthTile tile;
    int32_t baked, height;
    const Estate *estate; // NULL in the wild
} Site;

static Stroke refused(const char *why)
{
    return (Stroke){STROKE_REFUSED, why};
}

static Stroke needless(const char *why)
{
    return (Stroke){STROKE_NEEDLESS, why};
}

static Stroke leaving(const Site *site, Terrain terrain, int32_t rise)
{
    EarthTile tile = {true, terrain, rise};
    return (Stroke){.patches = {earth_surface_patch(site->x, site->y, tile)},
                    .patch_count = 1,
                    .floods = terrain == TERRAIN_WATER,
                    .drains = site->tile.terrain == TERRAIN_WATER,
                    .last = true};
}

const EarthworkDef *earth_crop_at(const WorldMap *map, const Catalog *catalog, Place place,
                                  bool *ripe)
{
    size_t count = 0;
    const Static *each = world_statics_at(map, place, &count);
    bool is_field = world_earth_at(map, place.x, place.y).worked;
    for (; is_field && count > 0; each++, count--) {
        const EarthworkDef *crop =
            each->placed ? earthwork_of_crop(catalog, each->kind->key) : NULL;
        if (crop && ripe)
            *ripe = text_equal(each->kind->key, crop->stages[crop->stages_count - 1].key);
        if (crop)
            return crop;
    }
    return NULL;
}

// On a claim, what grows on the tile goes with the first stroke.
static const char *find_obstacle(const Site *site)
{
    Place place = {site->x, site->y, 0};
    unsigned flags = world_cell(site->map, site->x, site->y, 0).flags;
    if ((flags & CELL_FLOOR) || world_building_at(site->map, place) ||
        (site->estate && estate_standing(site->estate, place, ESTATE_OBJECT)))
        return "Something is built there.";
    bool gives_way = false;
    size_t count = 0;
    for (const Static *each = world_statics_at(site->map, place, &count); count > 0;
         each++, count--) {
        if (each->broken || each->built || each->dug || !static_kind_is_solid(each->kind))
            continue;
        gives_way = site->estate && !each->placed && !each->building &&
                    each->kind->width * each->kind->depth == 1;
        if (!gives_way)
            return "Something stands in the way.";
    }
    return (flags & CELL_BLOCKED) && !gives_way ? "Something stands in the way." : NULL;
}

static const char *check_surface(const Site *site)
{
    Terrain baked = world_baked_terrain(site->map, site->x, site->y);
    bool is_trodden = baked == TERRAIN_DIRT || baked == TERRAIN_FURROWS ||
                      baked == TERRAIN_COBBLESTONES || baked == TERRAIN_FLAGSTONE;
    if (!terrain_is_walkable(baked))
        return "That is no ground to work.";
    if (!site->estate && is_trodden)
        return "Roads and yards are everybody's.";
    return find_obstacle(site);
}

static Stroke shape(const Site *site, int32_t goal)
{
    const EarthRules *rules = &site->catalog->ruleset.earth;
    EarthDeed deed = site->work->deed;
    bool is_moat = site->tile.terrain == TERRAIN_WATER;
    if (deed == EARTH_DIG && (is_moat || site->height <= goal))
        return needless("That is low enough.");
    if (deed != EARTH_DIG && is_moat) {
        Stroke filling =
            leaving(site, TERRAIN_DIRT, MAX(site->tile.rise + rules->step, -rules->limit));
        filling.last = site->height + rules->step >= goal;
        return filling;
    }
    if (site->height == goal || (deed == EARTH_RAISE && site->height > goal))
        return needless(deed == EARTH_RAISE ? "That is high enough." : "That is level.");
    int32_t height = maths_clamp(goal, site->height - rules->step, site->height + rules->step);
    height = maths_clamp(height, site->baked - rules->limit, site->baked + rules->limit);
    if ((height - site->height) * (goal > site->height ? 1 : -1) <= 0)
        return refused(goal < site->height ? "That is down to the bedrock."
                                           : "It would slide if it were higher.");
    height = world_levelled_height(site->map, site->x, site->y, height);
    if (height == site->height)
        return refused(NEAR_FOUNDATION);
    Stroke stroke = leaving(site, TERRAIN_DIRT, height - site->baked);
    stroke.last = height == goal;
    return stroke;
}

// Its water lies as high as any that it touches, so a moat is level all round.
static Stroke flood(const Site *site)
{
    if (site->tile.terrain == TERRAIN_WATER)
        return needless("That is under water already.");
    int32_t floor = site->estate ? site->estate->claim.height : site->height;
    if (world_levelled_height(site->map, site->x, site->y, floor - 1) == floor)
        return refused(NEAR_FOUNDATION);
    int32_t water = floor - site->catalog->ruleset.earth.moat_depth;
    for (int32_t i = 0; i < 9; i++) {
        int32_t x = site->x + i % 3 - 1, y = site->y + i / 3 - 1;
        if (world_map_region_at(site->map, x, y) && world_terrain(site->map, x, y) == TERRAIN_WATER)
            water = world_tile_height(site->map, x, y);
    }
    water = MIN(water, site->height - LEAST_BANK);
    if (site->baked - water > 2 * site->catalog->ruleset.earth.limit)
        return refused("The ground lies too high above the water.");
    return leaving(site, TERRAIN_WATER, water - site->baked);
}

static Stroke cover(const Site *site)
{
    Terrain terrain;
    if (!terrain_from_key(site->work->terrain, &terrain) || !terrain_is_walkable(terrain))
        return refused("Nothing can be covered with that.");
    if (site->tile.terrain == TERRAIN_WATER)
        return refused("Fill the moat first.");
    if (site->tile.terrain == terrain && site->tile.worked)
        return needless("That has been done.");
    return leaving(site, terrain, site->tile.rise);
}

static const char *check_underground(const Site *site)
{
    if (world_is_guarded(site->map, (Place){site->x, site->y, 0}))
        return "Nobody may mine under a settlement.";
    Terrain above = world_baked_terrain(site->map, site->x, site->y);
    if (above == TERRAIN_WATER || above == TERRAIN_LAVA)
        return "It would flood.";
    TileBox box = tile_box_around(site->x, site->y, DUNGEON_CLEARANCE);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place near = {box.x + i % box.width, box.y + i / box.width, EARTH_MINE_LEVEL};
        size_t count = 0;
        for (const Static *each = world_statics_at(site->map, near, &count); count > 0;
             each++, count--)
            if (!each->dug && !each->placed)
                return "The rock there is too hard to cut.";
    }
    return NULL;
}

// The mean of the tunnels beside it. False if there are none.
static bool find_floor(const Site *site, int32_t *floor)
{
    int32_t sum = 0, count = 0;
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
        int32_t beside = 0;
        count += world_tunnel_at(site->map, site->x + direction_dx(way),
                                 site->y + direction_dy(way), &beside);
        sum += beside;
    }
    *floor = count ? sum / count : site->baked - STOREY_TEXELS;
    return count > 0;
}

static Stroke tunnel(const Site *site)
{
    if (world_tunnel_at(site->map, site->x, site->y, NULL))
        return needless("That is dug already.");
    const char *why = check_underground(site);
    int32_t floor;
    if (why)
        return refused(why);
    if (!find_floor(site, &floor))
        return (Stroke){STROKE_NOT_YET, "No tunnel has come that far."};
    floor = maths_clamp(site->baked - STOREY_TEXELS, floor - TUNNEL_FALL, floor);
    if (site->baked - floor < LEAST_ROOF)
        return refused("It would break out of the hillside.");
    return (Stroke){
        .patches = {earth_tunnel_patch(site->x, site->y, floor)}, .patch_count = 1, .last = true};
}

static Stroke sink_shaft(const Site *site, bool from_below)
{
    bool is_dug = world_tunnel_at(site->map, site->x, site->y, NULL);
    const char *why = check_underground(site);
    Passages near = passages_near(site->map, (Place){site->x, site->y, 0}, PASSAGE_REACH);
    if (near.count)
        why = "There is a way down close by.";
    ARRAY_FREE(&near);
    if (site->tile.terrain == TERRAIN_WATER)
        why = "It would flood.";
    if (why || (from_below && !is_dug))
        return refused(why ? why : "Tunnel there first.");
    int32_t floor;
    find_floor(site, &floor);
    EarthTile top = {true, TERRAIN_DIRT, site->tile.rise, true};
    return (Stroke){.patches = {earth_surface_patch(site->x, site->y, top),
                                earth_tunnel_patch(site->x, site->y, floor)},
                    .patch_count = is_dug ? 1 : 2,
                    .last = true};
}

static Stroke restore(const Site *site, const EarthworkDef *crop)
{
    if (!site->tile.worked)
        return needless("That is as it always was.");
    if (!site->estate && (site->tile.shaft || crop))
        return refused(crop ? "A crop grows there." : "Somebody may be down there.");
    return (Stroke){.patches = {earth_surface_patch(site->x, site->y, (EarthTile){0})},
                    .patch_count = 1,
                    .crop = crop,
                    .drains = site->tile.terrain == TERRAIN_WATER,
                    .last = true};
}

static Stroke work_surface(const Site *site, Place place, int32_t height)
{
    EarthDeed deed = site->work->deed;
    bool ripe = false;
    const EarthworkDef *crop =
        earth_crop_at(site->map, site->catalog, (Place){place.x, place.y, 0}, &ripe);
    if (deed == EARTH_REAP)
        return !crop   ? needless("Nothing is sown there.")
               : !ripe ? refused("That is not ripe yet.")
                       : (Stroke){.crop = crop, .last = true};
    const char *why = check_surface(site);
    if (why)
        return refused(why);
    if (deed == EARTH_RESTORE)
        return restore(site, crop);
    if (crop || site->tile.shaft)
        return (Stroke){deed == (crop ? EARTH_SOW : EARTH_SHAFT) ? STROKE_NEEDLESS : STROKE_REFUSED,
                        crop ? "A crop grows there." : "There is a shaft there."};
    if (deed == EARTH_SOW)
        return site->tile.worked && site->tile.terrain == TERRAIN_FURROWS
                   ? (Stroke){.last = true}
                   : refused("Plough it first.");
    if (deed == EARTH_SHAFT)
        return sink_shaft(site, place.level < 0);
    return deed == EARTH_MOAT    ? flood(site)
           : deed == EARTH_COVER ? cover(site)
                                 : shape(site, height);
}

Stroke earth_stroke(const WorldMap *map, const Catalog *catalog, const EarthworkDef *work,
                    Place place, int32_t height)
{
    int32_t x = place.x, y = place.y;
    if (!world_map_region_at(map, x, y))
        return refused("That is out of reach.");
    Site site = {map,
                 catalog,
                 work,
                 x,
                 y,
                 world_earth_at(map, x, y),
                 world_baked_height(map, x, y),
                 world_tile_height(map, x, y),
                 world_estate_at(map, x, y)};
    bool below = place.level == EARTH_MINE_LEVEL;
    if (work->deed == EARTH_TUNNEL && !below)
        return refused("Sink a shaft, and climb down it first.");
    if (place.level != 0 && !(below && (work->deed == EARTH_TUNNEL || work->deed == EARTH_SHAFT)))
        return refused("That is done standing on the ground.");
    if (!site.estate && !work->wild)
        return refused("That can be done only on a claim.");
    if (world_is_guarded(map, (Place){x, y, 0}) && (!site.estate || work->deed == EARTH_MOAT))
        return refused("The guards do not allow that in a settlement.");
    return work->deed == EARTH_TUNNEL ? tunnel(&site) : work_surface(&site, place, height);
}

int32_t earth_default_height(const WorldMap *map, const Catalog *catalog, const EarthworkDef *work,
                             Place tile, Place worker)
{
    int32_t step = catalog->ruleset.earth.step;
    if (work->deed != EARTH_DIG && work->deed != EARTH_RAISE)
        return world_tile_height(map, worker.x, worker.y);
    return world_tile_height(map, tile.x, tile.y) + (work->deed == EARTH_DIG ? -step : step);
}

#include "atlas/towns/works.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

int32_t works_inset(const Works *works, int32_t x, int32_t y)
{
    int32_t across = works->half - abs(x - works->town->centre.x);
    int32_t down = works->half - abs(y - works->town->centre.y);
    int32_t straight = MIN(across, down);
    return MIN(straight, across + down - works->cut);
}

size_t works_index(const Works *works, Place place)
{
    TileBox box = works->site.draft->box;
    return (size_t)(place.y - box.y) * (size_t)box.width + (size_t)(place.x - box.x);
}

Use works_use(const Works *works, int32_t x, int32_t y)
{
    if (!tile_box_contains(works->site.draft->box, x, y))
        return USE_WET;
    return (Use)works->uses[works_index(works, (Place){x, y, 0})];
}

bool works_is_all(const Works *works, TileBox box, Use use)
{
    BOX_FOR_EACH (at, box)
        if (works_use(works, at.x, at.y) != use)
            return false;
    return true;
}

void works_claim(Works *works, TileBox box, Use use)
{
    box = tile_box_intersection(box, works->site.draft->box);
    BOX_FOR_EACH (at, box)
        works->uses[works_index(works, at)] = (uint8_t)use;
}

const char *works_draw(Works *works, const Picks *picks, Place place)
{
    return picks_draw(picks, locale_of(works->town, works_district(works, place)), &works->rng);
}

const char *works_turned(const Works *works, const char *key)
{
    if (!key || !text_ends_with(key, "_s"))
        return key;
    char turned[KEY_SIZE];
    TEXT_FORMAT(turned, "%.*se", (int)strlen(key) - 1, key);
    const PropDef *twin = catalog_prop(works->site.catalog, turned);
    return twin ? twin->key : key;
}

Terrain works_paving(const Works *works)
{
    return works->culture->unpaved ? TERRAIN_DIRT : works->tier->street;
}

void works_pave(Works *works, Place place, Terrain terrain)
{
    TileBox tile = {place.x, place.y, 1, 1};
    works_claim(works, tile, USE_STREET);
    draft_paint(works->site.draft, tile, terrain);
    draft_mark(works->site.draft, tile, DRAFT_KEPT_CLEAR | DRAFT_NO_TREES | DRAFT_BARE);
}

void works_put(Works *works, const char *key, int32_t x, int32_t y)
{
    uint8_t variant = (uint8_t)hash_cell(x, y, works->town->seed);
    settlement_add(&works->site, key, (DraftStatic){.place = {x, y, 0}, .variant = variant});
}

void works_put_livery(Works *works, const char *key, int32_t x, int32_t y)
{
    uint8_t variant = (uint8_t)(works->culture->variant - 1);
    settlement_add(&works->site, key, (DraftStatic){.place = {x, y, 0}, .variant = variant});
}

bool works_furnish(Works *works, const char *key, int32_t x, int32_t y, TileBox room)
{
    if (!key)
        return false;
    const PropDef *prop = catalog_prop(works->site.catalog, key);
    TileBox footprint = {x, y, prop ? MAX(prop->size_x, 1) : 1, prop ? MAX(prop->size_y, 1) : 1};
    BOX_FOR_EACH (at, footprint) {
        const DraftTile *tile = draft_tile(works->site.draft, at.x, at.y);
        if (!tile || !tile_box_contains(room, at.x, at.y) ||
            !terrain_is_walkable((Terrain)tile->terrain) ||
            tile->marks & (DRAFT_OCCUPIED | DRAFT_KEPT_CLEAR))
            return false;
    }
    works_put(works, key, x, y);
    draft_mark(works->site.draft, footprint, DRAFT_OCCUPIED);
    return true;
}

#include "atlas/towns/settlement.h"

#include "atlas/ground/landforms.h"
#include "base/hash.h"
#include "base/text.h"
#include "world/props.h"

void settlement_add(Settlement *settlement, const char *key, DraftStatic fixture)
{
    const PropDef *prop = catalog_prop(settlement->catalog, key);
    if (prop) {
        fixture.kind = prop_static_kind(prop);
        draft_add(settlement->draft, &fixture);
    } else if (!settlement->unknown_key[0]) {
        TEXT_COPY(settlement->unknown_key, key);
    }
}

void settlement_enrol(Settlement *settlement, const char *kind, TileBox box, Place door)
{
    Lot lot = {.box = box, .door = door};
    TEXT_COPY(lot.kind, kind);
    if (settlement->lots)
        ARRAY_PUSH(settlement->lots, lot);
}

void settlement_dig_pond(Settlement *settlement, Place centre, int radius_x, int radius_y)
{
    const DraftTile *tile = draft_tile(settlement->draft, centre.x, centre.y);
    if (!tile)
        return;
    // The shape ignores the seed, so that a jetty planned for this shore always meets it.
    Blob blob = {(float)centre.x + 0.5f,  (float)centre.y + 0.5f,           (float)MAX(radius_x, 1),
                 (float)MAX(radius_y, 1), hash_cell(radius_x, radius_y, 0), .lobes = 1.2f};
    int32_t bank = tile->terrain == TERRAIN_WATER ? POND_BANK_HEIGHT : 0;
    landform_pond(settlement->draft, &blob, tile->height + bank);
}

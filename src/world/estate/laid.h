// The estates that a map holds. It lays their statics and rooms into its regions, levels the ground
// under them and hides what grew there, so that steps, sight, paths and drawing need know nothing
// of them. An estate waits for regions that are absent.
#ifndef WORLD_ESTATE_LAID_H
#define WORLD_ESTATE_LAID_H

#include "world/estate/news.h"
#include "world/map.h"

// Forgetting shows only once the map has taken news, which may be none. An estate that is then told
// whole as it was costs nothing.
void world_forget_estates(WorldMap *map);
void world_forget_estates_of(WorldMap *map, RegionId home);
void world_take_estates(WorldMap *map, const Catalog *catalog, const EstateNews *news);

// Each lasts until the map next takes news. They are listed by rising id.
size_t world_estate_count(const WorldMap *map);
const Estate *world_estate_nth(const WorldMap *map, size_t index);
const Estate *world_estate(const WorldMap *map, Id claim);
const Estate *world_estate_at(const WorldMap *map, int32_t x, int32_t y); // in a loaded region

// The piece that a static shows, and (optional) its estate; NULL if it is baked, or only a trim.
const EstatePiece *world_piece_of(const WorldMap *map, const Static *fixture,
                                  const Estate **estate);

// Of a tile, before any estate levelled it.
int world_natural_height(const WorldMap *map, int32_t x, int32_t y);

// What the foundations near a tile would make of that natural height.
int world_levelled_height(const WorldMap *map, int32_t x, int32_t y, int height);

// All the estates whose stones are in a region. The digest is 0 for none, and blind to damage and
// plans. Unpacking replaces those that the map has.
uint64_t world_estates_digest(const WorldMap *map, RegionId home);
void world_estates_list(const WorldMap *map, RegionId home, EstateNews *news);
void world_estates_pack(const WorldMap *map, RegionId home, Buffer *out);
void world_estates_unpack(Reader *in, WorldMap *map, const Catalog *catalog, RegionId home);

#endif

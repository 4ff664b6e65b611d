// Figures in the baker: from the Lua figure kit into the pack, and from the pack onto sheets.
#ifndef ART_FIGURE_H
#define ART_FIGURE_H

#include <lua.h>

#include "base/error.h"
#include "pack/figure.h"
#include "pack/pack.h"

// baker.figure(description): adds a figure to the script's output, or raises a Lua error.
int art_figure_bake(lua_State *lua);

// Fills a zeroed figure from the table on top of the stack, which Figure:bake makes. Raises a Lua
// error on a mistake; the figure is then incomplete, but safe to destroy.
void art_figure_read(lua_State *lua, Figure *figure);

// Sets the occlusion of every vertex, from the rest pose. A layer is shaded by itself and by the
// layers that always show with it.
void art_figure_occlude(Figure *figure);

// Writes sheets of looks, outfits and items, and for each clip one of every frame in every facing.
// The pack must have the blob's chunks.
bool art_figure_write_sheets(Pack *pack, const PackBlob *blob, const char *folder, Error *err);

#endif

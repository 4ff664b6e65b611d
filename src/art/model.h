// A model from the Lua kit, as a scene for the rasteriser.
#ifndef ART_MODEL_H
#define ART_MODEL_H

#include <lua.h>

#include "base/array.h"
#include "pack/pack.h"
#include "raster/raster.h"

// A zeroed model is empty.
typedef struct ArtModel {
    ARRAY(RasterPaint) paints;
    ARRAY(RasterVertex) vertices;
    ARRAY(RasterTriangle) triangles;
    ARRAY(RasterStamp) stamps;
    ARRAY(SpriteAnchor) anchors;
    size_t neighbour_count;
    RasterPlot keep;
    bool has_keep;
    lua_State *lua;
    int held; // stack index of a table of the patterns by paint, which also keeps the stamps' rows
    Error *pattern_error;
    bool pattern_failed;
} ArtModel;

// baker.paint(fields, default kind): checks a paint and returns it in the form that a model holds.
int art_model_paint(lua_State *lua);

// Reads the table at the top of the stack, or raises a Lua error. The model can be drawn for as
// long as that place on the stack is left alone.
void art_model_read(ArtModel *model, lua_State *lua);
void art_model_free(ArtModel *model);

// Raises no Lua error, even if a pattern does.
bool art_model_draw(ArtModel *model, Raster *raster, RasterOptions options, SpriteImage *image,
                    Error *err);

#endif

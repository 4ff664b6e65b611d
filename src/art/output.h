// What one art script adds to the pack. Native modules (see art/modules.c) write to it.
#ifndef ART_OUTPUT_H
#define ART_OUTPUT_H

#include <lua.h>

#include "pack/pack.h"

typedef struct ArtOutput ArtOutput;

// The output of the script that this Lua state is running.
ArtOutput *art_output_of(lua_State *lua);

const Palette *art_output_palette(const ArtOutput *output);

// Copies the bytes. Fails on a malformed key or past the size limit.
bool art_output_add_blob(ArtOutput *output, PackBlobType type, const char *key, const void *bytes,
                         size_t size, Error *err);

#endif

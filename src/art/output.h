// What one art script adds to the pack. Native modules (see art/modules.c) write to it.
#ifndef ART_OUTPUT_H
#define ART_OUTPUT_H

#include <lua.h>

#include "art/art.h"
#include "base/files.h"
#include "pack/index.h"

// The one group that lies beside content/art and not in it.
#define ART_SOUND_GROUP "sounds"

// A file that a script's output depends on.
typedef struct ArtSource {
    FilePath path; // absolute, or relative to the content folder
    uint64_t hash;
} ArtSource;

uint64_t art_source_hash(const void *bytes, size_t size);

typedef struct ArtOutput {
    char group[KEY_SIZE], script[KEY_SIZE]; // it is content/art/GROUP/SCRIPT.lua
    ARRAY(ArtSource) sources;
    ArtEntries entries;
    PackIndex index;      // of this script alone
    Buffer content;       // what the spans point into, until art_output_seal
    ARRAY(Buffer) chunks; // compressed, from then on; none if the output came from the cache
} ArtOutput;

// Keeps the group and the script's name.
void art_output_clear(ArtOutput *output);

// The script's path under the content folder.
FilePath art_output_path(const ArtOutput *output);

// The output of the script that this Lua state is running.
ArtOutput *art_output_of(lua_State *lua);
void art_output_attach(ArtOutput *output, lua_State *lua);

const Palette *art_output_palette(const ArtOutput *output);
void art_output_add_source(ArtOutput *output, const char *path, const void *bytes, size_t size);

// Copies the bytes. Fails on a malformed key or past the size limit.
bool art_output_add_blob(ArtOutput *output, PackBlobType type, const char *key, const void *bytes,
                         size_t size, Error *err);

// Stores an image and sets the frame's bounds and span.
bool art_output_add_image(ArtOutput *output, const SpriteImage *image, SpriteFrame *frame,
                          Error *err);

// Takes the sprite's frames, and zeroes it.
void art_output_add_sprite(ArtOutput *output, Sprite *sprite, RasterCrispness crispness);

// Cuts the content into compressed chunks.
void art_output_seal(ArtOutput *output);

bool art_check_key(const char *key, Error *err);

#endif

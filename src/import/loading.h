// What the readers of each format share.
#ifndef IMPORT_LOADING_H
#define IMPORT_LOADING_H

#include "import/asset.h"

// Fills an asset whose first file has been read.
typedef bool AssetReader(Asset *asset, const char *folder, Error *err);

bool asset_load_with(AssetReader *read, const char *path, Asset *asset, Error *err);

// Each gives the file's index, or ASSET_NONE on failure.
int32_t asset_read_file(Asset *asset, const char *folder, const char *name, Error *err);
int32_t asset_embed_file(Asset *asset, const void *bytes, size_t size, Error *err);

// Appends a vertex. Its weights are made to sum to 1; if none is positive, it follows `otherwise`.
void asset_add_vertex(Asset *asset, AssetVertex vertex, const AssetInfluence *influences,
                      size_t count, uint32_t otherwise);

uint32_t asset_add_binding(Asset *asset, int32_t node, mat4s inverse_bind);

// Does nothing if that line is there already.
void asset_note(Asset *asset, const char *format, ...) PRINTF_LIKE(2);

// Makes any bytes into a name that is valid UTF-8 and has no control characters.
void asset_copy_name(char out[ASSET_NAME_SIZE], const char *name);

// Proves that every index is in range and every number finite, then decodes the textures.
bool asset_finish(Asset *asset, int max_texture_side, size_t max_texture_bytes, Error *err);

#endif

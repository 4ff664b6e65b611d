// Finds the world and the art that a program was asked for, baking the default ones if need be.
#ifndef APPS_COMMON_ASSETS_H
#define APPS_COMMON_ASSETS_H

#include "base/error.h"
#include "base/files.h"
#include "catalog/catalog.h"
#include "world/baked.h"

// A NULL folder selects the default, which is baked if it is missing or out of date. A world or
// art folder that is named is only ever read.
typedef struct AssetFolders {
    const char *content;
    const char *world;
    const char *art;
} AssetFolders;

FilePath assets_content_folder(const AssetFolders *folders);

// Each returns NULL on failure; the caller owns the result.
Catalog *assets_load_catalog(const AssetFolders *folders, Error *err);
BakedWorld *assets_open_world(const AssetFolders *folders, Error *err);

// Gives the folder that holds the art pack, for pack/folder.h.
bool assets_prepare_art(const AssetFolders *folders, FilePath *art_folder, Error *err);

#endif

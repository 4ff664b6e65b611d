#include "apps/common/assets.h"

#include "art/art.h"
#include "atlas/atlas.h"
#include "base/folders.h"
#include "content/content.h"

FilePath assets_content_folder(const AssetFolders *folders)
{
    return folders->content ? files_path("%s", folders->content) : folders_content();
}

Catalog *assets_load_catalog(const AssetFolders *folders, Error *err)
{
    FilePath content = assets_content_folder(folders);
    return content_load(content.text, err);
}

// The default world is data, not cache: saved characters stand in it, so it is baked only once.
BakedWorld *assets_open_world(const AssetFolders *folders, Error *err)
{
    if (folders->world)
        return baked_world_open(folders->world, err);
    FilePath content = assets_content_folder(folders);
    FilePath data = folders_data();
    FilePath world = files_path("%s/world", data.text);
    AtlasDesc desc = {
        .seed = ATLAS_DEFAULT_SEED, .content_folder = content.text, .show_progress = true};
    return atlas_open_or_bake(&desc, world.text, err);
}

bool assets_prepare_art(const AssetFolders *folders, FilePath *art_folder, Error *err)
{
    if (folders->art) {
        *art_folder = files_path("%s", folders->art);
        return true;
    }
    FilePath content = assets_content_folder(folders);
    FilePath cache = folders_cache();
    *art_folder = files_path("%s/art", cache.text);
    ArtBakeDesc desc = {.content_folder = content.text, .pack_folder = art_folder->text};
    return art_bake(&desc, NULL, err);
}

#include "render/gpu/atlas.h"

#include "base/memory.h"

enum {
    SHELF_STEP = 8 // shelf heights are multiples of this
};

Atlas atlas_make(TextureFormat format, int side)
{
    Atlas atlas = {0};
    texture_reserve(&atlas.texture, format, side, side);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    texture_free(&atlas->texture);
    ARRAY_FREE(&atlas->shelves);
    idmap_free_with_values(&atlas->entries);
}

void atlas_clear(Atlas *atlas)
{
    IDMAP_FOR_EACH (AtlasEntry, entry, &atlas->entries)
        free(entry);
    idmap_clear(&atlas->entries);
    atlas->shelves.count = 0;
}

const AtlasEntry *atlas_find(const Atlas *atlas, uint64_t key)
{
    return idmap_get(&atlas->entries, key);
}

static AtlasShelf *find_shelf(Atlas *atlas, int width, int height)
{
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int top = 0;
    ARRAY_FOR_EACH (AtlasShelf, shelf, &atlas->shelves) {
        if (shelf->height == height && shelf->used + width <= atlas->texture.width)
            return shelf;
        top += shelf->height;
    }
    if (top + height > atlas->texture.height || width > atlas->texture.width)
        return NULL;
    ARRAY_PUSH(&atlas->shelves, (AtlasShelf){.top = top, .height = height});
    return ARRAY_LAST(&atlas->shelves);
}

const AtlasEntry *atlas_add(Atlas *atlas, uint64_t key, TexelRect rect, const void *data)
{
    int width = rect.right - rect.left;
    int height = rect.bottom - rect.top;
    AtlasShelf *shelf = find_shelf(atlas, width, height);
    if (!shelf)
        return NULL;
    AtlasEntry *entry = MEMORY_NEW(AtlasEntry);
    *entry = (AtlasEntry){shelf->used, shelf->top, rect};
    shelf->used += width;
    if (width > 0 && height > 0)
        texture_write(&atlas->texture, entry->x, entry->y, width, height, data);
    idmap_put(&atlas->entries, key, entry);
    return entry;
}

#include "art/preview.h"

#include "art/figure.h"
#include "art/sheet.h"
#include "base/text.h"
#include "pack/index.h"

static const SpriteImage *image_of(Pack *pack, const Sprite *sprite, size_t frame, Error *err)
{
    const SpriteImage *image = pack_image(pack, &sprite->frames[frame]);
    if (!image)
        error_write(err, "the image of '%s' is malformed", sprite->key);
    return image;
}

static const Sprite *sprite_of(const Pack *pack, const ArtEntry *entry)
{
    return entry->is_sprite ? pack_find_sprite(pack, entry->key) : NULL;
}

static bool write_sprite_sheet(Pack *pack, const ArtEntry *entries, size_t count, const char *name,
                               const char *folder, Error *err)
{
    Sheet *sheet = sheet_create(pack_palette(pack));
    bool ok = true, empty = true;
    for (size_t i = 0; i < count; i++) {
        const Sprite *sprite = sprite_of(pack, &entries[i]);
        for (size_t frame = 0; ok && sprite && frame < sprite_frame_total(sprite); frame++) {
            const SpriteImage *image = image_of(pack, sprite, frame, err);
            ok = image != NULL;
            if (ok)
                sheet_add(sheet, image);
            empty = false;
        }
    }
    ok = ok && (empty || sheet_write(sheet, folder, name, err));
    sheet_destroy(sheet);
    return ok;
}

bool art_write_sheets(Pack *pack, const ArtEntries *entries, const char *name, const char *folder,
                      Error *err)
{
    // The entries of a group lie side by side.
    for (size_t first = 0, end = 0; first < entries->count; first = end) {
        const char *group = entries->items[first].group;
        while (end < entries->count && (name || text_equal(entries->items[end].group, group)))
            end++;
        if (!write_sprite_sheet(pack, &entries->items[first], end - first, name ? name : group,
                                folder, err))
            return false;
    }
    ARRAY_FOR_EACH (const ArtEntry, entry, entries) {
        const PackBlob *figure = pack_find_blob(pack, PACK_BLOB_FIGURE, entry->key);
        if (figure && !entry->is_sprite && !art_figure_write_sheets(pack, figure, folder, err))
            return false;
    }
    return true;
}

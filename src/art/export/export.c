#include "art/export/export.h"

#include "art/stage.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/png.h"
#include "pack/figure_format.h"

static bool export_lit(Pack *pack, const Sprite *sprite, const char *folder, Error *err)
{
    const int outline = 1;
    const SpriteImage *image = pack_image(pack, &sprite->frames[0]);
    if (!image)
        return error_set(err, "the image of '%s' is malformed", sprite->key);
    StageProp prop = {.image = *image, .x = outline - image->left, .y = outline - image->top};
    StageDesc stage = {
        .palette = pack_palette(pack),
        .props = &prop,
        .prop_count = 1,
        .width = image->width + 2 * outline,
        .height = image->height + 2 * outline,
        .zoom = 1,
        .transparent = true,
    };
    return stage_write_png(&stage, files_path("%s/%s.png", folder, sprite->key).text, err);
}

static bool export_sprite(Pack *pack, const Sprite *sprite, const char *folder, Error *err)
{
    FilePath group = files_path("%s/%s", folder, sprite->group);
    FilePath maps = files_path("%s/maps", group.text);
    return files_make_folder(maps.text, err) && export_lit(pack, sprite, group.text, err) &&
           art_export_maps(pack, sprite, maps.text, err);
}

static bool export_figure(Pack *pack, const PackBlob *blob, const char *folder, Error *err)
{
    Figure *figure = figure_decode(pack_blob_bytes(pack, blob), blob->span.size, err);
    if (!figure)
        return false;
    Buffer glb = {0};
    FigureLook look = figure_look(figure, 0, NULL, 0);
    art_export_glb(figure, &look, pack_palette(pack), blob->key, &glb);
    FilePath group = files_path("%s/%s", folder, blob->group);
    bool ok = files_make_folder(group.text, err) &&
              files_write(files_path("%s/%s.glb", group.text, blob->key).text, glb.bytes, glb.size,
                          FILE_WRITE_CACHE, err);
    buffer_free(&glb);
    figure_destroy(figure);
    return ok;
}

static bool export_palette(const Palette *palette, const char *folder, Error *err)
{
    uint8_t rgba[PALETTE_MAX_RAMPS][PALETTE_TONES][4] = {0};
    for (int ramp = PALETTE_NO_RAMP + 1; ramp < palette->count; ramp++)
        for (int i = 0; i < PALETTE_TONES * 4; i++)
            rgba[ramp][i / 4][i % 4] =
                i % 4 < 3 ? palette->ramps[ramp].colours[i / 4][i % 4] : UINT8_MAX;
    return files_make_folder(folder, err) &&
           png_save(files_path("%s/palette.png", folder).text, (const uint8_t *)rgba, PALETTE_TONES,
                    palette->count, err);
}

bool art_export(Pack *pack, const ArtEntries *entries, const char *folder, Error *err)
{
    bool ok = export_palette(pack_palette(pack), folder, err);
    for (size_t i = 0; ok && i < entries->count; i++) {
        const ArtEntry *entry = &entries->items[i];
        const Sprite *sprite = entry->is_sprite ? pack_find_sprite(pack, entry->key) : NULL;
        const PackBlob *figure = pack_find_blob(pack, PACK_BLOB_FIGURE, entry->key);
        if (sprite)
            ok = export_sprite(pack, sprite, folder, err);
        else if (figure)
            ok = export_figure(pack, figure, folder, err);
    }
    return ok;
}

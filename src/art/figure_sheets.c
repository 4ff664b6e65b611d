#include "art/figure.h"

#include "art/sheet.h"
#include "base/text.h"
#include "pack/figure_format.h"
#include "raster/figure.h"

enum {
    SHOWN_LOOKS = 8,
    SHEET_NAME_SIZE = 3 * KEY_SIZE
};

typedef struct Sheets {
    const Figure *figure;
    const char *key, *folder;
    const Palette *palette;
    FigureRaster *raster;
    LayerSet optional; // the layers that only an item shows
    LayerSet weapons;  // those that some clip needs
} Sheets;

static void sort_layers(Sheets *sheets)
{
    const Figure *figure = sheets->figure;
    LayerSet own = figure->always;
    for (size_t i = 0; i < figure->trait_count; i++)
        for (size_t choice = 0; choice < figure->traits[i].choice_count; choice++)
            layer_set_join(&own, &figure->traits[i].choices[choice].layers);
    for (size_t i = 0; i < figure->layer_count; i++)
        if (!layer_set_has(&own, i))
            layer_set_add(&sheets->optional, i);
    for (size_t i = 0; i < figure->clip_count; i++)
        layer_set_join(&sheets->weapons, &figure->clips[i].needs);
}

static FigureLook look_wearing(const Figure *figure, uint64_t seed, const LayerSet *layers)
{
    const char *worn[FIGURE_MAX_LAYERS];
    size_t count = 0;
    for (size_t i = 0; i < figure->layer_count; i++)
        if (layer_set_has(layers, i))
            worn[count++] = figure->layers[i].name;
    return figure_look(figure, seed, worn, count);
}

static bool add_pose(Sheets *sheets, Sheet *sheet, const FigurePose *pose, Error *err)
{
    SpriteImage image;
    if (!figure_raster_draw(sheets->raster, pose, &image, err))
        return error_prefix(err, "%s", sheets->key);
    sheet_add(sheet, &image);
    sprite_image_free(&image);
    return true;
}

// A row for each seed. Each wears more than the one before, from nothing to everything.
static bool write_looks(Sheets *sheets, Error *err)
{
    const Figure *figure = sheets->figure;
    Sheet *sheet = sheet_create(sheets->palette);
    LayerSet worn = {0};
    size_t next = 0;
    bool ok = true;
    for (uint64_t seed = 0; ok && seed < SHOWN_LOOKS; seed++) {
        FigurePose pose = {.figure = figure, .look = look_wearing(figure, seed, &worn)};
        pose.clip = figure_find_clip(figure, &pose.look, "idle");
        for (pose.facing = 0; ok && pose.facing < DIRECTION_COUNT; pose.facing++)
            ok = add_pose(sheets, sheet, &pose, err);
        sheet_end_row(sheet);
        while (next < figure->layer_count && !layer_set_has(&sheets->optional, next))
            next++;
        if (next < figure->layer_count)
            layer_set_add(&worn, next++);
    }
    char name[SHEET_NAME_SIZE];
    TEXT_FORMAT(name, "%s_looks", sheets->key);
    ok = ok && sheet_write(sheet, sheets->folder, name, err);
    sheet_destroy(sheet);
    return ok;
}

// Fully dressed, holding the first thing that the clip needs, which also goes into the name.
static FigureLook dress_for(const Sheets *sheets, const FigureClip *clip, char *name)
{
    const Figure *figure = sheets->figure;
    LayerSet worn = {0};
    bool armed = false;
    text_format(name, SHEET_NAME_SIZE, "%s_%s", sheets->key, clip->clip.name);
    for (size_t i = 0; i < figure->layer_count; i++) {
        if (!armed && layer_set_has(&clip->needs, i)) {
            armed = true;
            layer_set_add(&worn, i);
            text_format(name, SHEET_NAME_SIZE, "%s_%s_%s", sheets->key, clip->clip.name,
                        figure->layers[i].name);
        } else if (layer_set_has(&sheets->optional, i) && !layer_set_has(&sheets->weapons, i)) {
            layer_set_add(&worn, i);
        }
    }
    return look_wearing(figure, 0, &worn);
}

static bool write_clip(Sheets *sheets, int index, Error *err)
{
    const FigureClip *clip = &sheets->figure->clips[index];
    char name[SHEET_NAME_SIZE];
    FigurePose pose = {sheets->figure, dress_for(sheets, clip, name), .clip = index};
    Sheet *sheet = sheet_create(sheets->palette);
    bool ok = true;
    for (pose.facing = 0; ok && pose.facing < DIRECTION_COUNT; pose.facing++) {
        for (pose.frame = 0; ok && pose.frame < clip->frame_count; pose.frame++)
            ok = add_pose(sheets, sheet, &pose, err);
        sheet_end_row(sheet);
    }
    ok = ok && sheet_write(sheet, sheets->folder, name, err);
    sheet_destroy(sheet);
    return ok;
}

bool art_figure_write_sheets(Pack *pack, const PackBlob *blob, const char *folder, Error *err)
{
    const uint8_t *bytes = pack_blob_bytes(pack, blob);
    Figure *figure = figure_decode(bytes, bytes ? blob->span.size : 0, err);
    if (!figure)
        return error_prefix(err, "%s", blob->key);
    Sheets sheets = {figure, blob->key, folder, pack_palette(pack), figure_raster_create()};
    sort_layers(&sheets);
    bool ok = write_looks(&sheets, err);
    for (size_t i = 0; ok && i < figure->clip_count; i++)
        ok = write_clip(&sheets, (int)i, err);
    figure_raster_destroy(sheets.raster);
    figure_destroy(figure);
    return ok;
}

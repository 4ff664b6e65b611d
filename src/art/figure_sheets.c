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
    Sheet *sheet;      // being filled
    bool failed;
    Error *err;
} Sheets;

static LayerSet optional_layers(const Figure *figure)
{
    LayerSet own = figure->always, optional = {0};
    for (size_t i = 0; i < figure->trait_count; i++)
        for (size_t choice = 0; choice < figure->traits[i].choice_count; choice++)
            layer_set_join(&own, &figure->traits[i].choices[choice].layers);
    for (size_t i = 0; i < figure->layer_count; i++)
        if (!layer_set_has(&own, i))
            layer_set_add(&optional, i);
    return optional;
}

static void add_pose(Sheets *sheets, const FigurePose *pose)
{
    SpriteImage image;
    if (sheets->failed || !figure_raster_draw(sheets->raster, pose, &image, sheets->err)) {
        sheets->failed = true;
        return;
    }
    sheets->sheet = sheets->sheet ? sheets->sheet : sheet_create(sheets->palette);
    sheet_add(sheets->sheet, &image);
    sprite_image_free(&image);
}

static void end_row(Sheets *sheets)
{
    if (sheets->sheet)
        sheet_end_row(sheets->sheet);
}

static void end_sheet(Sheets *sheets, const char *title)
{
    char name[SHEET_NAME_SIZE];
    TEXT_FORMAT(name, "%s_%s", sheets->key, title);
    if (sheets->sheet && !sheets->failed)
        sheets->failed = !sheet_write(sheets->sheet, sheets->folder, name, sheets->err);
    sheet_destroy(sheets->sheet);
    sheets->sheet = NULL;
}

// At rest, in every `step`th facing from the south.
static void add_turns(Sheets *sheets, const FigureWish *wish, int step)
{
    FigurePose pose = {sheets->figure, figure_look_wished(sheets->figure, wish)};
    pose.clip = figure_find_clip(pose.figure, &pose.look, "idle");
    for (int turns = 0; turns < DIRECTION_COUNT; turns += step) {
        pose.facing = direction_turned(DIRECTION_S, turns);
        add_pose(sheets, &pose);
    }
}

// A row for each choice of the first trait, and for each outfit.
static void write_looks(Sheets *sheets)
{
    const Figure *figure = sheets->figure;
    size_t kinds = figure->trait_count > 0 ? figure->traits[0].choice_count : 1;
    for (uint64_t seed = 0; seed < (kinds > SHOWN_LOOKS ? kinds : SHOWN_LOOKS); seed++) {
        add_turns(sheets, &(FigureWish){seed, 1 + seed % kinds}, 1);
        end_row(sheets);
    }
    end_sheet(sheets, "looks");
    for (size_t i = 0; i < figure->outfit_count; i++)
        add_turns(sheets, &(FigureWish){i, 1 + i % kinds, .outfit = &figure->outfits[i]}, 2);
    end_sheet(sheets, "outfits");
}

static void write_items(Sheets *sheets)
{
    for (size_t i = 0; i < sheets->figure->layer_count; i++) {
        LayerSet worn = {0};
        layer_set_add(&worn, i);
        if (layer_set_has(&sheets->optional, i))
            add_turns(sheets, &(FigureWish){.chosen = 1, .outfit = &worn}, DIRECTION_COUNT);
    }
    end_sheet(sheets, "items");
}

// In the first outfit, holding the first thing that the clip needs, which also goes into the name.
static void write_clip(Sheets *sheets, int index)
{
    const Figure *figure = sheets->figure;
    const FigureClip *clip = &figure->clips[index];
    LayerSet worn = figure->outfit_count > 0 ? figure->outfits[0] : (LayerSet){0};
    char title[2 * KEY_SIZE];
    TEXT_COPY(title, clip->clip.name);
    for (size_t i = 0; i < figure->layer_count; i++) {
        if (layer_set_has(&clip->needs, i)) {
            layer_set_add(&worn, i);
            TEXT_FORMAT(title, "%s_%s", clip->clip.name, figure->layers[i].name);
            break;
        }
    }
    FigureWish wish = {.chosen = 1, .outfit = &worn};
    FigurePose pose = {figure, figure_look_wished(figure, &wish), .clip = index};
    for (pose.facing = 0; pose.facing < DIRECTION_COUNT; pose.facing++) {
        for (pose.frame = 0; pose.frame < clip->frame_count; pose.frame++)
            add_pose(sheets, &pose);
        end_row(sheets);
    }
    end_sheet(sheets, title);
}

bool art_figure_write_sheets(Pack *pack, const PackBlob *blob, const char *folder, Error *err)
{
    const uint8_t *bytes = pack_blob_bytes(pack, blob);
    Figure *figure = figure_decode(bytes, bytes ? blob->span.size : 0, err);
    if (!figure)
        return error_prefix(err, "%s", blob->key);
    Sheets sheets = {figure,
                     blob->key,
                     folder,
                     pack_palette(pack),
                     figure_raster_create(),
                     optional_layers(figure),
                     .err = err};
    write_looks(&sheets);
    write_items(&sheets);
    for (size_t i = 0; i < figure->clip_count; i++)
        write_clip(&sheets, (int)i);
    figure_raster_destroy(sheets.raster);
    figure_destroy(figure);
    return !sheets.failed || error_prefix(err, "%s", blob->key);
}

#include "art/sheet.h"

#include <string.h>

#include "art/stage.h"
#include "base/files.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    GAP = 8, // texels between images
    WRAP_WIDTH = 780,
    ENLARGED_SIDE = 1600, // pixels; a small sheet is zoomed up towards this
    MIN_ZOOM = 2,
    MAX_ZOOM = 6,
};

struct Sheet {
    Palette palette;
    ARRAY(StageProp) props; // in an open row, `y` is still 0
    size_t row_start;       // the open row's first prop
    int row_width;
    int width, height; // of the closed rows
};

Sheet *sheet_create(const Palette *palette)
{
    Sheet *sheet = MEMORY_NEW(Sheet);
    sheet->palette = *palette;
    return sheet;
}

void sheet_destroy(Sheet *sheet)
{
    if (!sheet)
        return;
    ARRAY_FOR_EACH (StageProp, prop, &sheet->props)
        sprite_image_free(&prop->image);
    ARRAY_FREE(&sheet->props);
    free(sheet);
}

void sheet_add(Sheet *sheet, const SpriteImage *image)
{
    if (image->width == 0 || image->height == 0)
        return;
    if (sheet->row_width + image->width > WRAP_WIDTH)
        sheet_end_row(sheet);
    StageProp prop = {.image = *image, .x = sheet->row_width + GAP - image->left};
    prop.image.texels =
        memory_copy(image->texels, (size_t)image->width * image->height * sizeof(SpriteTexel));
    ARRAY_PUSH(&sheet->props, prop);
    sheet->row_width += GAP + image->width;
}

void sheet_end_row(Sheet *sheet)
{
    if (sheet->row_start == sheet->props.count)
        return;
    int top = 0, bottom = 0;
    for (size_t i = sheet->row_start; i < sheet->props.count; i++) {
        const SpriteImage *image = &sheet->props.items[i].image;
        top = MIN(top, image->top);
        bottom = MAX(bottom, image->top + image->height);
    }
    for (size_t i = sheet->row_start; i < sheet->props.count; i++)
        sheet->props.items[i].y = sheet->height + GAP - top;
    sheet->height += GAP + bottom - top;
    sheet->width = MAX(sheet->width, sheet->row_width);
    sheet->row_width = 0;
    sheet->row_start = sheet->props.count;
}

bool sheet_write(Sheet *sheet, const char *folder, const char *name, Error *err)
{
    sheet_end_row(sheet);
    StageDesc day = {
        .palette = &sheet->palette,
        .props = sheet->props.items,
        .prop_count = sheet->props.count,
        .width = sheet->width + 2 * GAP,
        .height = sheet->height + GAP,
    };
    day.zoom = maths_clamp(ENLARGED_SIDE / MAX(day.width, day.height), MIN_ZOOM, MAX_ZOOM);
    StageDesc night = day;
    night.night = true;
    FilePath day_path = files_path("%s/%s_day.png", folder, name);
    FilePath night_path = files_path("%s/%s_night.png", folder, name);
    return files_make_folder(folder, err) && stage_write_png(&day, day_path.text, err) &&
           stage_write_png(&night, night_path.text, err);
}

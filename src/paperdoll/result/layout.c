#include "paperdoll/result/layout.h"

#include <ctype.h>

#include "base/disk.h"
#include "base/text.h"

enum {
    MAX_SLUG = 48
};

#define MAX_FILE_BYTES ((size_t)5 << 29) // an atlas that would not compress at all

void layout_add_clip(Layout *layout, int32_t index, const char *name, float duration)
{
    LayoutClip clip = {index, .duration = duration, .first_row = layout->row_count};
    clip.frame_count = settings_frame_count(duration, layout->fps);
    TEXT_COPY(clip.name, name);
    char slug[MAX_SLUG + 1] = "";
    for (size_t size = 0; *name && size < MAX_SLUG; size++) {
        uint32_t code = text_next_character(&name);
        slug[size] = (char)(code < 0x80 && isalnum((int)code) ? tolower((int)code) : '-');
    }
    TEXT_FORMAT(clip.token, "clip%03d-%s", index, *slug ? slug : "unnamed");
    ARRAY_PUSH(&layout->clips, clip);
    // It stops short of overflowing, at a number that every limit refuses.
    if (layout->row_count < INT32_MAX / 2)
        layout->row_count += clip.frame_count;
}

const LayoutClip *layout_clip_of_row(const Layout *layout, int row)
{
    const LayoutClip *clip = layout->clips.items;
    while (row >= clip->first_row + clip->frame_count)
        clip++;
    return clip;
}

size_t layout_file_count(const Layout *layout)
{
    return (size_t)layout->row_count * (size_t)views_count(&layout->views) * MAP_KIND_COUNT;
}

MapShape layout_cell_shape(const Layout *layout, MapKind kind)
{
    return (MapShape){layout->width, layout->height, maps_format(kind, layout->depth)};
}

MapShape layout_atlas_shape(const Layout *layout, MapKind kind)
{
    return (MapShape){layout->width * views_count(&layout->views),
                      layout->height * layout->row_count, maps_format(kind, layout->depth)};
}

FilePath layout_folder(const Layout *layout)
{
    return files_path("%s-%s-atlas", SEX_NAMES[layout->sex], layout->set);
}

FilePath layout_ppda(const Layout *layout)
{
    return files_path("%s.ppda", layout_folder(layout).text);
}

FilePath layout_atlas(const Layout *layout, MapKind kind)
{
    return files_path("%s-%s-%s-atlas.png", SEX_NAMES[layout->sex], layout->set,
                      MAP_KIND_NAMES[kind]);
}

FilePath layout_row_folder(const Layout *layout, int row)
{
    const LayoutClip *clip = layout_clip_of_row(layout, row);
    return files_path("raw files/%s/%s/%s/f%06d", SEX_NAMES[layout->sex], layout->set, clip->token,
                      row - clip->first_row);
}

FilePath layout_loose(const Layout *layout, int row, int view, MapKind kind)
{
    const Views *views = &layout->views;
    return files_path("%s/p%+03d_y%03d_%s.png", layout_row_folder(layout, row).text,
                      views_pitch(views, view), views_yaw(views, view), MAP_KIND_NAMES[kind]);
}

bool layout_read_checked(const char *folder, const char *path, const char *sum, Buffer *out,
                         Error *err)
{
    return disk_read_within(folder, path, MAX_FILE_BYTES, out, err) &&
           (text_equal(digest_text(digest_of(out->bytes, out->size)).text, sum) ||
            error_set(err, "%s/%s has been changed or damaged: its checksum is wrong", folder,
                      path));
}

bool layout_read_row(const Layout *layout, const char *folder, int row, MapKind kind,
                     const DigestText *sums, uint8_t *pixels, Error *err)
{
    MapShape cell = layout_cell_shape(layout, kind);
    size_t stride = map_shape_row_size(layout_atlas_shape(layout, kind));
    Buffer file = {0};
    bool ok = true;
    for (int view = 0; ok && view < views_count(&layout->views); view++) {
        FilePath path = layout_loose(layout, row, view, kind);
        ok = layout_read_checked(folder, path.text, sums[view].text, &file, err);
        if (!ok)
            break;
        MapReader *reader = map_reader_open(&file, cell, err);
        uint8_t *corner = pixels + (size_t)view * map_shape_row_size(cell);
        ok = (reader && map_reader_take(reader, corner, stride, cell.height, err)) ||
             error_prefix(err, "%s/%s", folder, path.text);
        map_reader_close(reader);
    }
    buffer_free(&file);
    return ok;
}

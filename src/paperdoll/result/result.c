#include "paperdoll/result/result.h"

#include <string.h>

#include "base/disk.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/result/ppda_reader.h"

enum {
    MAX_PPDA_BYTES = 128 << 20
};

static bool find_ppda(const char *path, FilePath *folder, FilePath *name, Error *err)
{
    if (text_ends_with(path, ".ppda") && !files_is_folder(path)) {
        *folder = files_parent(path);
        *name = files_path("%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
        return true;
    }
    *folder = files_path("%s", path);
    FilePaths names = {0};
    if (!files_list(path, &names, err))
        return false;
    int found = 0;
    ARRAY_FOR_EACH (const FilePath, each, &names) {
        if (text_ends_with(each->text, "-atlas.ppda")) {
            *name = *each;
            found++;
        }
    }
    ARRAY_FREE(&names);
    return found == 1 ||
           error_set(err, "%s is not a finished render: it has %d .ppda files", path, found);
}

// The document is the caller's to free.
static bool open_with_document(const char *path, Result *result, Document *doc, Error *err)
{
    *result = (Result){0};
    *doc = (Document){0};
    FilePath name;
    Buffer text = {0};
    bool ok = find_ppda(path, &result->folder, &name, err) &&
              disk_read_within(result->folder.text, name.text, MAX_PPDA_BYTES, &text, err);
    if (ok) {
        *doc = document_parse(text.bytes, text.size, err);
        ppda_read(doc, result);
        if (!doc->failed && !text_equal(layout_ppda(&result->layout).text, name.text))
            document_fail(doc, "it should be called %s", layout_ppda(&result->layout).text);
        ok = !doc->failed || error_prefix(err, "%s/%s", result->folder.text, name.text);
    }
    buffer_free(&text);
    if (!ok)
        result_free(result);
    return ok;
}

bool result_open(const char *path, Result *result, Error *err)
{
    Document doc;
    bool ok = open_with_document(path, result, &doc, err);
    document_free(&doc);
    return ok;
}

void result_free(Result *result)
{
    ARRAY_FREE(&result->layout.clips);
}

// The reader borrows `file`.
static MapReader *open_atlas(const Result *result, MapKind kind, Buffer *file, Error *err)
{
    FilePath name = layout_atlas(&result->layout, kind);
    if (!layout_read_checked(result->folder.text, name.text, result->atlases[kind].text, file, err))
        return NULL;
    MapReader *reader = map_reader_open(file, layout_atlas_shape(&result->layout, kind), err);
    if (!reader)
        error_prefix(err, "%s/%s", result->folder.text, name.text);
    return reader;
}

static bool take_rows(const Result *result, MapKind kind, MapReader *reader, uint8_t *rows,
                      int count, Error *err)
{
    size_t stride = map_shape_row_size(layout_atlas_shape(&result->layout, kind));
    return map_reader_take(reader, rows, stride, count * result->layout.height, err) ||
           error_prefix(err, "%s/%s", result->folder.text,
                        layout_atlas(&result->layout, kind).text);
}

static bool verify_map(const Result *result, MapKind kind, json_t *listed, Error *err)
{
    const Layout *layout = &result->layout;
    int views = views_count(&layout->views);
    size_t size = map_shape_row_size(layout_atlas_shape(layout, kind)) * (size_t)layout->height;
    uint8_t *cells = memory_alloc(size, 1), *loose = memory_alloc(size, 1);
    DigestText *sums = MEMORY_NEW_ARRAY(DigestText, (size_t)views);
    Buffer file = {0};
    MapReader *reader = open_atlas(result, kind, &file, err);
    bool ok = reader != NULL;
    for (int row = 0; ok && row < layout->row_count; row++) {
        for (int view = 0; view < views; view++) {
            json_t *sum = json_object_get(listed, layout_loose(layout, row, view, kind).text);
            TEXT_COPY(sums[view].text, json_is_string(sum) ? json_string_value(sum) : "");
        }
        ok = take_rows(result, kind, reader, cells, 1, err) &&
             layout_read_row(layout, result->folder.text, row, kind, sums, loose, err) &&
             (memcmp(cells, loose, size) == 0 ||
              error_set(err, "%s/%s differs from the files in %s", result->folder.text,
                        layout_atlas(layout, kind).text, layout_row_folder(layout, row).text));
    }
    map_reader_close(reader);
    buffer_free(&file);
    free(sums);
    free(cells);
    free(loose);
    return ok;
}

bool result_verify(const char *path, Result *result, Error *err)
{
    Document doc;
    bool ok = open_with_document(path, result, &doc, err);
    json_t *listed = json_object_get(json_object_get(doc.root, "export"), "png_sha256");
    for (MapKind kind = 0; ok && kind < MAP_KIND_COUNT; kind++)
        ok = verify_map(result, kind, listed, err);
    document_free(&doc);
    if (!ok)
        result_free(result);
    return ok;
}

bool result_check_match(const Result *a, const Result *b, Error *err)
{
    const Layout *one = &a->layout, *other = &b->layout;
    const char *differs = one->sex != other->sex || !text_equal(a->body.text, b->body.text) ? "body"
                          : one->width != other->width || one->height != other->height      ? "size"
                          : one->fps != other->fps                   ? "frame rate"
                          : !views_equal(&one->views, &other->views) ? "set of views"
                          : !text_equal(a->lens.text, b->lens.text)  ? "framing"
                                                                     : NULL;
    return !differs || error_set(err, "%s was rendered with another %s than %s: render both again",
                                 layout_folder(other).text, differs, layout_folder(one).text);
}

const LayoutClip *result_find_clip(const Result *result, const char *name)
{
    ARRAY_FOR_EACH (const LayoutClip, clip, &result->layout.clips)
        if (text_equal(clip->token, name) || doll_name_answers(clip->name, clip->index, name))
            return clip;
    return NULL;
}

bool result_load_clip(const Result *result, const LayoutClip *clip, Maps *out, Error *err)
{
    const Layout *layout = &result->layout;
    *out = maps_create(layout->width * views_count(&layout->views),
                       layout->height * clip->frame_count, layout->depth);
    Buffer file = {0};
    bool ok = true;
    for (MapKind kind = 0; ok && kind < MAP_KIND_COUNT; kind++) {
        MapReader *reader = open_atlas(result, kind, &file, err);
        ok = reader && take_rows(result, kind, reader, NULL, clip->first_row, err) &&
             take_rows(result, kind, reader, out->pixels[kind], clip->frame_count, err);
        map_reader_close(reader);
    }
    buffer_free(&file);
    if (!ok)
        maps_free(out);
    return ok;
}

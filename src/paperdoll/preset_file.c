// The .ppe container: a header, JSON metadata, then each file that the metadata names.
#include <string.h>

#include <libdeflate.h>

#include "base/disk.h"
#include "base/text.h"
#include "import/loading.h"
#include "paperdoll/preset_shape.h"

#define MAGIC "PPEQ\r\n\x1a\n"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    FORMAT = 1,
    MAX_METADATA_BYTES = 4 << 20,
    MAX_DEGREES = 36000,
};

typedef struct Payload {
    json_t *names;
    Buffer chunks;
} Payload;

static bool check_sizes(const Preset *preset, Error *err)
{
    size_t vertices = 0, triangles = 0, decoded = 0;
    ARRAY_FOR_EACH (const PresetPart, part, &preset->parts) {
        vertices += part->asset.vertices.count;
        triangles += part->asset.triangles.count;
        decoded += bitmap_size(&part->shiny.bitmap);
        ARRAY_FOR_EACH (const AssetFile, file, &part->asset.files) {
            decoded += bitmap_size(&file->bitmap);
            if (file->bitmap.width > PRESET_MAX_TEXTURE_SIDE ||
                file->bitmap.height > PRESET_MAX_TEXTURE_SIDE ||
                (file->bitmap.rgba && file->bytes.size > PRESET_MAX_FILE_BYTES))
                return error_set(
                    err, "the texture %s is over a set's limit of %d pixels a side or %d MiB",
                    file->name, PRESET_MAX_TEXTURE_SIDE, PRESET_MAX_FILE_BYTES >> 20);
        }
    }
    if (preset->parts.count > PRESET_MAX_PARTS)
        return error_set(err, "a set has at most %d parts", PRESET_MAX_PARTS);
    if (vertices > PRESET_MAX_VERTICES || triangles > PRESET_MAX_TRIANGLES)
        return error_set(err,
                         "the set has %zu vertices and %zu triangles; the limits are %d and %d",
                         vertices, triangles, PRESET_MAX_VERTICES, PRESET_MAX_TRIANGLES);
    return decoded <= PRESET_MAX_TEXTURE_BYTES ||
           error_set(err, "the set's textures take more than %d MiB once decoded",
                     PRESET_MAX_TEXTURE_BYTES >> 20);
}

static int32_t put_file(Payload *payload, size_t part, const AssetFile *file)
{
    char name[ASSET_FILE_NAME_SIZE];
    if (!TEXT_FORMAT(name, "part%zu/%s", part, file->name) || !disk_path_is_portable(name))
        TEXT_FORMAT(name, "part%zu/file%zu", part, json_array_size(payload->names));
    json_array_append_new(payload->names, json_string(name));
    buffer_put_u32(&payload->chunks, (uint32_t)file->bytes.size);
    buffer_append(&payload->chunks, file->bytes.bytes, file->bytes.size);
    return (int32_t)json_array_size(payload->names) - 1;
}

static json_t *write_part(const PresetPart *part, size_t index, Payload *payload)
{
    // The model's own files ride along for whoever wants to edit it, if they are small enough.
    int32_t numbers[ASSET_MAX_FILES] = {0};
    json_t *owned = json_array();
    for (size_t i = 0; i < part->asset.files.count; i++) {
        const AssetFile *file = &part->asset.files.items[i];
        if (file->bitmap.rgba || (!file->embedded && file->bytes.size <= PRESET_MAX_FILE_BYTES)) {
            numbers[i] = put_file(payload, index, file);
            json_array_append_new(owned, json_integer(numbers[i]));
        }
    }
    json_t *shiny = part->shiny.bitmap.rgba ? json_integer(put_file(payload, index, &part->shiny))
                                            : json_null();
    json_t *out = json_pack("{ss s[s?s?] so so sf sf so so}", "name", part->name, "bones",
                            part->bones[SEX_MALE], part->bones[SEX_FEMALE], "translation",
                            preset_floats(part->offset.raw, 3), "rotation",
                            preset_floats(part->rotation.raw, 3), "scale", (double)part->scale,
                            "specular", (double)part->specular, "shiny", shiny, "assets", owned);
    preset_shape_write(part, numbers, out);
    return out;
}

static const char *or_null(const char *text)
{
    return *text ? text : NULL;
}

bool preset_encode(const Preset *preset, Buffer *out, Error *err)
{
    if (!preset_check_name(preset->name, err) || !check_sizes(preset, err))
        return false;
    if (!text_is_utf8(preset->provenance, strlen(preset->provenance)))
        return error_set(err, "the set's provenance is not UTF-8");
    Payload payload = {json_array()};
    json_t *parts = json_array();
    for (size_t i = 0; i < preset->parts.count; i++)
        json_array_append_new(parts, write_part(&preset->parts.items[i], i, &payload));
    size_t file_count = json_array_size(payload.names);
    Buffer body = {0};
    document_dump(
        json_pack("{ss ss s[bb] s[s?s?] so so}", "name", preset->name, "provenance",
                  preset->provenance, "applies", preset->applies[SEX_MALE],
                  preset->applies[SEX_FEMALE], "rigs", or_null(preset->rigs[SEX_MALE].text),
                  or_null(preset->rigs[SEX_FEMALE].text), "parts", parts, "assets", payload.names),
        JSON_COMPACT | JSON_REAL_PRECISION(7), &body);
    size_t metadata_size = body.size;
    buffer_append(&body, payload.chunks.bytes, payload.chunks.size);

    buffer_clear(out);
    buffer_append(out, MAGIC, MAGIC_SIZE);
    buffer_put_u32(out, FORMAT);
    buffer_put_u32(out, (uint32_t)metadata_size);
    buffer_put_u32(out, libdeflate_crc32(0, body.bytes, body.size));
    buffer_append(out, body.bytes, body.size);
    buffer_free(&body);
    buffer_free(&payload.chunks);
    if (metadata_size > MAX_METADATA_BYTES)
        return error_set(
            err, "the set's geometry takes %.1f MiB, and the limit is %d: use fewer vertices",
            (double)metadata_size / (1 << 20), MAX_METADATA_BYTES >> 20);
    return (file_count <= PRESET_MAX_FILES && out->size <= PRESET_MAX_BYTES) ||
           error_set(err, "a set holds at most %d files and %d MiB", PRESET_MAX_FILES,
                     PRESET_MAX_BYTES >> 20);
}

typedef struct Unpacking {
    Document doc;
    json_t *names;
    Reader chunks;
    int64_t next_file; // files are in the order of the parts that own them
} Unpacking;

static AssetFile take_file(Unpacking *from, int64_t number)
{
    Document *doc = &from->doc;
    AssetFile file = {0};
    if (number != from->next_file++)
        document_fail(doc, "its parts do not own its files in order");
    const char *name = document_text_at(doc, from->names, (size_t)number, "assets");
    if (strlen(name) >= ASSET_FILE_NAME_SIZE || !disk_path_is_portable(name))
        document_fail(doc, "\"%.100s\" is not a plain relative path", name);
    TEXT_COPY(file.name, strchr(name, '/') ? strchr(name, '/') + 1 : name);
    size_t size = reader_u32(&from->chunks);
    const uint8_t *bytes = reader_bytes(&from->chunks, size);
    if (from->chunks.failed || size > PRESET_MAX_FILE_BYTES)
        document_fail(doc, "the file %s in it is cut short, or too large", file.name);
    else
        buffer_append(&file.bytes, bytes, size);
    return file;
}

static void read_placing(Document *doc, json_t *source, PresetPart *part)
{
    json_t *bones = document_array(doc, source, "bones", SEX_COUNT);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        if (!json_is_null(json_array_get(bones, sex)))
            part->bones[sex] = text_duplicate(document_text_at(doc, bones, sex, "bones"));
    document_floats(doc, source, "translation", part->offset.raw, 3);
    document_floats(doc, source, "rotation", part->rotation.raw, 3);
    for (int i = 0; i < 3; i++)
        if (part->offset.raw[i] < -PRESET_MAX_OFFSET || part->offset.raw[i] > PRESET_MAX_OFFSET ||
            part->rotation.raw[i] < -MAX_DEGREES || part->rotation.raw[i] > MAX_DEGREES)
            document_fail(doc, "a part is over %d m from its bone, or turned over %d degrees",
                          PRESET_MAX_OFFSET, MAX_DEGREES);
    part->scale =
        (float)document_number(doc, source, "scale", 1.0 / PRESET_MAX_SCALE, PRESET_MAX_SCALE, 1);
    part->specular = (float)document_number(doc, source, "specular", 0, 1, 0);
}

static void read_part(Unpacking *from, json_t *source, PresetPart *part)
{
    Document *doc = &from->doc;
    document_require(doc, source, "name bones translation rotation assets materials mesh");
    document_allow_only(doc, source,
                        "name bones translation rotation scale specular shiny assets "
                        "materials mesh skin");
    asset_copy_name(part->name, document_text(doc, source, "name", ""));
    read_placing(doc, source, part);
    size_t first_file = (size_t)from->next_file;
    json_t *owned = document_array(doc, source, "assets", PRESET_MAX_FILES);
    for (size_t i = 0; i < json_array_size(owned) && !doc->failed; i++)
        ARRAY_PUSH(&part->asset.files,
                   take_file(from, document_int_at(doc, owned, i, 0, PRESET_MAX_FILES, "assets")));
    if (document_has(source, "shiny"))
        part->shiny = take_file(from, document_int(doc, source, "shiny", 0, PRESET_MAX_FILES, 0));
    preset_shape_read(doc, source, first_file, part);

    Error err;
    const Buffer *shiny = &part->shiny.bytes;
    if (!doc->failed &&
        !(asset_finish(&part->asset, PRESET_MAX_TEXTURE_SIDE, PRESET_MAX_TEXTURE_BYTES, &err) &&
          (!document_has(source, "shiny") ||
           bitmap_decode(shiny->bytes, shiny->size, PRESET_MAX_TEXTURE_SIDE, &part->shiny.bitmap,
                         &err))))
        document_fail(doc, "its part %s: %s", part->name, err.text);
}

static void read_preset(Unpacking *from, Preset *preset)
{
    Document *doc = &from->doc;
    Error err;
    document_require(doc, doc->root, "name applies rigs parts assets");
    document_allow_only(doc, doc->root, "name provenance applies rigs parts assets");
    const char *name = document_text(doc, doc->root, "name", "");
    if (!preset_check_name(name, &err))
        document_fail(doc, "%s", err.text);
    TEXT_COPY(preset->name, name);
    if (!TEXT_COPY(preset->provenance, document_text(doc, doc->root, "provenance", "")))
        document_fail(doc, "its provenance is over %d bytes", PRESET_PROVENANCE_SIZE - 1);
    json_t *applies = document_array(doc, doc->root, "applies", SEX_COUNT);
    json_t *rigs = document_array(doc, doc->root, "rigs", SEX_COUNT);
    for (Sex sex = 0; sex < SEX_COUNT; sex++) {
        preset->applies[sex] = json_is_true(json_array_get(applies, sex));
        if (!json_is_null(json_array_get(rigs, sex)))
            TEXT_COPY(preset->rigs[sex].text, document_text_at(doc, rigs, sex, "rigs"));
    }
    from->names = document_array(doc, doc->root, "assets", PRESET_MAX_FILES);
    json_t *parts = document_array(doc, doc->root, "parts", PRESET_MAX_PARTS);
    for (size_t i = 0; i < json_array_size(parts) && !doc->failed; i++) {
        ARRAY_PUSH(&preset->parts, (PresetPart){0});
        read_part(from, document_object_at(doc, parts, i, "parts"), ARRAY_LAST(&preset->parts));
        if (!check_sizes(preset, &err))
            document_fail(doc, "%s", err.text);
    }
    if (!reader_finished(&from->chunks) || (size_t)from->next_file != json_array_size(from->names))
        document_fail(doc, "it has files or bytes that no part owns");
}

bool preset_decode(const void *bytes, size_t size, Preset *preset, Error *err)
{
    *preset = (Preset){0};
    Reader in = reader_over(bytes, size);
    const uint8_t *magic = reader_bytes(&in, MAGIC_SIZE);
    uint32_t format = reader_u32(&in), metadata_size = reader_u32(&in), sum = reader_u32(&in);
    if (in.failed || memcmp(magic, MAGIC, MAGIC_SIZE) != 0)
        return error_set(err, "it is not an equipment preset");
    if (format != FORMAT)
        return error_set(err, "it is version %u, and this program reads version %d", format,
                         FORMAT);
    if (size > PRESET_MAX_BYTES || metadata_size > MAX_METADATA_BYTES)
        return error_set(err, "it is over the limit of %d MiB, or %d of metadata",
                         PRESET_MAX_BYTES >> 20, MAX_METADATA_BYTES >> 20);
    if (metadata_size > in.left || sum != libdeflate_crc32(0, in.next, in.left))
        return error_set(err, "it is damaged or cut short: its checksum is wrong");
    Unpacking from = {.doc = document_parse(reader_bytes(&in, metadata_size), metadata_size, err)};
    from.chunks = in;
    read_preset(&from, preset);
    document_free(&from.doc);
    if (from.doc.failed)
        preset_free(preset);
    return !from.doc.failed;
}

#include "art/export/glb_file.h"

#include <math.h>
#include <string.h>

enum {
    UNSIGNED_SHORT = 5123,
    UNSIGNED_INT = 5125,
    FLOAT = 5126,
    ARRAY_BUFFER = 34962,
    ELEMENT_ARRAY_BUFFER = 34963,
    VERSION = 2,
    HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
};

static const struct {
    const char *type;
    size_t size; // of an element
    int component, target;
    bool bounded; // the format asks for its least and greatest values
} FORMS[] = {
    [GLB_POSITIONS] = {"VEC3", 12, FLOAT, ARRAY_BUFFER, true},
    [GLB_VERTEX_VEC3] = {"VEC3", 12, FLOAT, ARRAY_BUFFER},
    [GLB_WEIGHTS] = {"VEC4", 16, FLOAT, ARRAY_BUFFER},
    [GLB_JOINTS] = {"VEC4", 8, UNSIGNED_SHORT, ARRAY_BUFFER},
    [GLB_INDICES] = {"SCALAR", 4, UNSIGNED_INT, ELEMENT_ARRAY_BUFFER},
    [GLB_TIMES] = {"SCALAR", 4, FLOAT, 0, true},
    [GLB_KEY_VEC3] = {"VEC3", 12, FLOAT},
    [GLB_KEY_VEC4] = {"VEC4", 16, FLOAT},
    [GLB_MATRICES] = {"MAT4", 64, FLOAT},
};

int64_t glb_file_add(GlbFile *file, GlbData data, const void *elements, size_t count)
{
    ARRAY_PUSH(&file->accessors, (GlbAccessor){data, file->binary.size, count});
    buffer_append(&file->binary, elements, count * FORMS[data].size);
    return (int64_t)file->accessors.count - 1;
}

static void write_bound(JsonWriter *json, const GlbFile *file, const GlbAccessor *accessor,
                        const char *name, float (*pick)(float, float))
{
    size_t size = FORMS[accessor->data].size;
    json_begin_array(json, name);
    for (size_t part = 0; part < size; part += sizeof(float)) {
        float bound = NAN, value = 0;
        for (size_t i = 0; i < accessor->count; i++) {
            memcpy(&value, file->binary.bytes + accessor->offset + i * size + part, sizeof value);
            bound = pick(bound, value);
        }
        json_put_number(json, NULL, bound);
    }
    json_end_array(json);
}

static void write_accessors(const GlbFile *file, JsonWriter *json)
{
    json_begin_array(json, "accessors");
    ARRAY_FOR_EACH (const GlbAccessor, accessor, &file->accessors) {
        json_begin_object(json, NULL);
        json_put_int(json, "bufferView", accessor - file->accessors.items);
        json_put_int(json, "componentType", FORMS[accessor->data].component);
        json_put_int(json, "count", (int64_t)accessor->count);
        json_put_string(json, "type", FORMS[accessor->data].type);
        if (FORMS[accessor->data].bounded) {
            write_bound(json, file, accessor, "min", fminf);
            write_bound(json, file, accessor, "max", fmaxf);
        }
        json_end_object(json);
    }
    json_end_array(json);

    json_begin_array(json, "bufferViews");
    ARRAY_FOR_EACH (const GlbAccessor, accessor, &file->accessors) {
        json_begin_object(json, NULL);
        json_put_int(json, "buffer", 0);
        json_put_int(json, "byteOffset", (int64_t)accessor->offset);
        json_put_int(json, "byteLength", (int64_t)(accessor->count * FORMS[accessor->data].size));
        if (FORMS[accessor->data].target)
            json_put_int(json, "target", FORMS[accessor->data].target);
        json_end_object(json);
    }
    json_end_array(json);
}

static void append_chunk(Buffer *out, const char type[4], const Buffer *chunk)
{
    buffer_put_u32(out, (uint32_t)chunk->size);
    buffer_append(out, type, 4);
    buffer_append(out, chunk->bytes, chunk->size);
}

void glb_file_finish(GlbFile *file, JsonWriter *json, Buffer *out)
{
    write_accessors(file, json);
    json_begin_array(json, "buffers");
    json_begin_object(json, NULL);
    json_put_int(json, "byteLength", (int64_t)file->binary.size);
    json_end_object(json);
    json_end_array(json);
    json_end_object(json);
    while (json->out->size % 4)
        buffer_append_text(json->out, " ");

    buffer_append_text(out, "glTF");
    buffer_put_u32(out, VERSION);
    buffer_put_u32(out, HEADER_SIZE + 2 * CHUNK_HEADER_SIZE +
                            (uint32_t)(json->out->size + file->binary.size));
    append_chunk(out, "JSON", json->out);
    append_chunk(out, "BIN", &file->binary);
    buffer_free(&file->binary);
    ARRAY_FREE(&file->accessors);
}

#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "import/gltf/gltf.h"

enum {
    BYTE = 5120,
    UNSIGNED_BYTE,
    SHORT,
    UNSIGNED_SHORT,
    UNSIGNED_INT = 5125,
    FLOAT,
    MAX_STRIDE = 252,
    MAX_ELEMENTS = 16 << 20,
};

static const char *const TYPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"};
static const int WIDTHS[COUNT_OF(TYPES)] = {1, 2, 3, 4, 16};

typedef struct Layout {
    int type, width;
    bool normalised;
} Layout;

static size_t size_of(int type)
{
    return type <= UNSIGNED_BYTE ? 1 : type <= UNSIGNED_SHORT ? 2 : 4;
}

static float read_number(const uint8_t *at, Layout layout)
{
    uint32_t bits = 0;
    for (size_t i = size_of(layout.type); i-- > 0;)
        bits = bits << 8 | at[i];
    float number, most = 1;
    switch (layout.type) {
    case BYTE:
        number = (int8_t)bits, most = INT8_MAX;
        break;
    case UNSIGNED_BYTE:
        number = (float)bits, most = UINT8_MAX;
        break;
    case SHORT:
        number = (int16_t)bits, most = INT16_MAX;
        break;
    case UNSIGNED_SHORT:
        number = (float)bits, most = UINT16_MAX;
        break;
    case UNSIGNED_INT:
        return (float)bits;
    default:
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    return layout.normalised ? MAX(number / most, -1) : number;
}

// `source` has a "bufferView" and perhaps a "byteOffset".
static void read_elements(Gltf *gltf, json_t *source, Layout layout, size_t count, float *out)
{
    Document *doc = &gltf->doc;
    json_t *view = gltf_follow(gltf, source, "bufferView", "bufferViews");
    Reader bytes = gltf_view_bytes(gltf, view);
    size_t each = size_of(layout.type), size = each * (size_t)layout.width;
    size_t offset = (size_t)document_int(doc, source, "byteOffset", 0, ASSET_MAX_BYTES, 0);
    size_t stride = (size_t)document_int(doc, view, "byteStride", 0, MAX_STRIDE, 0);
    stride = stride ? stride : size;
    if (stride < size || offset + (count - 1) * stride + size > bytes.left)
        document_fail(doc, "an accessor runs past the end of its buffer view");
    for (size_t i = 0; i < count && !doc->failed; i++)
        for (int k = 0; k < layout.width; k++)
            *out++ = read_number(bytes.next + offset + i * stride + (size_t)k * each, layout);
}

static int read_type(Document *doc, json_t *object)
{
    document_require(doc, object, "componentType");
    int type = (int)document_int(doc, object, "componentType", BYTE, FLOAT, FLOAT);
    if (type == UNSIGNED_INT - 1)
        document_fail(doc, "%d is not a component type", type);
    return type;
}

static void apply_sparse(Gltf *gltf, json_t *sparse, Layout layout, GltfValues *values)
{
    Document *doc = &gltf->doc;
    document_require(doc, sparse, "count indices values");
    size_t count = (size_t)document_int(doc, sparse, "count", 1, (int64_t)values->count, 1);
    size_t width = (size_t)layout.width;
    json_t *indices = document_object(doc, sparse, "indices");
    float *places = MEMORY_NEW_ARRAY(float, count), *news = MEMORY_NEW_ARRAY(float, count *width);
    read_elements(gltf, indices, (Layout){read_type(doc, indices), 1}, count, places);
    read_elements(gltf, document_object(doc, sparse, "values"), layout, count, news);
    for (size_t i = 0; i < count && !doc->failed; i++) {
        if (places[i] >= 0 && places[i] < (float)values->count)
            memcpy(values->numbers + (size_t)places[i] * width, news + i * width,
                   width * sizeof *news);
        else
            document_fail(doc, "a sparse accessor has an index past its end");
    }
    free(places);
    free(news);
}

GltfValues gltf_values(Gltf *gltf, json_t *object, const char *key, int min_width, int max_width,
                       size_t count)
{
    Document *doc = &gltf->doc;
    json_t *accessor = gltf_follow(gltf, object, key, "accessors");
    if (!accessor)
        return (GltfValues){0};
    document_require(doc, accessor, "count type");
    Layout layout = {
        .type = read_type(doc, accessor),
        .width = WIDTHS[document_choice(doc, accessor, "type", TYPES, COUNT_OF(TYPES), 0)],
        .normalised = document_bool(doc, accessor, "normalized"),
    };
    GltfValues values = {.count = (size_t)document_int(doc, accessor, "count", 1, MAX_ELEMENTS, 1),
                         .width = layout.width};
    size_t numbers = values.count * (size_t)layout.width;
    if (layout.width < min_width || layout.width > max_width)
        document_fail(doc, "the accessor of %s is of the wrong type", key);
    else if (count > 0 && values.count != count)
        document_fail(doc, "%s has %zu entries where it needs %zu", key, values.count, count);
    else if (numbers > gltf->numbers_left)
        document_fail(doc, "it has too much data");
    if (doc->failed)
        return (GltfValues){0};

    gltf->numbers_left -= numbers;
    values.numbers = MEMORY_NEW_ARRAY(float, numbers);
    if (document_has(accessor, "bufferView"))
        read_elements(gltf, accessor, layout, values.count, values.numbers);
    if (document_has(accessor, "sparse"))
        apply_sparse(gltf, document_object(doc, accessor, "sparse"), layout, &values);
    for (size_t i = 0; i < numbers && !doc->failed; i++)
        if (!isfinite(values.numbers[i]))
            document_fail(doc, "%s has a number that is not finite", key);
    if (!doc->failed)
        return values;
    free(values.numbers);
    return (GltfValues){0};
}

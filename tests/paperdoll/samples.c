#include "paperdoll/samples.h"

#include <string.h>

#include <nettle/base64.h>

#include "base/text.h"
#include "support/test.h"

int sample_add_bytes(SampleModel *model, const void *bytes, size_t size, const char *fields)
{
    const char *comma = model->count > 0 ? "," : "";
    buffer_printf(&model->views, "%s{'buffer':0,'byteOffset':%zu,'byteLength':%zu}", comma,
                  model->data.size, size);
    buffer_printf(&model->accessors, "%s{'bufferView':%d,%s}", comma, model->count, fields);
    buffer_append(&model->data, bytes, size);
    while (model->data.size % 4 != 0)
        buffer_put_u8(&model->data, 0);
    return model->count++;
}

int sample_add_floats(SampleModel *model, const char *type, const float *numbers, size_t count)
{
    size_t width = type[0] == 'S' ? 1 : type[0] == 'M' ? 16 : (size_t)(type[3] - '0');
    FilePath fields =
        files_path("'componentType':5126,'type':'%s','count':%zu", type, count / width);
    return sample_add_bytes(model, numbers, count * sizeof *numbers, fields.text);
}

int sample_add_box(SampleModel *model, const float min[3], const float max[3])
{
    // A corner's bits say which of x, y and z are at their most.
    static const char CORNERS[] = "046062137175015054267273023031457476";
    float positions[36 * 3];
    for (int i = 0; i < 36 * 3; i++)
        positions[i] = (CORNERS[i / 3] >> i % 3 & 1 ? max : min)[i % 3];
    return sample_add_floats(model, "VEC3", positions, 36 * 3);
}

static void put_chunk(Buffer *file, const char *type, const Buffer *bytes)
{
    buffer_put_u32(file, (uint32_t)bytes->size);
    buffer_append(file, type, 4);
    buffer_append(file, bytes->bytes, bytes->size);
}

FilePath sample_save(SampleModel *model, const char *folder, const char *name, const char *members)
{
    bool binary = text_ends_with(name, ".glb");
    Buffer json = {0}, file = {0};
    buffer_printf(&json,
                  "{'asset':{'version':'2.0'},'bufferViews':[%s],'accessors':[%s],%s,'buffers':[{",
                  buffer_text(&model->views), buffer_text(&model->accessors), members);
    if (!binary) {
        buffer_append_text(&json, "'uri':'data:application/octet-stream;base64,");
        base64_encode_raw((char *)buffer_extend(&json, BASE64_ENCODE_RAW_LENGTH(model->data.size)),
                          model->data.size, model->data.bytes);
        buffer_append_text(&json, "',");
    }
    buffer_printf(&json, "'byteLength':%zu}]}", model->data.size);
    while (json.size % 4 != 0)
        buffer_put_u8(&json, ' ');
    for (size_t i = 0; i < json.size; i++)
        json.bytes[i] = json.bytes[i] == '\'' ? '"' : json.bytes[i];
    buffer_append_text(&file, "glTF");
    buffer_put_u32(&file, 2);
    buffer_put_u32(&file, (uint32_t)(28 + json.size + model->data.size));
    put_chunk(&file, "JSON", &json);
    put_chunk(&file, "BIN", &model->data);

    FilePath path = files_path("%s/%s", folder, name);
    const Buffer *out = binary ? &file : &json;
    REQUIRE(files_write(path.text, out->bytes, out->size, FILE_WRITE_CACHE, NULL));
    Buffer *const used[] = {&json, &file, &model->data, &model->views, &model->accessors};
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        buffer_free(used[i]);
    *model = (SampleModel){0};
    return path;
}

static void add_limb(SampleModel *model, const float min[3], const float max[3], uint8_t joint)
{
    uint8_t joints[36][4] = {0}, weights[36][4] = {0};
    for (int i = 0; i < 36; i++) {
        joints[i][0] = joint;
        weights[i][0] = UINT8_MAX;
    }
    sample_add_box(model, min, max);
    sample_add_bytes(model, joints, sizeof joints, "'componentType':5121,'type':'VEC4','count':36");
    sample_add_bytes(model, weights, sizeof weights,
                     "'componentType':5121,'type':'VEC4','count':36,'normalized':true");
}

FilePath sample_figure(const char *folder, const char *name, const char *hand)
{
    SampleModel model = {0};
    add_limb(&model, (float[]){-0.2f, 0, -0.15f}, (float[]){0.2f, 1.8f, 0.15f}, 0);
    add_limb(&model, (float[]){-0.1f, 1.5f, 0.15f}, (float[]){0.1f, 1.7f, 0.4f}, 1);
    add_limb(&model, (float[]){0.2f, 1.2f, -0.1f}, (float[]){0.8f, 1.4f, 0.1f}, 2);
    const float joints[4][2] = {{0, 1}, {0, 1.5f}, {0.2f, 1.3f}, {0.8f, 1.3f}};
    float binds[4][16] = {0};
    for (int i = 0; i < 4; i++) {
        binds[i][0] = binds[i][5] = binds[i][10] = binds[i][15] = 1;
        binds[i][12] = -joints[i][0];
        binds[i][13] = -joints[i][1];
    }
    sample_add_floats(&model, "MAT4", (const float *)binds, 64);                         // 9
    sample_add_floats(&model, "SCALAR", FLOATS(0, 1));                                   // 10
    sample_add_floats(&model, "VEC4", FLOATS(0, 0, 0, 1, 0, 0, 0.7071068f, 0.7071068f)); // 11
    sample_add_floats(&model, "SCALAR", FLOATS(0));                                      // 12
    sample_add_floats(&model, "VEC4", FLOATS(0, 0, 0, 1));                               // 13
    Buffer members = {0};
    buffer_printf(
        &members,
        "'scene':0,'scenes':[{'nodes':[0,4]}],"
        "'nodes':[{'name':'Hips','translation':[0,1,0],'children':[1,2]},"
        "{'name':'Neck','translation':[0,0.5,0]},"
        "{'name':'Arm','translation':[0.2,0.3,0],'children':[3]},"
        "{'name':'%s','translation':[0.6,0,0]},{'name':'Skin','mesh':0,'skin':0}],"
        "'skins':[{'joints':[0,1,2,3],'inverseBindMatrices':9}],"
        "'materials':[{},{'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1]}},"
        "{'pbrMetallicRoughness':{'baseColorFactor':[0,1,0,1]}}],'meshes':[{'primitives':["
        "{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2},'material':0},"
        "{'attributes':{'POSITION':3,'JOINTS_0':4,'WEIGHTS_0':5},'material':1},"
        "{'attributes':{'POSITION':6,'JOINTS_0':7,'WEIGHTS_0':8},'material':2}]}],'animations':["
        "{'name':'wave','samplers':[{'input':10,'output':11}],"
        "'channels':[{'sampler':0,'target':{'node':2,'path':'rotation'}}]},"
        "{'name':'still','samplers':[{'input':12,'output':13}],"
        "'channels':[{'sampler':0,'target':{'node':3,'path':'rotation'}}]}]",
        hand);
    FilePath path = sample_save(&model, folder, name, buffer_text(&members));
    buffer_free(&members);
    return path;
}

FilePath sample_sword(const char *folder)
{
    SampleModel model = {0};
    sample_add_box(&model, (float[]){-0.06f, -0.06f, -0.3f}, (float[]){0.06f, 0.06f, 0.7f});
    return sample_save(
        &model, folder, "sword.gltf",
        "'nodes':[{'mesh':0}],'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0,0,1,1]}}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]}]");
}

FilePath sample_write(const char *folder, const char *name, const char *text)
{
    FilePath path = files_path("%s/%s", folder, name);
    REQUIRE(files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
    return path;
}

Buffer sample_mutate(const Buffer *bytes, Rng *rng)
{
    Buffer copy = {0};
    buffer_append(&copy, bytes->bytes, bytes->size);
    int32_t last = (int32_t)bytes->size - 1;
    if (rng_chance(rng, 1, 8)) {
        buffer_truncate(&copy, (size_t)rng_range(rng, 0, last));
        return copy;
    }
    // Changing a digit keeps JSON well formed, and so reaches deeper than noise does.
    bool digits = rng_chance(rng, 2, 3);
    for (int changes = rng_range(rng, 1, 3), tries = 0; changes > 0 && tries < 1000; tries++) {
        uint8_t *at = &copy.bytes[rng_range(rng, 0, last)];
        if (digits && (*at < '0' || *at > '9'))
            continue;
        *at = (uint8_t)(digits ? rng_range(rng, '0', '9') : rng_range(rng, 0, UINT8_MAX));
        changes--;
    }
    return copy;
}

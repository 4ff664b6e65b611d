// Where a glTF's bytes come from: its own chunk, data URIs and the files beside it.
#include <ctype.h>
#include <string.h>

#include <nettle/base64.h>

#include "base/text.h"
#include "import/gltf/gltf.h"

static int32_t read_data_uri(Gltf *gltf, const char *uri, Error *err)
{
    const char *text = strstr(uri, ";base64,");
    if (!text) {
        error_set(err, "a data URI is not in base64");
        return ASSET_NONE;
    }
    text += strlen(";base64,");
    Buffer bytes = {0};
    size_t size = BASE64_DECODE_LENGTH(strlen(text)) + 1;
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    int32_t file = ASSET_NONE;
    if (base64_decode_update(&decoder, &size, buffer_extend(&bytes, size), strlen(text), text))
        file = asset_embed_file(gltf->asset, bytes.bytes, size, err);
    else
        error_set(err, "a data URI has damaged base64");
    buffer_free(&bytes);
    return file;
}

// Once only: "%2520" names a file with "%20" in it.
static void decode_percents(const char *uri, Buffer *out)
{
    for (const char *at = uri; *at; at++) {
        uint8_t byte = *at == '\\' ? '/' : (uint8_t)*at;
        if (*at == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2])) {
            byte = (uint8_t)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        buffer_put_u8(out, byte ? byte : '\n'); // no path may hold either
    }
}

int32_t gltf_read_uri(Gltf *gltf, const char *uri)
{
    Error err;
    int32_t file;
    if (text_starts_with(uri, "data:")) {
        file = read_data_uri(gltf, uri, &err);
    } else {
        Buffer path = {0};
        decode_percents(uri, &path);
        file = asset_read_file(gltf->asset, gltf->folder, buffer_text(&path), &err);
        buffer_free(&path);
    }
    if (file == ASSET_NONE)
        document_fail(&gltf->doc, "%s", err.text);
    return file;
}

void gltf_read_buffers(Gltf *gltf)
{
    Document *doc = &gltf->doc;
    for (size_t i = 0; i < gltf_count(gltf, "buffers") && !doc->failed; i++) {
        json_t *buffer = gltf_entry(gltf, "buffers", i);
        size_t size = (size_t)document_int(doc, buffer, "byteLength", 0, ASSET_MAX_BYTES, 0);
        const char *uri = document_text(doc, buffer, "uri", NULL);
        int32_t file = uri ? gltf_read_uri(gltf, uri) : ASSET_NONE;
        Reader bytes = i == 0 ? gltf->chunk : (Reader){0};
        if (file != ASSET_NONE) {
            const Buffer *whole = &gltf->asset->files.items[file].bytes;
            bytes = reader_over(whole->bytes, whole->size);
        }
        if (bytes.left < size)
            document_fail(doc, "buffer %zu (%.60s) is cut short: it has %zu bytes of %zu", i,
                          uri ? uri : "the binary chunk", bytes.left, size);
        ARRAY_PUSH(&gltf->buffers, reader_over(bytes.next, size));
    }
}

Reader gltf_view_bytes(Gltf *gltf, json_t *view)
{
    Document *doc = &gltf->doc;
    document_require(doc, view, "buffer byteLength");
    int32_t index = gltf_index(gltf, view, "buffer", "buffers");
    size_t offset = (size_t)document_int(doc, view, "byteOffset", 0, ASSET_MAX_BYTES, 0);
    size_t size = (size_t)document_int(doc, view, "byteLength", 1, ASSET_MAX_BYTES, 1);
    if (doc->failed)
        return (Reader){0};
    Reader buffer = gltf->buffers.items[index];
    if (offset + size <= buffer.left)
        return reader_over(buffer.next + offset, size);
    document_fail(doc, "a buffer view runs past the end of buffer %d", index);
    return (Reader){0};
}

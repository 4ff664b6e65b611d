#include "server/http/public_files.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/idmap.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/version.h"
#include "catalog/catalog_json.h"
#include "pack/folder.h"
#include "server/http/front_page.h"

#define JSON_TYPE "application/json"
#define BINARY_TYPE "application/octet-stream"

enum {
    PUBLIC_PATH_SIZE = 96
};

// A file whose path holds a hash of it, so that it never changes.
typedef struct HashedFile {
    char path[PUBLIC_PATH_SIZE];
    const char *content_type;
    const void *bytes;
    size_t size;
} HashedFile;

struct PublicFiles {
    ProtoShardInfo info;
    const char *(*setting)(const void *context, const char *name);
    const void *context;
    IdMap by_path;      // of HashedFile, by the hash of the path
    ARRAY(Buffer) held; // the bytes that are not the world's
};

static void add_file(PublicFiles *files, FilePath path, const char *content_type, const void *bytes,
                     size_t size)
{
    HashedFile *file = MEMORY_NEW(HashedFile);
    *file = (HashedFile){.content_type = content_type, .bytes = bytes, .size = size};
    TEXT_COPY(file->path, path.text);
    free(idmap_remove(&files->by_path, hash_text(file->path))); // two chunks can be identical
    idmap_put(&files->by_path, hash_text(file->path), file);
}

// An empty buffer whose bytes last as long as `files`. The pointer lasts until the next call.
static Buffer *hold(PublicFiles *files)
{
    ARRAY_PUSH(&files->held, (Buffer){0});
    return ARRAY_LAST(&files->held);
}

static void add_catalog(PublicFiles *files, const Catalog *catalog)
{
    Buffer *json = hold(files);
    catalog_encode(catalog, json);
    hash_format(catalog_hash(catalog), files->info.catalog);
    add_file(files, files_path("/catalog/%s.json", files->info.catalog), JSON_TYPE, json->bytes,
             json->size);
}

static void add_world(PublicFiles *files, const BakedWorld *world)
{
    const WorldManifest *manifest = baked_world_manifest(world);
    TEXT_COPY(files->info.world, manifest->hash);
    size_t size = 0;
    const char *text = baked_world_manifest_text(world, &size);
    add_file(files, files_path("/world/%s/world.json", manifest->hash), JSON_TYPE, text, size);

    int32_t side = world_regions_per_side(manifest);
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            const uint8_t *blob = baked_world_blob(world, region_id_at(column, row), &size);
            add_file(files, files_path("/world/%s/%d_%d", manifest->hash, column, row), BINARY_TYPE,
                     blob, size);
        }
    }
}

static bool add_chunks(PublicFiles *files, Pack *pack, const char *folder, Error *err)
{
    pack_want_all(pack);
    for (uint32_t chunk = 0; pack_next_wanted(pack, &chunk);) {
        const char *hash = pack_chunk_hash(pack, chunk);
        FilePath path = files_path("%s/" PACK_CHUNK_FOLDER "/%s", folder, hash);
        Buffer *stored = hold(files);
        if (!files_read(path.text, PACK_MAX_CHUNK_SIZE, stored, err))
            return false;
        if (!pack_give_chunk(pack, chunk, stored->bytes, stored->size, err))
            return error_prefix(err, "%s", path.text);
        add_file(files, files_path("/art/chunk/%s", hash), BINARY_TYPE, stored->bytes,
                 stored->size);
    }
    return true;
}

static bool add_art(PublicFiles *files, const char *folder, Error *err)
{
    FilePath path = files_path("%s/" PACK_INDEX_FILE, folder);
    Buffer *index = hold(files);
    if (!files_read(path.text, PACK_MAX_INDEX_SIZE, index, err))
        return false;
    Pack *pack = pack_open(index->bytes, index->size, err);
    if (!pack)
        return error_prefix(err, "%s", path.text);
    TEXT_COPY(files->info.art, pack_hash(pack));
    add_file(files, files_path("/art/%s/index", files->info.art), BINARY_TYPE, index->bytes,
             index->size);
    bool added = add_chunks(files, pack, folder, err);
    pack_close(pack);
    return added;
}

PublicFiles *public_files_create(const PublicFilesDesc *desc, Error *err)
{
    PublicFiles *files = MEMORY_NEW(PublicFiles);
    files->info =
        (ProtoShardInfo){.protocol = PROTO_VERSION, .version = FELUCCA_VERSION, .dev = desc->dev};
    TEXT_COPY(files->info.name, desc->name);
    files->setting = desc->setting;
    files->context = desc->context;
    add_catalog(files, desc->catalog);
    add_world(files, desc->world);
    if (desc->art_folder && !add_art(files, desc->art_folder, err)) {
        public_files_destroy(files);
        return NULL;
    }
    return files;
}

void public_files_destroy(PublicFiles *files)
{
    if (!files)
        return;
    ARRAY_FOR_EACH (Buffer, buffer, &files->held)
        buffer_free(buffer);
    ARRAY_FREE(&files->held);
    idmap_free_with_values(&files->by_path);
    free(files);
}

// With what the staff have set.
static ProtoShardInfo current_info(const PublicFiles *files)
{
    ProtoShardInfo info = files->info;
    if (!files->setting)
        return info;
    const char *name = files->setting(files->context, "name");
    if (name[0])
        TEXT_COPY(info.name, name);
    TEXT_COPY(info.welcome, files->setting(files->context, "welcome"));
    TEXT_COPY(info.registration, files->setting(files->context, "registration"));
    return info;
}

static void answer(void *context, const HttpRequest *request, HttpResponse *response)
{
    const PublicFiles *files = context;
    // Nothing here is private, and a browser client may be hosted anywhere.
    http_response_add_header(response, "Access-Control-Allow-Origin", "*");
    if (!http_require_method(request, "GET", response))
        return;

    const HashedFile *file = idmap_get(&files->by_path, hash_text(request->path));
    bool hashed = file && text_equal(file->path, request->path);
    http_response_add_header(response, "Cache-Control",
                             hashed ? "public, max-age=31536000, immutable" : "no-cache");
    response->status = HTTP_CODE_OK;
    if (hashed) {
        response->content_type = file->content_type;
        buffer_append(&response->body, file->bytes, file->size);
    } else if (text_equal(request->path, "/shard.json")) {
        response->content_type = JSON_TYPE;
        ProtoShardInfo info = current_info(files);
        proto_shard_info_encode(&info, &response->body);
    } else if (text_equal(request->path, "/")) {
        ProtoShardInfo info = current_info(files);
        front_page_answer(&info, request, response);
    } else {
        http_answer_text(response, HTTP_CODE_NOT_FOUND, "There is no such file.");
    }
}

const ProtoShardInfo *public_files_info(const PublicFiles *files)
{
    return &files->info;
}

HttpRoutes public_files_routes(PublicFiles *files)
{
    return (HttpRoutes){files, answer};
}

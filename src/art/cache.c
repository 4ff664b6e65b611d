#include "art/cache.h"

#include <string.h>

#include "art/baker_digest.h"
#include "base/text.h"
#include "import/asset.h"
#include "pack/folder.h"

#define RECORD_FOLDER "records"
#define RECORD_SUFFIX ".baked"
#define LOCK_FILE "lock"

enum {
    MAX_RECORD_SIZE = 2 * PACK_MAX_INDEX_SIZE,
    MAX_SOURCE_SIZE = ASSET_MAX_BYTES,
};

static FilePath record_name(const ArtOutput *output)
{
    return files_path("%s.%s" RECORD_SUFFIX, output->group, output->script);
}

static FilePath record_path(const char *pack_folder, const ArtOutput *output)
{
    FilePath name = record_name(output);
    return files_path("%s/" RECORD_FOLDER "/%s", pack_folder, name.text);
}

static FilePath chunk_path(const char *pack_folder, uint64_t hash)
{
    char name[HASH_TEXT_SIZE];
    hash_format(hash, name);
    return files_path("%s/" PACK_CHUNK_FOLDER "/%s", pack_folder, name);
}

// Seeded by the baker's own source code, so a record from any other build fails it too.
static uint64_t record_checksum(const uint8_t *bytes, size_t size)
{
    return hash_bytes(bytes, size, hash_text(BAKER_DIGEST));
}

File *art_cache_lock(const char *pack_folder, Error *err)
{
    FilePath lock = files_path("%s/" LOCK_FILE, pack_folder);
    return files_make_folder(pack_folder, err) ? file_lock(lock.text, true, err) : NULL;
}

static void encode_record(ArtOutput *output, Buffer *out)
{
    buffer_put_varuint(out, output->sources.count);
    ARRAY_FOR_EACH (ArtSource, source, &output->sources) {
        buffer_put_string(out, source->path.text);
        buffer_put_u64(out, source->hash);
    }
    buffer_put_varuint(out, output->entries.count);
    ARRAY_FOR_EACH (ArtEntry, entry, &output->entries) {
        buffer_put_string(out, entry->key);
        buffer_put_u8(out, entry->is_sprite);
        buffer_put_u32(out, entry->crispness.texels);
        buffer_put_u32(out, entry->crispness.mixed);
        buffer_put_u32(out, entry->crispness.edges);
        buffer_put_u32(out, entry->crispness.unsure);
    }
    pack_index_encode(&output->index, out);
    buffer_put_u64(out, record_checksum(out->bytes, out->size));
}

static bool decode_record(const Buffer *record, ArtOutput *output)
{
    if (record->size < sizeof(uint64_t))
        return false;
    size_t size = record->size - sizeof(uint64_t);
    Reader checksum = reader_over(record->bytes + size, sizeof(uint64_t));
    if (reader_u64(&checksum) != record_checksum(record->bytes, size))
        return false;

    Reader reader = reader_over(record->bytes, size);
    for (size_t left = reader_count(&reader); left > 0 && !reader.failed; left--) {
        ArtSource source;
        reader_string(&reader, source.path.text, sizeof source.path.text);
        source.hash = reader_u64(&reader);
        ARRAY_PUSH(&output->sources, source);
    }
    for (size_t left = reader_count(&reader); left > 0 && !reader.failed; left--) {
        ArtEntry entry;
        TEXT_COPY(entry.group, output->group);
        TEXT_COPY(entry.script, output->script);
        reader_string(&reader, entry.key, sizeof entry.key);
        entry.is_sprite = reader_u8(&reader);
        entry.crispness.texels = reader_u32(&reader);
        entry.crispness.mixed = reader_u32(&reader);
        entry.crispness.edges = reader_u32(&reader);
        entry.crispness.unsure = reader_u32(&reader);
        ARRAY_PUSH(&output->entries, entry);
    }
    return !reader.failed && pack_index_decode(reader.next, reader.left, &output->index, NULL);
}

// Texels hold the positions of ramps and not their colours, so only the order matters.
static bool ramps_keep_their_places(const Palette *old, const Palette *palette)
{
    for (int i = 0; i < old->count; i++)
        if (!text_equal(old->ramps[i].name, palette->ramps[i].name))
            return false;
    return true;
}

static bool chunks_are_sound(const char *pack_folder, const PackIndex *index)
{
    Buffer bytes = {0};
    bool sound = true;
    ARRAY_FOR_EACH (const PackChunk, chunk, &index->chunks) {
        FilePath path = chunk_path(pack_folder, chunk->hash);
        sound = sound && files_read(path.text, PACK_MAX_CHUNK_SIZE, &bytes, NULL) &&
                hash_bytes(bytes.bytes, bytes.size, 0) == chunk->hash;
    }
    buffer_free(&bytes);
    return sound;
}

bool art_cache_load(const char *pack_folder, const Palette *palette, ArtOutput *output)
{
    FilePath path = record_path(pack_folder, output);
    Buffer record = {0};
    bool usable = files_read(path.text, MAX_RECORD_SIZE, &record, NULL) &&
                  decode_record(&record, output) &&
                  ramps_keep_their_places(&output->index.palette, palette) &&
                  chunks_are_sound(pack_folder, &output->index);
    buffer_free(&record);
    if (!usable)
        art_output_clear(output);
    return usable;
}

bool art_cache_is_fresh(const char *content_folder, const ArtOutput *output)
{
    Buffer bytes = {0};
    bool fresh = true;
    ARRAY_FOR_EACH (const ArtSource, source, &output->sources) {
        FilePath path = source->path;
        if (path.text[0] != '/')
            path = files_path("%s/%s", content_folder, source->path.text);
        fresh = fresh && files_read(path.text, MAX_SOURCE_SIZE, &bytes, NULL) &&
                art_source_hash(bytes.bytes, bytes.size) == source->hash;
    }
    buffer_free(&bytes);
    return fresh;
}

static bool write_file(FilePath path, const Buffer *bytes, Error *err)
{
    FilePath parent = files_parent(path.text);
    return files_make_folder(parent.text, err) &&
           files_write(path.text, bytes->bytes, bytes->size, FILE_WRITE_CACHE, err);
}

bool art_cache_store(const char *pack_folder, ArtOutput *output, Error *err)
{
    for (size_t i = 0; i < output->chunks.count; i++) {
        FilePath path = chunk_path(pack_folder, output->index.chunks.items[i].hash);
        if (!write_file(path, &output->chunks.items[i], err))
            return false;
    }
    Buffer record = {0};
    encode_record(output, &record);
    bool stored = write_file(record_path(pack_folder, output), &record, err);
    buffer_free(&record);
    return stored;
}

static bool lists_chunk(const PackIndex *index, uint64_t hash)
{
    ARRAY_FOR_EACH (const PackChunk, chunk, &index->chunks)
        if (chunk->hash == hash)
            return true;
    return false;
}

// The two sweeps ignore failure: what is left behind costs only disk space. They touch only files
// that are named as the baker names its own.
static void sweep_chunks(const char *pack_folder, const PackIndex *index, const PackIndex *old)
{
    FilePath folder = files_path("%s/" PACK_CHUNK_FOLDER, pack_folder);
    FilePaths names = {0};
    files_list(folder.text, &names, NULL);
    ARRAY_FOR_EACH (FilePath, name, &names) {
        uint64_t hash;
        if (hash_parse(name->text, &hash) && !lists_chunk(index, hash) && !lists_chunk(old, hash)) {
            FilePath path = chunk_path(pack_folder, hash);
            files_remove(path.text, NULL);
        }
    }
    ARRAY_FREE(&names);
}

static void sweep_records(const char *pack_folder, const ArtOutput *outputs, size_t output_count)
{
    FilePath folder = files_path("%s/" RECORD_FOLDER, pack_folder);
    FilePaths names = {0};
    files_list(folder.text, &names, NULL);
    ARRAY_FOR_EACH (FilePath, name, &names) {
        bool wanted = false;
        for (size_t i = 0; i < output_count && !wanted; i++) {
            FilePath expected = record_name(&outputs[i]);
            wanted = text_equal(name->text, expected.text);
        }
        FilePath path = files_path("%s/%s", folder.text, name->text);
        if (!wanted && text_ends_with(name->text, RECORD_SUFFIX))
            files_remove(path.text, NULL);
    }
    ARRAY_FREE(&names);
}

bool art_cache_publish(const char *pack_folder, PackIndex *index, const ArtOutput *outputs,
                       size_t output_count, Error *err)
{
    FilePath path = files_path("%s/" PACK_INDEX_FILE, pack_folder);
    Buffer bytes = {0}, old_bytes = {0};
    PackIndex old = {0}, proof = {0};
    pack_index_encode(index, &bytes);
    bool unchanged = files_read(path.text, PACK_MAX_INDEX_SIZE, &old_bytes, NULL) &&
                     old_bytes.size == bytes.size &&
                     memcmp(old_bytes.bytes, bytes.bytes, bytes.size) == 0;
    // Reading it back holds the baker to the reader's limits.
    bool published = unchanged || (pack_index_decode(bytes.bytes, bytes.size, &proof, err) &&
                                   write_file(path, &bytes, err));
    if (published && !unchanged) {
        pack_index_decode(old_bytes.bytes, old_bytes.size, &old, NULL);
        sweep_chunks(pack_folder, index, &old);
        sweep_records(pack_folder, outputs, output_count);
    }
    pack_index_free(&old);
    pack_index_free(&proof);
    buffer_free(&bytes);
    buffer_free(&old_bytes);
    return published;
}

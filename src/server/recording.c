// After the magic and the formats come frames: a size, a check of the size, a checksum and the
// bytes, of which the first is a FrameKind. Each checksum is seeded with the one before, so frames
// cannot go missing or change places.
#include "server/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/catalog_json.h"

#define MAGIC "FREC"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    PREAMBLE_SIZE = MAGIC_SIZE + 2,
    FRAME_HEAD_SIZE = 16,
    FRAME_MAX_SIZE = 64 << 20,
    LAST_FRAME_SIZE = FRAME_HEAD_SIZE + 1,
};

typedef enum FrameKind {
    FRAME_HEADER, // the world's hash, the catalog's, and the region
    FRAME_ENTRIES,
    FRAME_STOPPED,
    FRAME_FULL,
} FrameKind;

struct Recorder {
    FilePath path;
    FILE *file; // NULL once it has ended
    RegionId region;
    int64_t room;
    uint64_t checksum;
    Buffer frame;
};

static uint32_t check_of(uint32_t size)
{
    return (uint32_t)hash_mix((uint64_t)size + 1);
}

static uint64_t checksum_of(FrameKind kind, Reader bytes, uint64_t previous)
{
    return hash_bytes(bytes.next, bytes.left, hash_mix(previous) + kind);
}

static void append_frame(Recorder *recorder, FrameKind kind, Reader bytes)
{
    recorder->checksum = checksum_of(kind, bytes, recorder->checksum);
    buffer_put_u32(&recorder->frame, (uint32_t)bytes.left + 1);
    buffer_put_u32(&recorder->frame, check_of((uint32_t)bytes.left + 1));
    buffer_put_u64(&recorder->frame, recorder->checksum);
    buffer_put_u8(&recorder->frame, (uint8_t)kind);
    buffer_append(&recorder->frame, bytes.next, bytes.left);
}

// Each frame goes to the kernel at once, so that it outlives a crash.
static void write_frame(Recorder *recorder, FrameKind kind, Reader bytes)
{
    Buffer *frame = &recorder->frame;
    buffer_clear(frame);
    append_frame(recorder, kind, bytes);
    recorder->room -= (int64_t)frame->size;
    bool written = fwrite(frame->bytes, 1, frame->size, recorder->file) == frame->size &&
                   fflush(recorder->file) == 0;
    if (!written)
        log_error("the recording ends: cannot write %s: %s", recorder->path.text, strerror(errno));
    if (!written || kind != FRAME_ENTRIES) {
        (void)fclose(recorder->file);
        recorder->file = NULL;
    }
}

static bool take_entries(void *context, Reader entries)
{
    Recorder *recorder = context;
    if (!recorder->file)
        return false;
    if (entries.left < FRAME_MAX_SIZE &&
        (int64_t)entries.left + 2 * LAST_FRAME_SIZE <= recorder->room) {
        write_frame(recorder, FRAME_ENTRIES, entries);
    } else {
        log_warning("the recording ends: %s has reached its limit", recorder->path.text);
        write_frame(recorder, FRAME_FULL, reader_over("", 0));
    }
    return recorder->file != NULL;
}

// It holds what players said, so it is for its owner's eyes alone.
static bool begin_file(Recorder *recorder, const WorldManifest *world, const Catalog *catalog,
                       Error *err)
{
    const char *path = recorder->path.text;
    if (files_exists(path))
        return error_set(err, "%s exists, and a recording replaces nothing", path);
    Buffer header = {0};
    buffer_put_string(&header, world->hash);
    buffer_put_u64(&header, catalog_hash(catalog));
    buffer_put_u32(&header, recorder->region);
    Buffer *start = &recorder->frame;
    buffer_append_text(start, MAGIC);
    buffer_put_u16(start, TAPE_FORMAT);
    append_frame(recorder, FRAME_HEADER, reader_over(header.bytes, header.size));
    buffer_free(&header);
    recorder->room -= (int64_t)start->size;
    if (!files_write(path, start->bytes, start->size, FILE_WRITE_SECRET, err))
        return false;
    recorder->file = fopen(path, "ab");
    return recorder->file || error_set(err, "cannot open %s: %s", path, strerror(errno));
}

Recorder *recorder_create(const RecorderDesc *desc, const BakedWorld *world, const Catalog *catalog,
                          Error *err)
{
    const WorldManifest *manifest = baked_world_manifest(world);
    Place place = desc->has_place ? desc->place : manifest->start;
    if (!tile_box_contains((TileBox){0, 0, manifest->size, manifest->size}, place.x, place.y)) {
        error_write(err, "cannot record at %d,%d: the world is %d tiles a side", place.x, place.y,
                    manifest->size);
        return NULL;
    }
    Recorder *recorder = MEMORY_NEW(Recorder);
    recorder->path = files_path("%s", desc->path);
    recorder->region = region_id_of(place);
    recorder->room = desc->max_bytes ? desc->max_bytes : (int64_t)RECORDING_DEFAULT_MEGABYTES << 20;
    if (begin_file(recorder, manifest, catalog, err))
        return recorder;
    recorder_destroy(recorder);
    return NULL;
}

void recorder_destroy(Recorder *recorder)
{
    if (!recorder)
        return;
    if (recorder->file)
        write_frame(recorder, FRAME_STOPPED, reader_over("", 0));
    buffer_free(&recorder->frame);
    free(recorder);
}

RegionId recorder_region(const Recorder *recorder)
{
    return recorder->region;
}

TapeSink recorder_sink(Recorder *recorder)
{
    return (TapeSink){take_entries, recorder};
}

struct Recording {
    FilePath path;
    File *file;
    uint64_t offset, checksum;
    Buffer frame;
    char world[HASH_TEXT_SIZE];
    uint64_t catalog;
    RegionId region;
};

static RecordingPiece report_damage(const Recording *recording, Error *err)
{
    error_write(err, "%s is damaged in the frame at byte %" PRIu64, recording->path.text,
                recording->offset);
    return RECORDING_DAMAGED;
}

// RECORDING_ENTRIES stands for a sound frame of any kind.
static RecordingPiece read_frame(Recording *recording, FrameKind *kind, Reader *bytes, Error *err)
{
    uint64_t left = file_size(recording->file) - recording->offset;
    uint8_t head[FRAME_HEAD_SIZE];
    if (left < sizeof head)
        return RECORDING_CUT_SHORT;
    if (!file_read_at(recording->file, recording->offset, head, sizeof head, err))
        return RECORDING_DAMAGED;
    Reader in = reader_over(head, sizeof head);
    uint32_t size = reader_u32(&in);
    if (reader_u32(&in) != check_of(size) || size == 0 || size > FRAME_MAX_SIZE)
        return report_damage(recording, err);
    if (left - sizeof head < size)
        return RECORDING_CUT_SHORT;

    buffer_clear(&recording->frame);
    uint8_t *frame = buffer_extend(&recording->frame, size);
    if (!file_read_at(recording->file, recording->offset + sizeof head, frame, size, err))
        return RECORDING_DAMAGED;
    *kind = (FrameKind)frame[0];
    *bytes = reader_over(frame + 1, size - 1);
    recording->checksum = checksum_of(*kind, *bytes, recording->checksum);
    if (reader_u64(&in) != recording->checksum)
        return report_damage(recording, err);
    recording->offset += sizeof head + size;
    return RECORDING_ENTRIES;
}

static bool read_header(Recording *recording, Error *err)
{
    const char *path = recording->path.text;
    uint8_t preamble[PREAMBLE_SIZE] = {0};
    if (file_size(recording->file) >= sizeof preamble &&
        !file_read_at(recording->file, 0, preamble, sizeof preamble, err))
        return false;
    if (memcmp(preamble, MAGIC, MAGIC_SIZE) != 0)
        return error_set(err, "%s is not a recording from felucca-server --record", path);
    Reader in = reader_over(preamble + MAGIC_SIZE, sizeof preamble - MAGIC_SIZE);
    int format = reader_u16(&in);
    if (format != TAPE_FORMAT)
        return error_set(err, "%s is of format %d, and this program replays format %d", path,
                         format, TAPE_FORMAT);

    recording->offset = sizeof preamble;
    FrameKind kind = FRAME_ENTRIES;
    if (read_frame(recording, &kind, &in, err) == RECORDING_DAMAGED)
        return false;
    reader_string(&in, recording->world, sizeof recording->world);
    recording->catalog = reader_u64(&in);
    recording->region = reader_u32(&in);
    return (kind == FRAME_HEADER && reader_finished(&in)) ||
           error_set(err, "%s is damaged: its header is not whole", path);
}

Recording *recording_open(const char *path, Error *err)
{
    Recording *recording = MEMORY_NEW(Recording);
    recording->path = files_path("%s", path);
    recording->file = file_open(path, err);
    if (recording->file && read_header(recording, err))
        return recording;
    recording_close(recording);
    return NULL;
}

void recording_close(Recording *recording)
{
    if (!recording)
        return;
    file_close(recording->file);
    buffer_free(&recording->frame);
    free(recording);
}

RegionId recording_region(const Recording *recording)
{
    return recording->region;
}

bool recording_check_content(const Recording *recording, const Catalog *catalog, Error *err)
{
    return recording->catalog == catalog_hash(catalog) ||
           error_set(err, "%s was made with other content: %016" PRIx64 ", not %016" PRIx64,
                     recording->path.text, recording->catalog, catalog_hash(catalog));
}

bool recording_check_world(const Recording *recording, const BakedWorld *world, Error *err)
{
    const char *hash = baked_world_manifest(world)->hash;
    return text_equal(recording->world, hash) ||
           error_set(err, "%s was made in another world: %s, not %s", recording->path.text,
                     recording->world, hash);
}

RecordingPiece recording_next(Recording *recording, Reader *entries, Error *err)
{
    FrameKind kind = FRAME_HEADER;
    RecordingPiece piece = read_frame(recording, &kind, entries, err);
    if (piece != RECORDING_ENTRIES || kind == FRAME_ENTRIES)
        return piece;
    bool is_last = recording->offset == file_size(recording->file);
    if (!is_last || (kind != FRAME_STOPPED && kind != FRAME_FULL))
        return report_damage(recording, err);
    return kind == FRAME_STOPPED ? RECORDING_STOPPED : RECORDING_FULL;
}

// The file is MAGIC, a u32 version, the u64 sizes of the body packed and unpacked, the body as one
// zlib stream, and a u64 checksum of all that.
#include "store/backup.h"

#include <string.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/zlib.h"

#define MAGIC "Felucca backup\r\n"
#define BODY_SIZE_MAX ((uint64_t)16 << 30)

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    CHECKSUM_SIZE = 8,
    ZLIB_RATIO_MAX = 1032,
};

// Carries records in one direction or the other, so that the layout is stated once.
typedef struct Codec {
    Buffer *out; // NULL when reading
    Reader in;
} Codec;

static int64_t carry_int(Codec *codec, int64_t value)
{
    if (!codec->out)
        return reader_varint(&codec->in);
    buffer_put_varint(codec->out, value);
    return value;
}

// Fails the reading of a number that its member cannot hold.
#define CARRY_INT(codec, member)                                 \
    do {                                                         \
        int64_t carried = carry_int((codec), (int64_t)(member)); \
        (member) = carried;                                      \
        (codec)->in.failed |= (int64_t)(member) != carried;      \
    } while (0)

static void carry_text(Codec *codec, char *text, size_t size)
{
    if (codec->out)
        buffer_put_string(codec->out, text);
    else
        reader_string(&codec->in, text, size);
}

#define CARRY_TEXT(codec, member) carry_text((codec), (member), sizeof(member))

// No JSON is empty, so an empty string stands for NULL.
static void carry_json(Codec *codec, char **json)
{
    if (codec->out) {
        buffer_put_string(codec->out, *json ? *json : "");
        return;
    }
    Reader blob = reader_blob(&codec->in);
    if (blob.left > 0)
        *json = memcpy(memory_alloc(blob.left + 1, 1), blob.next, blob.left);
}

static void carry_place(Codec *codec, Place *place)
{
    CARRY_INT(codec, place->x);
    CARRY_INT(codec, place->y);
    CARRY_INT(codec, place->level);
}

static void carry_account(Codec *codec, StoreAccount *account)
{
    CARRY_INT(codec, account->id);
    CARRY_TEXT(codec, account->name);
    CARRY_TEXT(codec, account->password_hash);
}

static void carry_entry(Codec *codec, StoreEntry *entry)
{
    CARRY_INT(codec, entry->number);
    CARRY_INT(codec, entry->time_ms);
    CARRY_INT(codec, entry->actor);
    CARRY_TEXT(codec, entry->actor_name);
    CARRY_TEXT(codec, entry->verb);
    CARRY_INT(codec, entry->account);
    CARRY_INT(codec, entry->character);
    CARRY_TEXT(codec, entry->name);
    CARRY_TEXT(codec, entry->topic);
    CARRY_INT(codec, entry->stands);
    CARRY_INT(codec, entry->value);
    CARRY_TEXT(codec, entry->text);
}

static void carry_character(Codec *codec, StoreCharacter *character)
{
    CARRY_INT(codec, character->id);
    CARRY_INT(codec, character->account);
    CARRY_TEXT(codec, character->name);
    CARRY_INT(codec, character->generation);
    carry_place(codec, &character->place);
    carry_json(codec, &character->state);
}

static void carry_region(Codec *codec, StoreRegion *region)
{
    CARRY_INT(codec, region->id);
    CARRY_INT(codec, region->epoch);
    carry_json(codec, &region->state);
}

static void carry_item(Codec *codec, StoreItem *item)
{
    CARRY_INT(codec, item->id);
    CARRY_TEXT(codec, item->key);
    CARRY_INT(codec, item->amount);
    CARRY_INT(codec, item->owner_kind);
    CARRY_INT(codec, item->owner);
    CARRY_INT(codec, item->container);
    CARRY_TEXT(codec, item->slot);
    carry_place(codec, &item->place);
    carry_json(codec, &item->details);
}

static void carry_parcel(Codec *codec, StoreParcel *parcel)
{
    CARRY_INT(codec, parcel->id);
    CARRY_INT(codec, parcel->to.kind);
    CARRY_INT(codec, parcel->to.id);
    carry_json(codec, &parcel->label);
}

static void carry_patch(Codec *codec, StorePatch *patch)
{
    CARRY_INT(codec, patch->region);
    carry_place(codec, &patch->place);
    CARRY_TEXT(codec, patch->key);
    CARRY_INT(codec, patch->damage);
    CARRY_INT(codec, patch->broken);
}

static void carry_ledger_line(Codec *codec, StoreLedgerLine *line)
{
    CARRY_TEXT(codec, line->key);
    CARRY_TEXT(codec, line->reason);
    CARRY_INT(codec, line->created);
    CARRY_INT(codec, line->destroyed);
}

// A count, then the records. An array grows only as records are really found.
#define CARRY_ALL(codec, Type, array, carry)                                 \
    for (int64_t i = 0, count = carry_int((codec), (int64_t)(array)->count); \
         i < count && !(codec)->in.failed; i++) {                            \
        if (!(codec)->out)                                                   \
            ARRAY_PUSH((array), (Type){0});                                  \
        carry((codec), &(array)->items[i]);                                  \
    }

static void carry_snapshot(Codec *codec, StoreSnapshot *snapshot)
{
    StoreContents *game = &snapshot->game;
    CARRY_TEXT(codec, snapshot->world);
    CARRY_INT(codec, snapshot->shard_time_ms);
    CARRY_INT(codec, game->next_id);
    CARRY_ALL(codec, StoreAccount, &snapshot->accounts, carry_account)
    CARRY_ALL(codec, StoreEntry, &snapshot->log, carry_entry)
    CARRY_ALL(codec, StoreCharacter, &game->characters, carry_character)
    CARRY_ALL(codec, StoreRegion, &game->regions, carry_region)
    CARRY_ALL(codec, StoreItem, &game->items, carry_item)
    CARRY_ALL(codec, StoreParcel, &game->parcels, carry_parcel)
    CARRY_ALL(codec, StorePatch, &game->patches, carry_patch)
    CARRY_ALL(codec, StoreLedgerLine, &game->ledger, carry_ledger_line)
}

static bool may_replace(const char *path, Error *err)
{
    if (files_size(path) == 0)
        return true;
    char start[MAGIC_SIZE];
    File *file = file_open(path, NULL);
    bool is_backup = file && file_read_at(file, 0, start, MAGIC_SIZE, NULL) &&
                     memcmp(start, MAGIC, MAGIC_SIZE) == 0;
    file_close(file);
    return is_backup || error_set(err, "%s exists, and is not a backup", path);
}

bool backup_write(const char *path, const StoreSnapshot *snapshot, Error *err)
{
    if (!may_replace(path, err))
        return false;
    Buffer body = {0}, packed = {0}, file = {0};
    StoreSnapshot unchanged = *snapshot;
    carry_snapshot(&(Codec){.out = &body}, &unchanged);
    zlib_compress(body.bytes, body.size, &packed);

    buffer_append(&file, MAGIC, MAGIC_SIZE);
    buffer_put_u32(&file, BACKUP_VERSION);
    buffer_put_u64(&file, packed.size);
    buffer_put_u64(&file, body.size);
    buffer_append(&file, packed.bytes, packed.size);
    buffer_put_u64(&file, hash_bytes(file.bytes, file.size, 0));
    bool written = body.size <= BODY_SIZE_MAX
                       ? files_write(path, file.bytes, file.size, FILE_WRITE_SECRET, err)
                       : error_set(err, "the shard holds more than the 16 GiB of a backup");
    buffer_free(&body);
    buffer_free(&packed);
    buffer_free(&file);
    return written;
}

static bool unpack(const Buffer *file, Buffer *body, Error *err)
{
    Reader in = reader_over(file->bytes, file->size);
    const uint8_t *magic = reader_bytes(&in, MAGIC_SIZE);
    if (!magic || memcmp(magic, MAGIC, MAGIC_SIZE) != 0)
        return error_set(err, "it is not a Felucca backup");
    uint32_t version = reader_u32(&in);
    if (version > BACKUP_VERSION)
        return error_set(err,
                         "it was written by a newer version of Felucca (its version is %u, and "
                         "this program knows up to %d)",
                         version, BACKUP_VERSION);
    if (!in.failed && version < BACKUP_VERSION)
        return error_set(err, "its version, %u, is from before the first release", version);
    uint64_t packed_size = reader_u64(&in);
    uint64_t size = reader_u64(&in);
    const uint8_t *packed = reader_bytes(&in, packed_size);
    uint64_t checksum = reader_u64(&in);
    if (in.failed)
        return error_set(err, "it is cut short");
    if (in.left > 0 || checksum != hash_bytes(file->bytes, file->size - CHECKSUM_SIZE, 0))
        return error_set(err, "it is damaged (its checksum is wrong)");
    return (size <= BODY_SIZE_MAX && size / ZLIB_RATIO_MAX <= packed_size &&
            zlib_expand(packed, packed_size, buffer_extend(body, size), size)) ||
           error_set(err, "it is damaged (it cannot be unpacked)");
}

bool backup_read(const char *path, StoreSnapshot *out, Error *err)
{
    *out = (StoreSnapshot){0};
    Buffer file = {0}, body = {0};
    bool read = files_read(path, BODY_SIZE_MAX, &file, err) &&
                (unpack(&file, &body, err) || error_prefix(err, "cannot use %s", path));
    if (read) {
        Codec codec = {.in = reader_over(body.bytes, body.size)};
        carry_snapshot(&codec, out);
        read = (reader_finished(&codec.in) && out->world[0] && out->game.next_id > 0) ||
               error_set(err, "cannot use %s: it is damaged (its records are malformed)", path);
    }
    if (!read)
        store_snapshot_free(out);
    buffer_free(&file);
    buffer_free(&body);
    return read;
}

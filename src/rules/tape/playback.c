#include "rules/tape/playback.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/offices/dispatch.h"
#include "rules/offices/gazette.h"
#include "rules/travel.h"
#include "world/estate/laid.h"

#define LATEST_TIME (INT64_MAX / 2) // keeps the rules' deadlines from overflowing

struct Playback {
    const BakedWorld *world;
    const Catalog *catalog;
    WorldMap *map;
    Pathfinder *pathfinder;
    Gazette *gazette;
    Arena *arena; // NULL between runs
    PlaybackStatus status;
    Buffer scratch;
    Buffer differences; // in words; empty while there are none
};

typedef struct Entry {
    TapeKind kind;
    uint64_t number;
    Reader blob;
    Body *body; // that the number names, if it names one
} Entry;

Playback *playback_create(const BakedWorld *world, const Catalog *catalog)
{
    Playback *playback = MEMORY_NEW(Playback);
    *playback =
        (Playback){world, catalog, world_map_create(), pathfinder_create(), gazette_create()};
    return playback;
}

void playback_destroy(Playback *playback)
{
    if (!playback)
        return;
    arena_destroy(playback->arena);
    world_map_destroy(playback->map);
    pathfinder_destroy(playback->pathfinder);
    gazette_destroy(playback->gazette);
    buffer_free(&playback->scratch);
    buffer_free(&playback->differences);
    free(playback);
}

PlaybackStatus playback_status(const Playback *playback)
{
    return playback->status;
}

static bool create(Playback *playback, Entry *entry)
{
    const WorldManifest *world = baked_world_manifest(playback->world);
    ArenaDesc desc = {.region = (RegionId)entry->number,
                      .epoch = reader_varuint(&entry->blob),
                      .catalog = playback->catalog,
                      .map = playback->map,
                      .gazette = playback->gazette,
                      .provinces = &world->provinces,
                      .roads = &world->roads,
                      .townships = &world->townships,
                      .world = world,
                      .world_size = world->size};
    desc.seed = reader_u64(&entry->blob);
    desc.now = reader_varint(&entry->blob);
    desc.shrine = place_unpack(&entry->blob);
    TileBox surroundings = tile_box_grown(region_box(desc.region), REGION_TILES);
    if (playback->arena || desc.now < 0 || desc.now > LATEST_TIME ||
        !world_has_region(world, desc.region) ||
        !baked_world_load(playback->world, surroundings, playback->map, NULL))
        return false;
    playback->arena = arena_create(&desc);
    playback->status.runs++;
    playback->status.tick = desc.now / ARENA_TICK_MS;
    return true;
}

// What buffer_put_string wrote, until the scratch is next used; NULL if it is empty.
static const char *read_text(Playback *playback, Reader *in)
{
    Reader blob = reader_blob(in);
    buffer_clear(&playback->scratch);
    buffer_append(&playback->scratch, blob.next, blob.left);
    return blob.left ? buffer_text(&playback->scratch) : NULL;
}

static bool deliver(Playback *playback, Entry *entry)
{
    Parcel parcel = {.contents.parcel = reader_varuint(&entry->blob)};
    bool read = tape_unpack_holdings(&entry->blob, playback->catalog, &parcel.contents);
    parcel.label = read_text(playback, &entry->blob);
    read = read && parcel.contents.parcel;
    if (read)
        arena_receive_parcel(playback->arena, entry->body ? entry->number : 0, &parcel);
    ARRAY_FREE(&parcel.contents.items);
    return read;
}

static bool answer(Playback *playback, Entry *entry)
{
    Addressee addressee = tape_unpack_addressee(&entry->blob);
    arena_answer_inquiry(playback->arena, entry->number, &addressee);
    return true;
}

static bool hear(Playback *playback, Entry *entry)
{
    Dispatch dispatch;
    if (!dispatch_unpack(&entry->blob, &dispatch))
        return false;
    arena_hear_dispatch(playback->arena, &dispatch);
    return true;
}

static bool restore(Playback *playback, Entry *entry)
{
    Holdings ground = {0};
    bool read = tape_unpack_holdings(&entry->blob, playback->catalog, &ground);
    const char *state = read_text(playback, &entry->blob);
    read = read && !playback->arena->ground.items.items;
    // If this fails it did so when it was recorded, and the arena's end comes next.
    if (read)
        arena_restore(playback->arena, &ground, state, NULL);
    ARRAY_FREE(&ground.items);
    return read;
}

static bool admit(Playback *playback, Entry *entry)
{
    Body *body = tape_unpack_body(&entry->blob, entry->number, playback->catalog);
    if (body && arena_body(playback->arena, body->id)) {
        buffer_printf(&playback->differences, "body %" PRIu64 " came, and was here", body->id);
        body_destroy(body);
    } else if (body) {
        arena_admit(playback->arena, body);
    }
    return body != NULL;
}

static bool submit(Playback *playback, Entry *entry)
{
    ProtoCommand command;
    if (!proto_command_unpack(&entry->blob, &command))
        return false;
    arena_submit(playback->arena, entry->body, &command);
    playback->status.commands++;
    return true;
}

static bool step(Playback *playback, Entry *entry)
{
    if (entry->number > LATEST_TIME)
        return false;
    ArenaInput input = {(int64_t)entry->number, reader_u8(&entry->blob), playback->pathfinder};
    playback->status.tick = input.now / ARENA_TICK_MS;
    arena_step(playback->arena, &input);
    return true;
}

static bool report(Playback *playback, Entry *entry)
{
    static const char *const PARTS[TAPE_PART_COUNT] = {
        [TAPE_PART_BODIES] = "the bodies",
        [TAPE_PART_GROUND] = "the items on the ground",
        [TAPE_PART_ARENA] = "the dice, spawns and borders",
        [TAPE_PART_OUTPUT] = "the replies, events and changes",
    };
    arena_report(playback->arena);
    uint64_t hashes[TAPE_PART_COUNT];
    tape_hash_state(playback->arena, hashes);
    uint64_t whole = 0;
    for (TapePart part = 0; part < TAPE_PART_COUNT; part++) {
        Buffer *differences = &playback->differences;
        if (reader_u64(&entry->blob) != hashes[part])
            buffer_printf(differences, "%s%s", differences->size ? "; " : "", PARTS[part]);
        whole = hash_mix(whole) ^ hashes[part];
    }
    if (!playback->differences.size) {
        playback->status.hash = whole;
        playback->status.ticks++;
    }
    return true;
}

// False if the entry makes no sense.
static bool make_call(Playback *playback, Entry *entry)
{
    Arena *arena = playback->arena;
    switch (entry->kind) {
    case TAPE_CREATE:
        return create(playback, entry);
    case TAPE_PATCHES:
        world_estates_unpack(&entry->blob, playback->map, playback->catalog,
                             (RegionId)entry->number);
        static_patches_unpack(&entry->blob, playback->map, (RegionId)entry->number);
        return true;
    case TAPE_RESTORE:
        return restore(playback, entry);
    case TAPE_ADMIT:
        return admit(playback, entry);
    case TAPE_SUBMIT:
        return submit(playback, entry);
    case TAPE_ANSWER:
        return answer(playback, entry);
    case TAPE_PETITION:
        arena_answer_petition(arena, entry->number, entry->blob);
        return true;
    case TAPE_GAZETTE:
        return gazette_apply(playback->gazette, entry->blob);
    case TAPE_DISPATCH:
        return hear(playback, entry);
    case TAPE_LETTER:
    case TAPE_PARCEL:
        return deliver(playback, entry);
    case TAPE_STEP:
        return step(playback, entry);
    case TAPE_REPORT:
        return report(playback, entry);
    case TAPE_DESTROY:
        arena_destroy(arena);
        playback->arena = NULL;
        world_clear_all_patches(playback->map);
        gazette_destroy(playback->gazette);
        playback->gazette = gazette_create();
        world_forget_estates(playback->map);
        world_take_estates(playback->map, playback->catalog, &(EstateNews){0});
        break;
    case TAPE_UNPACK: // this and a border may have been damaged when they were recorded
        travel_unpack_arena(&(Reader){entry->blob.next, entry->blob.left}, arena);
        break;
    case TAPE_READ_BORDER:
        arena_read_border(arena, &(Reader){entry->blob.next, entry->blob.left});
        break;
    case TAPE_GRANT_IDS:
        arena_grant_ids(arena, (IdRange){entry->number, reader_varuint(&entry->blob)});
        break;
    case TAPE_RELEASE:
        body_destroy(arena_release(arena, entry->number));
        break;
    case TAPE_SEE_OFF:
        body_destroy(arena_see_off(arena, entry->number));
        break;
    case TAPE_APPOINT:
        arena_appoint(arena, entry->body, reader_u8(&entry->blob));
        break;
    case TAPE_CANCEL_ORDERS:
        arena_cancel_orders(arena, entry->body);
        break;
    case TAPE_SAVE_PLAYER:
        arena_save_player(arena, entry->body);
        break;
    case TAPE_WRITE_BORDER:
        buffer_clear(&playback->scratch);
        arena_write_border(arena, (RegionId)entry->number, &playback->scratch);
        break;
    case TAPE_CLEAR_REPLIES:
        arena_clear_replies(arena);
        break;
    case TAPE_CLEAR_OUTPUT:
        arena_clear_output(arena);
        break;
    case TAPE_KIND_COUNT:
        return false;
    }
    return true;
}

static bool play(Playback *playback, Entry *entry)
{
    if (entry->kind >= TAPE_KIND_COUNT ||
        (!playback->arena && entry->kind != TAPE_CREATE && entry->kind != TAPE_PATCHES &&
         entry->kind != TAPE_GAZETTE))
        return false;
    if (entry->kind >= TAPE_FIRST_ON_BODY && entry->kind <= TAPE_LAST_ON_PLAYER) {
        entry->body = arena_body(playback->arena, entry->number);
        if (!entry->body) {
            buffer_printf(&playback->differences, "body %" PRIu64 " is missing", entry->number);
            return true;
        }
        if (entry->kind >= TAPE_FIRST_ON_PLAYER && !entry->body->player)
            return false;
    }
    return make_call(playback, entry) && !entry->blob.failed;
}

PlaybackOutcome playback_feed(Playback *playback, Reader entries, Error *err)
{
    while (entries.left > 0) {
        Entry entry = {.kind = (TapeKind)reader_u8(&entries)};
        entry.number = reader_varuint(&entries);
        entry.blob = reader_blob(&entries);
        if (entries.failed || !play(playback, &entry)) {
            error_write(err, "an entry of kind %d after tick %" PRId64 " makes no sense",
                        (int)entry.kind, playback->status.tick);
            return PLAYBACK_DAMAGED;
        }
        if (playback->differences.size) {
            error_write(err, "tick %" PRId64 " is the first that differs: %s",
                        playback->status.tick, buffer_text(&playback->differences));
            return PLAYBACK_DIFFERS;
        }
    }
    return PLAYBACK_SAME;
}

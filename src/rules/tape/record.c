#include "base/hash.h"
#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/offices/gazette.h"
#include "world/estate/laid.h"

enum {
    // An arena reads the regions next to its own, and statics reach into those from the north-west.
    NEAR_FIRST = -2,
    NEAR_SIDE = 4,
};

struct Tape {
    Buffer entries; // since the sink was last written
    Buffer blob;    // of the entry being made
    bool paused;
    uint64_t revisions;                     // of the regions near it, summed
    uint64_t patches[NEAR_SIDE][NEAR_SIDE]; // the hash of those last noted; 0 for none
    uint64_t gazette[GAZETTE_KIND_COUNT];   // the revisions last noted
};

static void add_entry(Tape *tape, TapeKind kind, uint64_t number)
{
    buffer_put_u8(&tape->entries, (uint8_t)kind);
    buffer_put_varuint(&tape->entries, number);
    buffer_put_blob(&tape->entries, tape->blob.bytes, tape->blob.size);
    buffer_clear(&tape->blob);
}

static RegionId near_region(const Arena *arena, int i)
{
    return region_id_at(region_id_column(arena->desc.region) + NEAR_FIRST + i % NEAR_SIDE,
                        region_id_row(arena->desc.region) + NEAR_FIRST + i / NEAR_SIDE);
}

// The map is an input too, but one that changes behind the arena's back.
static void note_patches(const Arena *arena)
{
    Tape *tape = arena->tape;
    uint64_t revisions = 0;
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE; i++) {
        const Region *region = world_map_find(arena->desc.map, near_region(arena, i));
        revisions += region ? hash_mix(region->revision) : 0;
    }
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE && revisions != tape->revisions; i++) {
        RegionId id = near_region(arena, i);
        world_estates_pack(arena->desc.map, id, &tape->blob);
        static_patches_pack(arena->desc.map, id, &tape->blob);
        uint64_t hash = tape->blob.size > 1 ? hash_bytes(tape->blob.bytes, tape->blob.size, 0) : 0;
        uint64_t *noted = &tape->patches[i / NEAR_SIDE][i % NEAR_SIDE];
        if (hash != *noted)
            add_entry(tape, TAPE_PATCHES, id);
        buffer_clear(&tape->blob);
        *noted = hash;
    }
    tape->revisions = revisions;
}

// So is the gazette.
static void note_gazette(const Arena *arena)
{
    Tape *tape = arena->tape;
    for (GazetteKind kind = 0; kind < GAZETTE_KIND_COUNT; kind++) {
        uint64_t revision = gazette_revision(arena->desc.gazette, kind);
        if (revision != tape->gazette[kind])
            gazette_pack(arena->desc.gazette, kind, &tape->blob);
        tape->gazette[kind] = revision;
    }
    if (tape->blob.size)
        add_entry(tape, TAPE_GAZETTE, 0);
}

// The blob for the caller to fill before add_entry; NULL if there is nothing to note.
static Buffer *open_entry(const Arena *arena)
{
    if (!arena->tape || arena->tape->paused)
        return NULL;
    note_patches(arena);
    note_gazette(arena);
    return &arena->tape->blob;
}

static void stop(Arena *arena)
{
    buffer_free(&arena->tape->entries);
    buffer_free(&arena->tape->blob);
    free(arena->tape);
    arena->tape = NULL;
}

static bool flush(const Arena *arena)
{
    TapeSink sink = arena->desc.tape;
    Buffer *entries = &arena->tape->entries;
    bool wants_more = sink.write(sink.context, reader_over(entries->bytes, entries->size));
    buffer_clear(entries);
    return wants_more;
}

void tape_begin(Arena *arena)
{
    const ArenaDesc *desc = &arena->desc;
    if (!desc->tape.write)
        return;
    arena->tape = MEMORY_NEW(Tape);
    Buffer *blob = open_entry(arena);
    buffer_put_varuint(blob, desc->epoch);
    buffer_put_u64(blob, desc->seed);
    buffer_put_varint(blob, desc->now);
    place_pack(desc->shrine, blob);
    add_entry(arena->tape, TAPE_CREATE, desc->region);
}

void tape_end(Arena *arena)
{
    if (!arena->tape)
        return;
    add_entry(arena->tape, TAPE_DESTROY, 0);
    flush(arena);
    stop(arena);
}

void tape_pause(Arena *arena, bool paused)
{
    if (arena->tape)
        arena->tape->paused = paused;
}

void tape_note(Arena *arena, TapeKind kind, uint64_t number)
{
    if (open_entry(arena))
        add_entry(arena->tape, kind, number);
}

void tape_note_flag(Arena *arena, TapeKind kind, uint64_t number, bool flag)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    buffer_put_u8(blob, flag);
    add_entry(arena->tape, kind, number);
}

void tape_note_bytes(Arena *arena, TapeKind kind, Reader bytes)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    buffer_append(blob, bytes.next, bytes.left);
    add_entry(arena->tape, kind, 0);
}

void tape_note_restore(Arena *arena, const Holdings *ground, const char *state)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    tape_pack_holdings(ground, blob);
    buffer_put_string(blob, state ? state : "");
    add_entry(arena->tape, TAPE_RESTORE, 0);
}

void tape_note_ids(Arena *arena, IdRange ids)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    buffer_put_varuint(blob, ids.end);
    add_entry(arena->tape, TAPE_GRANT_IDS, ids.next);
}

void tape_note_admit(Arena *arena, const Body *body)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    tape_pack_body(body, blob);
    add_entry(arena->tape, TAPE_ADMIT, body->id);
}

void tape_note_submit(Arena *arena, const Body *player, const ProtoCommand *command)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    proto_command_pack(command, blob);
    add_entry(arena->tape, TAPE_SUBMIT, player->id);
}

void tape_note_answer(Arena *arena, Id player, const Addressee *answer)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    tape_pack_addressee(answer, blob);
    add_entry(arena->tape, TAPE_ANSWER, player);
}

void tape_note_petition(Arena *arena, Id player, Reader answer)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    buffer_append(blob, answer.next, answer.left);
    add_entry(arena->tape, TAPE_PETITION, player);
}

void tape_note_parcel(Arena *arena, Id player, const Parcel *parcel)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    buffer_put_varuint(blob, parcel->contents.parcel);
    tape_pack_holdings(&parcel->contents, blob);
    buffer_put_string(blob, parcel->label ? parcel->label : "");
    add_entry(arena->tape, player ? TAPE_PARCEL : TAPE_LETTER, player);
}

void tape_note_step(Arena *arena, const ArenaInput *input)
{
    tape_note_flag(arena, TAPE_STEP, (uint64_t)input->now, input->store_failing);
    if (arena->tape && !flush(arena))
        stop(arena);
}

void tape_note_report(Arena *arena)
{
    Buffer *blob = open_entry(arena);
    if (!blob)
        return;
    uint64_t hashes[TAPE_PART_COUNT];
    tape_hash_state(arena, hashes);
    for (TapePart part = 0; part < TAPE_PART_COUNT; part++)
        buffer_put_u64(blob, hashes[part]);
    add_entry(arena->tape, TAPE_REPORT, 0);
}

// The entries of a tape, and the hooks that write them. Private to the rules.
//
// A function of arena.h that changes an arena needs a kind here, a hook as its first line and a
// case in playback.c. The simulator replays a region in every run, and so finds one that lacks
// them.
#ifndef RULES_TAPE_TAPE_H
#define RULES_TAPE_TAPE_H

#include "rules/arena.h"

// An entry is a kind, a number and a blob. Each kind names what those two are.
typedef enum TapeKind {
    TAPE_CREATE,        // region, the rest of its desc
    TAPE_DESTROY,       //
    TAPE_PATCHES,       // a region near it, all that region's estates and patches
    TAPE_GAZETTE,       // -, the kinds of record that have changed
    TAPE_RESTORE,       // -, its ground and state
    TAPE_UNPACK,        // -, what travel_pack_arena wrote
    TAPE_GRANT_IDS,     // the first, the end
    TAPE_ADMIT,         // body, the whole of it
    TAPE_RELEASE,       // body
    TAPE_SEE_OFF,       // body
    TAPE_APPOINT,       // player, whether it is a game master
    TAPE_SUBMIT,        // player, the command
    TAPE_CANCEL_ORDERS, // player
    TAPE_ANSWER,        // player, the addressee
    TAPE_PETITION,      // player, the office's answer
    TAPE_PARCEL,        // player, the parcel
    TAPE_SAVE_PLAYER,   // player
    TAPE_LETTER,        // -, a parcel for the region
    TAPE_DISPATCH,      // -, the dispatch
    TAPE_READ_BORDER,   // -, the border
    TAPE_WRITE_BORDER,  // the neighbour
    TAPE_STEP,          // shard time, whether the store is failing
    TAPE_REPORT,        // -, the hashes after it
    TAPE_CLEAR_REPLIES,
    TAPE_CLEAR_OUTPUT,
    TAPE_KIND_COUNT,

    // Those whose number names a body that is there lie together.
    TAPE_FIRST_ON_BODY = TAPE_RELEASE,
    TAPE_FIRST_ON_PLAYER = TAPE_APPOINT,
    TAPE_LAST_ON_PLAYER = TAPE_SAVE_PLAYER,
} TapeKind;

typedef struct Tape Tape;

// Each does nothing unless the arena is being recorded.
void tape_begin(Arena *arena);
void tape_end(Arena *arena);
void tape_note(Arena *arena, TapeKind kind, uint64_t number);
void tape_note_flag(Arena *arena, TapeKind kind, uint64_t number, bool flag);
void tape_note_bytes(Arena *arena, TapeKind kind, Reader bytes);
void tape_note_restore(Arena *arena, const Holdings *ground, const char *state);
void tape_note_ids(Arena *arena, IdRange ids);
void tape_note_admit(Arena *arena, const Body *body);
void tape_note_submit(Arena *arena, const Body *player, const ProtoCommand *command);
void tape_note_answer(Arena *arena, Id player, const Addressee *answer);
void tape_note_petition(Arena *arena, Id player, Reader answer);
void tape_note_parcel(Arena *arena, Id player, const Parcel *parcel);
void tape_note_step(Arena *arena, const ArenaInput *input);
void tape_note_report(Arena *arena); // its last line, unlike the others

// Round the calls that the rules make themselves, which a replay will make again.
void tape_pause(Arena *arena, bool paused);

// whole.c: unlike rules/travel.h, these leave nothing to the store.
void tape_pack_holdings(const Holdings *holdings, Buffer *out);
bool tape_unpack_holdings(Reader *in, const Catalog *catalog, Holdings *holdings);
void tape_pack_addressee(const Addressee *addressee, Buffer *out);
Addressee tape_unpack_addressee(Reader *in);
void tape_pack_body(const Body *body, Buffer *out);
Body *tape_unpack_body(Reader *in, Id id, const Catalog *catalog); // NULL if it is damaged

typedef enum TapePart {
    TAPE_PART_BODIES,
    TAPE_PART_GROUND,
    TAPE_PART_ARENA, // dice, ids, spawns and what it knows of its neighbours
    TAPE_PART_OUTPUT,
    TAPE_PART_COUNT
} TapePart;

void tape_hash_state(const Arena *arena, uint64_t hashes[TAPE_PART_COUNT]);

#endif

// A character's stats, cooldowns and powers as the shard last told them, and when to ask again.
#ifndef SDK_SHEET_H
#define SDK_SHEET_H

#include "base/array.h"
#include "proto/message.h"

// A zeroed sheet is empty. Times are the player's clock's, in milliseconds.
typedef struct Sheet {
    ARRAY(ProtoModifier) modifiers;
    ARRAY(ProtoCooldown) cooldowns;
    int64_t told_at; // each `ms` counts from then
    uint64_t revision;

    char using[KEY_SIZE]; // an item that takes time to work
    int64_t using_from, using_until;

    ProtoEvent work; // the `working` of the round that is under way, if `work_until` is not 0
    int64_t work_until;

    ARRAY(ProtoPower) powers;
    int64_t powers_asked_at;

    ARRAY(ProtoPet) pets; // as of the last `pet` or `pets`

    bool wanted, stale, asked;
    bool powers_stale;
} Sheet;

void sheet_free(Sheet *sheet);

int64_t sheet_total(const Sheet *sheet, const char *stat);

// Without what modifies it. `lock` is optional, and gets "up", "down" or "locked".
int32_t sheet_base(const Sheet *sheet, const char *stat, const char **lock);

// The milliseconds left, and in `share` how much of the whole that is.
int64_t sheet_cooldown(const Sheet *sheet, const char *key, int64_t now, float *share);

const ProtoPower *sheet_power(const Sheet *sheet, const char *key); // NULL if it was not told
bool sheet_knows(const Sheet *sheet, const char *power);

bool sheet_powers_are_due(Sheet *sheet, int64_t now); // send `powers` if so
void sheet_take_pets(Sheet *sheet, const ProtoReply *reply);
void sheet_take_powers(Sheet *sheet, const ProtoReply *reply);

bool sheet_is_due(Sheet *sheet, int64_t now); // send `stats` and set `asked` if so
void sheet_take_update(Sheet *sheet, const ProtoMessage *update, Id self, int64_t now);
void sheet_take_reply(Sheet *sheet, const ProtoReply *reply, int64_t now);

#endif

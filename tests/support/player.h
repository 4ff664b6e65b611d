// Someone playing on a TestShard through the real protocol. It fails the test if the shard breaks
// the protocol: a second reply, or a change to an entity that it has not shown.
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include "base/idmap.h"
#include "proto/message.h"
#include "support/shard.h"
#include "trials/simulate/fake_connection.h"

typedef struct TestReply {
    bool arrived;
    ProtoError error;
    Place place; // of a step
    int64_t at_ms;
} TestReply;

typedef struct TestPlayer {
    TestShard *shard;
    char name[NAME_SIZE];
    FakeConnection *connection; // NULL while disconnected
    Id id;
    char token[PROTO_TOKEN_MAX + 1];

    ARRAY(TestReply) replies; // by seq, from 1
    IdMap entities;           // ProtoEntity: what it sees now
    ARRAY(ProtoEvent) events; // all that it has heard
    ARRAY(ProtoPatch) patches;
    WorldMap *map;                // has the estates that it was told of; see test_player_map
    ARRAY(ProtoItem) items;       // from the last reply that listed any
    ARRAY(ProtoPassage) passages; // likewise
    ARRAY(ProtoRate) rates;
    ARRAY(ProtoQuest) quests;
    ARRAY(ProtoTrader) traders;
    ARRAY(ProtoPayment) payments;
    ARRAY(ProtoSummary) summaries;
    ARRAY(ProtoOrder) orders;
    ARRAY(ProtoPrice) prices;
    int64_t version;          // of the trade that those traders are in
    ProtoKeys belt;           // from the last reply that listed items
    ARRAY(ProtoPower) powers; // from the last reply that listed them
    ProtoReply last_ok;       // whole, with its lists
    size_t snapshots;
    ARRAY(Id) gone; // every id that it was told is gone
} TestPlayer;

// The shard owns its players. `connect` only opens the connection; `join` also logs in and enters
// as `name`, creating the account and the character.
TestPlayer *test_player_connect(TestShard *shard, const char *name);
TestPlayer *test_player_join(TestShard *shard, const char *name);
void test_player_rejoin(TestPlayer *player); // on a new connection
void test_player_hang_up(TestPlayer *player);

// `fields` is the JSON after `t` and `seq`, written with ' for ": "'item':%d,'amount':3".
// `send` returns the seq at once; `ask` runs the shard until the reply.
int64_t test_player_send(TestPlayer *player, const char *type, const char *fields, ...)
    PRINTF_LIKE(3);
ProtoError test_player_ask(TestPlayer *player, const char *type, const char *fields, ...)
    PRINTF_LIKE(3);
ProtoError test_player_do(TestPlayer *player, const char *type); // a command without fields
ProtoError test_player_wait(TestPlayer *player, int64_t seq);
const TestReply *test_player_reply(const TestPlayer *player, int64_t seq);

// A game master's order, which must succeed, and the time for it to show.
void test_player_order(TestPlayer *player, const char *line, ...) PRINTF_LIKE(2);

const ProtoEntity *test_player_sees(const TestPlayer *player, Id id); // NULL if it does not
const ProtoEntity *test_player_self(const TestPlayer *player);
Place test_player_place(const TestPlayer *player);

// The whole world, with the estates that it knows laid into it, but no patches.
const WorldMap *test_player_map(TestPlayer *player);

// The first entity in view with that item key, or creature of that species; NULL if none is.
const ProtoEntity *test_player_find(const TestPlayer *player, const char *key);
size_t test_player_count_events(const TestPlayer *player, ProtoEventType type, Id who);

// These ask for `items` first. `item` is the id of the first with the key, or 0.
int64_t test_player_holds(TestPlayer *player, const char *key);
Id test_player_item(TestPlayer *player, const char *key);

// For the shard.
void test_player_poll(TestPlayer *player);
void test_player_destroy(TestPlayer *player);

#endif

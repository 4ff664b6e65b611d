#include "support/player.h"

#include "base/memory.h"
#include "base/text.h"
#include "sdk/land.h"
#include "support/test.h"
#include "world/estate/laid.h"

enum {
    REPLY_LIMIT_MS = 60000,
    COMMAND_SIZE = 2048
};

static void open_connection(TestPlayer *player)
{
    test_player_hang_up(player);
    player->connection = fake_connection_open(gateway_handler(player->shard->gateway), NULL);
}

TestPlayer *test_player_connect(TestShard *shard, const char *name)
{
    TestPlayer *player = MEMORY_NEW(TestPlayer);
    player->shard = shard;
    TEXT_COPY(player->name, name);
    ARRAY_PUSH(&shard->players, player);
    open_connection(player);
    return player;
}

void test_player_rejoin(TestPlayer *player)
{
    open_connection(player);
    size_t snapshots = player->snapshots;
    assert_int_equal(test_player_ask(player, "login",
                                     "'account':'%s','password':'open sesame','create':true",
                                     player->name),
                     PROTO_OK);
    assert_int_equal(test_player_ask(player, "enter", "'name':'%s','create':true", player->name),
                     PROTO_OK);
    for (int64_t end = player->shard->now_ms + REPLY_LIMIT_MS; player->snapshots == snapshots;) {
        REQUIRE(player->shard->now_ms < end);
        test_shard_tick(player->shard);
    }
}

TestPlayer *test_player_join(TestShard *shard, const char *name)
{
    TestPlayer *player = test_player_connect(shard, name);
    test_player_rejoin(player);
    return player;
}

void test_player_hang_up(TestPlayer *player)
{
    fake_connection_destroy(player->connection);
    player->connection = NULL;
    idmap_free_with_values(&player->entities);
}

void test_player_destroy(TestPlayer *player)
{
    test_player_hang_up(player);
    ARRAY_FREE(&player->replies);
    ARRAY_FREE(&player->events);
    ARRAY_FREE(&player->patches);
    world_map_destroy(player->map);
    ARRAY_FREE(&player->items);
    ARRAY_FREE(&player->passages);
    ARRAY_FREE(&player->rates);
    ARRAY_FREE(&player->quests);
    ARRAY_FREE(&player->traders);
    ARRAY_FREE(&player->payments);
    ARRAY_FREE(&player->summaries);
    ARRAY_FREE(&player->orders);
    ARRAY_FREE(&player->prices);
    ARRAY_FREE(&player->powers);
    ARRAY_FREE(&player->gone);
    proto_reply_free(&player->last_ok);
    free(player);
}

#define KEEP_LIST(player, reply, list, length)                                 \
    do {                                                                       \
        (player)->list.count = (reply)->has_##list ? 0 : (player)->list.count; \
        for (size_t i = 0; i < (reply)->length; i++)                           \
            ARRAY_PUSH(&(player)->list, (reply)->list[i]);                     \
    } while (0)

static void keep_whole(TestPlayer *player, const ProtoReply *reply)
{
    Buffer packed = {0};
    proto_reply_pack(reply, &packed);
    proto_reply_free(&player->last_ok);
    REQUIRE(proto_reply_unpack(&(Reader){packed.bytes, packed.size}, &player->last_ok));
    buffer_free(&packed);
}

static void take_reply(TestPlayer *player, const ProtoReply *reply)
{
    REQUIRE(reply->seq >= 1 && (size_t)reply->seq <= player->replies.count);
    TestReply *kept = &player->replies.items[reply->seq - 1];
    REQUIRE(!kept->arrived);
    *kept = (TestReply){.arrived = true, .error = reply->error, .at_ms = player->shard->now_ms};
    proto_reply_get_place(reply, &kept->place);
    if (!reply->error)
        keep_whole(player, reply);
    if (reply->you) {
        player->id = reply->you;
        TEXT_COPY(player->token, reply->token);
    }
    if (reply->has_items) {
        player->items.count = 0;
        player->belt = reply->belt;
    }
    for (size_t i = 0; i < reply->item_count; i++)
        ARRAY_PUSH(&player->items, reply->items[i]);
    if (reply->has_powers)
        player->powers.count = 0;
    for (size_t i = 0; i < reply->power_count; i++)
        ARRAY_PUSH(&player->powers, reply->powers[i]);
    KEEP_LIST(player, reply, passages, passage_count);
    KEEP_LIST(player, reply, rates, rate_count);
    KEEP_LIST(player, reply, quests, quest_count);
    KEEP_LIST(player, reply, traders, trader_count);
    KEEP_LIST(player, reply, payments, payment_count);
    KEEP_LIST(player, reply, summaries, summary_count);
    KEEP_LIST(player, reply, orders, order_count);
    KEEP_LIST(player, reply, prices, price_count);
    player->version = reply->has_traders ? reply->version : player->version;
}

static void take_estates(TestPlayer *player, const ProtoMessage *message)
{
    if (!player->map && !message->claim_count)
        return;
    player->map = player->map ? player->map : world_map_create();
    if (message->type == PROTO_MESSAGE_SNAPSHOT)
        world_forget_estates(player->map);
    EstateNews news = {0};
    land_add_news(&news, message);
    assert_int_equal(news.pieces.count, message->piece_count);
    world_take_estates(player->map, player->shard->catalog, &news);
    estate_news_free(&news);
}

const WorldMap *test_player_map(TestPlayer *player)
{
    const BakedWorld *world = player->shard->world;
    int32_t size = baked_world_manifest(world)->size;
    player->map = player->map ? player->map : world_map_create();
    assert_true(baked_world_load(world, (TileBox){0, 0, size, size}, player->map, NULL));
    return player->map;
}

static void take_update(TestPlayer *player, const ProtoMessage *message)
{
    if (message->type == PROTO_MESSAGE_SNAPSHOT) {
        idmap_free_with_values(&player->entities);
        player->patches.count = 0;
        player->snapshots++;
    }
    for (size_t i = 0; i < message->gone_count; i++) {
        free(idmap_remove(&player->entities, message->gone[i]));
        ARRAY_PUSH(&player->gone, message->gone[i]);
    }
    for (size_t i = 0; i < message->entity_count; i++) {
        const ProtoEntityChange *change = &message->entities[i];
        ProtoEntity *entity = idmap_get(&player->entities, change->fields.id);
        if (!entity) {
            REQUIRE(change->whole);
            entity = MEMORY_NEW(ProtoEntity);
            idmap_put(&player->entities, change->fields.id, entity);
        }
        proto_entity_apply(entity, change);
    }
    for (size_t i = 0; i < message->event_count; i++)
        ARRAY_PUSH(&player->events, message->events[i]);
    for (size_t i = 0; i < message->patch_count; i++)
        ARRAY_PUSH(&player->patches, message->patches[i]);
    take_estates(player, message);
}

void test_player_poll(TestPlayer *player)
{
    Buffer text = {0};
    while (player->connection && fake_connection_receive(player->connection, &text)) {
        Error err;
        ProtoMessage message;
        if (!proto_message_decode(buffer_text(&text), text.size, &message, &err))
            test_fail(err.text, __FILE__, __LINE__);
        if (message.type == PROTO_MESSAGE_REPLY)
            take_reply(player, &message.reply);
        else
            take_update(player, &message);
        proto_message_free(&message);
    }
    buffer_free(&text);
}

static int64_t send_fields(TestPlayer *player, const char *type, char *fields)
{
    REQUIRE(player->connection);
    for (char *c = fields; *c; c++)
        *c = *c == '\'' ? '"' : *c;
    ARRAY_PUSH(&player->replies, (TestReply){0});
    Buffer text = {0};
    buffer_printf(&text, "{\"t\":\"%s\",\"seq\":%zu%s%s}", type, player->replies.count,
                  *fields ? "," : "", fields);
    fake_connection_send(player->connection, text.bytes, text.size);
    buffer_free(&text);
    return (int64_t)player->replies.count;
}

#define FORMAT_ARGUMENTS(out, format)                             \
    do {                                                          \
        va_list args;                                             \
        va_start(args, format);                                   \
        REQUIRE(text_format_list(out, sizeof out, format, args)); \
        va_end(args);                                             \
    } while (0)

int64_t test_player_send(TestPlayer *player, const char *type, const char *fields, ...)
{
    char text[COMMAND_SIZE];
    FORMAT_ARGUMENTS(text, fields);
    return send_fields(player, type, text);
}

ProtoError test_player_ask(TestPlayer *player, const char *type, const char *fields, ...)
{
    char text[COMMAND_SIZE];
    FORMAT_ARGUMENTS(text, fields);
    return test_player_wait(player, send_fields(player, type, text));
}

ProtoError test_player_do(TestPlayer *player, const char *type)
{
    return test_player_ask(player, type, "%s", "");
}

void test_player_order(TestPlayer *player, const char *line, ...)
{
    char text[COMMAND_SIZE];
    FORMAT_ARGUMENTS(text, line);
    assert_int_equal(test_player_ask(player, "gm", "'line':'%s'", text), PROTO_OK);
    test_shard_run(player->shard, 10 * SIM_TICK_MS + 4 * player->shard->desc.store_delay_ms);
}

const TestReply *test_player_reply(const TestPlayer *player, int64_t seq)
{
    return &player->replies.items[seq - 1];
}

ProtoError test_player_wait(TestPlayer *player, int64_t seq)
{
    int64_t end = player->shard->now_ms + REPLY_LIMIT_MS;
    do {
        REQUIRE(player->shard->now_ms < end);
        test_shard_tick(player->shard);
    } while (!test_player_reply(player, seq)->arrived);
    return test_player_reply(player, seq)->error;
}

const ProtoEntity *test_player_sees(const TestPlayer *player, Id id)
{
    return idmap_get(&player->entities, id);
}

const ProtoEntity *test_player_self(const TestPlayer *player)
{
    const ProtoEntity *self = test_player_sees(player, player->id);
    REQUIRE(self);
    return self;
}

Place test_player_place(const TestPlayer *player)
{
    return proto_entity_place(test_player_self(player));
}

const ProtoEntity *test_player_find(const TestPlayer *player, const char *key)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player->entities)
        if (text_equal(entity->kind == PROTO_KIND_CREATURE ? entity->species : entity->key, key))
            return entity;
    return NULL;
}

size_t test_player_count_events(const TestPlayer *player, ProtoEventType type, Id who)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        count += event->type == type && event->who == who;
    return count;
}

int64_t test_player_holds(TestPlayer *player, const char *key)
{
    assert_int_equal(test_player_do(player, "items"), PROTO_OK);
    int64_t amount = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items)
        amount += text_equal(item->key, key) ? item->amount : 0;
    return amount;
}

Id test_player_item(TestPlayer *player, const char *key)
{
    assert_int_equal(test_player_do(player, "items"), PROTO_OK);
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items)
        if (text_equal(item->key, key))
            return item->id;
    return 0;
}

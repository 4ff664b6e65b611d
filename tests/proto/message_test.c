#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "proto/message.h"
#include "proto/shard_info.h"
#include "proto/update.h"

static const ProtoEntity ada = {
    .id = 17,
    .kind = PROTO_KIND_PLAYER,
    .name = "Ada",
    .x = 128,
    .y = 64,
    .facing = DIRECTION_SE,
    .hits = 60,
    .max_hits = 60,
    .target = 23,
    .worn = {2, {"tunic", "boots"}},
    .stamina = 9,
};

static ProtoMessage decode(const char *text)
{
    ProtoMessage message;
    Error err;
    if (!proto_message_decode(text, strlen(text), &message, &err))
        fail_msg("%s: %s", text, err.text);
    return message;
}

static void assert_entity_json(const ProtoEntity *entity, ProtoMask mask, const char *expected)
{
    Buffer out = {0};
    proto_entity_encode(entity, mask, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(only_the_owner_is_told_private_fields)
{
    assert_entity_json(&ada, proto_entity_whole(&ada, PROTO_AUDIENCE_ALL),
                       "{\"id\":17,\"kind\":\"player\",\"name\":\"Ada\",\"x\":128,\"y\":64,"
                       "\"level\":0,\"facing\":\"se\",\"hits\":60,\"max_hits\":60,\"target\":23,"
                       "\"worn\":[\"tunic\",\"boots\"]}");
    ProtoEntity tired = ada;
    tired.stamina = 0;
    ProtoMask changed = proto_entity_diff(&ada, &tired);
    assert_int_equal(changed & proto_entity_visible(PROTO_AUDIENCE_PARTY), 0);
    assert_entity_json(&tired, changed & proto_entity_visible(PROTO_AUDIENCE_OWNER),
                       "{\"id\":17,\"stamina\":0}");
}

TEST(a_body_has_hits_even_at_zero_and_an_item_has_none)
{
    ProtoEntity thing = {.id = 1, .kind = PROTO_KIND_CREATURE};
    assert_true(proto_entity_whole(&thing, PROTO_AUDIENCE_ALL) & PROTO_ENTITY_BIT(hits));
    thing.kind = PROTO_KIND_ITEM;
    assert_false(proto_entity_whole(&thing, PROTO_AUDIENCE_ALL) & PROTO_ENTITY_BIT(hits));
}

TEST(bytes_behind_the_end_of_a_text_or_list_are_no_change)
{
    ProtoEntity same = ada;
    same.name[10] = 'x';
    TEXT_COPY(same.worn.keys[2], "cloak");
    assert_int_equal(proto_entity_diff(&ada, &same), 0);
}

TEST(a_client_that_applies_each_delta_keeps_up_with_the_server)
{
    Rng rng = rng_seeded(5);
    ProtoEntity server = ada;
    ProtoEntity client = {.dead = true}; // the first, whole, change must wipe this
    ProtoMask mask = proto_entity_whole(&server, PROTO_AUDIENCE_OWNER);
    ProtoUpdate update = {0};
    Buffer text = {0};
    int64_t time_told = 0;
    for (int tick = 0; tick < 200; tick++) {
        buffer_clear(&text);
        proto_update_add_entity(&update, &server, mask);
        if (proto_update_finish_delta(&update, tick, 0, &time_told, &text)) {
            ProtoMessage message = decode(buffer_text(&text));
            REQUIRE(message.entity_count == 1);
            assert_int_equal(message.entities[0].whole, tick == 0);
            proto_entity_apply(&client, &message.entities[0]);
            proto_message_free(&message);
        }
        assert_int_equal(proto_entity_diff(&server, &client), 0);

        ProtoEntity before = server;
        server.level = rng_range(&rng, -1, 0);
        server.target = (Id)rng_range(&rng, 0, 1);
        server.dead = rng_chance(&rng, 1, 4);
        server.worn.count = rng_range(&rng, 0, 2);
        mask = proto_entity_diff(&before, &server);
    }
    proto_update_free(&update);
    buffer_free(&text);
}

TEST(empty_lists_and_deltas_are_left_out_and_the_time_only_rides_along)
{
    ProtoUpdate update = {0};
    Buffer out = {0};
    int64_t told = 0;
    proto_update_finish_snapshot(&update, 1, 100, &told, &out);
    assert_string_equal(buffer_text(&out),
                        "{\"t\":\"snapshot\",\"tick\":1,\"time\":100,\"entities\":[]}");
    buffer_clear(&out);
    assert_false(proto_update_finish_delta(&update, 2, 9000, &told, &out));
    assert_int_equal(out.size, 0);

    proto_update_add_gone(&update, 23);
    proto_update_add_gone(&update, 24);
    assert_true(proto_update_finish_delta(&update, 3, 9050, &told, &out));
    assert_string_equal(buffer_text(&out),
                        "{\"t\":\"delta\",\"tick\":3,\"time\":9050,\"gone\":[23,24]}");
    buffer_clear(&out);
    proto_update_add_event(&update,
                           &(ProtoEvent){.type = PROTO_EVENT_SAID, .who = 17, .text = "Hail"});
    assert_true(proto_update_finish_delta(&update, 4, 9100, &told, &out));
    assert_string_equal(buffer_text(&out), "{\"t\":\"delta\",\"tick\":4,\"events\":"
                                           "[{\"e\":\"said\",\"who\":17,\"text\":\"Hail\"}]}");
    proto_update_free(&update);
    buffer_free(&out);
}

TEST(entities_events_and_patches_cross_the_bus_and_reach_the_client)
{
    const ProtoEvent held = {
        .type = PROTO_EVENT_HELD, .who = 17, .item = 5, .key = "gold", .amount = 3, .in = {4}};
    Buffer bytes = {0};
    proto_entity_pack(&ada, PROTO_ENTITY_WHOLE, &bytes);
    proto_entity_pack(&(ProtoEntity){.id = ada.id, .x = 9}, PROTO_ENTITY_BIT(hits), &bytes);
    proto_event_pack(&held, &bytes);
    proto_patch_pack(&(ProtoPatch){.x = 3, .level = -2, .key = "oak", .broken = true}, &bytes);

    ProtoEntityChange entity, change;
    ProtoEvent event;
    ProtoPatch patch;
    Reader in = reader_over(bytes.bytes, bytes.size);
    REQUIRE(proto_entity_unpack(&in, &entity) && proto_entity_unpack(&in, &change) &&
            proto_event_unpack(&in, &event) && proto_patch_unpack(&in, &patch) &&
            reader_finished(&in));
    assert_true(entity.whole && !change.whole);
    assert_int_equal(proto_entity_diff(&ada, &entity.fields), 0);
    proto_entity_apply(&entity.fields, &change);
    assert_int_equal(proto_entity_diff(&ada, &entity.fields), PROTO_ENTITY_BIT(hits));
    assert_int_equal(event.who, 17);
    assert_int_equal(proto_event_audience(event.type), PROTO_AUDIENCE_OWNER);

    ProtoUpdate update = {0};
    proto_update_add_patch(&update, &patch);
    proto_update_add_event(&update, &event);
    buffer_clear(&bytes);
    proto_update_finish_snapshot(&update, 1, 50, &(int64_t){0}, &bytes);
    ProtoMessage message = decode(buffer_text(&bytes));
    REQUIRE(message.event_count == 1 && message.patch_count == 1);
    assert_true(message.has_time && message.time == 50);
    assert_int_equal(message.events[0].in.container, 4);
    assert_true(message.patches[0].broken && message.patches[0].level == -2);
    proto_message_free(&message);
    proto_update_free(&update);
    buffer_free(&bytes);
}

TEST(replies_survive_json_and_the_bus)
{
    const char *const replies[] = {
        "{\"t\":\"ok\",\"seq\":1}",
        "{\"t\":\"ok\",\"seq\":2,\"you\":17,\"token\":\"abc\"}",
        "{\"t\":\"ok\",\"seq\":3,\"x\":0,\"y\":9,\"level\":0}",
        "{\"t\":\"ok\",\"seq\":4,\"characters\":[]}",
        "{\"t\":\"ok\",\"seq\":5,\"characters\":[{\"id\":17,\"name\":\"Ada\"}]}",
        ("{\"t\":\"ok\",\"seq\":6,\"items\":[{\"id\":4,\"key\":\"backpack\",\"amount\":1,"
         "\"in\":\"backpack\"},{\"id\":5,\"key\":\"gold\",\"amount\":9,\"in\":4}]}"),
        "{\"t\":\"error\",\"seq\":7,\"code\":\"too_far\",\"message\":\"Come closer.\"}",
    };
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        ProtoMessage message = decode(replies[i]);
        Buffer bytes = {0};
        ProtoReply reply;
        proto_reply_pack(&message.reply, &bytes);
        for (size_t cut = 0; cut < bytes.size; cut++)
            assert_false(proto_reply_unpack(&(Reader){bytes.bytes, cut}, &reply));
        assert_true(proto_reply_unpack(&(Reader){bytes.bytes, bytes.size}, &reply));
        buffer_clear(&bytes);
        proto_reply_encode(&reply, &bytes);
        assert_string_equal(buffer_text(&bytes), replies[i]);
        proto_reply_free(&reply);
        proto_message_free(&message);
        buffer_free(&bytes);
    }
}

TEST(what_a_newer_shard_adds_is_passed_over)
{
    assert_int_equal(decode("{\"t\":\"weather\"}").type, PROTO_MESSAGE_UNKNOWN);
    ProtoMessage message =
        decode("{\"t\":\"delta\",\"tick\":1,\"entities\":[{\"id\":1,\"hat\":2,\"x\":3}],"
               "\"events\":[{\"e\":\"sneezed\"},{\"e\":\"died\",\"who\":1}]}");
    REQUIRE(message.entity_count == 1 && message.event_count == 1);
    assert_int_equal(message.entities[0].mask, PROTO_ENTITY_BIT(id) | PROTO_ENTITY_BIT(x));
    assert_int_equal(message.events[0].type, PROTO_EVENT_DIED);
    proto_message_free(&message);

    message = decode("{\"t\":\"error\",\"seq\":1,\"code\":\"ok\",\"message\":\"Still an error.\"}");
    assert_int_equal(message.reply.error, PROTO_ERROR_UNAVAILABLE);
    proto_message_free(&message);
}

TEST(a_hostile_shard_is_refused_by_field)
{
    const char *const cases[][2] = {
        {"\"entities\":[{\"id\":1},{\"id\":2,\"x\":-1}]", "entities[1].x"},
        {"\"entities\":[{\"x\":1}]", "entities[0].id: is missing"},
        {"\"entities\":[7]", "entities[0]: must be an object"},
        {"\"entities\":[{\"id\":1,\"worn\":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]}]", "worn"},
        {"\"gone\":[1],\"events\":[{\"e\":\"said\",\"who\":1}]", "events[0].text"},
        {"\"patches\":{}", "patches: must be an array"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[160];
        TEXT_FORMAT(text, "{\"t\":\"delta\",\"tick\":1,%s}", cases[i][0]);
        ProtoMessage message;
        Error err;
        assert_false(proto_message_decode(text, strlen(text), &message, &err));
        assert_contains(err.text, cases[i][1]);
    }
}

static bool survives(ProtoShardInfo info, Error *err)
{
    Buffer text = {0};
    proto_shard_info_encode(&info, &text);
    ProtoShardInfo back;
    bool valid = proto_shard_info_decode(buffer_text(&text), text.size, &back, err);
    buffer_free(&text);
    return valid && text_equal(back.name, info.name) && text_equal(back.world, info.world);
}

TEST(a_shard_of_another_version_or_with_a_path_for_a_hash_is_refused)
{
    ProtoShardInfo info = {
        .name = "Isle", .protocol = PROTO_VERSION, .world = "a1", .catalog = "b2"};
    Error err;
    assert_true(survives(info, &err));
    TEXT_COPY(info.art, "../../secret");
    assert_false(survives(info, &err));
    assert_contains(err.text, "art: must be a hash");
    info.protocol++;
    assert_false(survives(info, &err));
    assert_contains(err.text, "speaks protocol");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_owner_is_told_private_fields),
        cmocka_unit_test(a_body_has_hits_even_at_zero_and_an_item_has_none),
        cmocka_unit_test(bytes_behind_the_end_of_a_text_or_list_are_no_change),
        cmocka_unit_test(a_client_that_applies_each_delta_keeps_up_with_the_server),
        cmocka_unit_test(empty_lists_and_deltas_are_left_out_and_the_time_only_rides_along),
        cmocka_unit_test(entities_events_and_patches_cross_the_bus_and_reach_the_client),
        cmocka_unit_test(replies_survive_json_and_the_bus),
        cmocka_unit_test(what_a_newer_shard_adds_is_passed_over),
        cmocka_unit_test(a_hostile_shard_is_refused_by_field),
        cmocka_unit_test(a_shard_of_another_version_or_with_a_path_for_a_hash_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Chat, contacts, parties and rolls, on one sim and across several.
#include "support/test.h"

#include "base/text.h"
#include "bus/local.h"
#include "gateway/shortcuts.h"
#include "support/cluster.h"

#define ASK(player, ...) assert_int_equal(test_player_ask(player, __VA_ARGS__), PROTO_OK)
#define REFUSED(code, player, ...) \
    assert_int_equal(test_player_ask(player, __VA_ARGS__), PROTO_ERROR_##code)

static size_t count_lines(const TestPlayer *player, const char *channel, const char *text)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        count += text_equal(event->channel, channel) && text_equal(event->text, text);
    return count;
}

static const ProtoEvent *last_event(const TestPlayer *player, ProtoEventType type)
{
    const ProtoEvent *last = NULL;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player->events)
        last = event->type == type ? event : last;
    return last;
}

static void enlist(TestPlayer *leader, TestPlayer *guest)
{
    ASK(leader, "party", "'deed':'invite','name':'%s'", guest->name);
    ASK(guest, "party", "'deed':'accept'");
    test_shard_run(leader->shard, 600);
}

static const ProtoReply *party_of(TestPlayer *player)
{
    assert_int_equal(test_player_do(player, "party"), PROTO_OK);
    return &player->last_ok;
}

TEST(speech_is_cleaned_cut_between_characters_and_limited_to_five_a_second)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    ASK(ada, "say", "'text':' a\\u202eb\\u0007\\nc\\u2066 '");
    REFUSED(BAD_FIELD, ada, "say", "'text':'\\u200f \\u0001'");
    Buffer faces = {0}, accents = {0};
    for (int i = 0; i < 300; i++) {
        buffer_append_text(&faces, i < PROTO_SPEECH_CHARACTERS ? "\U0001F600" : "");
        buffer_append_text(&accents, "\u00e9");
    }
    ASK(ada, "say", "'text':'%s'", buffer_text(&faces));
    ASK(ada, "say", "'text':'%s'", buffer_text(&accents));
    test_shard_run(shard, 1000);
    buffer_truncate(&accents, (size_t)2 * PROTO_SPEECH_CHARACTERS);
    assert_int_equal(count_lines(ada, "", "ab c"), 1);
    assert_int_equal(count_lines(ada, "", buffer_text(&faces)), 1);
    assert_int_equal(count_lines(ada, "", buffer_text(&accents)), 1);

    for (int i = 0; i < 8; i++)
        test_player_send(ada, i % 2 ? "say" : "chat", "'channel':'province','text':'Hear me'");
    test_shard_run(shard, 500);
    assert_int_equal(count_replies(ada, PROTO_ERROR_TOO_FAST), 3);
    buffer_free(&faces);
    buffer_free(&accents);
    test_shard_destroy(shard);
}

TEST(a_name_that_looks_like_anothers_is_refused)
{
    static const char *const TWINS[] = {"AIma", "Alrna", "AIrna", "Bjom", "lvo", "a-lma"};
    TestShard *shard = test_shard_create((TestShardDesc){0});
    test_player_join(shard, "Alma");
    test_player_join(shard, "Bjorn");
    test_player_join(shard, "Ivo");
    TestPlayer *mimic = test_player_connect(shard, "Mimic");
    assert_int_equal(test_player_wait(mimic, send_login(mimic)), PROTO_OK);
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++)
        REFUSED(NAME_TAKEN, mimic, "enter", "'name':'%s','create':true", TWINS[i]);
    REFUSED(BAD_NAME, mimic, "enter", "'name':'\u0410lma','create':true");
    ASK(mimic, "enter", "'name':'Aima','create':true");
    test_shard_destroy(shard);
}

TEST(whispers_are_answered_for_the_absent_and_kept_from_those_who_ignore)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    TestPlayer *cy = test_player_join(shard, "Cy");
    REFUSED(NOT_FOUND, ada, "chat", "'channel':'whisper','to':'Di','text':'Psst'");
    REFUSED(BAD_FIELD, ada, "chat", "'channel':'system','text':'Obey'");
    ASK(bo, "away", "'text':'Fishing'");
    ASK(ada, "chat", "'channel':'whisper','to':'b o','text':'Psst'");
    test_shard_run(shard, 1000);
    assert_int_equal(count_lines(bo, "whisper", "Psst"), 1);
    assert_int_equal(count_lines(cy, "whisper", "Psst"), 0);
    assert_int_equal(count_lines(ada, "whisper", "Fishing"), 1);

    ASK(bo, "contacts", "'deed':'ignore','name':'ada'");
    ASK(bo, "contacts", "'deed':'befriend','name':'Cy'");
    REFUSED(NOT_FOUND, bo, "contacts", "'deed':'befriend','name':'Di'");
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    test_player_rejoin(bo);
    ASK(ada, "chat", "'channel':'whisper','to':'Bo','text':'Again'");
    ASK(ada, "party", "'deed':'invite','name':'Bo'");
    test_shard_run(shard, 1000);
    test_player_rejoin(cy);
    sim_announce(shard->sim, "Hear ye");
    test_shard_run(shard, 1000);
    assert_int_equal(count_lines(bo, "whisper", "Again"), 0);
    assert_int_equal(party_of(bo)->invitation_count, 0);
    assert_int_equal(count_lines(bo, "", "Cy has come online."), 1);
    assert_int_equal(count_lines(bo, "system", "Hear ye"), 1);
    assert_int_equal(test_player_do(bo, "who"), PROTO_OK);
    assert_int_equal(bo->last_ok.online, 3);
    test_shard_destroy(shard);
}

TEST(a_party_has_five_at_most_and_one_leader_whoever_comes_and_goes)
{
    static const char *const NAMES[] = {"Ada", "Bo", "Cy", "Di", "Ed", "Fay"};
    TestShard *shard = test_shard_create((TestShardDesc){.store_delay_ms = 20});
    TestPlayer *all[6];
    for (size_t i = 0; i < 6; i++)
        all[i] = test_player_join(shard, NAMES[i]);
    TestPlayer *ada = all[0], *bo = all[1], *cy = all[2], *fay = all[5];
    REFUSED(NOT_FOUND, bo, "party", "'deed':'accept'");
    ASK(ada, "party", "'deed':'invite','name':'Fay'");
    for (size_t i = 1; i < 5; i++)
        enlist(ada, all[i]);
    REFUSED(FULL, fay, "party", "'deed':'accept'");
    REFUSED(FULL, ada, "party", "'deed':'invite','name':'Fay'");
    REFUSED(FORBIDDEN, bo, "party", "'deed':'kick','name':'Cy'");
    REFUSED(BAD_STATE, fay, "party", "'deed':'invite','name':'Cy'");
    ASK(ada, "party", "'deed':'kick','name':'Ed'");
    ASK(ada, "party", "'deed':'lead','name':'Cy'");
    ASK(cy, "party", "'deed':'leave'");
    assert_int_equal(party_of(bo)->member_count, 3);
    assert_true(bo->last_ok.members[0].leader && bo->last_ok.members[0].id == ada->id);

    ASK(ada, "party", "'deed':'invite','name':'Fay'");
    assert_int_equal(party_of(fay)->invitation_count, 1);
    test_player_hang_up(ada);
    test_shard_run(shard, 61000);
    REFUSED(NOT_FOUND, fay, "party", "'deed':'accept'");
    assert_int_equal(party_of(bo)->members[0].id, bo->id);
    assert_false(bo->last_ok.members[1].online);
    shard->catalog->ruleset.party_absence_seconds = 60;
    test_shard_run(shard, 5000);
    assert_int_equal(party_of(bo)->member_count, 2);
    ASK(all[3], "party", "'deed':'leave'");
    assert_int_equal(party_of(bo)->member_count, 0);
    test_shard_destroy(shard);
}

static void slay_boss(TestPlayer *slayer)
{
    TestShard *shard = slayer->shard;
    ((SpeciesDef *)catalog_species(shard->catalog, "old_grizzle"))->hits = 30;
    test_player_order(slayer, "build warrior");
    test_player_order(slayer, "spawn old_grizzle");
    Id boss = test_player_find(slayer, "old_grizzle")->id;
    for (int round = 0; test_player_sees(slayer, boss); round++) {
        REQUIRE(round < 200);
        test_player_send(slayer, "attack", "'target':%" PRIu64, boss);
        test_player_order(slayer, "heal");
        test_shard_run(shard, 500);
    }
    test_shard_run(shard, 2000);
}

TEST(a_party_across_sims_shares_a_kill_and_rolls_for_its_loot_though_the_office_dies)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 20}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    TestPlayer *cy = test_player_join(shard, "Cy");
    Place east = test_cluster_find_seam(ada);
    test_player_order(ada, "go %d %d", east.x + 10, east.y);
    test_player_order(bo, "go %d %d", east.x - 10, east.y);
    test_player_order(cy, "go 200 200");
    test_shard_run(shard, 1000);
    REQUIRE(test_cluster_playing(shard, ada->id) != test_cluster_playing(shard, bo->id));
    enlist(ada, bo);
    enlist(ada, cy);
    slay_boss(ada);
    REQUIRE(last_event(ada, PROTO_EVENT_EARNED) && last_event(bo, PROTO_EVENT_EARNED));
    assert_in_range(last_event(bo, PROTO_EVENT_EARNED)->amount, 1,
                    last_event(ada, PROTO_EVENT_EARNED)->amount - 1);
    assert_null(last_event(cy, PROTO_EVENT_EARNED));
    assert_int_equal(party_of(cy)->prize_count, 0);
    REQUIRE(party_of(bo)->prize_count >= 3);
    ProtoPrize prizes[3] = {bo->last_ok.prizes[0], bo->last_ok.prizes[1], bo->last_ok.prizes[2]};
    int64_t had = test_player_holds(bo, prizes[0].key);

    ASK(bo, "roll", ITEM ",'choice':'need'", prizes[0].item);
    REFUSED(BAD_STATE, bo, "roll", ITEM ",'choice':'greed'", prizes[0].item);
    REFUSED(NOT_FOUND, cy, "roll", ITEM ",'choice':'need'", prizes[0].item);
    test_sim_kill(test_cluster_hosting(shard, OFFICE_PARTIES));
    test_shard_run(shard, 5000);
    ASK(ada, "roll", ITEM ",'choice':'greed'", prizes[0].item);
    ASK(ada, "roll", ITEM ",'choice':'greed'", prizes[1].item);
    test_shard_run(shard, 2000);
    assert_int_equal(last_event(ada, PROTO_EVENT_ROLLED)->target, bo->id);
    assert_int_equal(test_player_holds(bo, prizes[0].key), had + prizes[0].amount);

    // Silence is a pass, and what nobody wants lies where the boss fell.
    had = test_player_holds(ada, prizes[1].key);
    test_shard_run(shard, 55000);
    assert_int_equal(party_of(ada)->prize_count, 0);
    assert_int_equal(test_player_holds(ada, prizes[1].key), had + prizes[1].amount);
    assert_non_null(test_player_sees(ada, prizes[2].item));
    assert_int_equal(party_of(cy)->member_count, 3);
    assert_true(last_event(cy, PROTO_EVENT_COMRADE)->max_hits > 0);
    test_shard_destroy(shard);
}

TEST(each_line_reaches_a_runner_once_and_a_lossy_bus_leaves_no_sim_behind)
{
    TestShard *shard = test_cluster_create((TestShardDesc){.store_delay_ms = 10}, 3);
    TestPlayer *ada = test_player_join(shard, "Ada"), *bo = test_player_join(shard, "Bo");
    Place east = test_cluster_find_seam(ada);
    test_player_order(bo, "go 200 200");
    test_shard_run(shard, 1000);
    uint64_t transfers = test_cluster_status(shard).transfers;
    for (int step = 0; step < 64; step++) {
        test_player_send(ada, "step", "'dir':'%s'", (step + 4) / 8 % 2 ? "w" : "e");
        test_player_send(bo, "chat", "'channel':'whisper','to':'Ada','text':'Run'");
        test_shard_run(shard, 250);
    }
    test_shard_run(shard, 1000);
    assert_true(test_cluster_status(shard).transfers - transfers >= 7);
    assert_int_equal(count_lines(ada, "whisper", "Run"), 64);

    bus_local_set_faults(
        shard->bus,
        (BusFaults){.clock = clock_fake(&shard->now_ms), .seed = 3, .lost_percent = 20});
    for (int round = 0; round < 9; round++) {
        test_player_ask(ada, "party", "'deed':'%s','name':'Bo'", round % 2 ? "kick" : "invite");
        test_player_ask(bo, "party", "'deed':'accept'");
    }
    bus_local_set_faults(shard->bus, (BusFaults){0});
    test_shard_run(shard, 3000);
    for (int x = east.x - 10; x <= east.x + 10; x += 20) {
        test_player_order(ada, "go %d %d", x, east.y);
        assert_int_equal(party_of(ada)->member_count, 2);
    }
    assert_int_equal(party_of(bo)->member_count, 2);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speech_is_cleaned_cut_between_characters_and_limited_to_five_a_second),
        cmocka_unit_test(a_name_that_looks_like_anothers_is_refused),
        cmocka_unit_test(whispers_are_answered_for_the_absent_and_kept_from_those_who_ignore),
        cmocka_unit_test(a_party_has_five_at_most_and_one_leader_whoever_comes_and_goes),
        cmocka_unit_test(
            a_party_across_sims_shares_a_kill_and_rolls_for_its_loot_though_the_office_dies),
        cmocka_unit_test(each_line_reaches_a_runner_once_and_a_lossy_bus_leaves_no_sim_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

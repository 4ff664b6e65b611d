// Quests through the protocol: each kind of step, where and when it may be done, and its pay.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/quests.h"
#include "support/cluster.h"

static const char LUA[] =
    "species { key = 'mite', name = 'mite', figure = 'person', behaviour = 'prey', danger = 1,"
    "  hits = 1, skill = 0, aggro_range = 0, leash_range = 4, walk_step_ms = 5000,"
    "  run_step_ms = 5000, respawn_seconds = 60 }\n"
    "item { key = 'prize', name = 'prize', plural = 'prizes', weight = 1 }\n"
    "order { key = 'testers', name = 'the Testers', schools = { { key = 'arms' } } }\n"
    "local function q(key, steps, more)\n"
    "  local t = more or {}\n"
    "  t.key, t.name, t.giver, t.offer, t.steps = key, key, t.giver or 'tanner', 'Go, {name}.', "
    "steps\n"
    "  t.places = { { key = 'den', tiles = 60, name = 'the den' },"
    "    { key = 'ruin', kinds = 'graveyard ruined_tower' }, { key = 'away', kinds = 'city' } }\n"
    "  quest(t)\n"
    "end\n"
    "local PRIZE = { { item = 'prize' } }\n"
    "local TALK = { kind = 'talk', task = 'Talk', to = 'tanner', reward = PRIZE }\n"
    "q('tour', {\n"
    "  { kind = 'investigate', task = 'Search {ruin}', at = 'ruin', done = 'Bones.', gold = 7 },\n"
    "  { kind = 'deliver', task = 'Go', to = 'jeweller', town = 'away', item = 'apple', count = 2,"
    "    gives = { { item = 'apple', amount = 2 } }, xp = 250, reward = {"
    "    { item = 'prize', pillar = 'might' }, { item = 'bag', pillar = 'arcana' } } },\n"
    "}, { giver = 'mentor_durn', people = 'durn', kind = 'chain' })\n"
    "q('hunt', { { kind = 'kill', task = 'Kill', at = 'den', species = 'mite', count = 2,"
    "  to = 'tanner', reward = PRIZE } })\n"
    "q('work', {\n"
    "  { kind = 'gather', task = 'Pick', at = 'den', item = 'ginseng', count = 6,"
    "    props = { { prop = 'wild_ginseng' } } },\n"
    "  { kind = 'craft', task = 'Smelt', item = 'iron_ingot', props = { { prop = 'bloomery' } },"
    "    gives = { { item = 'iron_ore', amount = 20 } }, reward = PRIZE },\n"
    "})\n"
    "q('lead', { { kind = 'escort', task = 'Lead', at = 'den', follower = 'pilgrim',"
    "  foes = { { species = 'mite' } }, reward = PRIZE } })\n"
    "q('two', { TALK, TALK })\n"
    "q('spot', { { kind = 'investigate', task = 'Search', at = 'den', reward = PRIZE } })\n"
    "q('hard', { TALK }, { level = 5 })\n"
    "q('later', { TALK }, { after = 'two', joins = 'testers' })\n"
    "q('again', { TALK }, { kind = 'contract', repeat_minutes = 1 })\n";

static const Place HOME = {70, 96}, DEN = {129, 96}, RUIN = {100, 140}, AWAY = {70, 200};

static void add_outing(Draft *draft, const char *kind, const char *name, Place place)
{
    Outing outing = {.place = place, .tiles = place_distance(HOME, place), .danger = 1};
    TEXT_COPY(outing.kind, kind);
    TEXT_COPY(outing.name, name);
    ARRAY_PUSH(&draft->townships.outings, outing);
}

// The den lies just over a border from the town.
static TestShard *create_shard(size_t sims)
{
    Draft *draft = test_meadow();
    townships_add_town(&draft->townships, "Home", HOME, 10);
    townships_add_workplace(&draft->townships, "tanner", (Place){HOME.x + 2, HOME.y}, DIRECTION_S);
    townships_add_workplace(&draft->townships, "mentor_durn", (Place){HOME.x, HOME.y - 3},
                            DIRECTION_S);
    townships_add_town(&draft->townships, "Away", AWAY, 10);
    townships_add_workplace(&draft->townships, "jeweller", AWAY, DIRECTION_S);
    add_outing(draft, "village", "Away", AWAY);
    add_outing(draft, "ruined_tower", "Old Tor", RUIN);
    add_outing(draft, "", "", DEN);
    TestShardDesc desc = {.seed = 1, .draft = draft, .start = HOME, .lua = LUA};
    TestShard *shard = sims ? test_cluster_create(desc, sims) : test_shard_create(desc);
    draft_destroy(draft);
    return shard;
}

static ProtoQuest row(TestPlayer *player, const char *key)
{
    assert_int_equal(test_player_do(player, "quests"), PROTO_OK);
    ARRAY_FOR_EACH (const ProtoQuest, each, &player->quests)
        if (text_equal(each->key, key))
            return *each;
    return (ProtoQuest){0};
}

static ProtoError advance(TestPlayer *player, const char *key)
{
    return test_player_ask(player, "quest", "'key':'%s'", key);
}

static void go(TestPlayer *player, Place place)
{
    test_player_order(player, "go %d %d", place.x, place.y);
    test_shard_run(player->shard, 1500);
}

static void await_state(TestPlayer *player, const char *key, const char *state)
{
    for (int tries = 0; !text_equal(row(player, key).state, state); tries++) {
        REQUIRE(tries < 120);
        test_shard_run(player->shard, 500);
    }
}

static TestPlayer *join_as(TestShard *shard, const char *name, const char *fields)
{
    TestPlayer *player = test_player_connect(shard, name);
    assert_int_equal(test_player_ask(player, "login",
                                     "'account':'%s','password':'a long secret','create':true",
                                     name),
                     PROTO_OK);
    assert_int_equal(
        test_player_ask(player, "enter", "'name':'%s','create':true,'home':'elves'", name),
        PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(player, "enter", "'name':'%s','create':true,%s", name, fields),
                     PROTO_OK);
    test_shard_run(shard, 500);
    return player;
}

static void friends_begin_side_by_side_and_steps_are_checked_for_place_and_order(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = join_as(shard, "Ada", "'people':'durn'");
    TestPlayer *bo = join_as(shard, "Bo", "'people':'ilwen','home':'durn'");
    TestPlayer *cy = join_as(shard, "Cy", "'people':'ilwen'");
    Place mentor = {HOME.x, HOME.y - 3};
    assert_int_equal(place_distance(test_player_place(ada), mentor), 2);
    assert_int_equal(place_distance(test_player_place(bo), mentor), 2);
    assert_false(place_equal(test_player_place(bo), test_player_place(ada)));
    assert_int_equal(test_player_self(ada)->facing,
                     direction_between(test_player_place(ada), mentor));
    assert_string_equal(row(bo, "tour").text, "Go, Bo.");
    assert_int_equal(advance(cy, "tour"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(advance(ada, "nothing"), PROTO_ERROR_NOT_FOUND);

    go(ada, RUIN);
    assert_int_equal(advance(ada, "tour"), PROTO_ERROR_TOO_FAR);
    go(ada, HOME);
    assert_int_equal(advance(ada, "tour"), PROTO_OK);
    assert_string_equal(row(ada, "tour").task, "Search Old Tor");
    go(ada, AWAY);
    assert_int_equal(advance(ada, "tour"), PROTO_ERROR_TOO_FAR);
    int64_t gold = test_player_holds(ada, "gold"), apples = test_player_holds(ada, "apple");
    go(ada, RUIN);
    assert_int_equal(advance(ada, "tour"), PROTO_OK);
    assert_int_equal(test_player_holds(ada, "gold"), gold + 7);
    assert_int_equal(test_player_holds(ada, "apple"), apples + 2);
    assert_string_equal(row(ada, "tour").place, "Away");
    assert_int_equal(advance(ada, "tour"), PROTO_ERROR_TOO_FAR);
    go(ada, AWAY);
    assert_int_equal(advance(ada, "tour"), PROTO_OK);
    assert_int_equal(test_player_holds(ada, "apple"), apples);
    assert_int_equal(test_player_holds(ada, "prize"), 1);
    assert_int_equal(test_player_holds(ada, "bag"), 0);
    assert_int_equal(test_player_self(ada)->xp_level, 2);
    assert_string_equal(row(ada, "tour").state, "done");
    test_shard_destroy(shard);
}

static void slay(TestPlayer *player)
{
    for (int tries = 0; !test_player_find(player, "mite"); tries++) {
        REQUIRE(tries < 40);
        test_shard_run(player->shard, 500);
    }
    Id mite = test_player_find(player, "mite")->id;
    assert_int_equal(test_player_ask(player, "attack", "'target':%" PRIu64, mite), PROTO_OK);
    for (int tries = 0; test_player_sees(player, mite); tries++) {
        REQUIRE(tries < 120);
        test_shard_run(player->shard, 500);
    }
}

static void a_hunt_brings_its_foes_over_a_border_and_counts_only_there(void **state)
{
    (void)state;
    TestShard *shard = create_shard(2);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(advance(ada, "hunt"), PROTO_OK);
    test_player_order(ada, "spawn mite");
    slay(ada);
    assert_int_equal(row(ada, "hunt").have, 0);
    assert_int_equal(advance(ada, "hunt"), PROTO_ERROR_BAD_STATE);

    go(ada, (Place){DEN.x - 10, DEN.y});
    slay(ada);
    assert_int_equal(row(ada, "hunt").have, 1);
    slay(ada);
    assert_string_equal(row(ada, "hunt").state, "ready");
    test_shard_run(shard, 10000);
    assert_null(test_player_find(ada, "mite"));
    go(ada, HOME);
    assert_int_equal(advance(ada, "hunt"), PROTO_OK);
    assert_int_equal(test_player_holds(ada, "prize"), 1);
    test_shard_destroy(shard);
}

static void what_is_to_be_gathered_and_worked_at_is_set_out(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "set mining 100");
    assert_int_equal(advance(ada, "work"), PROTO_OK);
    go(ada, DEN);
    for (int tries = 0; row(ada, "work").step == 1; tries++) {
        REQUIRE(tries < 30);
        ProtoQuest next = row(ada, "work");
        go(ada, (Place){next.x + 1, next.y});
        if (next.source[0])
            test_player_ask(ada, "gather", "'x':%d,'y':%d,'key':'%s'", next.x, next.y, next.source);
        test_shard_run(shard, 4000);
    }
    assert_true(test_player_holds(ada, "ginseng") >= 6);

    go(ada, HOME);
    ProtoQuest next = row(ada, "work");
    assert_string_equal(next.source, "bloomery");
    go(ada, (Place){next.x - 1, next.y});
    assert_int_equal(test_player_ask(ada, "craft", "'key':'%s','amount':3", next.subject),
                     PROTO_OK);
    await_state(ada, "work", "done");
    test_shard_destroy(shard);
}

static void a_follower_must_come_along_and_can_be_fetched_again(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(advance(ada, "lead"), PROTO_OK);
    test_shard_stop_and_restart(shard);
    test_player_rejoin(ada);
    go(ada, DEN);
    test_shard_run(shard, 25000);
    assert_string_equal(row(ada, "lead").verb, "fetch");
    assert_int_equal(advance(ada, "lead"), PROTO_ERROR_TOO_FAR);
    go(ada, HOME);
    assert_int_equal(advance(ada, "lead"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "walk", "'x':%d,'y':%d", DEN.x, DEN.y), PROTO_OK);
    await_state(ada, "lead", "done");
    assert_non_null(test_player_find(ada, "mite"));
    test_shard_destroy(shard);
}

static void fill_pack(TestPlayer *player)
{
    for (int bags = 0; test_player_ask(player, "gm", "'line':'give bag'") == PROTO_OK; bags++)
        REQUIRE(bags < 500);
}

static void drop_a_bag(TestPlayer *player)
{
    Id bag = test_player_item(player, "bag");
    assert_int_equal(test_player_ask(player, "drop", "'item':%" PRIu64, bag), PROTO_OK);
}

static void a_reward_waits_for_room_and_is_paid_once_whatever_crashes(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(advance(ada, "spot"), PROTO_OK);
    assert_int_equal(advance(ada, "two"), PROTO_OK);
    fill_pack(ada);
    assert_int_equal(advance(ada, "two"), PROTO_ERROR_FULL);
    assert_int_equal(row(ada, "two").step, 1);
    go(ada, DEN);
    assert_int_equal(advance(ada, "spot"), PROTO_OK);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    go(ada, HOME);
    assert_string_equal(row(ada, "spot").task, "Make room in your pack");
    drop_a_bag(ada);
    await_state(ada, "spot", "done");
    assert_int_equal(test_player_holds(ada, "prize"), 1);

    // The shard dies ever later after the command, until the step has stuck.
    drop_a_bag(ada);
    drop_a_bag(ada);
    for (int ticks = 0; row(ada, "two").step == 1; ticks++) {
        assert_int_equal(test_shard_stored(shard, "prize"), 1);
        test_player_send(ada, "quest", "'key':'two'");
        test_shard_run(shard, ticks * SIM_TICK_MS);
        test_shard_crash_and_restart(shard);
        test_player_rejoin(ada);
    }
    assert_int_equal(test_shard_stored(shard, "prize"), 2);

    assert_int_equal(test_player_ask(ada, "quest", "'key':'two','deed':'abandon'"), PROTO_OK);
    assert_string_equal(row(ada, "two").state, "offered");
    assert_int_equal(advance(ada, "two"), PROTO_OK);
    assert_int_equal(advance(ada, "two"), PROTO_OK);
    assert_int_equal(advance(ada, "two"), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_shard_stored(shard, "prize"), 3);
    test_shard_destroy(shard);
}

static bool knows_arms(TestPlayer *player)
{
    assert_int_equal(test_player_do(player, "powers"), PROTO_OK);
    ARRAY_FOR_EACH (const ProtoPower, power, &player->powers)
        if (power->known &&
            text_equal(catalog_power(player->shard->catalog, power->key)->school, "arms"))
            return true;
    return false;
}

static void finish(TestPlayer *player, const char *key, int steps)
{
    for (int i = 0; i <= steps; i++)
        assert_int_equal(advance(player, key), PROTO_OK);
}

static void levels_earlier_quests_and_time_decide_what_is_offered(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_string_equal(row(ada, "hard").state, "locked");
    assert_int_equal(advance(ada, "hard"), PROTO_ERROR_FORBIDDEN);
    test_player_order(ada, "earn 200");
    finish(ada, "hard", 1);

    assert_int_equal(advance(ada, "later"), PROTO_ERROR_BAD_STATE);
    finish(ada, "two", 2);
    assert_false(knows_arms(ada));
    finish(ada, "later", 1);
    finish(ada, "again", 1);
    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_true(knows_arms(ada));
    assert_int_equal(advance(ada, "again"), PROTO_ERROR_BAD_STATE);
    test_shard_run(shard, 60000);
    finish(ada, "again", 1);
    test_shard_destroy(shard);
}

static void a_conversation_does_each_deed_once(void **state)
{
    (void)state;
    TestShard *shard = create_shard(0);
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_shard_run(shard, 1000);
    Id tanner = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &ada->entities)
        tanner = text_equal(entity->key, "tanner") ? entity->id : tanner;
    int index = (int)(catalog_quest(shard->catalog, "two") - shard->catalog->quests);
    const char *const deeds[] = {"0:0", "0:3", "1:3"};
    for (size_t i = 0; i < 2 * COUNT_OF(deeds); i++)
        assert_int_equal(test_player_ask(ada, "talk", "'target':%" PRIu64 ",'key':'quest:%d:%s'",
                                         tanner, index, deeds[i / 2]),
                         i % 2 ? PROTO_ERROR_NOT_FOUND : PROTO_OK);
    assert_int_equal(test_player_holds(ada, "prize"), 2);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(friends_begin_side_by_side_and_steps_are_checked_for_place_and_order),
        cmocka_unit_test(a_hunt_brings_its_foes_over_a_border_and_counts_only_there),
        cmocka_unit_test(what_is_to_be_gathered_and_worked_at_is_set_out),
        cmocka_unit_test(a_follower_must_come_along_and_can_be_fetched_again),
        cmocka_unit_test(a_reward_waits_for_room_and_is_paid_once_whatever_crashes),
        cmocka_unit_test(levels_earlier_quests_and_time_decide_what_is_offered),
        cmocka_unit_test(a_conversation_does_each_deed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

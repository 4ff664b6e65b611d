// Fights, creatures and broken things, through the whole shard.
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "bus/local.h"
#include "support/player.h"

#define TARGET "'target':%" PRIu64
#define ITEM "'item':%" PRIu64

enum {
    FIGHT_LIMIT_MS = 120000
};

static TestShard *shard_with(const char *species, Place den, Place start)
{
    Draft *draft = test_meadow();
    Spawn spawn = {.place = den, .count = 1, .radius = 1};
    snprintf(spawn.species, sizeof spawn.species, "%s", species);
    draft_add_spawn(draft, spawn);
    draft_mark(draft, (TileBox){0, 0, 40, 40}, DRAFT_GUARDED);
    TestShard *shard =
        test_shard_create((TestShardDesc){.seed = 5, .draft = draft, .start = start});
    draft_destroy(draft);
    return shard;
}

static Id sighted(TestPlayer *player, const char *key)
{
    test_shard_run(player->shard, 200);
    const ProtoEntity *entity = test_player_find(player, key);
    REQUIRE(entity);
    return entity->id;
}

static void run_until_event(TestPlayer *player, ProtoEventType type, Id who)
{
    int64_t end = player->shard->now_ms + FIGHT_LIMIT_MS;
    while (!test_player_count_events(player, type, who)) {
        REQUIRE(player->shard->now_ms < end);
        test_shard_tick(player->shard);
    }
}

static Id slay(TestPlayer *player, const char *species)
{
    Id prey = sighted(player, species);
    assert_int_equal(test_player_ask(player, "attack", TARGET, prey), PROTO_OK);
    run_until_event(player, PROTO_EVENT_DIED, prey);
    return sighted(player, "corpse");
}

TEST(a_slain_wolf_leaves_loot_for_its_killer_then_rots_and_returns)
{
    TestShard *shard = shard_with("grey_wolf", (Place){106, 96, 0}, (Place){96, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id corpse = slay(ada, "grey_wolf");
    Place place = proto_entity_place(test_player_sees(ada, corpse));
    assert_string_equal(test_player_sees(ada, corpse)->species, "grey_wolf");

    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(bo, "go %d %d", place.x, place.y);
    assert_int_equal(test_player_ask(bo, "open", ITEM, corpse), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(test_player_ask(ada, "take", ITEM, corpse), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(test_player_ask(ada, "open", ITEM, corpse), PROTO_OK);
    assert_string_equal(ada->items.items[0].key, "fur");
    assert_int_equal(test_player_ask(ada, "take", ITEM, ada->items.items[0].id), PROTO_OK);

    // Neither the loot nor the wolf comes back with a crash.
    test_shard_crash_and_restart(shard);
    test_player_rejoin(bo);
    test_player_order(bo, "go %d %d", place.x, place.y);
    assert_null(test_player_find(bo, "grey_wolf"));
    test_shard_run(shard, 61000);
    assert_int_equal(test_player_ask(bo, "open", ITEM, corpse), PROTO_OK);

    test_player_order(bo, "go 92 96");
    test_shard_run(shard, 240000);
    assert_null(test_player_sees(bo, corpse));
    assert_non_null(test_player_find(bo, "grey_wolf"));
    assert_int_equal(test_shard_stored(shard, "corpse"), 0);
    assert_int_equal(test_shard_stored(shard, "fur"), 1);
    test_shard_destroy(shard);
}

TEST(swings_come_at_the_weapons_tempo_however_often_they_are_ordered)
{
    TestShard *shard = test_shard_create((TestShardDesc){0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    int32_t swing_ms = catalog_item(shard->catalog, "longsword")->weapon.ap * 250;
    for (int64_t end = shard->now_ms + 4 * swing_ms; shard->now_ms < end;)
        assert_int_equal(test_player_ask(ada, "attack", TARGET, bo->id), PROTO_OK);
    assert_int_equal(test_player_count_events(bo, PROTO_EVENT_SWING, ada->id), 4);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_SWING, bo->id), 0);
    assert_int_equal(test_player_self(ada)->step_ms, 500);

    assert_int_equal(test_player_do(ada, "stop"), PROTO_OK);
    test_shard_run(shard, 10000);
    assert_int_equal(test_player_self(ada)->step_ms, 250);
    test_shard_destroy(shard);
}

TEST(a_wolf_chases_over_a_border_and_goes_home_when_its_leash_ends)
{
    Place den = {124, 96, 0};
    TestShard *shard = shard_with("grey_wolf", den, (Place){136, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id wolf = sighted(ada, "grey_wolf");
    assert_int_equal(test_player_ask(ada, "view", "'radius':32"), PROTO_OK);
    test_player_order(ada, "go 129 96");
    assert_int_equal(test_player_sees(ada, wolf)->target, ada->id);
    test_player_order(ada, "go 140 96");
    test_shard_run(shard, 3500);
    assert_true(test_player_sees(ada, wolf)->x > 132);

    test_player_order(ada, "go 150 96");
    test_shard_run(shard, 15000);
    assert_true(place_distance(proto_entity_place(test_player_sees(ada, wolf)), den) <= 6);
    assert_int_equal(sim_status(shard->sim).creatures, 1);
    assert_int_equal(ada->gone.count, 0);
    test_shard_destroy(shard);
}

TEST(a_wolf_slain_next_door_returns_on_its_own_schedule)
{
    TestShard *shard = shard_with("grey_wolf", (Place){126, 96, 0}, (Place){132, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id wolf = sighted(ada, "grey_wolf");
    test_shard_run(shard, 500);
    test_player_order(ada, "go 138 96");
    run_until_event(ada, PROTO_EVENT_SWING, wolf);
    slay(ada, "grey_wolf");
    test_shard_run(shard, 115000);
    assert_int_equal(sim_status(shard->sim).creatures, 0);
    test_shard_run(shard, 6000);
    assert_int_equal(sim_status(shard->sim).creatures, 1);
    test_shard_destroy(shard);
}

TEST(wolves_keep_off_guarded_ground)
{
    TestShard *shard = shard_with("grey_wolf", (Place){43, 20, 0}, (Place){38, 20, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id wolf = sighted(ada, "grey_wolf");
    for (int i = 0; i < 1200; i++) {
        test_shard_tick(shard);
        assert_true(test_player_sees(ada, wolf)->x >= 40);
    }
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_SWING, wolf), 0);
    TestPlayer *bo = test_player_join(shard, "Bo");
    assert_int_equal(test_player_ask(ada, "attack", TARGET, bo->id), PROTO_ERROR_FORBIDDEN);
    test_shard_destroy(shard);
}

TEST(a_deer_runs_and_never_strikes_back_but_can_be_hunted_down)
{
    TestShard *shard = shard_with("deer", (Place){106, 96, 0}, (Place){96, 96, 0});
    TestPlayer *ada = test_player_join(shard, "Ada");
    Id deer = sighted(ada, "deer");
    Id corpse = slay(ada, "deer");
    assert_true(test_player_sees(ada, corpse)->x > 108);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_SWING, deer), 0);
    test_shard_destroy(shard);
}

TEST(blows_cross_a_border_exactly_once_on_a_slow_bus)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {127, 96, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    TestPlayer *bo = test_player_join(shard, "Bo");
    test_player_order(bo, "go 128 96");
    assert_int_equal(test_player_ask(ada, "attack", TARGET, bo->id), PROTO_OK);
    // Every border is repeated until it is confirmed, so delay alone makes duplicates.
    bus_local_set_faults(shard->bus,
                         (BusFaults){.clock = clock_fake(&shard->now_ms), .max_delay_ms = 300});
    test_shard_run(shard, 12000);
    assert_int_equal(test_player_do(ada, "stop"), PROTO_OK);
    test_shard_run(shard, 2000);

    size_t swings = test_player_count_events(bo, PROTO_EVENT_SWING, ada->id);
    assert_true(swings >= 6);
    assert_int_equal(test_player_count_events(bo, PROTO_EVENT_HIT, ada->id) +
                         test_player_count_events(bo, PROTO_EVENT_MISSED, ada->id),
                     swings);
    assert_int_equal(sim_status(shard->sim).handoffs, 1);
    test_shard_destroy(shard);
}

TEST(the_dead_wake_at_the_shrine_with_all_that_they_carried)
{
    TestShard *shard = test_shard_create((TestShardDesc){.start = {20, 20, 0}});
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give gold 9");
    test_player_order(ada, "go 200 200");
    for (int i = 0; i < 8; i++)
        test_player_order(ada, "spawn grey_wolf");
    run_until_event(ada, PROTO_EVENT_DIED, ada->id);
    assert_true(test_player_self(ada)->dead);
    assert_int_equal(test_player_ask(ada, "step", "'dir':'e'"), PROTO_ERROR_DEAD);

    test_shard_run(shard, 6000);
    const ProtoEntity *self = test_player_self(ada);
    assert_false(self->dead);
    assert_int_equal(self->x, 20);
    assert_in_range(self->hits, self->max_hits / 4, self->max_hits / 4 + 1);
    assert_int_equal(test_player_holds(ada, "gold"), 9);
    test_shard_destroy(shard);
}

TEST(a_broken_barrel_stops_blocking_and_stays_broken)
{
    Draft *draft = test_meadow();
    StaticKind barrel = {.key = "barrel", .traits = STATIC_BLOCKS_TILE};
    draft_put(draft, &barrel, (Place){128, 96, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .start = {122, 96, 0}});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "strike", "'x':128,'y':96,'key':'oak'"),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "strike", "'x':128,'y':96,'key':'barrel'"), PROTO_OK);
    test_shard_run(shard, 20000);
    assert_int_equal(test_player_count_events(ada, PROTO_EVENT_STRUCK, ada->id),
                     catalog_prop(shard->catalog, "barrel")->hits);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(ada->patches.count, 1);
    assert_true(ada->patches.items[0].broken);
    assert_int_equal(test_player_ask(ada, "walk", "'x':128,'y':96"), PROTO_OK);
    test_shard_destroy(shard);
}

TEST(ivy_falls_with_its_own_wall_and_not_with_the_one_round_the_corner)
{
    Draft *draft = test_meadow();
    const StaticKind kinds[] = {{.key = "wall_x", .traits = STATIC_BLOCKS_NORTH},
                                {.key = "wall_y", .traits = STATIC_BLOCKS_WEST},
                                {.key = "ivy_x"},
                                {.key = "ivy_y"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        draft_put(draft, &kinds[i], (Place){100, 96, 0});
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .start = {100, 97, 0}});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    assert_int_equal(test_player_ask(ada, "strike", "'x':100,'y':96,'key':'wall_x'"), PROTO_OK);
    test_shard_run(shard, 20000);

    test_shard_crash_and_restart(shard);
    test_player_rejoin(ada);
    assert_int_equal(ada->patches.count, 2);
    assert_int_equal(test_player_ask(ada, "strike", "'x':100,'y':96,'key':'ivy_x'"),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "strike", "'x':100,'y':96,'key':'ivy_y'"), PROTO_OK);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slain_wolf_leaves_loot_for_its_killer_then_rots_and_returns),
        cmocka_unit_test(swings_come_at_the_weapons_tempo_however_often_they_are_ordered),
        cmocka_unit_test(a_wolf_chases_over_a_border_and_goes_home_when_its_leash_ends),
        cmocka_unit_test(a_wolf_slain_next_door_returns_on_its_own_schedule),
        cmocka_unit_test(wolves_keep_off_guarded_ground),
        cmocka_unit_test(a_deer_runs_and_never_strikes_back_but_can_be_hunted_down),
        cmocka_unit_test(blows_cross_a_border_exactly_once_on_a_slow_bus),
        cmocka_unit_test(the_dead_wake_at_the_shrine_with_all_that_they_carried),
        cmocka_unit_test(a_broken_barrel_stops_blocking_and_stays_broken),
        cmocka_unit_test(ivy_falls_with_its_own_wall_and_not_with_the_one_round_the_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

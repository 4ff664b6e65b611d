// How creatures live: bands, patrols, leashes, guarded ground, remains, respawns and chests.
#include "support/test.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/player.h"
#include "support/ring.h"

TEST_WITH_CATALOG(NULL)

static Ring *settled(const Catalog *catalog, Draft *draft, const Spawn *spawns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        draft_add_spawn(draft, spawns[i]);
    Ring *ring = test_ring(catalog, draft);
    ring_run(ring, 1000);
    return ring;
}

static Body *find(const Ring *ring, const char *species)
{
    for (size_t i = 0; i < ring->arena->bodies.count; i++) {
        Body *body = ring->arena->bodies.items[i];
        if (!body->player && text_equal(body->creature.species->key, species))
            return body;
    }
    return NULL;
}

static void wound(Ring *ring, const Body *by, Body *body, int32_t amount)
{
    Source source = fighter_source(by);
    damage_inflict(ring->arena, body, &(Harm){&source, amount, DAMAGE_FORCE, MANNER_UNSEEN});
}

static const Item *on_ground(const Ring *ring, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &ring->arena->ground.items)
        if (text_equal(item->key, key))
            return item;
    return NULL;
}

TEST(an_alarm_wakes_its_own_band_and_no_other)
{
    const Spawn spawns[] = {{"orc", test_at(14, 0), 1},
                            {"orc_archer", test_at(14, 0), 1},
                            {"grey_wolf", test_at(17, 0), 1}};
    Ring *ring = settled(*state, ring_draft(), spawns, 3);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    wound(ring, ada, find(ring, "orc"), 1);
    ring_run(ring, 200);
    assert_int_equal(find(ring, "orc_archer")->target, ada->id);
    assert_int_equal(find(ring, "grey_wolf")->target, 0);
    ring_destroy(ring);
}

TEST(a_patrol_walks_its_round_together)
{
    Spawn patrol = {"orc_raider",
                    test_at(-24, -24),
                    3,
                    .radius = 2,
                    .waypoint_count = 3,
                    .waypoints = {test_at(24, -20), test_at(20, 24), test_at(-20, 10)}};
    Ring *ring = settled(*state, ring_draft(), &patrol, 1);
    unsigned visited = 0;
    for (int seconds = 0; seconds < 330; seconds++) {
        ring_run(ring, 1000);
        for (unsigned stop = 0; stop < 3; stop++) {
            size_t there = 0;
            for (size_t i = 0; i < ring->arena->bodies.count; i++)
                there += place_distance(ring->arena->bodies.items[i]->place,
                                        patrol.waypoints[stop]) <= 5;
            visited |= (unsigned)(there == 3) << stop;
        }
    }
    assert_int_equal(visited, 7);
    ring_destroy(ring);
}

TEST(past_its_leash_a_creature_goes_home_and_is_whole_again)
{
    Spawn spawn = {"orc", test_at(-10, 0), 1};
    Ring *ring = settled(*state, ring_draft(), &spawn, 1);
    Body *orc = find(ring, "orc"), *ada = ring_add_player(ring, "Ada", test_at(4, 0));
    wound(ring, ada, orc, 20);
    test_await(ring, PROTO_EVENT_SWING, orc->id);
    ada->place = test_at(12, 0);
    ring_run(ring, 25000);
    assert_true(place_distance(orc->place, spawn.place) <= 4);
    assert_int_equal(test_lost(orc) + orc->target, 0);
    ring_destroy(ring);
}

TEST(no_creature_notices_or_follows_anyone_on_guarded_ground)
{
    Draft *draft = ring_draft();
    draft_mark(draft, (TileBox){64, 64, 33, 64}, DRAFT_GUARDED);
    Ring *ring = settled(*state, draft, &(Spawn){"orc", test_at(4, 0), 1}, 1);
    Body *orc = find(ring, "orc"), *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    order_give(ring->arena, ada, (Order){ORDER_HOLD});
    ring_run(ring, 10000);
    assert_int_equal(orc->target, 0);
    ada->place = test_at(1, 0);
    test_await(ring, PROTO_EVENT_SWING, orc->id);
    ada->place = test_at(-3, 0);
    for (int i = 0; i < 200; i++) {
        ring_tick(ring);
        assert_false(world_is_guarded(ring->map, orc->place));
    }
    assert_int_equal(orc->target, 0);
    ring_destroy(ring);
}

TEST(the_slain_leave_their_loot_and_return_in_their_time)
{
    Ring *ring = settled(*state, ring_draft(), &(Spawn){"grey_wolf", test_at(20, 0), 1}, 1);
    wound(ring, ring_add_player(ring, "Ada", test_at(-20, 0)), find(ring, "grey_wolf"), 1000);
    ring_run(ring, catalog_species(*state, "grey_wolf")->respawn_seconds * 1000 - 1000);
    assert_int_equal(on_ground(ring, "fur")->container, on_ground(ring, "corpse")->id);
    assert_null(find(ring, "grey_wolf"));
    ring_run(ring, 3000);
    assert_non_null(find(ring, "grey_wolf"));
    ring_destroy(ring);
}

TEST(a_boss_grows_with_its_lair_and_leaves_that_danger_s_loot)
{
    int32_t hits[2];
    for (int deep = 0; deep <= 1; deep++) {
        Spawn lair = {"bone_abbot", test_at(20, 0), 1, .danger = deep ? 5 : 2};
        Ring *ring = settled(*state, ring_draft(), &lair, 1);
        Body *abbot = find(ring, "bone_abbot");
        hits[deep] = abbot->hits;
        wound(ring, ring_add_player(ring, "Ada", RING_CENTRE), abbot, 100000);
        ring_tick(ring);
        assert_non_null(on_ground(ring, deep ? "diamond" : "amber"));
        ring_destroy(ring);
    }
    assert_true(hits[1] > 3 * hits[0]);
}

TEST(a_chest_is_stocked_again_only_some_time_after_it_is_robbed)
{
    Spawn chest = {"treasure_chest_s", test_at(1, 0), 1, .kind = SPAWN_CHEST, .danger = 3};
    Ring *ring = settled(*state, ring_draft(), &chest, 1);
    const Item *ingots = on_ground(ring, "bronze_ingot");
    REQUIRE(ingots);
    assert_int_equal(ingots->container, on_ground(ring, "treasure_chest_s")->id);
    int64_t wait_ms = catalog_danger(*state, 3)->chest_seconds * 1000;
    size_t stock = ring->arena->ground.items.count;
    ring_run(ring, wait_ms + 5000);
    assert_int_equal(ring->arena->ground.items.count, stock);

    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    assert_int_equal(item_transfer(&ring->arena->out.items, &ring->arena->ground,
                                   on_ground(ring, "bronze_ingot")->id, 0, player_backpack(ada)),
                     PROTO_OK);
    ring_run(ring, wait_ms - 5000);
    assert_null(on_ground(ring, "bronze_ingot"));
    ring_run(ring, 10000);
    assert_non_null(on_ground(ring, "bronze_ingot"));
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_alarm_wakes_its_own_band_and_no_other),
        cmocka_unit_test(a_patrol_walks_its_round_together),
        cmocka_unit_test(past_its_leash_a_creature_goes_home_and_is_whole_again),
        cmocka_unit_test(no_creature_notices_or_follows_anyone_on_guarded_ground),
        cmocka_unit_test(the_slain_leave_their_loot_and_return_in_their_time),
        cmocka_unit_test(a_boss_grows_with_its_lair_and_leaves_that_danger_s_loot),
        cmocka_unit_test(a_chest_is_stocked_again_only_some_time_after_it_is_robbed),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

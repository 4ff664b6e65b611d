// What each elite modifier does, and which bands have them.
#include "support/test.h"

#include "base/text.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/creatures/elite.h"
#include "rules/creatures/mind.h"
#include "support/ring.h"

TEST_WITH_CATALOG("status { key = 't_hardy', name = 'hardy', bonus = { more_hits = 1000 } }")

typedef struct Bout {
    Ring *ring;
    Body *ada, *orc;
} Bout;

static void give(Ring *ring, Body *body, const char *status)
{
    REQUIRE(status_give(ring->arena, body, catalog_status(ring->catalog, status), 0, 0, NULL));
    fighter_restore(body);
}

// An orc, with a modifier unless that is NULL, sets on a player who does not hit back.
static Bout begin(const Catalog *catalog, const char *modifier, int32_t distance)
{
    Ring *ring = test_ring(catalog, NULL);
    Bout bout = {ring, ring_add_player(ring, "Ada", RING_CENTRE),
                 test_spawn(ring, "orc", test_at(distance, 0))};
    give(ring, bout.ada, "t_hardy");
    order_give(ring->arena, bout.ada, (Order){ORDER_HOLD});
    if (modifier)
        give(ring, bout.orc, modifier);
    mind_rouse(ring->arena, bout.orc, bout.ada->id);
    return bout;
}

static int32_t wound(Bout bout, Body *body, int32_t amount, DamageChannel channel)
{
    Source source = fighter_source(bout.ada);
    return damage_inflict(bout.ring->arena, body, &(Harm){&source, amount, channel, MANNER_UNSEEN});
}

TEST(a_hasted_one_arrives_sooner_and_swings_more_often)
{
    int64_t approach_ms[2];
    size_t swings[2];
    for (int hasted = 0; hasted <= 1; hasted++) {
        Bout bout = begin(*state, hasted ? "elite_hasted" : NULL, 15);
        int64_t began_at = bout.ring->now;
        test_await(bout.ring, PROTO_EVENT_SWING, bout.orc->id);
        approach_ms[hasted] = bout.ring->now - began_at;
        ring_run(bout.ring, 60000);
        swings[hasted] = test_count(bout.ring, PROTO_EVENT_SWING, bout.orc->id);
        ring_destroy(bout.ring);
    }
    assert_in_range(100 * approach_ms[1] / approach_ms[0], 65, 78);
    assert_in_range(100 * swings[1] / swings[0], 150, 165); // 5 AP for 8
}

TEST(an_armoured_one_loses_less_to_a_blade_and_as_much_to_fire)
{
    Bout plain = begin(*state, NULL, 5), elite = begin(*state, "elite_armoured", 5);
    assert_int_equal(elite.orc->fighter.stats.poise, plain.orc->fighter.stats.poise + 50);
    assert_true(wound(elite, elite.orc, 30, DAMAGE_SLASHING) * 100 <=
                wound(plain, plain.orc, 30, DAMAGE_SLASHING) * 85);
    assert_int_equal(wound(elite, elite.orc, 20, DAMAGE_FIRE),
                     wound(plain, plain.orc, 20, DAMAGE_FIRE));
    ring_destroy(plain.ring);
    ring_destroy(elite.ring);
}

TEST(a_volatile_one_blows_up_a_moment_after_it_dies)
{
    Bout bout = begin(*state, "elite_volatile", 2);
    Body *far = ring_add_player(bout.ring, "Bo", test_at(-1, 0));
    int32_t fifth = bout.orc->fighter.max_hits / 5;
    wound(bout, bout.orc, 1000, DAMAGE_FORCE);
    ring_run(bout.ring, 1100);
    assert_int_equal(test_lost(bout.ada), 0);
    ring_run(bout.ring, 200);
    assert_int_equal(test_lost(bout.ada), fifth);
    assert_int_equal(test_lost(far), 0);
    ring_destroy(bout.ring);
}

TEST(a_vampiric_one_heals_by_three_tenths_of_what_it_deals)
{
    Bout bout = begin(*state, "elite_vampiric", 1);
    bout.orc->hits = 1;
    ring_run(bout.ring, 60000);
    int32_t dealt = 0, healed = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &bout.ring->events) {
        dealt += event->type == PROTO_EVENT_HIT ? event->damage : 0;
        healed += event->type == PROTO_EVENT_HEALED ? event->amount : 0;
    }
    REQUIRE(dealt > 40);
    assert_in_range(100 * healed / dealt, 22, 38);
    ring_destroy(bout.ring);
}

TEST(a_frostbound_one_chills_with_every_wound_and_resists_cold)
{
    Bout bout = begin(*state, "elite_frostbound", 1);
    for (int wounds = 0; wounds < 5; wounds++) {
        test_await(bout.ring, PROTO_EVENT_HIT, bout.orc->id);
        ring_tick(bout.ring);
        assert_non_null(status_find(bout.ada, "chilled"));
    }
    assert_int_equal(wound(bout, bout.orc, 20, DAMAGE_COLD), 10);
    ring_destroy(bout.ring);
}

TEST(a_shielding_one_shields_those_near_every_six_seconds_of_a_fight)
{
    Bout bout = begin(*state, "elite_shielding", 1);
    Body *near = test_dummy(bout.ring, test_at(5, 0)), *far = test_dummy(bout.ring, test_at(6, 0));
    ring_run(bout.ring, 6200);
    assert_non_null(status_find(bout.orc, "shielded"));
    assert_null(status_find(far, "shielded"));
    assert_null(status_find(bout.ada, "shielded"));
    assert_int_equal(wound(bout, near, 20, DAMAGE_FORCE),
                     20 - bout.orc->fighter.max_hits * 15 / 100);
    ring_run(bout.ring, 4500);
    assert_null(status_find(bout.orc, "shielded"));
    ring_run(bout.ring, 1500);
    assert_non_null(status_find(bout.orc, "shielded"));
    ring_destroy(bout.ring);
}

TEST(a_pack_leader_drives_those_near_it_in_a_fight_and_two_count_as_one)
{
    Bout bout = begin(*state, "elite_pack_leader", 1);
    Body *second = test_spawn(bout.ring, "orc", test_at(0, 1));
    give(bout.ring, second, "elite_pack_leader");
    Body *idle = test_spawn(bout.ring, "orc", test_at(25, 0));
    give(bout.ring, idle, "elite_pack_leader");
    Body *near = test_dummy(bout.ring, test_at(3, 0)), *far = test_dummy(bout.ring, test_at(7, 0));
    ring_run(bout.ring, 5000);
    assert_int_equal(near->fighter.stats.more_damage, 25);
    assert_int_equal(near->fighter.stats.swing_speed, 15);
    assert_int_equal(bout.orc->fighter.stats.more_damage, 25);
    assert_int_equal(far->fighter.stats.more_damage + idle->fighter.stats.more_damage, 0);
    ring_destroy(bout.ring);
}

static Body *endowed(Ring *ring, int32_t danger, int32_t band, int32_t band_size)
{
    Body *wolf = test_spawn(ring, "grey_wolf", RING_CENTRE);
    wolf->creature.danger = (uint8_t)danger;
    wolf->creature.band = band;
    elite_endow(ring->arena, wolf, band_size);
    return wolf;
}

TEST(danger_decides_how_many_bands_are_elite_and_a_band_is_all_alike)
{
    static const struct {
        int32_t percent, least, most;
    } LEVELS[] = {{0, 0, 0}, {15, 1, 1}, {20, 1, 2}, {25, 2, 3}, {30, 2, 3}};
    Ring *ring = test_ring(*state, NULL);
    for (int32_t danger = 1; danger <= DANGER_MAX; danger++) {
        int32_t elites = 0, bands = 1000;
        for (int32_t band = 1; band <= bands; band++) {
            Body *wolves[] = {endowed(ring, danger, band, 2), endowed(ring, danger, band, 2),
                              endowed(ring, danger, band, 1)};
            char titles[2][2 * NAME_SIZE];
            for (int i = 0; i < 2; i++)
                elite_title(wolves[i], titles[i], sizeof titles[i]);
            assert_string_equal(titles[0], titles[1]);
            assert_true(!status_find(wolves[2], "elite_shielding") &&
                        !status_find(wolves[2], "elite_pack_leader"));
            int32_t count = elite_modifier_count(wolves[0]);
            if (count)
                assert_in_range(count, LEVELS[danger - 1].least, LEVELS[danger - 1].most);
            assert_int_equal(wolves[0]->hits, count ? 90 : 60);
            assert_int_equal(text_equal(titles[0], "grey wolf"), !count);
            elites += count > 0;
            for (int i = 0; i < 3; i++)
                body_destroy(arena_release(ring->arena, wolves[i]->id));
        }
        assert_true(abs(100 * elites / bands - LEVELS[danger - 1].percent) <= 4);
    }
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hasted_one_arrives_sooner_and_swings_more_often),
        cmocka_unit_test(an_armoured_one_loses_less_to_a_blade_and_as_much_to_fire),
        cmocka_unit_test(a_volatile_one_blows_up_a_moment_after_it_dies),
        cmocka_unit_test(a_vampiric_one_heals_by_three_tenths_of_what_it_deals),
        cmocka_unit_test(a_frostbound_one_chills_with_every_wound_and_resists_cold),
        cmocka_unit_test(a_shielding_one_shields_those_near_every_six_seconds_of_a_fight),
        cmocka_unit_test(a_pack_leader_drives_those_near_it_in_a_fight_and_two_count_as_one),
        cmocka_unit_test(danger_decides_how_many_bands_are_elite_and_a_band_is_all_alike),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

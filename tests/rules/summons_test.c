// Summoned creatures within one region.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

static Body *follower_of(const Ring *ring, const Body *master)
{
    for (size_t i = 0; i < ring->arena->bodies.count; i++)
        if (ring->arena->bodies.items[i]->creature.master == master->id)
            return ring->arena->bodies.items[i];
    return NULL;
}

static Body *summon(Ring *ring, Body *master, const char *spell)
{
    test_work(ring, master, spell, 0);
    Body *follower = follower_of(ring, master);
    REQUIRE(follower);
    return follower;
}

static void walk(Ring *ring, Body *player, Place to)
{
    REQUIRE(!test_command(ring, player, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {to.x, to.y}}));
    ring_run(ring, 15000);
    REQUIRE(place_equal(player->place, to));
}

TEST(each_summon_follows_fights_its_masters_target_and_fades_without_remains)
{
    static const struct {
        const char *spell, *figure;
        int32_t seconds;
    } SUMMONS[] = {
        {"blade_spirits", "blade_spirits", 119},     {"summon_creature", "brown_bear", 400},
        {"energy_vortex", "energy_vortex", 90},      {"air_elemental", "air_elemental", 400},
        {"earth_elemental", "earth_elemental", 400}, {"fire_elemental", "fire_elemental", 400},
        {"water_elemental", "water_elemental", 400}, {"summon_daemon", "daemon", 400},
    };
    for (size_t i = 0; i < COUNT_OF(SUMMONS); i++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = test_mage(ring, RING_CENTRE);
        Body *follower = summon(ring, ada, SUMMONS[i].spell);
        int64_t ends_at = ring->now + SUMMONS[i].seconds * 1000;
        Id id = follower->id;
        assert_string_equal(follower->creature.species->figure, SUMMONS[i].figure);
        walk(ring, ada, test_at(20, 0));
        assert_ptr_equal(arena_body(ring->arena, id), follower);
        assert_in_range(place_distance(follower->place, ada->place), 0, 2);

        Body *dummy = test_dummy(ring, test_at(20, 6));
        order_give(ring->arena, ada, (Order){ORDER_END_HOLD});
        test_work(ring, ada, "clumsy", dummy->id);
        assert_int_equal(test_await(ring, PROTO_EVENT_HIT, id)->target, dummy->id);
        dummy->removed = true;
        ring_run(ring, ends_at - ring->now - 40000);
        assert_non_null(follower_of(ring, ada));
        ring_run(ring, 40000);
        assert_null(follower_of(ring, ada));
        assert_int_equal(ring->arena->ground.items.count, 0);
        ring_destroy(ring);
    }
}

TEST(a_bear_waits_for_orders_while_blades_pick_their_own_foes)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_mage(ring, RING_CENTRE), *friend = test_bystander(ring, test_at(2, 0));
    Body *dummy = test_dummy(ring, test_at(5, 0));
    Id bear = summon(ring, ada, "summon_creature")->id;
    ring_run(ring, 5000);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, 0), 0);
    test_work_at(ring, ada, "blade_spirits", friend->place);
    ring_run(ring, 10000);
    assert_true(test_lost(dummy) > 0);
    assert_int_equal(test_lost(friend) + test_count(ring, PROTO_EVENT_SWING, bear), 0);
    ring_destroy(ring);
}

TEST(a_follower_breaks_off_when_its_master_holds_and_hits_back_when_it_is_hurt)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_mage(ring, RING_CENTRE), *dummy = test_dummy(ring, test_at(5, 0));
    Body *bear = summon(ring, ada, "summon_creature");
    test_attack(ring, ada, dummy);
    test_await(ring, PROTO_EVENT_SWING, bear->id);
    order_give(ring->arena, ada, (Order){ORDER_HOLD});
    ring_run(ring, 1000);
    size_t swings = test_count(ring, PROTO_EVENT_SWING, bear->id);
    ring_run(ring, 8000);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, bear->id), swings);

    Source source = fighter_source(dummy);
    damage_inflict(ring->arena, bear, &(Harm){&source, 5});
    assert_int_equal(test_await(ring, PROTO_EVENT_SWING, bear->id)->target, dummy->id);
    ring_destroy(ring);
}

TEST(five_slots_limit_followers_and_a_death_or_dispel_frees_them)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_mage(ring, RING_CENTRE);
    Body *first = summon(ring, ada, "air_elemental");
    test_work(ring, ada, "water_elemental", 0);
    fighter_restore(ada);
    assert_int_equal(test_refusal(ring, ada, "summon_creature", (Order){0}), PROTO_ERROR_TOO_MANY);
    test_wound(ring, first, 10000);
    ring_run(ring, 3000);
    assert_int_equal(ring->arena->ground.items.count, 0);
    assert_int_equal(test_refusal(ring, ada, "summon_daemon", (Order){0}), PROTO_ERROR_TOO_MANY);
    test_work(ring, ada, "dispel", follower_of(ring, ada)->id);
    ring_run(ring, 3000);
    assert_null(follower_of(ring, ada));

    summon(ring, ada, "summon_daemon");
    test_wound(ring, ada, 10000);
    ring_run(ring, 100);
    assert_null(follower_of(ring, ada));
    ring_destroy(ring);
}

TEST(mass_dispel_sends_anothers_followers_away)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_mage(ring, RING_CENTRE), *bo = test_mage(ring, test_at(6, 0));
    summon(ring, bo, "summon_creature");
    test_work(ring, bo, "summon_creature", 0);
    test_afflict(ring, ada, "bless", 5);
    test_work_at(ring, ada, "mass_dispel", test_at(2, 0));
    assert_null(follower_of(ring, bo));
    assert_non_null(status_find(ada, "bless"));
    ring_destroy(ring);
}

TEST(a_follower_that_is_left_behind_rejoins_with_its_wounds_and_may_enter_a_town)
{
    Draft *draft = ring_draft();
    draft_mark(draft, tile_box_around(RING_CENTRE.x + 25, RING_CENTRE.y + 10, 5), DRAFT_GUARDED);
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE);
    summon(ring, ada, "summon_creature")->hits = 77;
    ada->place = test_at(25, 0);
    ring_run(ring, 600);
    assert_int_equal(arena_body_count(ring->arena), 2);
    assert_int_equal(follower_of(ring, ada)->hits, 77);
    for (int32_t south = 12; south <= 24; south += 12) {
        walk(ring, ada, test_at(25, south));
        assert_in_range(place_distance(follower_of(ring, ada)->place, ada->place), 0, 2);
    }
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_summon_follows_fights_its_masters_target_and_fades_without_remains),
        cmocka_unit_test(a_bear_waits_for_orders_while_blades_pick_their_own_foes),
        cmocka_unit_test(a_follower_breaks_off_when_its_master_holds_and_hits_back_when_it_is_hurt),
        cmocka_unit_test(five_slots_limit_followers_and_a_death_or_dispel_frees_them),
        cmocka_unit_test(mass_dispel_sends_anothers_followers_away),
        cmocka_unit_test(
            a_follower_that_is_left_behind_rejoins_with_its_wounds_and_may_enter_a_town),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

// The damage pipeline and statuses.
#include "support/test.h"

#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/delivery.h"
#include "support/ring.h"

TEST_WITH_CATALOG(
    "species { key = 'mummy', name = 'mummy', figure = 'deer', behaviour = 'prey', danger = 1,\n"
    "    hits = 1000, skill = 0, aggro_range = 0, leash_range = 20, walk_step_ms = 500,\n"
    "    run_step_ms = 500, respawn_seconds = 1, type = 'test_dead', armour_class = 'test_wrap' }\n"
    "nature { key = 'test_dead', name = 'dead',\n"
    "    bonus = { resist_poison = 160, resist_fire = -60, resist_cold = 400 } }\n"
    "nature { key = 'test_wrap', name = 'wrap', bonus = { armour = 200, resist_fire = -40 } }\n"
    "status { key = 'test_mud', name = 'mud', slow = 20 }\n"
    "status { key = 'test_feeble', name = 'feeble', each = { strength = -1 } }\n"
    "status { key = 'test_barbed', name = 'barbed', bonus = { thorns = 50 } }\n"
    "status { key = 'test_steady', name = 'steady', bonus = { poise = 100 } }\n"
    "status { key = 'test_icy', name = 'icy', rider = 'test_chill' }\n"
    "power { key = 'test_chill', name = 'chill',\n"
    "    effects = { { kind = 'status', status = 'chilled', ms = { min = 900, max = 900 } } } }\n")

static int32_t hurt(Ring *ring, Body *target, Source source, int32_t amount, DamageChannel channel)
{
    return damage_inflict(ring->arena, target, &(Harm){&source, amount, channel, MANNER_MELEE});
}

static bool afflict(Ring *ring, Body *body, const char *key, int32_t amount, int32_t ms)
{
    return status_give(ring->arena, body, catalog_status(ring->catalog, key), amount, ms, NULL);
}

// With no shield to block by chance, and fire to pass its clothes.
static Body *add_bare(Ring *ring)
{
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    ring_train(ring, ada, "parrying", 0);
    ada->facing = DIRECTION_N;
    return ada;
}

TEST(the_chance_to_hit_follows_both_skills)
{
    assert_int_equal(formula_hit_percent(1000, 0, 1000, 0), 50);
    assert_int_equal(formula_hit_percent(1000, 0, 500, 0), 75);
    assert_int_equal(formula_hit_percent(1000, 20, 1000, 0), 60);
    assert_int_equal(formula_hit_percent(0, 0, 1500, 900), 5);

    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    ring_train(ring, ada, "swordsmanship", 100);
    test_attack(ring, ada, dummy);
    size_t criticals = 0;
    for (int i = 0; i < 400; i++) {
        test_await(ring, PROTO_EVENT_SWING, ada->id);
        fighter_restore(dummy);
    }
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
        criticals += event->critical;
    assert_in_range(test_count(ring, PROTO_EVENT_HIT, ada->id), 215, 265);
    assert_in_range(criticals, 4, 24);
    ring_destroy(ring);
}

TEST(armour_and_resists_are_inherited_and_capped)
{
    Ring *ring = test_ring(*state, NULL);
    Body *mummy = test_spawn(ring, "mummy", RING_CENTRE);
    Source plain = {0};
    assert_int_equal(hurt(ring, mummy, plain, 40, DAMAGE_SLASHING), 20);
    assert_int_equal(hurt(ring, mummy, plain, 40, DAMAGE_ACID), 40);
    assert_int_equal(hurt(ring, mummy, plain, 40, DAMAGE_FIRE), 60);
    assert_int_equal(hurt(ring, mummy, plain, 40, DAMAGE_COLD), 8);
    assert_int_equal(hurt(ring, mummy, plain, 1, DAMAGE_COLD), 1);
    assert_int_equal(hurt(ring, mummy, (Source){.critical = true}, 40, DAMAGE_ACID), 60);
    assert_int_equal(hurt(ring, mummy, (Source){.more_damage = 60}, 40, DAMAGE_ACID), 64);
    assert_false(afflict(ring, mummy, "poison", 0, 9000));
    assert_int_equal(formula_taken_permille(&(StatBlock){.toughness = 100}, DAMAGE_FIRE, true),
                     500);
    ring_destroy(ring);
}

TEST(a_raised_guard_blocks_by_angle_until_the_stamina_is_gone)
{
    static const struct {
        int32_t east, south, taken;
    } BLOWS[] = {{0, -1, 8}, {1, -1, 8}, {-1, 0, 15}, {1, 1, 20}, {0, 1, 20}};
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    assert_int_equal(order_give(ring->arena, ada, (Order){ORDER_GUARD}).error, PROTO_OK);
    for (size_t i = 0; i < sizeof BLOWS / sizeof *BLOWS; i++) {
        Source source = {.from = test_at(BLOWS[i].east, BLOWS[i].south)};
        assert_int_equal(hurt(ring, ada, source, 20, DAMAGE_FIRE), BLOWS[i].taken);
    }
    ring_run(ring, 2000);
    assert_int_equal(ada->fighter.stamina, 70);
    ring_run(ring, 4800);
    assert_int_equal(ada->fighter.stance, STANCE_NONE);
    assert_int_equal(order_give(ring->arena, ada, (Order){ORDER_GUARD}).error,
                     PROTO_ERROR_NO_STAMINA);
    ring_run(ring, 3000);
    assert_in_range(ada->fighter.stamina, 24, 27);
    ring_destroy(ring);
}

static void send_icy_blow(Ring *ring, const Body *target)
{
    Effect blow = {EFFECT_BLOW,
                   {.channel = DAMAGE_FIRE},
                   target->id,
                   .amount = 5,
                   .riders = {catalog_power(ring->catalog, "test_chill")}};
    delivery_now(ring->arena, &blow);
}

TEST(a_parry_in_time_turns_one_blow_and_its_rider_and_is_free_if_it_meets_none)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    order_give(ring->arena, ada, (Order){ORDER_PARRY});
    ring_run(ring, 300);
    assert_int_equal(ada->fighter.stamina, 100);
    send_icy_blow(ring, ada);
    assert_int_equal(test_lost(ada), 0);
    assert_null(status_find(ada, "chilled"));
    assert_int_equal(ada->fighter.stamina, 80);
    send_icy_blow(ring, ada);
    assert_int_equal(test_lost(ada), 5);
    assert_non_null(status_find(ada, "chilled"));

    assert_int_equal(order_give(ring->arena, ada, (Order){ORDER_PARRY}).error,
                     PROTO_ERROR_NOT_READY);
    ring_run(ring, 15000);
    order_give(ring->arena, ada, (Order){ORDER_PARRY});
    ring_run(ring, 350);
    send_icy_blow(ring, ada);
    assert_int_equal(test_lost(ada), 5);
    assert_int_equal(ada->fighter.stamina, 100);
    ring_destroy(ring);
}

TEST(a_heavy_blow_staggers_and_spoils_a_swing_unless_there_is_poise)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    test_attack(ring, ada, dummy);
    test_await(ring, PROTO_EVENT_SWING, ada->id);
    hurt(ring, ada, (Source){0}, 30, DAMAGE_FIRE);
    ring_run(ring, 1000);
    assert_int_equal(test_count(ring, PROTO_EVENT_STAGGERED, ada->id), 1);
    assert_null(test_last(ring, PROTO_EVENT_HIT, ada->id));
    assert_null(test_last(ring, PROTO_EVENT_MISSED, ada->id));

    afflict(ring, ada, "test_steady", 0, 0);
    hurt(ring, ada, (Source){0}, 30, DAMAGE_FIRE);
    ring_tick(ring);
    assert_int_equal(test_count(ring, PROTO_EVENT_STAGGERED, ada->id), 1);
    ring_destroy(ring);
}

TEST(poison_takes_a_share_each_tick_and_only_a_stronger_one_replaces_it)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    assert_true(afflict(ring, ada, "lesser_poison", 0, 30000));
    assert_true(afflict(ring, ada, "deadly_poison", 0, 8000));
    assert_false(afflict(ring, ada, "poison", 0, 30000));
    assert_int_equal(ada->fighter.statuses.count, 1);
    ring_run(ring, 7950);
    assert_int_equal(test_lost(ada), 1 + 90 / 8);
    ring_tick(ring);
    assert_int_equal(test_lost(ada), 1 + 90 / 8 + 1 + 78 / 8);
    assert_int_equal(ada->fighter.statuses.count, 0);
    ring_destroy(ring);
}

TEST(renewing_a_burn_does_not_put_off_its_ticks)
{
    Ring *ring = test_ring(*state, NULL);
    Body *dummy = test_dummy(ring, RING_CENTRE);
    for (int i = 0; i < 10; i++) {
        afflict(ring, dummy, "burning", 3, 2000);
        ring_run(ring, 500);
    }
    assert_int_equal(test_lost(dummy), 5 * 3);
    ring_destroy(ring);
}

TEST(the_strongest_slow_counts_and_a_stat_comes_back_when_its_curse_ends)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    afflict(ring, ada, "test_mud", 0, 2000);
    afflict(ring, ada, "chilled", 0, 1000);
    afflict(ring, ada, "test_feeble", 20, 1000);
    assert_int_equal(body_step_ms(ada, ring->now), 415);
    assert_int_equal(ada->hits, 80);
    ring_run(ring, 1000);
    assert_int_equal(body_step_ms(ada, ring->now), 312);
    assert_int_equal(ada->fighter.max_hits, 90);
    ring_destroy(ring);
}

TEST(a_shield_takes_the_damage_until_it_is_spent)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    afflict(ring, ada, "shielded", 15, 9000);
    assert_int_equal(hurt(ring, ada, (Source){0}, 10, DAMAGE_FIRE), 0);
    assert_int_equal(body_entity(ada, ring->now).statuses.list[0].amount, 5);
    assert_int_equal(hurt(ring, ada, (Source){0}, 10, DAMAGE_FIRE), 5);
    assert_null(status_find(ada, "shielded"));
    ring_destroy(ring);
}

TEST(leech_and_thorns_come_back_to_whoever_dealt_the_blow)
{
    Ring *ring = test_ring(*state, NULL);
    Body *biter = test_dummy(ring, RING_CENTRE);
    Body *bitten = test_dummy(ring, test_at(1, 0));
    afflict(ring, bitten, "test_barbed", 0, 0);
    biter->hits = 500;
    hurt(ring, bitten, (Source){biter->id, .leech = 30}, 100, DAMAGE_FIRE);
    ring_tick(ring);
    assert_int_equal(biter->hits, 500 + 30 - 50);
    ring_destroy(ring);
}

TEST(a_status_lends_its_rider_to_each_blow)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    afflict(ring, ada, "test_icy", 0, 0);
    test_attack(ring, ada, dummy);
    test_await(ring, PROTO_EVENT_HIT, ada->id);
    assert_non_null(status_find(dummy, "chilled"));
    ring_destroy(ring);
}

TEST(a_creature_turns_on_whoever_has_a_tenth_more_threat_and_masters_get_the_credit)
{
    Ring *ring = test_ring(*state, NULL);
    Body *troll = test_spawn(ring, "troll", RING_CENTRE);
    troll->target = 11;
    threat_add(troll, &(Source){11}, 100);
    threat_add(troll, &(Source){12}, 105);
    assert_int_equal(threat_choose(troll), 11);
    threat_add(troll, &(Source){12, .threat = 100}, 3);
    assert_int_equal(threat_choose(troll), 12);
    threat_add(troll, &(Source){13, .master = 11}, 50);
    assert_int_equal(threat_top_credit(troll), 11);
    ring_destroy(ring);
}

TEST(one_player_deals_another_half)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_bare(ring);
    Body *bo = ring_add_player(ring, "Bo", test_at(1, 0));
    assert_int_equal(hurt(ring, ada, fighter_source(bo), 20, DAMAGE_FIRE), 10);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chance_to_hit_follows_both_skills),
        cmocka_unit_test(armour_and_resists_are_inherited_and_capped),
        cmocka_unit_test(a_raised_guard_blocks_by_angle_until_the_stamina_is_gone),
        cmocka_unit_test(a_parry_in_time_turns_one_blow_and_its_rider_and_is_free_if_it_meets_none),
        cmocka_unit_test(a_heavy_blow_staggers_and_spoils_a_swing_unless_there_is_poise),
        cmocka_unit_test(poison_takes_a_share_each_tick_and_only_a_stronger_one_replaces_it),
        cmocka_unit_test(renewing_a_burn_does_not_put_off_its_ticks),
        cmocka_unit_test(the_strongest_slow_counts_and_a_stat_comes_back_when_its_curse_ends),
        cmocka_unit_test(a_shield_takes_the_damage_until_it_is_spent),
        cmocka_unit_test(leech_and_thorns_come_back_to_whoever_dealt_the_blow),
        cmocka_unit_test(a_status_lends_its_rider_to_each_blow),
        cmocka_unit_test(
            a_creature_turns_on_whoever_has_a_tenth_more_threat_and_masters_get_the_credit),
        cmocka_unit_test(one_player_deals_another_half),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

// Orders and their tempo; bows, remedies and rest; and what searching may cost.
#include "support/test.h"

#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/combat/timeline.h"
#include "rules/movement.h"
#include "support/ring.h"

TEST_WITH_CATALOG(
    "power { key = 'spark', name = 'spark', kind = 'ability', windup_ap = 2, recovery_ap = 2,\n"
    "    range = 8, effects = { { kind = 'damage', amount = { min = 1, max = 1 } } } }\n"
    "power { key = 'flash', name = 'flash', kind = 'ability', aim = 'self', helpful = true,\n"
    "    effects = { { kind = 'heal' } } }\n")

static ProtoError give(Ring *ring, Body *body, OrderKind kind)
{
    return order_give(ring->arena, body, (Order){kind}).error;
}

static void submit(Ring *ring, Body *player, ProtoCommand command)
{
    arena_submit(ring->arena, player, &command);
    ring_tick(ring);
}

static size_t swings_in_six_seconds(const Catalog *catalog, const char *weapon)
{
    Ring *ring = test_ring(catalog, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    REQUIRE(ring_wear(ring, ada, weapon));
    test_attack(ring, ada, test_dummy(ring, test_at(1, 0)));
    ring_run(ring, 6000);
    size_t swings = test_count(ring, PROTO_EVENT_SWING, ada->id);
    ring_destroy(ring);
    return swings;
}

TEST(a_blow_is_lost_if_its_striker_is_carried_off_in_mid_swing)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    test_attack(ring, ada, test_dummy(ring, test_at(1, 0)));
    test_await(ring, PROTO_EVENT_SWING, ada->id);
    ada->place = test_at(-20, 0);
    ring_run(ring, 500);
    assert_int_equal(test_count(ring, PROTO_EVENT_HIT, 0), 0);
    assert_int_equal(test_count(ring, PROTO_EVENT_MISSED, 0), 0);
    ring_destroy(ring);
}

TEST(a_dagger_swings_three_times_for_each_swing_of_a_halberd)
{
    assert_int_equal(swings_in_six_seconds(*state, "halberd"), 2);
    assert_int_equal(swings_in_six_seconds(*state, "dagger"), 6);
}

TEST(speed_saves_whole_action_points_and_is_capped)
{
    const Ruleset *ruleset = &((const Catalog *)*state)->ruleset;
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){0}, 100), 3000);
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){0}, 98), 3000);
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){.swing_speed = 25}, 100), 2250);
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){.swing_speed = 30}, 100), 2250);
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){.swing_speed = 900}, 100), 1750);
    assert_int_equal(formula_swing_ms(ruleset, 3, &(StatBlock){.swing_speed = 60}, 150), 500);
    assert_int_equal(formula_swing_ms(ruleset, 12, &(StatBlock){0}, 0), 6000);

    PowerDef spell = {.kind = POWER_SPELL, .windup_ap = 5, .recovery_ap = 3};
    StatBlock quick = {.faster_casting = 9, .faster_recovery = 1};
    assert_int_equal(formula_windup_ms(ruleset, &spell, &quick), 750);
    assert_int_equal(formula_recovery_ms(ruleset, &spell, &quick), 500);
    spell.kind = POWER_ABILITY;
    assert_int_equal(formula_windup_ms(ruleset, &spell, &quick), 1250);
}

TEST(the_last_order_waits_for_the_recovery_and_then_the_attack_goes_on)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    test_attack(ring, ada, test_dummy(ring, test_at(1, 0)));
    test_await(ring, PROTO_EVENT_SWING, ada->id);
    int64_t swung_at = ring->now;
    assert_int_equal(test_cast(ring, ada, "flash", 0), PROTO_OK);
    assert_int_equal(test_cast(ring, ada, "spark", 0), PROTO_OK);
    assert_string_equal(body_entity(ada, ring->now).next, "spark");

    assert_string_equal(test_await(ring, PROTO_EVENT_WINDUP, ada->id)->key, "spark");
    assert_int_equal(ring->now - swung_at, 7 * AP_MS);
    test_await(ring, PROTO_EVENT_SWING, ada->id);
    assert_int_equal(ring->now - swung_at, (7 + 4) * AP_MS);
    assert_int_equal(test_count(ring, PROTO_EVENT_CAST, ada->id), 1);
    ring_destroy(ring);
}

TEST(steps_and_orders_go_in_the_order_in_which_they_came)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Id dummy = test_dummy(ring, test_at(1, 0))->id;
    const ProtoCommand west = {PROTO_COMMAND_STEP, .step.dir = DIRECTION_W};
    submit(ring, ada, west);
    submit(ring, ada, west);
    assert_int_equal(test_cast(ring, ada, "spark", dummy), PROTO_OK);
    submit(ring, ada, west);
    test_await(ring, PROTO_EVENT_WINDUP, ada->id);
    assert_true(place_equal(ada->place, test_at(-2, 0)));
    assert_int_equal(test_cast(ring, ada, "spark", dummy), PROTO_OK);
    test_await(ring, PROTO_EVENT_WINDUP, ada->id);
    assert_true(place_equal(ada->place, test_at(-3, 0)));

    timeline_stagger(ring->arena, ada, 9000);
    submit(ring, ada, west);
    ring_run(ring, 6000);
    assert_int_equal(ada->player->step_count, 0);
    assert_true(place_equal(ada->place, test_at(-3, 0)));
    ring_destroy(ring);
}

TEST(one_who_holds_does_not_hit_back_until_told_to)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Id wolf = test_spawn(ring, "grey_wolf", test_at(1, 0))->id;
    give(ring, ada, ORDER_HOLD);
    ring_run(ring, 5000);
    assert_true(test_count(ring, PROTO_EVENT_SWING, wolf) > 0);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, ada->id), 0);
    give(ring, ada, ORDER_END_HOLD);
    assert_int_equal(test_await(ring, PROTO_EVENT_SWING, ada->id)->target, wolf);
    ring_destroy(ring);
}

TEST(a_target_that_was_left_behind_does_not_stop_one_hitting_back)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    ada->target = test_dummy(ring, test_at(-12, 0))->id;
    Id wolf = test_spawn(ring, "grey_wolf", test_at(1, 0))->id;
    assert_int_equal(test_await(ring, PROTO_EVENT_SWING, ada->id)->target, wolf);
    ring_destroy(ring);
}

TEST(nobody_picks_a_player_a_follower_or_livestock_unbidden)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *bo = ring_add_player(ring, "Bo", test_at(1, 0));
    test_attack(ring, bo, ada);
    ring_run(ring, 6000);
    assert_true(test_count(ring, PROTO_EVENT_SWING, bo->id) > 2);
    assert_int_equal(ada->target, 0);

    Body *pet = test_dummy(ring, test_at(0, 1));
    pet->creature.master = bo->id;
    fighter_refresh(pet, ring->catalog);
    assert_int_equal(test_cast(ring, ada, "spark", pet->id), PROTO_OK);
    ring_run(ring, 3000);
    assert_int_equal(test_lost(pet), 1);
    assert_int_equal(ada->target, 0);
    assert_false(sides_are_foes(SIDE_PLAYERS, SIDE_TOWN));
    ring_destroy(ring);
}

TEST(whoever_is_stunned_does_nothing_and_no_step_waits_it_out)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    test_attack(ring, ada, test_dummy(ring, test_at(1, 0)));
    ring_tick(ring);
    submit(ring, ada, (ProtoCommand){PROTO_COMMAND_STEP, .step.dir = DIRECTION_W});
    status_give(ring->arena, ada, catalog_status(ring->catalog, "stunned"), 0, 5000, NULL);
    ring_tick(ring);
    assert_int_equal(ada->player->step_count, 0);
    assert_int_equal(test_cast(ring, ada, "spark", 0), PROTO_ERROR_NOT_READY);
    assert_int_equal(give(ring, ada, ORDER_GUARD), PROTO_ERROR_NOT_READY);
    ring_run(ring, 4900);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, ada->id), 1);
    ring_tick(ring);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, ada->id), 2);
    assert_true(place_equal(ada->place, RING_CENTRE));
    ring_destroy(ring);
}

TEST(a_bow_spends_an_arrow_on_each_shot_and_stops_without_any)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *dummy = test_dummy(ring, test_at(14, 0));
    REQUIRE(ring_wear(ring, ada, "bow"));
    ring_train(ring, ada, "archery", 1000);
    assert_int_equal(test_attack(ring, ada, dummy), PROTO_ERROR_NO_AMMUNITION);
    REQUIRE(ring_give(ring, ada, "arrow", 3));
    assert_int_equal(test_attack(ring, ada, dummy), PROTO_OK);

    int32_t flight_ms = test_await(ring, PROTO_EVENT_SHOT, ada->id)->ms;
    assert_int_equal(place_distance(ada->place, dummy->place), 10);
    assert_true(flight_ms > 300);
    ring_run(ring, flight_ms - ARENA_TICK_MS);
    assert_int_equal(test_lost(dummy), 0);
    ring_run(ring, 20000);
    assert_int_equal(test_count(ring, PROTO_EVENT_SHOT, ada->id), 3);
    assert_true(test_lost(dummy) > 0);
    assert_int_equal(test_carried(ada, "arrow"), 0);
    assert_contains(test_last(ring, PROTO_EVENT_NOTICE, ada->id)->text, "nothing to shoot");
    ring_destroy(ring);
}

TEST(a_weapon_for_two_hands_and_a_shield_displace_each_other)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    const Character *character = &ada->player->character;
    REQUIRE(ring_give(ring, ada, "halberd", 1));
    submit(ring, ada, (ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = test_item(ada, "halberd")});
    assert_int_equal(ada->fighter.attack->reach, 2);
    assert_null(character_worn(character, SLOT_OFF_HAND));
    submit(ring, ada,
           (ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = test_item(ada, "wooden_shield")});
    assert_null(character_worn(character, SLOT_MAIN_HAND));
    assert_true(ada->fighter.has_shield);

    // With room for only one of the two, neither comes off.
    submit(ring, ada,
           (ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = test_item(ada, "longsword")});
    while (ring_give(ring, ada, "ruby_ring", 1))
        continue;
    submit(ring, ada, (ProtoCommand){PROTO_COMMAND_DROP, .drop.item = test_item(ada, "ruby_ring")});
    submit(ring, ada, (ProtoCommand){PROTO_COMMAND_EQUIP, .equip.item = test_item(ada, "halberd")});
    assert_string_equal(character_worn(character, SLOT_MAIN_HAND)->key, "longsword");
    assert_true(ada->fighter.has_shield);
    ring_destroy(ring);
}

static int32_t mana_in_a_minute(Ring *ring, Body *ada)
{
    ada->fighter.mana = 0;
    ring_run(ring, 60000);
    return ada->fighter.mana;
}

TEST(mana_returns_with_intelligence_and_twice_as_fast_in_meditation)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    assert_int_equal(give(ring, ada, ORDER_MEDITATE), PROTO_ERROR_BAD_STATE);
    assert_in_range(mana_in_a_minute(ring, ada), 9, 11);
    ring_train(ring, ada, "intelligence", 150);
    ring_train(ring, ada, "meditation", 500);
    assert_in_range(mana_in_a_minute(ring, ada), 59, 61);
    assert_int_equal(give(ring, ada, ORDER_MEDITATE), PROTO_OK);
    assert_in_range(mana_in_a_minute(ring, ada), 118, 122);
    submit(ring, ada, (ProtoCommand){PROTO_COMMAND_STEP, .step.dir = DIRECTION_E});
    assert_int_equal(ada->fighter.stance, STANCE_NONE);
    ring_destroy(ring);
}

static ProtoCommand use(const Body *player, const char *key, Id target)
{
    return (ProtoCommand){PROTO_COMMAND_USE, .use = {test_item(player, key), target}};
}

TEST(a_skilled_healer_dresses_a_friend_in_half_the_time_and_draws_the_poison)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *bo = ring_add_player(ring, "Bo", test_at(1, 0));
    Body *cy = ring_add_player(ring, "Cy", test_at(5, 0));
    ring_train(ring, ada, "healing", 1000);
    ring_train(ring, ada, "anatomy", 1000);
    bo->hits = cy->hits = 20;
    status_give(ring->arena, bo, catalog_status(ring->catalog, "poison"), 0, 30000, NULL);
    int32_t bandages = test_carried(ada, "bandage");
    submit(ring, ada, use(ada, "bandage", cy->id));
    assert_int_equal(test_carried(ada, "bandage"), bandages);

    submit(ring, ada, use(ada, "bandage", bo->id));
    int64_t begun_at = ring->now;
    assert_true(test_await(ring, PROTO_EVENT_HEALED, bo->id)->amount >= 48);
    assert_int_equal(ring->now - begun_at, 4000);
    assert_null(status_find(bo, "poison"));
    ring_destroy(ring);
}

TEST(potions_cure_restore_and_resist_and_are_kept_when_useless)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    REQUIRE(ring_give(ring, ada, "cure_potion", 1) && ring_give(ring, ada, "mana_potion", 1) &&
            ring_give(ring, ada, "warding_elixir", 1));
    submit(ring, ada, use(ada, "cure_potion", 0));
    assert_int_equal(test_carried(ada, "cure_potion"), 1);
    status_give(ring->arena, ada, catalog_status(ring->catalog, "deadly_poison"), 0, 30000, NULL);
    submit(ring, ada, use(ada, "cure_potion", 0));
    assert_null(status_find(ada, "poison"));

    ring_run(ring, 10000);
    ada->fighter.mana = 0;
    submit(ring, ada, use(ada, "mana_potion", 0));
    assert_int_equal(ada->fighter.mana, ada->fighter.max_mana);
    submit(ring, ada, use(ada, "warding_elixir", 0));
    assert_int_equal(ada->fighter.stats.resist_acid, 15);
    ring_run(ring, 300000);
    assert_int_equal(ada->fighter.stats.resist_acid, 0);
    ring_destroy(ring);
}

TEST(creatures_that_find_no_way_search_ever_less_and_never_on_the_players_budget)
{
    // A thicket that costs a search all its budget, round a pen that nothing can enter.
    Draft *draft = ring_draft();
    for (int32_t y = -38; y <= 38; y += 2)
        for (int32_t x = -38 + (y & 2) / 2; x <= 38; x += 3)
            if (MAX(abs(x), abs(y)) > 3)
                test_put(draft, *state, "barrel", test_at(x, y));
    for (int32_t i = 0; i < 25; i++)
        if (i != 12)
            test_put(draft, *state, "barrel", test_at(i % 5 - 2, i / 5 - 2));
    Ring *ring = test_ring(*state, draft);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    Body *wolves[28];
    for (int32_t i = 0; i < 28; i++)
        wolves[i] = test_spawn(ring, "grey_wolf", test_at(i - 14, 9));

    int32_t searches = 0;
    for (int32_t tick = 0; tick < 20 * 20; tick++) {
        ring->arena->now += ARENA_TICK_MS;
        ring->arena->pathfinder = ring->pathfinder;
        ring->arena->search_budget = ring->arena->creature_search_budget = 1500;
        for (size_t i = 0; i < 28; i++)
            searches +=
                movement_approach(ring->arena, wolves[i],
                                  (PathRequest){.goal = ada->place, .range = 1}) == PLAN_FAILED;
        assert_true(ring->arena->creature_search_budget > -1100);
        assert_int_equal(ring->arena->search_budget, 1500);
    }
    // At 0, 1, 3, 7, 11, 15 and 19 s at the most, and each has had its turn.
    assert_in_range(searches, 28 * 5, 28 * 7);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_is_lost_if_its_striker_is_carried_off_in_mid_swing),
        cmocka_unit_test(a_dagger_swings_three_times_for_each_swing_of_a_halberd),
        cmocka_unit_test(speed_saves_whole_action_points_and_is_capped),
        cmocka_unit_test(the_last_order_waits_for_the_recovery_and_then_the_attack_goes_on),
        cmocka_unit_test(steps_and_orders_go_in_the_order_in_which_they_came),
        cmocka_unit_test(one_who_holds_does_not_hit_back_until_told_to),
        cmocka_unit_test(a_target_that_was_left_behind_does_not_stop_one_hitting_back),
        cmocka_unit_test(nobody_picks_a_player_a_follower_or_livestock_unbidden),
        cmocka_unit_test(whoever_is_stunned_does_nothing_and_no_step_waits_it_out),
        cmocka_unit_test(a_bow_spends_an_arrow_on_each_shot_and_stops_without_any),
        cmocka_unit_test(a_weapon_for_two_hands_and_a_shield_displace_each_other),
        cmocka_unit_test(mana_returns_with_intelligence_and_twice_as_fast_in_meditation),
        cmocka_unit_test(a_skilled_healer_dresses_a_friend_in_half_the_time_and_draws_the_poison),
        cmocka_unit_test(potions_cure_restore_and_resist_and_are_kept_when_useless),
        cmocka_unit_test(
            creatures_that_find_no_way_search_ever_less_and_never_on_the_players_budget),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

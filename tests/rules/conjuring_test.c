// The spells that work on the ground: walls, fields, traps and locks; leaps; and the last stand.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/combat/strike.h"
#include "support/magic.h"
#include "world/fire.h"
#include "world/step.h"

TEST_WITH_CATALOG(NULL)

static Order at(Place place)
{
    return (Order){.placed = true, .at.place = place};
}

static int count_in_row(const Ring *ring, const char *prop, int32_t east)
{
    int count = 0;
    for (int32_t south = -4; south <= 4; south++)
        count += test_stands(ring, prop, test_at(east, south));
    return count;
}

TEST(walls_and_fields_lie_across_the_aim_until_their_time_is_up_or_dispel_field)
{
    static const struct {
        const char *spell, *prop;
        int32_t tiles, seconds;
        bool stops_steps, stops_shots;
    } FIELDS[] = {
        {"wall_of_stone", "conjured_wall", 3, 10, true, true},
        {"energy_field", "energy_field", 5, 30, true},
        {"fire_field", "fire_field", 5, 100},
        {"poison_field", "poison_field", 5, 55},
        {"paralyze_field", "paralyze_field", 5, 48},
    };
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = test_mage(ring, RING_CENTRE);
        test_work_at(ring, ada, FIELDS[i].spell, test_at(3, 0));
        ring_run(ring, FIELDS[i].seconds * 1000 - 100);
        assert_int_equal(count_in_row(ring, FIELDS[i].prop, 3), FIELDS[i].tiles);
        assert_int_equal(!world_step(ring->map, test_at(2, 0), DIRECTION_E, NULL),
                         FIELDS[i].stops_steps);
        assert_int_equal(!world_line_of_fire(ring->map, *state, RING_CENTRE, test_at(5, 0)).clear,
                         FIELDS[i].stops_shots);
        ring_run(ring, 200);
        assert_int_equal(count_in_row(ring, FIELDS[i].prop, 3), 0);

        assert_int_equal(test_refusal(ring, ada, "dispel_field", at(test_at(2, 0))),
                         PROTO_ERROR_NOT_FOUND);
        test_work_at(ring, ada, FIELDS[i].spell, test_at(3, 0));
        test_work_at(ring, ada, "dispel_field", test_at(2, 0));
        assert_int_equal(count_in_row(ring, FIELDS[i].prop, 3), 0);
        ring_destroy(ring);
    }
}

TEST(fields_burn_poison_and_paralyze_whoever_is_in_them_and_are_banned_in_town)
{
    static const char *const FIELDS[][2] = {
        {"fire_field", "burning"}, {"poison_field", "poison"}, {"paralyze_field", "paralyzed"}};
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        Draft *draft = ring_draft();
        draft_mark(draft, tile_box_around(RING_CENTRE.x - 6, RING_CENTRE.y, 3), DRAFT_GUARDED);
        Ring *ring = test_ring(*state, draft);
        Body *ada = test_mage(ring, RING_CENTRE);
        Body *inside = test_dummy(ring, test_at(3, 2)), *beyond = test_dummy(ring, test_at(4, 0));
        assert_int_equal(test_refusal(ring, ada, FIELDS[i][0], at(test_at(-6, 0))),
                         PROTO_ERROR_FORBIDDEN);
        test_work_at(ring, ada, FIELDS[i][0], test_at(3, 0));
        ring_run(ring, 500);
        assert_true(status_find(inside, FIELDS[i][1]) && !status_find(beyond, FIELDS[i][1]));
        ring_destroy(ring);
    }
}

TEST(magic_trap_springs_once_under_a_foe_and_magic_untrap_disarms_it_and_a_dungeons_spikes)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "trap_spikes", test_at(5, 1));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE);
    Body *friend = test_bystander(ring, test_at(4, 0));
    test_work_at(ring, ada, "magic_trap", friend->place);
    ring_run(ring, 1000);
    assert_true(test_stands(ring, "magic_trap", friend->place));
    Body *foe = test_dummy(ring, friend->place);
    ring_run(ring, 3000);
    assert_in_range(test_lost(foe), 24, 32);
    assert_int_equal(test_lost(friend), 0);
    assert_false(test_stands(ring, "magic_trap", friend->place));

    test_work_at(ring, ada, "magic_trap", test_at(6, 0));
    test_work_at(ring, ada, "magic_untrap", test_at(5, 0));
    assert_false(test_stands(ring, "magic_trap", test_at(6, 0)));
    assert_false(test_stands(ring, "trap_spikes", test_at(5, 1)));
    assert_int_equal(test_refusal(ring, ada, "magic_untrap", at(test_at(5, 0))),
                     PROTO_ERROR_NOT_FOUND);
    ring_destroy(ring);
}

static ProtoError work_door(Ring *ring, Body *body, const char *key, Place place)
{
    Order order = {ORDER_DOOR, .at.place = place};
    TEXT_COPY(order.at.key, key);
    return order_give(ring->arena, body, order).error;
}

static Id drop_cap(Ring *ring, Body *player)
{
    REQUIRE(ring_give(ring, player, "bandana", 1));
    Id cap = test_item(player, "bandana");
    REQUIRE(!test_command(ring, player, (ProtoCommand){PROTO_COMMAND_DROP, .drop.item = cap}));
    return cap;
}

static ProtoError take(Ring *ring, Body *player, Id item)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_TAKE, .take.item = item});
}

TEST(magic_lock_slams_a_door_and_pins_items_until_unlock)
{
    Place sill = test_at(0, -3);
    Draft *draft = ring_draft();
    test_put(draft, *state, "door_x", sill);
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(0, -4));
    assert_int_equal(test_refusal(ring, ada, "magic_lock", at(test_at(3, 0))),
                     PROTO_ERROR_NOT_FOUND);
    test_work_at(ring, ada, "magic_lock", bo->place);
    assert_int_equal(work_door(ring, bo, "door_shut_x", sill), PROTO_ERROR_FORBIDDEN);
    test_work_at(ring, ada, "unlock", sill);
    assert_int_equal(work_door(ring, bo, "door_shut_x", sill), PROTO_OK);

    Body *cy = test_bystander(ring, test_at(3, 0));
    Id cap = drop_cap(ring, cy);
    test_work_at(ring, ada, "magic_lock", cy->place);
    assert_int_equal(take(ring, cy, cap), PROTO_ERROR_FORBIDDEN);
    test_work_at(ring, ada, "unlock", cy->place);
    assert_int_equal(take(ring, cy, cap), PROTO_OK);
    ring_destroy(ring);
}

TEST(telekinesis_reaches_items_and_doors_but_not_through_a_wall)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "door_x", test_at(0, 5));
    test_put(draft, *state, "wall_y", test_at(-2, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE);
    Id near = drop_cap(ring, test_bystander(ring, test_at(8, 0)));
    Id far = drop_cap(ring, test_bystander(ring, test_at(9, 0)));
    Id walled = drop_cap(ring, test_bystander(ring, test_at(-4, 0)));
    assert_int_equal(take(ring, ada, near), PROTO_ERROR_TOO_FAR);
    assert_int_equal(work_door(ring, ada, "door_x", test_at(0, 5)), PROTO_ERROR_TOO_FAR);
    test_work(ring, ada, "telekinesis", 0);
    assert_int_equal(take(ring, ada, near), PROTO_OK);
    assert_int_equal(take(ring, ada, far), PROTO_ERROR_TOO_FAR);
    assert_int_equal(take(ring, ada, walled), PROTO_ERROR_NO_SIGHT);
    assert_int_equal(work_door(ring, ada, "door_x", test_at(0, 5)), PROTO_OK);
    assert_string_equal(test_await(ring, PROTO_EVENT_DOOR, ada->id)->how, "shut");
    ring_destroy(ring);
}

TEST(teleport_goes_to_a_free_tile_in_sight)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "barrel", test_at(0, 3));
    test_put(draft, *state, "wall_y", test_at(-2, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE);
    assert_int_equal(test_refusal(ring, ada, "teleport", at(test_at(0, 3))), PROTO_ERROR_BLOCKED);
    assert_int_equal(test_refusal(ring, ada, "teleport", at(test_at(-4, 0))), PROTO_ERROR_NO_SIGHT);
    assert_int_equal(test_refusal(ring, ada, "teleport", at(test_at(11, 0))), PROTO_ERROR_TOO_FAR);
    assert_int_equal(test_refusal(ring, ada, "teleport", (Order){0}), PROTO_ERROR_BAD_FIELD);
    test_work_at(ring, ada, "teleport", test_at(10, 0));
    assert_true(place_equal(ada->place, test_at(10, 0)));
    ring_destroy(ring);
}

TEST(a_rune_is_chosen_marked_and_recalled_to)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_mage(ring, RING_CENTRE);
    assert_int_equal(test_refusal(ring, ada, "mark", (Order){0}), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_refusal(ring, ada, "mark", (Order){.target = test_item(ada, "bread")}),
                     PROTO_ERROR_BAD_STATE);
    REQUIRE(ring_give(ring, ada, "recall_rune", 2));
    Order first = {.target = test_item(ada, "recall_rune")};
    assert_int_equal(test_refusal(ring, ada, "recall", first), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_refusal(ring, ada, "gate_travel", first), PROTO_ERROR_BAD_STATE);
    test_work(ring, ada, "mark", 0);
    assert_string_equal(test_last(ring, PROTO_EVENT_HELD, ada->id)->label, "96, 96");

    ada->place = test_at(20, 20);
    test_work(ring, ada, "mark", 0);
    assert_int_equal(test_refusal(ring, ada, "recall", (Order){0}), PROTO_ERROR_BAD_FIELD);
    test_work(ring, ada, "recall", first.target);
    assert_true(place_equal(ada->place, RING_CENTRE));
    ring_destroy(ring);
}

TEST(a_killing_blow_sets_off_the_mega_explosion_which_spares_nothing_within_seven_tiles)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(2, 0));
    test_put(draft, *state, "barrel", test_at(0, 7));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_bystander(ring, RING_CENTRE);
    Body *walled = test_dummy(ring, test_at(7, 0)), *clear = test_dummy(ring, test_at(8, 0));
    REQUIRE(ring_give(ring, ada, "emberheart", 1));
    test_wound(ring, ada, 1000);
    ring_run(ring, 550);
    test_wound(ring, ada, 1000);
    assert_int_equal(ada->hits, 1);
    assert_int_equal(test_lost(walled), 0);
    ring_tick(ring);
    assert_in_range(test_dealt(ring, "mega_explosion", walled->id), 120, 160);
    assert_int_equal(test_lost(clear), 0);
    assert_true(body_is_dead(ada));
    assert_false(test_stands(ring, "wall_y", test_at(2, 0)));
    assert_false(test_stands(ring, "barrel", test_at(0, 7)));
    assert_int_equal(test_count(ring, PROTO_EVENT_CAST, ada->id), 1);
    ring_destroy(ring);
}

TEST(the_mega_explosion_can_be_chosen_at_a_quarter_of_full_hits_and_once_in_a_fight)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ring_train(ring, ada, "strength", 3900);
    ada->hits = 500;
    assert_int_equal(test_refusal(ring, ada, "mega_explosion", (Order){0}), PROTO_ERROR_NOT_KNOWN);
    REQUIRE(ring_give(ring, ada, "emberheart", 1));
    ada->hits = 501;
    assert_int_equal(test_refusal(ring, ada, "mega_explosion", (Order){0}), PROTO_ERROR_BAD_STATE);
    ada->hits = 490;
    test_work(ring, ada, "mega_explosion", 0);
    for (int second = 0; second < 30; second++) {
        ring_run(ring, 1000);
        test_wound(ring, ada, 1);
    }
    assert_in_range(test_dealt(ring, "mega_explosion", ada->id), 120, 160);
    assert_int_equal(test_refusal(ring, ada, "mega_explosion", (Order){0}), PROTO_ERROR_NOT_READY);
    ring_run(ring, FIGHT_MS + 100);
    assert_int_equal(test_refusal(ring, ada, "mega_explosion", (Order){0}), PROTO_OK);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            walls_and_fields_lie_across_the_aim_until_their_time_is_up_or_dispel_field),
        cmocka_unit_test(fields_burn_poison_and_paralyze_whoever_is_in_them_and_are_banned_in_town),
        cmocka_unit_test(
            magic_trap_springs_once_under_a_foe_and_magic_untrap_disarms_it_and_a_dungeons_spikes),
        cmocka_unit_test(magic_lock_slams_a_door_and_pins_items_until_unlock),
        cmocka_unit_test(telekinesis_reaches_items_and_doors_but_not_through_a_wall),
        cmocka_unit_test(teleport_goes_to_a_free_tile_in_sight),
        cmocka_unit_test(a_rune_is_chosen_marked_and_recalled_to),
        cmocka_unit_test(
            a_killing_blow_sets_off_the_mega_explosion_which_spares_nothing_within_seven_tiles),
        cmocka_unit_test(
            the_mega_explosion_can_be_chosen_at_a_quarter_of_full_hits_and_once_in_a_fight),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

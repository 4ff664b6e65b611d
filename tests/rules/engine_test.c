// What all powers share: refusals, wind-ups, the six shapes and missiles.
#include "support/test.h"

#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "support/ring.h"

TEST_WITH_CATALOG(
    "local function ten(key, line)\n"
    "    line.key, line.name, line.range = key, key, line.range or 8\n"
    "    line.kind = line.kind or 'ability'\n"
    "    line.effects = line.effects or\n"
    "        { { kind = 'damage', channel = 'acid', amount = { min = 10, max = 10 } } }\n"
    "    power(line)\n"
    "end\n"
    "ten('t_dear', { mana = 5, stamina = 10, reagents = { { item = 'bones', amount = 2 } },\n"
    "    windup_ap = 4, recovery_ap = 3, cooldown_ms = 9000 })\n"
    "ten('t_spell', { kind = 'spell', school = 'arms', windup_ap = 8, mana = 5 })\n"
    "ten('t_hard', { skill = 'magery', skill_min = 100, skill_max = 500, mana = 1,\n"
    "    reagents = { { item = 'iron_ingot' } } })\n"
    "ten('t_ball', { aim = 'ground', shape = 'around_target', radius = 2 })\n"
    "ten('t_slam', { shape = 'around_target', radius = 1, windup_ap = 8, telegraphed = true })\n"
    "ten('t_nova', { aim = 'self', shape = 'around_self', radius = 2, affects = 'foes' })\n"
    "ten('t_cone', { aim = 'ground', shape = 'cone', range = 4, half_angle = 45 })\n"
    "ten('t_beam', { aim = 'ground', shape = 'line', range = 6 })\n"
    "ten('t_dart', { aim = 'ground', shape = 'projectile', speed = 10 })\n"
    "ten('t_bolt', { speed = 4, windup_ap = 4 })\n"
    "ten('t_fuse', { delay_ms = 2500 })\n"
    "ten('t_shove', { effects = { { kind = 'push', amount = { min = 3, max = 3 } } } })\n"
    "status { key = 't_unseen', name = 'unseen', hides = true, ends_on_act = true }\n"
    "status { key = 't_volatile', name = 'volatile', on_death = 't_pop' }\n"
    "ten('t_pop', { kind = 'move', aim = 'self', shape = 'around_self', radius = 2,\n"
    "    delay_ms = 1200 })\n"
    "item { key = 't_wand', name = 'wand', plural = 'wands', weight = 1, stackable = true,\n"
    "    use = { verb = 'Wave', power = 't_pop', cooldown = 'wand', cooldown_ms = 250 } }\n")

// She holds, so that only what she is told to do happens.
static Body *add_caster(Ring *ring)
{
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    order_give(ring->arena, ada, (Order){ORDER_HOLD});
    return ada;
}

static bool was_hit(const Body *body)
{
    return test_lost(body) > 0;
}

TEST(a_refused_order_names_its_reason_and_costs_nothing)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(-1, 0));
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_caster(ring);
    Id near = test_dummy(ring, test_at(2, 0))->id;
    assert_int_equal(test_cast(ring, ada, "t_dear", near), PROTO_ERROR_NO_REAGENTS);
    REQUIRE(ring_give(ring, ada, "bones", 5));

    Body *dead = ring_add_player(ring, "Bo", test_at(0, 2));
    dead->hits = 0;
    Body *hidden = test_dummy(ring, test_at(0, -2));
    status_give(ring->arena, hidden, catalog_status(ring->catalog, "t_unseen"), 0, 0, NULL);
    const struct {
        Id target;
        ProtoError error;
    } REFUSALS[] = {
        {dead->id, PROTO_ERROR_BAD_STATE},
        {hidden->id, PROTO_ERROR_NOT_FOUND},
        {999, PROTO_ERROR_NOT_FOUND},
        {test_dummy(ring, test_at(9, 0))->id, PROTO_ERROR_TOO_FAR},
        {test_dummy(ring, test_at(-3, 0))->id, PROTO_ERROR_NO_SIGHT},
        {ada->id, PROTO_ERROR_FORBIDDEN},
        {0, PROTO_ERROR_BAD_FIELD},
    };
    for (size_t i = 0; i < sizeof REFUSALS / sizeof *REFUSALS; i++)
        assert_int_equal(test_cast(ring, ada, "t_dear", REFUSALS[i].target), REFUSALS[i].error);
    assert_int_equal(test_attack(ring, ada, hidden), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_attack(ring, ada, dead), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_cast(ring, ada, "t_pop", 0), PROTO_ERROR_NOT_KNOWN);
    ada->fighter.mana = 4;
    assert_int_equal(test_cast(ring, ada, "t_dear", near), PROTO_ERROR_NO_MANA);
    ada->fighter.mana = 20;
    ada->fighter.stamina = 9;
    assert_int_equal(test_cast(ring, ada, "t_dear", near), PROTO_ERROR_NO_STAMINA);
    ada->fighter.stamina = 100;
    dead->hits = 1;
    ring_tick(ring);
    assert_int_equal(ada->ready_at, 0);
    assert_int_equal(ada->fighter.mana, 20);
    assert_int_equal(test_carried(ada, "bones"), 5);

    assert_int_equal(test_cast(ring, ada, "t_dear", near), PROTO_OK);
    assert_int_equal(test_await(ring, PROTO_EVENT_WINDUP, ada->id)->ms, 1000);
    assert_int_equal(test_carried(ada, "bones"), 5);
    test_await(ring, PROTO_EVENT_CAST, ada->id);
    assert_int_equal(test_carried(ada, "bones"), 3);
    assert_int_equal(ada->fighter.stamina, 90);
    assert_in_range(ada->fighter.mana, 15, 16);
    assert_int_equal(test_cast(ring, ada, "t_dear", near), PROTO_ERROR_NOT_READY);
    ring_destroy(ring);
}

TEST(a_target_that_gets_away_in_the_wind_up_costs_only_the_time)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(2, 0));
    REQUIRE(ring_give(ring, ada, "bones", 2));
    test_cast(ring, ada, "t_dear", dummy->id);
    ring_tick(ring);
    dummy->place = test_at(11, 0);
    assert_string_equal(test_await(ring, PROTO_EVENT_FIZZLED, ada->id)->how, "too_far");
    assert_int_equal(test_carried(ada, "bones"), 2);
    assert_int_equal(ada->fighter.mana, 20);
    ring_destroy(ring);
}

TEST(harm_spoils_a_spell_and_not_an_ability)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Harm harm = {&(Source){0}, 10, DAMAGE_FIRE, MANNER_UNSEEN};
    for (int i = 0; i < 2; i++) {
        ada->fighter.casting =
            (Order){ORDER_POWER, .power = catalog_power(ring->catalog, i ? "t_spell" : "t_slam")};
        ada->ready_at = ada->fighter.release_at = ring->now + 1000;
        damage_inflict(ring->arena, ada, &harm);
        assert_int_equal(ada->fighter.release_at == 0, i);
    }
    assert_string_equal(test_await(ring, PROTO_EVENT_FIZZLED, ada->id)->how, "interrupted");
    ring_destroy(ring);
}

TEST(halfway_through_its_window_a_power_fizzles_half_the_time_and_spends_only_reagents)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(2, 0));
    REQUIRE(ring_give(ring, ada, "iron_ingot", 100));
    assert_int_equal(test_cast(ring, ada, "t_hard", dummy->id), PROTO_ERROR_NOT_KNOWN);
    for (int i = 0; i < 100; i++) {
        ring_train(ring, ada, "magery", 300);
        size_t fizzles = test_count(ring, PROTO_EVENT_FIZZLED, 0);
        assert_int_equal(test_cast(ring, ada, "t_hard", dummy->id), PROTO_OK);
        ring_run(ring, AP_MS);
        if (test_count(ring, PROTO_EVENT_FIZZLED, 0) > fizzles)
            assert_int_equal(ada->fighter.mana, 20);
    }
    assert_in_range(test_count(ring, PROTO_EVENT_FIZZLED, 0), 35, 65);
    assert_int_equal(test_carried(ada, "iron_ingot"), 0);
    ring_destroy(ring);
}

// In the picture the caster is @, the aim is the east end of its row, and # must be hit.
static void check_shape(const Catalog *catalog, const char *power, const char *const rows[7])
{
    Ring *ring = test_ring(catalog, NULL);
    Body *ada = add_caster(ring);
    Body *dummies[7][11] = {{0}};
    for (int i = 0; i < 7 * 11; i++)
        if (rows[i / 11][i % 11] != '@')
            dummies[i / 11][i % 11] = test_dummy(ring, test_at(i % 11 - 3, i / 11 - 3));
    assert_int_equal(test_cast_at(ring, ada, power, test_at(4, 0)), PROTO_OK);
    ring_run(ring, 1000);
    for (int y = 0; y < 7; y++) {
        char row[12] = "";
        for (int x = 0; x < 11; x++)
            row[x] = (char)(!dummies[y][x] ? '@' : was_hit(dummies[y][x]) ? '#' : '.');
        assert_string_equal(row, rows[y]);
    }
    assert_false(was_hit(ada));
    ring_destroy(ring);
}

TEST(each_shape_hits_the_tiles_that_it_should)
{
    // clang-format off
    check_shape(*state, "t_ball", (const char *const[]){
        "...........",
        "......###..",
        ".....#####.",
        "...@.#####.",
        ".....#####.",
        "......###..",
        "..........."});
    check_shape(*state, "t_nova", (const char *const[]){
        "...........",
        "..###......",
        ".#####.....",
        ".##@##.....",
        ".#####.....",
        "..###......",
        "..........."});
    check_shape(*state, "t_cone", (const char *const[]){
        "......##...",
        ".....###...",
        "....####...",
        "...@####...",
        "....####...",
        ".....###...",
        "......##..."});
    check_shape(*state, "t_beam", (const char *const[]){
        "...........",
        "...........",
        "...........",
        "...@######.",
        "...........",
        "...........",
        "..........."});
    check_shape(*state, "t_dart", (const char *const[]){
        "...........",
        "...........",
        "...........",
        "...@#......",
        "...........",
        "...........",
        "..........."});
    // clang-format on
}

TEST(a_blast_hurts_friends_and_its_maker_but_not_behind_a_wall_or_on_guarded_ground)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(3, 0));
    draft_mark(draft, (TileBox){RING_CENTRE.x, RING_CENTRE.y + 2, 9, 9}, DRAFT_GUARDED);
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_caster(ring);
    Body *friend = ring_add_player(ring, "Bo", test_at(2, -1));
    Body *guarded = ring_add_player(ring, "Cy", test_at(2, 2));
    Body *sheltered = test_dummy(ring, test_at(3, 0));
    test_cast_at(ring, ada, "t_ball", test_at(2, 0));
    ring_tick(ring);
    assert_true(was_hit(ada) && was_hit(friend));
    assert_false(was_hit(guarded) || was_hit(sheltered));
    assert_int_equal(friend->target, 0);

    fighter_restore(friend);
    test_cast(ring, ada, "t_nova", 0);
    ring_run(ring, 1000);
    assert_false(was_hit(friend));
    ring_destroy(ring);
}

TEST(a_telegraphed_blow_lands_where_it_was_shown)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *nimble = test_dummy(ring, test_at(4, 0));
    Body *slow = test_dummy(ring, test_at(4, 1));
    test_cast(ring, ada, "t_slam", nimble->id);
    assert_int_equal(test_await(ring, PROTO_EVENT_WINDUP, ada->id)->x, nimble->place.x);
    nimble->place = test_at(6, 0);
    test_await(ring, PROTO_EVENT_BURST, ada->id);
    assert_false(was_hit(nimble));
    assert_true(was_hit(slow));
    ring_destroy(ring);
}

TEST(missiles_and_fuses_take_their_time_and_outlive_their_maker)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(8, 0));
    const struct {
        const char *power;
        int32_t ms;
    } FLIGHTS[] = {{"t_bolt", 2000}, {"t_dart", 800}, {"t_fuse", 2500}};
    for (size_t i = 0; i < 3; i++) {
        test_cast(ring, ada, FLIGHTS[i].power, dummy->id);
        test_await(ring, PROTO_EVENT_CAST, ada->id);
        int64_t cast_at = ring->now;
        Id maker = ada->id;
        if (i == 2)
            body_destroy(arena_release(ring->arena, maker));
        test_await(ring, PROTO_EVENT_HIT, maker);
        assert_int_equal(ring->now - cast_at, FLIGHTS[i].ms);
    }
    ring_destroy(ring);
}

TEST(a_missile_at_one_who_has_reached_cover_hits_the_cover)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(4, 2));
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(4, 0));
    test_cast(ring, ada, "t_bolt", dummy->id);
    ring_tick(ring);
    dummy->place = test_at(4, 2);
    ring_run(ring, 3000);
    assert_string_equal(test_last(ring, PROTO_EVENT_MISSED, ada->id)->how, "cover");
    assert_int_equal(world_find_static(ring->map, test_at(4, 2), "wall_y")->damage, 1);
    assert_false(was_hit(dummy));
    ring_destroy(ring);
}

TEST(a_push_ends_at_a_wall)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "wall_y", test_at(4, 0));
    Ring *ring = test_ring(*state, draft);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    test_cast(ring, add_caster(ring), "t_shove", dummy->id);
    ring_tick(ring);
    assert_true(place_equal(dummy->place, test_at(3, 0)));
    ring_destroy(ring);
}

TEST(a_status_can_go_off_after_its_bearers_death)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    status_give(ring->arena, dummy, catalog_status(ring->catalog, "t_volatile"), 0, 0, NULL);
    damage_inflict(ring->arena, dummy, &(Harm){&(Source){0}, 5000});
    ring_run(ring, 1150);
    assert_false(was_hit(ada));
    ring_tick(ring);
    assert_true(was_hit(ada));
    ring_destroy(ring);
}

TEST(an_item_lends_its_power_and_is_spent_and_acting_ends_hiding)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_caster(ring);
    Body *dummy = test_dummy(ring, test_at(1, 0));
    REQUIRE(ring_give(ring, ada, "t_wand", 2));
    status_give(ring->arena, ada, catalog_status(ring->catalog, "t_unseen"), 0, 0, NULL);
    arena_submit(ring->arena, ada,
                 &(ProtoCommand){PROTO_COMMAND_USE, .use.item = test_item(ada, "t_wand")});
    ring_run(ring, 2000);
    assert_true(was_hit(dummy));
    assert_int_equal(test_carried(ada, "t_wand"), 1);
    assert_false(fighter_has(ada, CONDITION_HIDDEN));
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_order_names_its_reason_and_costs_nothing),
        cmocka_unit_test(a_target_that_gets_away_in_the_wind_up_costs_only_the_time),
        cmocka_unit_test(harm_spoils_a_spell_and_not_an_ability),
        cmocka_unit_test(
            halfway_through_its_window_a_power_fizzles_half_the_time_and_spends_only_reagents),
        cmocka_unit_test(each_shape_hits_the_tiles_that_it_should),
        cmocka_unit_test(
            a_blast_hurts_friends_and_its_maker_but_not_behind_a_wall_or_on_guarded_ground),
        cmocka_unit_test(a_telegraphed_blow_lands_where_it_was_shown),
        cmocka_unit_test(missiles_and_fuses_take_their_time_and_outlive_their_maker),
        cmocka_unit_test(a_missile_at_one_who_has_reached_cover_hits_the_cover),
        cmocka_unit_test(a_push_ends_at_a_wall),
        cmocka_unit_test(a_status_can_go_off_after_its_bearers_death),
        cmocka_unit_test(an_item_lends_its_power_and_is_spent_and_acting_ends_hiding),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

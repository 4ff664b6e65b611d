// What each archetype does in a fight.
#include "support/test.h"

#include "base/text.h"
#include "rules/combat/status.h"
#include "rules/creatures/autoplay.h"
#include "rules/creatures/mind.h"
#include "support/ring.h"

TEST_WITH_CATALOG("status { key = 't_hardy', name = 'hardy', bonus = { more_hits = 1000 } }")

// A player who stands there and takes it.
static Body *add_victim(Ring *ring, Place place)
{
    Body *player = ring_add_player(ring, "Ada", place);
    status_give(ring->arena, player, catalog_status(ring->catalog, "t_hardy"), 0, 0, NULL);
    fighter_restore(player);
    order_give(ring->arena, player, (Order){ORDER_HOLD});
    return player;
}

static Body *set_on(Ring *ring, const char *species, Place place, const Body *foe)
{
    Body *creature = test_spawn(ring, species, place);
    creature->creature.band = 1;
    mind_rouse(ring->arena, creature, foe->id);
    return creature;
}

static int32_t apart(const Body *a, const Body *b)
{
    return place_distance(a->place, b->place);
}

// Seven tiles a side round RING_CENTRE. Each letter of `south` is a wall, a window or a door.
static void enclose(Draft *draft, const Catalog *catalog, const char *stuff, const char *south)
{
    char along[KEY_SIZE], across[KEY_SIZE];
    TEXT_FORMAT(along, "%s_x", stuff);
    TEXT_FORMAT(across, "%s_y", stuff);
    for (int32_t i = -3; i <= 3; i++) {
        char letter = south[i + 3];
        const char *front = letter == 'D' ? "door_shut_x" : letter == 'o' ? "wall_window_x" : along;
        test_put(draft, catalog, along, test_at(i, -3));
        test_put(draft, catalog, front, test_at(i, 4));
        test_put(draft, catalog, across, test_at(-3, i));
        test_put(draft, catalog, across, test_at(4, i));
    }
}

static Ring *cabin(const Catalog *catalog)
{
    Draft *draft = ring_draft();
    enclose(draft, catalog, "wall", "-o-D---");
    draft_add_building(draft, (Building){1, tile_box_around(96, 96, 3), .storeys = 1});
    return test_ring(catalog, draft);
}

static Ring *paddock(const Catalog *catalog)
{
    Draft *draft = ring_draft();
    enclose(draft, catalog, "fence", "-------");
    return test_ring(catalog, draft);
}

TEST(prey_runs_from_whoever_comes_near_and_never_strikes_back)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_victim(ring, RING_CENTRE);
    Body *deer = test_spawn(ring, "deer", test_at(3, 0));
    ring_run(ring, 3000);
    assert_true(apart(ada, deer) > 6);
    ada->place = place_toward(deer->place, DIRECTION_W);
    mind_suffer_attack(ring->arena, deer, ada->id);
    ring_run(ring, 10000);
    assert_int_equal(test_count(ring, PROTO_EVENT_SWING, deer->id), 0);
    ring_destroy(ring);
}

TEST(a_pack_animal_runs_below_a_quarter_of_its_hits_and_a_beast_does_not)
{
    for (int is_wolf = 0; is_wolf <= 1; is_wolf++) {
        Ring *ring = test_ring(*state, NULL);
        Body *ada = add_victim(ring, RING_CENTRE);
        Body *animal = test_spawn(ring, is_wolf ? "grey_wolf" : "brown_bear", test_at(4, 0));
        test_await(ring, PROTO_EVENT_SWING, animal->id);
        animal->hits = animal->fighter.max_hits / 5;
        mind_suffer_attack(ring->arena, animal, ada->id);
        ring_run(ring, 2900);
        assert_int_equal(apart(ada, animal) > 2, is_wolf);
        ring_destroy(ring);
    }
}

TEST(a_brute_breaks_through_a_fence_and_a_beast_breaks_nothing)
{
    for (int is_orc = 0; is_orc <= 1; is_orc++) {
        Ring *ring = paddock(*state);
        Body *ada = add_victim(ring, RING_CENTRE);
        set_on(ring, is_orc ? "orc" : "brown_bear", test_at(0, 8), ada);
        ring_run(ring, 30000);
        assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, 0) > 0, is_orc);
        assert_int_equal(test_lost(ada) > 0, is_orc);
        ring_destroy(ring);
    }
}

TEST(a_brute_walks_through_a_gap_that_is_near)
{
    Draft *draft = ring_draft();
    for (int32_t i = -6; i <= 1; i++)
        test_put(draft, *state, "fence_x", test_at(i, 3));
    Ring *ring = test_ring(*state, draft);
    Body *orc = set_on(ring, "orc", test_at(0, 7), add_victim(ring, RING_CENTRE));
    test_await(ring, PROTO_EVENT_SWING, orc->id);
    assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, 0), 0);
    ring_destroy(ring);
}

TEST(an_archer_shoots_from_afar_and_backs_away_from_a_foe)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_victim(ring, RING_CENTRE);
    Body *archer = test_spawn(ring, "orc_archer", test_at(8, 0));
    test_await(ring, PROTO_EVENT_SHOT, archer->id);
    assert_true(apart(ada, archer) >= 6);
    ada->place = place_toward(archer->place, DIRECTION_W);
    test_await(ring, PROTO_EVENT_SHOT, archer->id);
    assert_true(apart(ada, archer) >= 3);
    ring_destroy(ring);
}

TEST(an_archer_walks_round_a_wall_for_a_clear_line)
{
    Draft *draft = ring_draft();
    for (int32_t i = -2; i <= 2; i++)
        test_put(draft, *state, "wall_y", test_at(4, i));
    Ring *ring = test_ring(*state, draft);
    Body *ada = add_victim(ring, RING_CENTRE);
    Body *archer = set_on(ring, "orc_archer", test_at(7, 0), ada);
    test_await(ring, PROTO_EVENT_HIT, archer->id);
    assert_true(apart(ada, archer) > 2);
    assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, 0), 0);
    ring_destroy(ring);
}

TEST(a_caster_gets_behind_cover_and_heals_itself)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "barrel", test_at(6, 2));
    Ring *ring = test_ring(*state, draft);
    Body *shaman = set_on(ring, "orc_shaman", test_at(7, 0), add_victim(ring, RING_CENTRE));
    test_await(ring, PROTO_EVENT_CAST, shaman->id);
    assert_int_equal(place_distance(shaman->place, test_at(6, 2)), 1);
    assert_int_equal(shaman->place.x, test_at(7, 0).x);
    shaman->hits /= 3;
    assert_string_equal(test_await(ring, PROTO_EVENT_HEALED, 0)->key, "mend_flesh");
    ring_destroy(ring);
}

TEST(a_raider_passes_the_nearest_foe_for_the_weakest)
{
    for (int is_raider = 0; is_raider <= 1; is_raider++) {
        Ring *ring = test_ring(*state, NULL);
        Body *strong = add_victim(ring, test_at(3, 0)), *weak = add_victim(ring, test_at(-6, 0));
        weak->hits /= 4;
        Body *orc = test_spawn(ring, is_raider ? "orc_raider" : "orc", RING_CENTRE);
        assert_int_equal(test_await(ring, PROTO_EVENT_SWING, orc->id)->target,
                         is_raider ? weak->id : strong->id);
        ring_destroy(ring);
    }
}

TEST(a_monster_breathes_from_afar_every_six_seconds_and_bites_when_close)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = add_victim(ring, RING_CENTRE);
    Body *drake = set_on(ring, "drake", test_at(7, 0), ada);
    assert_string_equal(test_await(ring, PROTO_EVENT_CAST, drake->id)->key, "drake_breath");
    int64_t first_at = ring->now;
    assert_true(apart(ada, drake) >= 6);
    test_await(ring, PROTO_EVENT_CAST, drake->id);
    assert_in_range(ring->now - first_at, 6000, 8000);
    assert_true(test_count(ring, PROTO_EVENT_SWING, drake->id) > 0 && apart(ada, drake) == 1);
    ring_destroy(ring);
}

TEST(a_sapper_blows_in_the_door_while_the_brutes_wait_clear_of_it)
{
    Ring *ring = cabin(*state);
    Body *ada = add_victim(ring, test_at(-1, -1));
    Body *thug = set_on(ring, "bandit_thug", test_at(-2, 10), ada);
    Body *sapper = set_on(ring, "bandit_sapper", test_at(6, 12), ada);
    assert_string_equal(test_await(ring, PROTO_EVENT_CAST, sapper->id)->key, "plant_keg");
    assert_true(test_stands(ring, "lit_keg", test_at(0, 4)));
    assert_int_equal(test_count(ring, PROTO_EVENT_STRUCK, 0), 0);
    ring_run(ring, 4100);
    assert_false(test_stands(ring, "door_shut_x", test_at(0, 4)));
    assert_int_equal(test_lost(thug) + test_lost(sapper), 0);
    assert_int_equal(test_count(ring, PROTO_EVENT_STAGGERED, 0), 0);
    assert_int_equal(test_await(ring, PROTO_EVENT_SWING, thug->id)->target, ada->id);
    ring_destroy(ring);
}

TEST(a_beast_with_no_way_in_comes_up_to_the_fence)
{
    Ring *ring = paddock(*state);
    Body *ada = add_victim(ring, test_at(0, 1));
    Body *bear = set_on(ring, "brown_bear", test_at(0, 12), ada);
    ring_run(ring, 6000);
    assert_int_equal(apart(bear, ada), 3);
    ring_destroy(ring);
}

TEST(with_no_sapper_a_brute_hacks_its_way_into_a_house)
{
    Ring *ring = cabin(*state);
    Body *thug = set_on(ring, "bandit_thug", test_at(1, 10), add_victim(ring, test_at(-1, -1)));
    test_await(ring, PROTO_EVENT_HIT, thug->id);
    assert_non_null(world_building_at(ring->map, thug->place));
    ring_destroy(ring);
}

TEST(a_ranger_shoots_through_the_window_falls_back_from_the_keg_and_walls_the_breach)
{
    Ring *ring = cabin(*state);
    Body *hero = ring_add_player_as(ring, "Ada", test_at(-2, 2), "archer");
    autoplay_outfit(ring->arena, hero, catalog_build(*state, "ranger"));
    autoplay_begin(hero, catalog_build(*state, "ranger"));
    Body *sapper = set_on(ring, "bandit_sapper", test_at(-2, 13), hero);
    Body *brute = set_on(ring, "bandit_halberdier", test_at(0, 13), hero);
    for (Body *const *each = (Body *[]){sapper, brute, NULL}; *each; each++) {
        status_give(ring->arena, *each, catalog_status(*state, "t_hardy"), 0, 0, NULL);
        fighter_restore(*each);
    }
    test_await(ring, PROTO_EVENT_CAST, sapper->id);
    assert_true(test_count(ring, PROTO_EVENT_SHOT, hero->id) > 0);
    ring_run(ring, 3900);
    assert_true(hero->place.y <= test_at(0, -2).y);
    assert_string_equal(test_await(ring, PROTO_EVENT_CAST, hero->id)->key, "wall_of_stone");
    ring_run(ring, 500);
    assert_true(test_stands(ring, "conjured_wall", test_at(0, 3)));
    assert_null(world_building_at(ring->map, brute->place));
    while (!world_building_at(ring->map, brute->place)) {
        test_await(ring, PROTO_EVENT_SWING, brute->id);
        assert_non_null(world_building_at(ring->map, hero->place));
    }
    ring_destroy(ring);
}

TEST(a_boss_marks_the_ground_and_whoever_steps_aside_is_not_hurt)
{
    const Catalog *catalog = *state;
    int bosses = 0;
    for (const SpeciesDef *boss = catalog->species;
         boss < catalog->species + catalog->species_count; boss++) {
        for (int dodges = 0; boss->boss && dodges <= 1; dodges++) {
            Ring *ring = test_ring(catalog, NULL);
            Body *ada = add_victim(ring, RING_CENTRE);
            Body *lord = set_on(ring, boss->key, test_at(4, 0), ada);
            ProtoEvent warning = *test_await(ring, PROTO_EVENT_WINDUP, lord->id);
            assert_true(warning.ms >= 2000);
            if (dodges)
                ada->place = test_at(2, 4);
            ring_run(ring, warning.ms + 100);
            bool struck = false;
            ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
                struck |= event->type == PROTO_EVENT_HIT && text_equal(event->cause, warning.key);
            assert_int_equal(struck, !dodges);
            bosses += dodges;
            ring_destroy(ring);
        }
    }
    assert_int_equal(bosses, 21);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prey_runs_from_whoever_comes_near_and_never_strikes_back),
        cmocka_unit_test(a_pack_animal_runs_below_a_quarter_of_its_hits_and_a_beast_does_not),
        cmocka_unit_test(a_brute_breaks_through_a_fence_and_a_beast_breaks_nothing),
        cmocka_unit_test(a_brute_walks_through_a_gap_that_is_near),
        cmocka_unit_test(an_archer_shoots_from_afar_and_backs_away_from_a_foe),
        cmocka_unit_test(an_archer_walks_round_a_wall_for_a_clear_line),
        cmocka_unit_test(a_caster_gets_behind_cover_and_heals_itself),
        cmocka_unit_test(a_raider_passes_the_nearest_foe_for_the_weakest),
        cmocka_unit_test(a_monster_breathes_from_afar_every_six_seconds_and_bites_when_close),
        cmocka_unit_test(a_sapper_blows_in_the_door_while_the_brutes_wait_clear_of_it),
        cmocka_unit_test(a_beast_with_no_way_in_comes_up_to_the_fence),
        cmocka_unit_test(with_no_sapper_a_brute_hacks_its_way_into_a_house),
        cmocka_unit_test(
            a_ranger_shoots_through_the_window_falls_back_from_the_keg_and_walls_the_breach),
        cmocka_unit_test(a_boss_marks_the_ground_and_whoever_steps_aside_is_not_hurt),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

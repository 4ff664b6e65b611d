// What the spells do to bodies, at 100 Magery. The figures are those of the Renaissance rules.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

// A mage in the middle of a ring, and a dummy three tiles east.
typedef struct Scene {
    Ring *ring;
    Body *ada, *dummy;
} Scene;

static Scene scene_create(void **state)
{
    Ring *ring = test_ring(*state, NULL);
    return (Scene){ring, test_mage(ring, RING_CENTRE), test_dummy(ring, test_at(3, 0))};
}

static int32_t ms_left(const Ring *ring, const Body *body, const char *key)
{
    const Status *status = status_find(body, key);
    return status ? (int32_t)(status->ends_at - ring->now) : 0;
}

TEST(damaging_spells_deal_their_dice_and_twice_that_to_a_creature)
{
    static const struct {
        const char *key;
        int32_t min, max;
    } SPELLS[] = {
        {"magic_arrow", 4, 7},    {"harm", 1, 15},          {"fireball", 10, 16},
        {"lightning", 12, 20},    {"energy_bolt", 24, 41},  {"explosion", 23, 44},
        {"flame_strike", 27, 48}, {"meteor_swarm", 27, 48}, {"chain_lightning", 27, 48},
    };
    for (size_t i = 0; i < COUNT_OF(SPELLS); i++) {
        Scene s = scene_create(state);
        for (int cast = 0; cast < 5; cast++) {
            test_work(s.ring, s.ada, SPELLS[i].key, s.dummy->id);
            ring_run(s.ring, 2600);
            assert_in_range(test_dealt(s.ring, SPELLS[i].key, s.dummy->id), 2 * SPELLS[i].min,
                            2 * SPELLS[i].max);
        }
        assert_int_equal(test_count(s.ring, PROTO_EVENT_HIT, s.ada->id), 5);
        ring_destroy(s.ring);
    }
}

TEST(an_explosion_waits_and_takes_in_what_is_beside_its_target)
{
    Scene s = scene_create(state);
    Body *beside = test_dummy(s.ring, test_at(4, 0)), *clear = test_dummy(s.ring, test_at(5, 0));
    test_work(s.ring, s.ada, "explosion", s.dummy->id);
    ring_run(s.ring, 2450);
    assert_int_equal(test_lost(s.dummy), 0);
    ring_tick(s.ring);
    assert_true(test_lost(s.dummy) && test_lost(beside) && !test_lost(clear));
    ring_destroy(s.ring);
}

TEST(a_crowd_shares_chain_lightning_and_only_meteors_hurt_friends)
{
    Scene s = scene_create(state);
    Body *friend = test_bystander(s.ring, test_at(3, 1));
    for (int i = 0; i < 7; i++)
        test_dummy(s.ring, test_at(4 + i / 4, i % 3 - 1));
    test_work(s.ring, s.ada, "chain_lightning", s.dummy->id);
    assert_int_equal(test_count(s.ring, PROTO_EVENT_HIT, s.ada->id), 8);
    assert_in_range(test_dealt(s.ring, "chain_lightning", s.dummy->id), 13, 24);
    assert_int_equal(test_lost(friend), 0);
    test_work_at(s.ring, s.ada, "meteor_swarm", s.dummy->place);
    ring_run(s.ring, 1000);
    assert_true(test_dealt(s.ring, "meteor_swarm", friend->id));
    ring_destroy(s.ring);
}

TEST(mind_blast_follows_the_gap_between_stats_and_earthquake_the_hits_that_are_left)
{
    Scene s = scene_create(state);
    test_work(s.ring, s.ada, "mind_blast", s.dummy->id);
    assert_in_range(test_dealt(s.ring, "mind_blast", s.dummy->id), 16, 24);
    test_afflict(s.ring, s.dummy, "strength", 200);
    test_work(s.ring, s.ada, "mind_blast", s.dummy->id);
    assert_int_equal(test_dealt(s.ring, "mind_blast", s.dummy->id), 90);

    Body *weak = test_dummy(s.ring, test_at(0, 7)), *far = test_dummy(s.ring, test_at(0, 8));
    weak->hits = 50;
    test_work(s.ring, s.ada, "earthquake", 0);
    assert_int_equal(test_dealt(s.ring, "earthquake", s.dummy->id), 75);
    assert_int_equal(test_dealt(s.ring, "earthquake", weak->id), 30);
    assert_int_equal(test_lost(far) + test_lost(s.ada), 0);
    ring_destroy(s.ring);
}

TEST(blessings_and_curses_move_stats_by_eleven_for_two_minutes)
{
    static const struct {
        const char *key;
        int32_t strength, dexterity, intelligence, armour;
    } SPELLS[] = {
        {"weaken", -11},
        {"clumsy", 0, -11},
        {"feeblemind", 0, 0, -11},
        {"strength", 11},
        {"agility", 0, 11},
        {"cunning", 0, 0, 11},
        {"bless", 11, 11, 11},
        {"curse", -11, -11, -11},
        {"mass_curse", -11, -11, -11},
        {"arch_protection", .armour = 33},
    };
    for (size_t i = 0; i < COUNT_OF(SPELLS); i++) {
        Scene s = scene_create(state);
        Body *bo = test_bystander(s.ring, test_at(0, 3));
        StatBlock before = bo->fighter.stats;
        const StatBlock *now = &bo->fighter.stats;
        test_work(s.ring, s.ada, SPELLS[i].key, bo->id);
        ring_run(s.ring, 119900);
        assert_int_equal(now->strength - before.strength, SPELLS[i].strength);
        assert_int_equal(now->dexterity - before.dexterity, SPELLS[i].dexterity);
        assert_int_equal(now->intelligence - before.intelligence, SPELLS[i].intelligence);
        assert_int_equal(now->armour - before.armour, SPELLS[i].armour);
        ring_run(s.ring, 200);
        assert_memory_equal(now, &before, sizeof before);
        ring_destroy(s.ring);
    }
}

TEST(heals_close_wounds_and_resurrection_raises_the_dead_where_they_lie)
{
    Scene s = scene_create(state);
    Body *bo = test_bystander(s.ring, test_at(0, 9));
    bo->hits = 1;
    test_work(s.ring, s.ada, "heal", bo->id);
    assert_in_range(test_last(s.ring, PROTO_EVENT_HEALED, bo->id)->amount, 11, 15);
    test_work(s.ring, s.ada, "greater_heal", bo->id);
    assert_in_range(test_last(s.ring, PROTO_EVENT_HEALED, bo->id)->amount, 41, 50);

    assert_int_equal(test_refusal(s.ring, s.ada, "resurrection", (Order){.target = bo->id}),
                     PROTO_ERROR_BAD_STATE);
    test_wound(s.ring, bo, 1000);
    test_work(s.ring, s.ada, "resurrection", bo->id);
    assert_true(bo->hits >= bo->fighter.max_hits / 2);
    assert_true(place_equal(bo->place, test_at(0, 9)));
    ring_destroy(s.ring);
}

TEST(poison_grows_with_poisoning_and_cures_end_it)
{
    static const struct {
        int32_t poisoning;
        const char *status;
    } LEVELS[] = {{0, "lesser_poison"}, {400, "poison"}, {800, "greater_poison"}};
    Scene s = scene_create(state);
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        ring_train(s.ring, s.ada, "poisoning", LEVELS[i].poisoning);
        test_work(s.ring, s.ada, "poison", s.dummy->id);
        REQUIRE(status_find(s.dummy, "poison"));
        assert_string_equal(status_find(s.dummy, "poison")->def->key, LEVELS[i].status);
    }
    Body *bo = test_bystander(s.ring, test_at(2, 0));
    test_afflict(s.ring, s.ada, "poison", 0);
    test_work(s.ring, s.ada, "cure", 0);
    assert_null(status_find(s.ada, "poison"));
    test_afflict(s.ring, bo, "poison", 0);
    test_work_at(s.ring, s.ada, "arch_cure", test_at(1, 0));
    assert_true(!status_find(bo, "poison") && status_find(s.dummy, "poison"));

    // A novice's chance against the worst is 82 + 37 - 68 percent.
    ring_train(s.ring, s.ada, "magery", 500);
    int cured = 0;
    for (int i = 0; i < 60; i++) {
        fighter_restore(s.dummy);
        test_afflict(s.ring, s.dummy, "lethal_poison", 0);
        test_work(s.ring, s.ada, "cure", s.dummy->id);
        cured += !status_find(s.dummy, "poison");
    }
    assert_in_range(cured, 18, 42);
    ring_destroy(s.ring);
}

TEST(reactive_armor_soaks_blows_but_not_spells_and_protection_gives_focus)
{
    Scene s = scene_create(state);
    ring_train(s.ring, s.ada, "meditation", 1000);
    test_work(s.ring, s.ada, "reactive_armor", 0);
    assert_int_equal(status_find(s.ada, "reactive_armor")->amount, 67);
    Body *bo = test_mage(s.ring, test_at(0, 1));
    test_attack(s.ring, bo, s.ada);
    assert_true(test_await(s.ring, PROTO_EVENT_HIT, bo->id)->absorbed > 0);
    assert_int_equal(test_lost(s.ada), 0);
    order_give(s.ring->arena, bo, (Order){ORDER_HOLD});
    test_work(s.ring, bo, "lightning", s.ada->id);
    assert_true(test_lost(s.ada) > 0);

    test_work(s.ring, s.ada, "protection", 0);
    assert_int_equal(s.ada->fighter.stats.focus, 24);
    assert_int_equal(ms_left(s.ring, s.ada, "protection"), 200000);
    ring_destroy(s.ring);
}

TEST(magic_reflect_returns_twelve_circles_and_two_mirrors_do_not_play_catch)
{
    Scene s = scene_create(state);
    Body *bo = test_mage(s.ring, test_at(0, 3));
    test_work(s.ring, s.ada, "magic_reflect", 0);
    test_work(s.ring, bo, "magic_reflect", 0);
    for (int i = 0; i < 4; i++) {
        fighter_restore(bo);
        test_work(s.ring, bo, "lightning", s.ada->id);
        ring_tick(s.ring);
        assert_int_equal(test_lost(bo) > 0, i < 3);
        assert_int_equal(test_lost(s.ada) > 0, i == 3);
    }
    assert_string_equal(test_last(s.ring, PROTO_EVENT_MISSED, bo->id)->how, "reflected");
    ring_destroy(s.ring);
}

TEST(mana_drain_spills_mana_and_mana_vampire_takes_it)
{
    Scene s = scene_create(state);
    test_work(s.ring, s.ada, "mana_drain", s.dummy->id);
    assert_true(s.dummy->fighter.mana < s.dummy->fighter.max_mana);
    assert_non_null(status_find(s.dummy, "drained"));
    Body *bo = test_bystander(s.ring, test_at(0, 3));
    test_work(s.ring, s.ada, "mana_vampire", bo->id);
    ring_tick(s.ring);
    assert_in_range(bo->fighter.mana, 0, 1);
    assert_in_range(s.ada->fighter.mana, 100 - 40 + 20, 100 - 40 + 21);
    ring_destroy(s.ring);
}

TEST(paralyze_holds_until_a_wound_and_dispel_strips_blessings_alone)
{
    Scene s = scene_create(state);
    Body *bo = test_bystander(s.ring, test_at(0, 3));
    test_work(s.ring, s.ada, "paralyze", bo->id);
    assert_int_equal(ms_left(s.ring, bo, "paralyzed"), 27000);
    assert_true(fighter_has(bo, CONDITION_STUNNED));
    test_afflict(s.ring, bo, "bless", 5);
    test_work(s.ring, s.ada, "dispel", bo->id);
    assert_true(!status_find(bo, "bless") && status_find(bo, "paralyzed"));
    test_wound(s.ring, bo, 1);
    assert_false(fighter_has(bo, CONDITION_STUNNED));
    ring_destroy(s.ring);
}

TEST(invisibility_hides_until_an_act_or_reveal)
{
    Scene s = scene_create(state);
    Body *bo = test_mage(s.ring, test_at(0, 9));
    test_work(s.ring, bo, "invisibility", 0);
    assert_int_equal(test_refusal(s.ring, s.ada, "harm", (Order){.target = bo->id}),
                     PROTO_ERROR_NOT_FOUND);
    test_work(s.ring, s.ada, "reveal", 0);
    assert_true(fighter_has(bo, CONDITION_HIDDEN));
    test_work_at(s.ring, s.ada, "reveal", test_at(0, 3));
    assert_false(fighter_has(bo, CONDITION_HIDDEN));

    test_work(s.ring, bo, "invisibility", 0);
    test_work(s.ring, bo, "heal", 0);
    assert_false(fighter_has(bo, CONDITION_HIDDEN));
    ring_destroy(s.ring);
}

TEST(incognito_polymorph_and_night_sight_change_what_clients_are_told)
{
    Scene s = scene_create(state);
    const ProtoEntity *shown = &s.ada->shown;
    test_work(s.ring, s.ada, "night_sight", 0);
    REQUIRE(shown->statuses.count == 1);
    assert_true(catalog_status(*state, shown->statuses.list[0].key)->light > 0);
    test_work(s.ring, s.ada, "incognito", 0);
    test_work(s.ring, s.ada, "polymorph", 0);
    assert_string_equal(shown->name, "a stranger");
    assert_string_equal(shown->people, "");
    assert_string_equal(shown->species, "troll");
    assert_int_equal(shown->max_hits, 90 * 125 / 100);
    ring_run(s.ring, 120100);
    assert_string_equal(shown->name, "Ada");
    assert_string_equal(shown->people, "karrish");
    assert_string_equal(shown->species, "");
    ring_destroy(s.ring);
}

TEST(create_food_makes_bread_unless_the_pack_is_full)
{
    Scene s = scene_create(state);
    int32_t bread = test_carried(s.ada, "bread");
    test_work(s.ring, s.ada, "create_food", 0);
    assert_int_equal(test_carried(s.ada, "bread"), bread + 1);
    for (int32_t amount = 2048; amount > 0; amount /= 2)
        ring_give(s.ring, s.ada, "iron_ingot", amount);
    assert_int_equal(test_refusal(s.ring, s.ada, "create_food", (Order){0}), PROTO_ERROR_FULL);
    ring_destroy(s.ring);
}

TEST(a_spell_costs_its_mana_and_reagents_and_a_scroll_needs_no_book)
{
    Scene s = scene_create(state);
    test_work(s.ring, s.ada, "lightning", s.dummy->id);
    assert_int_equal(test_last(s.ring, PROTO_EVENT_WINDUP, s.ada->id)->ms, (2 + 4) * AP_MS);
    assert_in_range(s.ada->fighter.mana, 100 - 11, 100 - 10);
    assert_int_equal(test_carried(s.ada, "mandrake_root"), 99);
    assert_int_equal(test_carried(s.ada, "sulfurous_ash"), 99);
    assert_int_equal(test_carried(s.ada, "garlic"), 100);

    Body *bo = test_bystander(s.ring, test_at(0, 1));
    Order aim = {.target = s.dummy->id};
    ring_train(s.ring, bo, "magery", 500);
    assert_int_equal(test_refusal(s.ring, bo, "lightning", aim), PROTO_ERROR_NOT_KNOWN);
    REQUIRE(ring_give(s.ring, bo, "apprentice_spellbook", 1));
    assert_int_equal(test_refusal(s.ring, bo, "lightning", aim), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(test_refusal(s.ring, bo, "fireball", aim), PROTO_ERROR_NO_REAGENTS);
    REQUIRE(ring_give(s.ring, bo, "lightning_scroll", 2));
    aim.tool = test_item(bo, "lightning_scroll");
    assert_int_equal(test_refusal(s.ring, bo, "lightning", aim), PROTO_OK);
    test_await(s.ring, PROTO_EVENT_HIT, bo->id);
    assert_int_equal(test_carried(bo, "lightning_scroll"), 1);
    assert_int_equal(test_refusal(s.ring, bo, "lightning", aim), PROTO_ERROR_NOT_READY);
    ring_run(s.ring, 500);
    assert_int_equal(test_refusal(s.ring, bo, "lightning", aim), PROTO_ERROR_NO_MANA);
    ring_destroy(s.ring);
}

TEST(each_of_the_64_pages_has_a_spell_and_each_spell_a_scroll)
{
    const Catalog *catalog = *state;
    uint64_t pages = 0;
    for (const PowerDef *spell = catalog->powers; spell < catalog->powers + catalog->power_count;
         spell++) {
        char key[KEY_SIZE];
        if (!spell->page)
            continue;
        pages |= UINT64_C(1) << (spell->page - 1);
        REQUIRE(TEXT_FORMAT(key, "%s_scroll", spell->key) && catalog_item(catalog, key));
        assert_string_equal(catalog_item(catalog, key)->use.power, spell->key);
        assert_true(spell->reagents_count > 0 && spell->words[0] && spell->text[0]);
    }
    assert_int_equal(pages, UINT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaging_spells_deal_their_dice_and_twice_that_to_a_creature),
        cmocka_unit_test(an_explosion_waits_and_takes_in_what_is_beside_its_target),
        cmocka_unit_test(a_crowd_shares_chain_lightning_and_only_meteors_hurt_friends),
        cmocka_unit_test(
            mind_blast_follows_the_gap_between_stats_and_earthquake_the_hits_that_are_left),
        cmocka_unit_test(blessings_and_curses_move_stats_by_eleven_for_two_minutes),
        cmocka_unit_test(heals_close_wounds_and_resurrection_raises_the_dead_where_they_lie),
        cmocka_unit_test(poison_grows_with_poisoning_and_cures_end_it),
        cmocka_unit_test(reactive_armor_soaks_blows_but_not_spells_and_protection_gives_focus),
        cmocka_unit_test(magic_reflect_returns_twelve_circles_and_two_mirrors_do_not_play_catch),
        cmocka_unit_test(mana_drain_spills_mana_and_mana_vampire_takes_it),
        cmocka_unit_test(paralyze_holds_until_a_wound_and_dispel_strips_blessings_alone),
        cmocka_unit_test(invisibility_hides_until_an_act_or_reveal),
        cmocka_unit_test(incognito_polymorph_and_night_sight_change_what_clients_are_told),
        cmocka_unit_test(create_food_makes_bread_unless_the_pack_is_full),
        cmocka_unit_test(a_spell_costs_its_mana_and_reagents_and_a_scroll_needs_no_book),
        cmocka_unit_test(each_of_the_64_pages_has_a_spell_and_each_spell_a_scroll),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

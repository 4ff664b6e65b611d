// The balance that docs/bestiary.md reports, on a few fights of each kind.
#include "support/test.h"

#include "base/memory.h"
#include "catalog/gear.h"
#include "rules/creatures/autoplay.h"
#include "support/ring.h"
#include "trials/duel/duel.h"

TEST_WITH_CATALOG(NULL)

static const char *const CLASSES[] = {"warrior", "archer", "mage"};

static DuelResult fight(const Catalog *catalog, const char *class, int32_t tier,
                        const char *species, int32_t players)
{
    return duel_run(&(DuelDesc){catalog, duel_build(catalog, class, tier),
                                catalog_species(catalog, species), players, .fights = 20});
}

TEST(every_build_wears_gear_that_could_be_made)
{
    Ring *ring = test_ring(*state, NULL);
    for (int32_t i = 0; i < 3 * DUEL_MAX_TIER; i++) {
        const BuildDef *build = duel_build(*state, CLASSES[i % 3], 1 + i / 3);
        Body *player = ring_add_player_as(ring, "Ada", RING_CENTRE, build->calling);
        autoplay_outfit(ring->arena, player, build);
        int32_t made = 0;
        ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items) {
            Error err = {0};
            item_check_make(*state, item->def, &item->traits.make, &err);
            assert_string_equal(err.text, "");
            made += item->traits.material[0] != 0;
        }
        assert_true(made >= 7);
    }
    ring_destroy(ring);
}

TEST(a_new_warrior_beats_an_orc_and_never_the_dragon)
{
    assert_int_equal(fight(*state, "warrior", 0, "orc", 1).wins, 20);
    assert_int_equal(fight(*state, "warrior", 0, "ancient_dragon", 1).wins, 0);
}

TEST(a_build_wins_at_its_tier_and_loses_two_higher)
{
    static const char *const FOES[] = {"grey_wolf", "orc", "troll", "ettin", "frost_giant"};
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        for (int32_t tier = 1; tier <= DUEL_MAX_TIER; tier++) {
            assert_in_range(fight(*state, CLASSES[i], tier, FOES[tier - 1], 1).wins, 16, 20);
            if (tier + 2 <= DANGER_MAX)
                assert_in_range(fight(*state, CLASSES[i], tier, FOES[tier + 1], 1).wins, 0, 5);
        }
    }
}

TEST(the_dragon_wants_three)
{
    assert_in_range(fight(*state, "warrior", 5, "ancient_dragon", 3).wins, 16, 20);
    assert_in_range(fight(*state, "warrior", 5, "ancient_dragon", 2).wins, 0, 4);
}

TEST(a_seed_always_gives_the_same_fights)
{
    DuelResult first = fight(*state, "mage", 2, "troll", 1);
    DuelResult second = fight(*state, "mage", 2, "troll", 1);
    assert_true(first.taken > 0 && first.taken == second.taken && first.dealt == second.dealt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_build_wears_gear_that_could_be_made),
        cmocka_unit_test(a_new_warrior_beats_an_orc_and_never_the_dragon),
        cmocka_unit_test(a_build_wins_at_its_tier_and_loses_two_higher),
        cmocka_unit_test(the_dragon_wants_three),
        cmocka_unit_test(a_seed_always_gives_the_same_fights),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

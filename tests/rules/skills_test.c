// That every skill has a use, a row in the manual and a test; and the tests of those that only
// work through a fight.
#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "rules/progress/call.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

enum {
    MAX_FILE_SIZE = 1 << 20,
    BLOWS = 60,
};

// `test` is how the name of one in that file begins.
static const struct {
    const char *skills, *file, *test;
} TESTED[] = {
    {"archery fencing mace_fighting swordsmanship wrestling", "rules/skills", "each_weapon_skill"},
    {"tactics", "rules/skills", "tactics_and_anatomy"},
    {"parrying", "rules/skills", "parrying_blocks"},
    {"resisting_spells", "rules/skills", "resisting_spells_shrugs"},
    {"healing", "rules/timeline", "a_skilled_healer"},
    {"meditation", "rules/timeline", "mana_returns_with_intelligence"},
    {"magery", "rules/engine", "halfway_through_its_window"},
    {"alchemy blacksmithy bowcraft carpentry cooking inscription tailoring tinkering",
     "server/crafting", "every_recipe_of_every_craft"},
    {"mining", "rules/gathering", "mining_"},
    {"lumberjacking", "rules/gathering", "lumberjacking_"},
    {"fishing", "rules/gathering", "fishing_"},
    {"camping", "rules/gathering", "camping_"},
    {"cartography", "rules/gathering", "cartography_"},
    {"animal_taming", "rules/pets", "animal_taming_"},
    {"animal_lore herding", "rules/pets", "animal_lore_tells_of_a_beast_and_herding"},
    {"veterinary", "rules/pets", "veterinary_"},
    {"musicianship", "rules/pets", "musicianship_"},
    {"peacemaking", "rules/pets", "peacemaking_"},
    {"discordance", "rules/pets", "discordance_"},
    {"provocation", "rules/pets", "provocation_"},
    {"begging", "server/trade", "a_keeper_takes_no_harm_and_gives_a_beggar"},
    {"hiding", "rules/roguery", "hiding_"},
    {"stealth", "rules/roguery", "stealth_"},
    {"detecting_hidden", "rules/roguery", "detecting_hidden_"},
    {"tracking", "rules/roguery", "tracking_"},
    {"snooping", "rules/roguery", "snooping_"},
    {"stealing", "rules/roguery", "stealing_"},
    {"lockpicking", "rules/roguery", "lockpicking_"},
    {"remove_trap", "rules/roguery", "remove_trap_"},
    {"poisoning", "rules/roguery", "poisoning_"},
    {"anatomy evaluating_intelligence", "rules/roguery", "anatomy_and_evaluating_intelligence"},
    {"arms_lore", "rules/roguery", "arms_lore_"},
    {"item_identification", "rules/roguery", "item_identification_"},
    {"taste_identification", "rules/roguery", "taste_identification_"},
    {"forensic_evaluation", "rules/roguery", "forensic_evaluation_"},
    {"spirit_speak", "rules/roguery", "spirit_speak_"},
};

static bool file_holds(const char *path, const char *part)
{
    Buffer text = {0};
    bool holds = files_read(path, MAX_FILE_SIZE, &text, NULL) && strstr(buffer_text(&text), part);
    buffer_free(&text);
    return holds;
}

static bool is_tested(const SkillDef *skill)
{
    char word[KEY_SIZE + 2], words[128], path[128], name[128];
    TEXT_FORMAT(word, " %s ", skill->key);
    for (size_t i = 0; i < COUNT_OF(TESTED); i++) {
        TEXT_FORMAT(words, " %s ", TESTED[i].skills);
        TEXT_FORMAT(path, "tests/%s_test.c", TESTED[i].file);
        TEXT_FORMAT(name, "\nTEST(%s", TESTED[i].test);
        if (strstr(words, word))
            return file_holds(path, name);
    }
    return false;
}

static bool has_a_craft(const Catalog *catalog, const SkillDef *skill)
{
    for (size_t i = 0; i < catalog->recipe_count; i++)
        if (text_equal(catalog_craft(catalog, catalog->recipes[i].craft)->skill, skill->key))
            return true;
    return false;
}

TEST(each_of_the_49_skills_has_a_use_a_row_in_the_manual_and_a_test)
{
    const Catalog *catalog = *state;
    assert_int_equal(catalog->skill_count, 49);
    for (const SkillDef *skill = catalog->skills; skill < catalog->skills + 49; skill++) {
        char row[NAME_SIZE + 8];
        TEXT_FORMAT(row, "\n| %s |", skill->name);
        bool usable = skill->use.aim
                          ? skill_use(skill->key) != NULL
                          : skill->group <= SKILL_GROUP_MAGIC || has_a_craft(catalog, skill);
        if (!usable)
            fail_msg("%s has no use", skill->key);
        if (!file_holds("docs/skills.md", row))
            fail_msg("%s has no row in docs/skills.md", skill->key);
        if (!is_tested(skill))
            fail_msg("%s has no test, or TESTED misnames it", skill->key);
    }
}

typedef struct Tally {
    int32_t landed, blocked, damage;
} Tally;

// Of so many swings, which land on a target that is kept whole.
static Tally belabour(Ring *ring, Body *attacker, Body *target)
{
    ring->events.count = 0;
    assert_int_equal(test_attack(ring, attacker, target), PROTO_OK);
    for (int i = 0; i < BLOWS; i++) {
        test_await(ring, PROTO_EVENT_SWING, attacker->id);
        fighter_restore(attacker);
        fighter_restore(target);
    }
    Tally tally = {0};
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events) {
        if (event->type != PROTO_EVENT_HIT || event->who != attacker->id)
            continue;
        tally.landed++;
        tally.blocked += text_equal(event->how, "blocked");
        tally.damage += event->damage;
    }
    return tally;
}

TEST(each_weapon_skill_makes_its_own_weapons_hit_and_rises_by_them)
{
    static const char *const arms[][2] = {{"archery", "bow"},
                                          {"fencing", "dagger"},
                                          {"mace_fighting", "mace"},
                                          {"swordsmanship", "longsword"},
                                          {"wrestling", NULL}};
    Ring *ring = test_ring(*state, NULL);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        ring_restart(ring, i + 1);
        Body *ada = test_bystander(ring, RING_CENTRE), *dummy = test_dummy(ring, test_at(1, 0));
        REQUIRE(ring_give(ring, ada, "arrow", 3 * BLOWS));
        ProtoCommand disarm = {PROTO_COMMAND_TAKE, .take.item = test_item(ada, "longsword")};
        assert_int_equal(test_command(ring, ada, disarm), PROTO_OK);
        REQUIRE(!arms[i][1] || ring_wear(ring, ada, arms[i][1]));
        ring_train(ring, ada, arms[i][0], 1000);
        int32_t master = belabour(ring, ada, dummy).landed;
        ring_train(ring, ada, arms[i][0], 0);
        ada->player->learns_nothing = false;
        assert_true(belabour(ring, ada, dummy).landed + BLOWS / 5 < master);
        assert_true(fighter_skill(ada, arms[i][0]) > 0);
    }
    ring_destroy(ring);
}

TEST(tactics_and_anatomy_each_make_blows_harder)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE), *dummy = test_dummy(ring, test_at(1, 0));
    ring_train(ring, ada, "swordsmanship", 1000);
    int32_t before = 0;
    for (int known = 0; known < 3; known++) {
        ring_train(ring, ada, "tactics", known > 0 ? 1000 : 0);
        ring_train(ring, ada, "anatomy", known > 1 ? 1000 : 0);
        Tally tally = belabour(ring, ada, dummy);
        assert_true(tally.damage * 10 / tally.landed > before);
        before = tally.damage * 10 / tally.landed;
    }
    ring_destroy(ring);
}

TEST(parrying_blocks_some_blows_with_a_shield_that_is_not_raised)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(1, 0));
    ring_train(ring, bo, "swordsmanship", 1500);
    ada->facing = DIRECTION_E;
    ring_train(ring, ada, "parrying", 0);
    assert_int_equal(belabour(ring, bo, ada).blocked, 0);
    ring_train(ring, ada, "parrying", 1000);
    assert_in_range(belabour(ring, bo, ada).blocked, BLOWS / 20, BLOWS / 2);
    ring_destroy(ring);
}

TEST(resisting_spells_shrugs_off_part_of_what_is_cast)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_mage(ring, test_at(3, 0));
    for (int32_t skill = 0; skill <= 1000; skill += 1000) {
        ring_train(ring, ada, "resisting_spells", skill);
        int resisted = 0;
        for (int i = 0; i < 30; i++) {
            ring->events.count = 0;
            test_work(ring, bo, "fireball", ada->id);
            ring_run(ring, 1000);
            const ProtoEvent *missed = test_last(ring, PROTO_EVENT_MISSED, bo->id);
            resisted += missed && text_equal(missed->how, "resisted");
            fighter_restore(ada);
        }
        assert_in_range(resisted, skill ? 3 : 0, skill ? 20 : 0);
    }
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_the_49_skills_has_a_use_a_row_in_the_manual_and_a_test),
        cmocka_unit_test(each_weapon_skill_makes_its_own_weapons_hit_and_rises_by_them),
        cmocka_unit_test(tactics_and_anatomy_each_make_blows_harder),
        cmocka_unit_test(parrying_blocks_some_blows_with_a_shield_that_is_not_raised),
        cmocka_unit_test(resisting_spells_shrugs_off_part_of_what_is_cast),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

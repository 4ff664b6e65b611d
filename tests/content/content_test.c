#include "content/content.h"

#include <string.h>

#include "base/folders.h"
#include "base/memory.h"
#include "support/test.h"

#define PEBBLE "item { key = 'pebble', name = 'pebble', plural = 'pebbles', "
#define RAT                                                                                        \
    "species { key = 'rat', name = 'rat', figure = 'rat', behaviour = 'prey', danger = 1, hits = " \
    "5, skill = 0, aggro_range = 3, walk_step_ms = 500, run_step_ms = 250, respawn_seconds = 9, "

static void put(const FilePath *folder, const char *name, const char *text)
{
    FilePath path = files_path("%s/%s", folder->text, name);
    REQUIRE(files_make_folder(files_parent(path.text).text, NULL));
    REQUIRE(files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
}

// A content folder with the shipped ruleset and the least that it needs.
static FilePath small_content(void)
{
    static const char *const FILES[] = {
        "ruleset.lua",       "items/goods.lua",   "items/containers.lua",
        "items/clothes.lua", "items/armour.lua",  "items/kit/wearable.lua",
        "peoples.lua",       "items/weapons.lua", "items/shields.lua"};
    FilePath folder = test_make_folder();
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        FilePath from = files_path("%s/%s", folders_content().text, FILES[i]);
        REQUIRE(files_read(from.text, 1 << 20, &text, NULL));
        put(&folder, FILES[i], buffer_text(&text));
    }
    buffer_free(&text);
    put(&folder, "skills.lua",
        "for key in ('archery fencing mace_fighting mining swordsmanship "
        "wrestling'):gmatch('%S+')\n"
        "do skill { key = key, name = key } end");
    put(&folder, "callings.lua",
        "calling { key = 'warrior', name = 'Warrior', description = 'Plain.', strength = 1,\n"
        "    dexterity = 1, intelligence = 1, kit = { { item = 'backpack', worn = true } } }");
    put(&folder, "props/notes.txt", "not Lua");
    put(&folder, "estate/extra.lua",
        "item { key = 'claim_stone', name = 'stone', plural = 'stones', weight = 1 }\n"
        "prop { key = 'town_law_stone', name = 'stone' } prop { key = 'plot_stake', name = 'stake' "
        "}");
    put(&folder, "species/extra.lua", "");
    put(&folder, "powers/extra.lua", "");
    put(&folder, "crafts/extra.lua", "");
    put(&folder, "trade/extra.lua", "");
    put(&folder, "quests/extra.lua", "");
    put(&folder, "folk/extra.lua", "");
    put(&folder, "estate/kit/charters.lua",
        "local rules = { tiers = { { name = 'holding' } } }\n"
        "for key in ('settlers tithe_percent guard_fee guard_wage guard_seconds lure_pieces "
        "lure_minutes horn_minutes warning_seconds wave_seconds hold_seconds patience_seconds "
        "plunder_percent'):gmatch('%S+') do rules[key] = 1 end\n"
        "return rules");
    put(&folder, "gathering/extra.lua", "");
    put(&folder, "ground/extra.lua", "");
    put(&folder, "species/husbandry.lua",
        "for key in ('wheat turnip cabbage berries beans leek pumpkin grapes raw_fish perch trout "
        "lute lap_harp flute drum tambourine'):gmatch('%S+')\n"
        "do item { key = key, name = key, plural = key, weight = 1 } end\n"
        "for key in ('soothed calmed discordant'):gmatch('%S+')\n"
        "do status { key = key, name = key, text = key } end");
    return folder;
}

TEST(the_shipped_content_loads)
{
    Error err = {0};
    Catalog *catalog = content_load(folders_content().text, &err);
    assert_string_equal(err.text, "");
    REQUIRE(catalog);
    assert_int_equal(catalog->skill_count, 49);
    assert_true(catalog_item(catalog, "gold")->stackable);
    assert_true(catalog_item(catalog, "corpse")->fixed);
    assert_int_equal(catalog_item(catalog, "longsword")->slot, slot_from_name("main_hand"));
    assert_int_equal(catalog_item(catalog, "longsword")->weapon.reach, 1);
    assert_int_equal(catalog_species(catalog, "grey_wolf")->behaviour, BEHAVIOUR_PACK);
    assert_int_equal(catalog_prop(catalog, "barrel")->blocks, PROP_BLOCKS_TILE);
    assert_null(catalog_item(catalog, "barrel"));
    catalog_destroy(catalog);
}

TEST(mistakes_are_named_with_file_and_line)
{
    static const struct {
        const char *source, *message;
    } MISTAKES[] = {
        {PEBBLE "weight = 1, wieght = 2 }", "item \"pebble\": unknown field \"wieght\""},
        {PEBBLE "}", "weight is missing"},
        {PEBBLE "weight = '1' }", "weight: must be a whole number, not a string"},
        {PEBBLE "weight = 1.5 }", "weight: must be a whole number from 0 to 10000, not 1.5"},
        {PEBBLE "weight = -1 }", "not -1"},
        {PEBBLE "weight = 1, fixed = 1 }", "fixed: must be true or false"},
        {PEBBLE "weight = 1, slot = 'nose' }", "\"nose\" is not one of none, "},
        {PEBBLE "weight = 1, slot = 'head', stackable = true }", "neither a container nor worn"},
        {PEBBLE "weight = 1, 7 }", "every value needs a field name"},
        {"skill { key = 'Big', name = 'Big' }", "must be a small letter"},
        {"skill { key = 'big', name = 'a\\0b' }", "without control characters"},
        {"skill { key = 'big', name = ('x'):rep(48) }", "must be 1 to 47 bytes long"},
        {"skill { key = 'mining', name = 'Digging' }", "already defined at skills.lua:"},
        {"skill 'mining'", "must be a table, not a string"},
        {RAT "leash_range = 21 }", "leash_range: must be a whole number from 1 to 20"},
        {RAT "leash_range = 9, loot = { item = 'fur' } }", "loot: must be a list"},
        {RAT "leash_range = 9, loot = {\n{ item = 'fur', percent = 0 } } }", "loot[1]: percent:"},
        {RAT "leash_range = 9, loot = {{ item = 'tail', percent = 5 }} }",
         "species \"rat\": loot[1]: item: there is no item \"tail\""},
        {RAT "leash_range = 9, loot = {{ item = 'bag', percent = 5, max = 2 }} }",
         "a stack of \"bag\" holds at most 1"},
    };
    FilePath folder = small_content();
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        put(&folder, "species/extra.lua", files_path("\n%s", MISTAKES[i].source).text);
        Error err = {0};
        assert_null(content_load(folder.text, &err));
        assert_contains(err.text, "species/extra.lua:2: ");
        assert_contains(err.text, MISTAKES[i].message);
    }
}

TEST(a_kit_must_be_wearable)
{
    FilePath folder = small_content();
    put(&folder, "items/containers.lua",
        "item { key = 'backpack', name = 'sack', plural = 'sacks', weight = 1 }");
    Error err = {0};
    assert_null(content_load(folder.text, &err));
    assert_contains(err.text, "callings.lua:");
    assert_contains(err.text, "must begin with a worn backpack");
}

TEST(missing_content_is_named)
{
    FilePath folder = small_content();
    put(&folder, "ruleset.lua", "-- nothing yet");
    Error err = {0};
    assert_null(content_load(folder.text, &err));
    assert_contains(err.text, "there is no ruleset");

    folder = test_make_folder();
    assert_null(content_load(folder.text, &err));
    assert_contains(err.text, folder.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_content_loads),
        cmocka_unit_test(mistakes_are_named_with_file_and_line),
        cmocka_unit_test(a_kit_must_be_wearable),
        cmocka_unit_test(missing_content_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

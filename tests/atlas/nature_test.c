#include "support/test.h"

#include <string.h>

#include "atlas/nature.h"
#include "base/folders.h"
#include "base/memory.h"
#include "content/content.h"

static const char *const FILES[] = {"habitats.lua", "biomes.lua", "sites.lua", "landmarks.lua",
                                    "wildlife.lua"};

// A content folder whose atlas files are empty, but for one.
static FilePath make_content(const char *file, const char *text)
{
    FilePath folder = test_make_folder();
    REQUIRE(files_make_folder(files_path("%s/atlas", folder.text).text, NULL));
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        REQUIRE(files_write(files_path("%s/atlas/%s", folder.text, FILES[i]).text, text,
                            strcmp(FILES[i], file) == 0 ? strlen(text) : 0, FILE_WRITE_CACHE,
                            NULL));
    return folder;
}

TEST(a_mistake_is_named_with_its_file_and_line)
{
    static const struct {
        const char *file, *text, *where, *cause;
    } CASES[] = {
        {"habitats.lua", "\nhabitat { key = 'a', trees = { { key = 'elm', percent = 5 } } }",
         "habitats.lua:2", "no prop \"elm\""},
        {"habitats.lua", "habitat { key = 'a', cover = { { key = 'oak', percent = 5 } } }",
         "habitats.lua:1", "cannot be cover"},
        {"habitats.lua", "habitat { key = 'a' }\nhabitat { key = 'a' }", "habitats.lua:2",
         "already defined"},
        {"habitats.lua", "", "habitats.lua:1", "\"road\" is missing"},
        {"biomes.lua",
         "biome { key = 'fen', name = 'Fen', terrain = 'lava', floor = 'swamp', woods = 1, "
         "open = 'a', edge = 'a', stands = {} }",
         "biomes.lua:1", "can be walked on"},
        {"sites.lua", "site { key = 'a', habitat = 'b', min_radius = 3, max_radius = 4 }",
         "sites.lua:1", "no habitat \"b\""},
        {"sites.lua",
         "site { key = 'a', habitat = 'dune', min_radius = 3, max_radius = 4, beached = true }",
         "sites.lua:1", "can be beached"},
        {"wildlife.lua",
         "wildlife { role = 'herd', radius = 1, party = { members = {\n"
         "{ species = 'yeti', least = 1, most = 1, min_danger = 1, max_danger = 5 } } } }",
         "wildlife.lua:1", "no species \"yeti\""},
        {"wildlife.lua",
         "wildlife { role = 'herd', radius = 1, party = { members = {\n"
         "{ species = 'deer', least = 2, most = 1, min_danger = 1, max_danger = 5 } } } }",
         "wildlife.lua:1", "runs backwards"},
    };
    Catalog *catalog = content_load(folders_content().text, NULL);
    Lore *lore = lore_load(folders_content().text, NULL);
    REQUIRE(catalog && lore);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error err;
        assert_null(
            nature_load(make_content(CASES[i].file, CASES[i].text).text, catalog, lore, &err));
        assert_contains(err.text, CASES[i].where);
        assert_contains(err.text, CASES[i].cause);
    }
    lore_destroy(lore);
    catalog_destroy(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the author of a figure is told about a mistake.
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#include "art/art.h"
#include "base/folders.h"

// Five lines, so a mistake that follows is on line 6.
#define BLOB                                                                                \
    "local Figure = require('art.kit.figure.figure')\n"                                     \
    "local blob = Figure.new({ key = 'blob', label_height = 9, squash = 1 })\n"             \
    "blob:bone('root', { at = { 0, 0, 0 } })\n"                                             \
    "local body, FUR = blob:layer('body', { always = true }), { ramp = 'fur', tone = 3 }\n" \
    "body:ball({ at = { 0, 0, 4 }, radius = 4, bone = 'root', paint = FUR })\n"

#define CLIPS                                                                                  \
    "for _, name in ipairs({ 'idle', 'walk', 'run', 'stance', 'attack', 'hit', 'death' }) do " \
    "blob:clip(name, { frames = { {} }, frame_ms = 100 }) end "

// Bakes one script beside the game's own kit and palette.
static bool bake(const char *script, Error *err)
{
    FilePath root = test_make_folder(), content = folders_content();
    REQUIRE(files_make_folder(files_path("%s/art/figures", root.text).text, NULL));
    const char *const borrowed[] = {"kit", "palette.lua"};
    for (int i = 0; i < 2; i++)
        REQUIRE(symlink(files_path("%s/art/%s", content.text, borrowed[i]).text,
                        files_path("%s/art/%s", root.text, borrowed[i]).text) == 0);
    FilePath path = files_path("%s/art/figures/blob.lua", root.text);
    REQUIRE(files_write(path.text, script, strlen(script), FILE_WRITE_CACHE, NULL));
    FilePath pack = files_path("%s/pack", root.text);
    return art_bake(&(ArtBakeDesc){.content_folder = root.text, .pack_folder = pack.text}, NULL,
                    err);
}

static void assert_mistake(const char *script, const char *message)
{
    Error err;
    assert_false(bake(script, &err));
    assert_contains(err.text, "blob.lua:6:");
    assert_contains(err.text, message);
}

TEST(the_least_figure_bakes)
{
    assert_true(bake(BLOB CLIPS "blob:bake()", NULL));
}

TEST(a_mistake_is_reported_with_its_line_and_cause)
{
    assert_mistake(BLOB "blob:bone('tail', { parent = 'rump', at = { 0, 0, 0 } })",
                   "no bone 'rump'");
    assert_mistake(BLOB "blob:clip('nod', { frames = { { root = { pich = 5 } } }, frame_ms = 9 })",
                   "cannot have the field 'pich'");
    assert_mistake(BLOB "blob:layer('hat', { hides = { 'hair' } }) blob:bake()", "no layer 'hair'");
    assert_mistake(BLOB "blob:trait('dye', { { ramp = 'puce' } }) blob:bake()", "no ramp 'puce'");
    assert_mistake(BLOB "blob:bone('far', { at = { 900, 0, 0 } }) blob:bake()", "within 15 metres");
    assert_mistake(BLOB "blob:clip('idle', { frames = { {} }, frame_ms = 9 }) blob:bake()",
                   "plain \"walk\" clip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_figure_bakes),
        cmocka_unit_test(a_mistake_is_reported_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

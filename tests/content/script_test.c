#include "content/script.h"

#include <string.h>

#include "support/test.h"

typedef struct Run {
    bool ok;
    Error err;
    char result[256];
} Run;

static void put(const FilePath *folder, const char *name, const char *text)
{
    FilePath path = files_path("%s/%s", folder->text, name);
    REQUIRE(files_make_folder(files_parent(path.text).text, NULL));
    REQUIRE(files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
}

static Run run_in(const FilePath *folder, const char *source)
{
    put(folder, "main.lua", source);
    Script *script = script_create(
        &(ScriptDesc){.root = folder->text, .max_bytes = 1 << 20, .max_instructions = 100000});
    Run run = {0};
    run.ok = script_run_file(script, "main.lua", 1, &run.err);
    lua_State *lua = script_lua(script);
    assert_int_equal(lua_gettop(lua), run.ok ? 1 : 0);
    if (run.ok)
        snprintf(run.result, sizeof run.result, "%s", luaL_tolstring(lua, -1, NULL));
    script_destroy(script);
    return run;
}

static Run run(const char *source)
{
    FilePath folder = test_make_folder();
    return run_in(&folder, source);
}

TEST(nothing_reaches_outside)
{
    assert_string_equal(
        run("return io or os or debug or package or load or dofile or loadfile or 'none'").result,
        "none");
    assert_contains(run("require '..secret'").err.text, "is not a module name");
    assert_contains(run("require 'a/b'").err.text, "is not a module name");
    assert_contains(run("\x1bLua").err.text, "main.lua:1: attempt to load a binary chunk");
}

TEST(tables_are_walked_in_sorted_order)
{
    assert_string_equal(run("local seen = ''\n"
                            "local t = { pear = 1, apple = 1, [10] = 1, fig = 1, [2] = 1 }\n"
                            "for key in pairs(t) do seen = seen .. key .. ' '; t.fig = nil end\n"
                            "return seen .. next(t) .. next(t, 10) .. tostring(next(t, 'pear'))")
                            .result,
                        "2 10 apple pear 2applenil");
    assert_contains(run("pairs { [{}] = 1 }").err.text, "a table as a key");
}

TEST(random_numbers_repeat)
{
    Run first = run("return math.random(1 << 40)");
    assert_true(first.ok);
    assert_string_equal(run("return math.random(1 << 40)").result, first.result);
    assert_false(run("math.randomseed()").ok);
}

TEST(errors_name_file_and_line)
{
    assert_contains(run("\nlocal = 3").err.text, "main.lua:2:");
    assert_contains(run("\n\nreturn nil + 1").err.text, "main.lua:3:");
    assert_contains(run("\nerror({})").err.text, "main.lua:2:");
    assert_contains(run("\nrequire 'absent'").err.text, "main.lua:2:");
}

TEST(an_error_in_a_library_names_its_caller)
{
    FilePath folder = test_make_folder();
    put(&folder, "lib/half.lua", "return function(n)\nreturn n / 2\nend");
    Run failed = run_in(&folder, "local half = require 'lib.half'\n\nhalf({})");
    assert_contains(failed.err.text, "lib/half.lua:2:");
    assert_contains(failed.err.text, "(from main.lua:3)");
}

TEST(a_module_runs_once_and_cannot_require_itself)
{
    FilePath folder = test_make_folder();
    put(&folder, "counter.lua", "runs = (runs or 0) + 1");
    put(&folder, "circle.lua", "require 'circle'");
    assert_string_equal(run_in(&folder, "require 'counter' require 'counter' return runs").result,
                        "1");
    assert_contains(run_in(&folder, "require 'circle'").err.text, "requires itself");
}

TEST(windows_files_read_the_same)
{
    assert_string_equal(run("\xEF\xBB\xBFreturn [[a\r\nb]]\r\n").result, "a\nb");
    assert_contains(run("\xEF\xBB\xBF\r\n\r\nerror('here')").err.text, "main.lua:3: here");
}

TEST(endless_work_is_stopped)
{
    assert_contains(run("\nwhile true do end").err.text, "main.lua:2: ran for more than 100000");
    assert_contains(run("while true do pcall(function() while true do end end) end").err.text,
                    "ran for more than");
    assert_contains(run("setmetatable({}, { __gc = print })").err.text, "__gc");
    assert_contains(run("local s = 'x' while true do s = s .. s end").err.text,
                    "main.lua: needs more than 1024 KiB");
    assert_contains(run("local t = {}\nwhile true do t[#t + 1] = ('x'):rep(200) end").err.text,
                    "main.lua:2: needs more than 1024 KiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_reaches_outside),
        cmocka_unit_test(tables_are_walked_in_sorted_order),
        cmocka_unit_test(random_numbers_repeat),
        cmocka_unit_test(errors_name_file_and_line),
        cmocka_unit_test(an_error_in_a_library_names_its_caller),
        cmocka_unit_test(a_module_runs_once_and_cannot_require_itself),
        cmocka_unit_test(windows_files_read_the_same),
        cmocka_unit_test(endless_work_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

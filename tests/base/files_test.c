#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "base/flags.h"
#include "base/memory.h"

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter)
{
    FilePath folder = test_make_folder();
    FilePath path = files_path("%s/save", folder.text);
    Error err;
    assert_true(files_write(path.text, "old", 3, FILE_WRITE_DURABLE, &err));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool written = files_write(path.text, "much longer", 11, FILE_WRITE_DURABLE, &err);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(err.text, path.text);

    Buffer contents = {0};
    FilePaths names = {0};
    assert_true(files_read(path.text, 100, &contents, &err));
    assert_string_equal(buffer_text(&contents), "old");
    assert_true(files_list(folder.text, &names, &err));
    assert_int_equal(names.count, 1);
    ARRAY_FREE(&names);
    buffer_free(&contents);
}

TEST(a_secret_is_readable_by_its_owner_alone)
{
    FilePath path = files_path("%s/secret", test_make_folder().text);
    assert_true(files_write(path.text, "x", 1, FILE_WRITE_SECRET, NULL));
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(reading_refuses_what_is_too_large_or_no_file)
{
    FilePath folder = test_make_folder();
    FilePath path = files_path("%s/a/b/data", folder.text);
    Error err;
    Buffer contents = {0};
    assert_true(files_make_folder(files_parent(path.text).text, &err));
    assert_true(files_write(path.text, "12345", 5, FILE_WRITE_CACHE, &err));
    assert_false(files_read(path.text, 4, &contents, &err));
    assert_contains(err.text, "larger than the limit");
    assert_false(files_read(folder.text, 4, &contents, &err));
    assert_contains(err.text, "not a plain file");

    assert_true(files_remove(folder.text, &err));
    assert_false(files_exists(folder.text));
    buffer_free(&contents);
}

TEST(flags_take_both_forms_and_refuse_wrong_usage)
{
    const char *map = NULL;
    int64_t size = 0;
    bool flat = false;
    const Flag flags[] = {
        {"MAP", NULL, "", .text = &map, .required = true},
        {"--size", "N", "", .integer = &size, .min = -1, .max = 9},
        {"--flat", NULL, "", .present = &flat},
    };
    const FlagsDesc desc = {"test", "", flags, COUNT_OF(flags)};
    assert_int_equal(flags_parse(&desc, 4, (char *[]){"", "--size=7", "m", "--flat"}),
                     FLAGS_CONTINUE);
    assert_true(size == 7 && flat);
    assert_int_equal(flags_parse(&desc, 4, (char *[]){"", "m", "--size", "-1"}), FLAGS_CONTINUE);
    assert_true(size == -1);

    char *const wrong[] = {"--size", "--size=10", "--size=x", "--flat=1", "--other", "second"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(flags_parse(&desc, 3, (char *[]){"", "m", wrong[i]}), EXIT_USAGE);
    assert_int_equal(flags_parse(&desc, 1, (char *[]){""}), EXIT_USAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(a_secret_is_readable_by_its_owner_alone),
        cmocka_unit_test(reading_refuses_what_is_too_large_or_no_file),
        cmocka_unit_test(flags_take_both_forms_and_refuse_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

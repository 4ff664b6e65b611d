#include "support/test.h"

#include <stdlib.h>
#include <string.h>

void test_fail(const char *what, const char *file, int line)
{
    _assert_true(0, what, file, line);
    abort();
}

void test_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    test_fail("the text contains the part", file, line);
}

FilePath test_make_folder(void)
{
    const char *root = getenv("TMPDIR");
    FilePath folder = files_path("%s/felucca-test-XXXXXX", root ? root : "/tmp");
    REQUIRE(mkdtemp(folder.text));
    return folder;
}

const char *test_art_folder(void)
{
    const char *folder = getenv("FELUCCA_TEST_ART");
    REQUIRE(folder);
    return folder;
}

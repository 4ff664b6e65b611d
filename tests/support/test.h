// What every C test includes: cmocka, and a folder to write in.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/files.h"

// Declares a test without cmocka's unused state parameter in sight.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Unlike cmocka's asserts, this tells the static analyser that a failure does not return.
#define REQUIRE(condition) ((condition) ? (void)0 : test_fail(#condition, __FILE__, __LINE__))
_Noreturn void test_fail(const char *what, const char *file, int line);

#define assert_contains(text, part) test_assert_contains((text), (part), __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, const char *file, int line);

// A new empty folder under $TMPDIR, which the test runner removes.
FilePath test_make_folder(void);

// The art pack that the test runner baked.
const char *test_art_folder(void);

#endif

// Failures travel as a sentence that names the cause.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, format_index + 1)))

// Owned by the caller; filled once, where the failure is found.
typedef struct Error {
    char text[512];
} Error;

// Both accept a NULL err.
void error_write(Error *err, const char *format, ...) PRINTF_LIKE(2);
void error_write_prefix(Error *err, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

// These yield false, so that `return error_set(err, ...)` reports and fails in one line.
// error_prefix puts "CONTEXT: " before the cause that err already holds.
#define error_set(...) (error_write(__VA_ARGS__), error_false())
#define error_prefix(...) (error_write_prefix(__VA_ARGS__), error_false())

// For broken invariants, never for input. Stays on in optimised builds.
#define ASSERT(condition) ((condition) ? (void)0 : error_abort(__FILE__, __LINE__, #condition))
_Noreturn void error_abort(const char *file, int line, const char *what);

#endif

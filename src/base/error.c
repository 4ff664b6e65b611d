#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

void error_write(Error *err, const char *format, ...)
{
    if (!err)
        return;
    // The arguments may point into err itself.
    Error written;
    va_list args;
    va_start(args, format);
    text_format_list(written.text, sizeof written.text, format, args);
    va_end(args);
    *err = written;
}

void error_write_prefix(Error *err, const char *format, ...)
{
    if (!err)
        return;
    Error context;
    va_list args;
    va_start(args, format);
    text_format_list(context.text, sizeof context.text, format, args);
    va_end(args);
    error_write(err, "%s: %s", context.text, err->text);
}

void error_abort(const char *file, int line, const char *what)
{
    fprintf(stderr, "fatal: %s:%d: %s\n", file, line, what);
    abort();
}

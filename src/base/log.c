#include "base/log.h"

#include <stdio.h>

#include "base/text.h"

enum {
    LINE_SIZE = 2048
};

static _Thread_local LogSink diverted;

void log_divert(LogSink sink)
{
    diverted = sink;
}

__attribute__((format(printf, 2, 0))) static void write_line(const char *level, const char *format,
                                                             va_list args)
{
    char line[LINE_SIZE];
    text_format_list(line, sizeof line, format, args);
    for (char *c = line; *c; c++)
        if ((uint8_t)*c < ' ' || *c == '\x7F')
            *c = ' ';
    if (diverted.write)
        diverted.write(diverted.context, level, line);
    else
        fprintf(stderr, "%s%s\n", level, line);
}

void log_info(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_line("", format, args);
    va_end(args);
}

void log_warning(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_line("warning: ", format, args);
    va_end(args);
}

void log_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_line("error: ", format, args);
    va_end(args);
}

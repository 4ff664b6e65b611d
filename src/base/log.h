// One line each, to stderr, from any thread. Control characters are replaced, so that text from a
// player cannot forge a line or drive the terminal.
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include "base/error.h"

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

typedef struct LogSink {
    void (*write)(void *context, const char *level, const char *line); // level: "warning: " or so
    void *context;
} LogSink;

// Sends this thread's lines to the sink instead. A zeroed sink sends them to stderr again.
void log_divert(LogSink sink);

#endif

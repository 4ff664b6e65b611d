// Leaves a note of a crash in the data folder: the signal, the version and a backtrace.
#ifndef APPS_COMMON_CRASH_LOG_H
#define APPS_COMMON_CRASH_LOG_H

// Call once, early in main. Nothing is written unless the program crashes.
void crash_log_install(const char *program);

#endif

// A program whose first argument says what it is to do.
#ifndef APPS_COMMON_SUBCOMMANDS_H
#define APPS_COMMON_SUBCOMMANDS_H

#include <stddef.h>

typedef struct Subcommand {
    const char *name;
    int (*run)(int argc, char **argv); // argv[0] is that name
    const char *summary;
} Subcommand;

// Answers --help and --version itself. Returns the exit status.
int subcommands_run(const char *program, const Subcommand *commands, size_t count, int argc,
                    char **argv);

#endif

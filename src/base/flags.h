// Command lines, from one table that also writes --help.
//
//     const Flag flags[] = {
//         {"--out", "DIR", "Where to write", .text = &out, .required = true},
//         {"--size", "N", "Tiles on a side", .integer = &size, .min = 64, .max = 16384},
//         {"--flat", NULL, "An empty meadow", .present = &flat},
//     };
//     int status = flags_parse(&(FlagsDesc){"felucca-tool world", "Bakes a world.", flags,
//                                           COUNT_OF(flags)}, argc, argv);
//     if (status != FLAGS_CONTINUE)
//         return status;
#ifndef BASE_FLAGS_H
#define BASE_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    FLAGS_CONTINUE = -1,
    EXIT_USAGE = 2
};

// The values of a flag that may be repeated, with commas between.
typedef struct FlagList {
    char text[4096];
} FlagList;

// Set one of text, list, integer and number for a flag with a value. Each keeps its default unless
// the flag is given. A name without dashes, such as "MAP", takes the next bare argument.
typedef struct Flag {
    const char *name;
    const char *value_name; // NULL for a switch
    const char *help;
    bool *present;
    const char **text; // points into argv
    FlagList *list;    // is added to
    int64_t *integer;
    double *number;
    double min, max; // bounds of an integer or number
    bool required;
} Flag;

typedef struct FlagsDesc {
    const char *program;
    const char *summary;
    const Flag *flags;
    size_t flag_count; // at most 64
} FlagsDesc;

// Skips argv[0]; takes "--flag VALUE" and "--flag=VALUE". Returns FLAGS_CONTINUE, or the status to
// exit with once it has answered --help or --version or reported wrong usage.
int flags_parse(const FlagsDesc *desc, int argc, char **argv);

// Reports wrong usage that the table cannot express. Returns EXIT_USAGE.
int flags_refuse(const char *program, const char *format, ...) PRINTF_LIKE(2);

#endif

// The subcommands of paperdoll. Each takes its own name as argv[0] and returns the exit status.
#ifndef APPS_PAPERDOLL_COMMANDS_H
#define APPS_PAPERDOLL_COMMANDS_H

#include "base/buffer.h"
#include "base/files.h"
#include "base/flags.h"
#include "paperdoll/settings.h"

#define PAPERDOLL "paperdoll"

int paperdoll_inspect(int argc, char **argv);
int paperdoll_new(int argc, char **argv);
int paperdoll_set(int argc, char **argv);
int paperdoll_equip(int argc, char **argv);
int paperdoll_render(int argc, char **argv);
int paperdoll_verify(int argc, char **argv);
int paperdoll_compose(int argc, char **argv);
int paperdoll_sheets(int argc, char **argv);

// What several of them read. Each failure names its flag.
FilePaths paperdoll_split(const FlagList *list);
bool paperdoll_parse_sex(const char *text, bool without[SEX_COUNT], Error *err); // NULL is both

// From `least` to `most` numbers, parted by commas. Returns how many, or 0 on failure.
size_t paperdoll_parse_numbers(const char *flag, const char *text, size_t least, size_t most,
                               double limit, double *out, Error *err);

void paperdoll_warn(const Buffer *notes); // logs each line
int paperdoll_succeed(bool as_json);

#endif

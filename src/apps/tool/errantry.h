// felucca-tool scenario quests: a bot plays each people's chain.
#ifndef APPS_TOOL_ERRANTRY_H
#define APPS_TOOL_ERRANTRY_H

#include "apps/common/assets.h"

// Zeros select the defaults.
typedef struct ErrantryOptions {
    const char *people, *calling;
    int64_t size, hours;
    bool trace;
} ErrantryOptions;

// Returns the exit status.
int tool_errantry(const Catalog *catalog, const AssetFolders *folders, uint64_t seed,
                  const ErrantryOptions *options, bool as_json);

#endif

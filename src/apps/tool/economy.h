// felucca-tool scenario economy.
#ifndef APPS_TOOL_ECONOMY_H
#define APPS_TOOL_ECONOMY_H

#include "catalog/catalog.h"

int tool_economy(const Catalog *catalog, uint64_t seed, bool as_json); // the exit status

#endif

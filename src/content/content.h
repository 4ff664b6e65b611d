// Builds the catalog from a content folder; docs/content.md describes the files.
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "base/error.h"
#include "catalog/catalog.h"

// Runs skills.lua, ruleset.lua and every Lua file in items/, species/ and props/. The first
// mistake returns NULL and fills err with "FILE:LINE: what is wrong".
Catalog *content_load(const char *folder, Error *err);

#endif

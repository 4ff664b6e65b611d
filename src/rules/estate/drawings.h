// Blueprints from the building generator: its statics, read back as the pieces that would show so.
#ifndef RULES_ESTATE_DRAWINGS_H
#define RULES_ESTATE_DRAWINGS_H

#include "buildings/lore.h"
#include "catalog/catalog.h"
#include "proto/command.h"
#include "proto/reply.h"
#include "rules/outcome.h"

// Gives the reply its pieces, with their corner at (0, 0); or with no key, the kinds and styles
// that there are. The reply owns the list. `lore` may be NULL.
Outcome drawings_answer(const BuildingLore *lore, const Catalog *catalog,
                        const ProtoBlueprint *asked, ProtoReply *reply);

#endif

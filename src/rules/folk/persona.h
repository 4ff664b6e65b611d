// Who somebody is. It follows from the world and the content alone, so a person is the same after a
// restart and is known where its region is not running.
#ifndef RULES_FOLK_PERSONA_H
#define RULES_FOLK_PERSONA_H

#include "catalog/catalog.h"
#include "world/townships.h"

typedef struct Persona {
    char name[NAME_SIZE];
    const PeopleDef *people;
    int64_t look; // as in the protocol
} Persona;

// Of one who has a post. It has the name of its key if the content lacks the role.
Persona persona_of(const Catalog *catalog, const Townships *townships, const Workplace *workplace);

// Of anyone else. `town` may be NULL.
Persona persona_draw(const Catalog *catalog, const Townships *townships, const Township *town,
                     const KeeperDef *role, uint64_t seed);

void persona_name(const Catalog *catalog, const KeeperDef *role, const PeopleDef *people,
                  int64_t look, char name[NAME_SIZE]);

#endif

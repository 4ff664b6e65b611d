// A character's stats, skills, locks and level, as members of its stored JSON.
#ifndef RULES_PROGRESS_STORED_PROGRESS_H
#define RULES_PROGRESS_STORED_PROGRESS_H

#include "rules/character.h"
#include "rules/stored.h"

void progress_write(const Character *character, JsonWriter *json);
bool progress_read(Character *character, JsonValue from, Error *err);

#endif

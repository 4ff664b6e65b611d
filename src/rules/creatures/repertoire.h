// Which of its powers a mind uses, and on what.
#ifndef RULES_CREATURES_REPERTOIRE_H
#define RULES_CREATURES_REPERTOIRE_H

#include "rules/creatures/turn.h"

// Each begins the first power that fits: of all but kegs, or of the escapes alone.
Move repertoire_use(const Turn *turn);
Move repertoire_escape(const Turn *turn);

bool repertoire_has_keg(const Body *body);
bool repertoire_plant_keg(const Turn *turn, Place place);

// When any body has let a power go: one that fizzles does not count.
void repertoire_note_use(Body *body, const PowerDef *power, int64_t now);

#endif

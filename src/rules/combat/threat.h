// Whom a creature holds a grudge against. It remembers the few who have given it most cause.
#ifndef RULES_COMBAT_THREAT_H
#define RULES_COMBAT_THREAT_H

#include "rules/body.h"

// `amount` is scaled by the source's own threat stat, and may be negative.
void threat_add(Body *creature, const Source *source, int32_t amount);
void threat_forget(Body *creature, Id who);
void threat_clear(Body *creature);

// Whom it should attack: its target, until another has a tenth more. 0 if there is nobody.
Id threat_choose(const Body *creature);

// Who has the most, with all that is done for that master counted together.
Id threat_top_credit(const Body *creature);

#endif

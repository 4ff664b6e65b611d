// What a role does for whoever talks to it: business, healing, lessons and the ferry.
#ifndef RULES_FOLK_SERVICES_H
#define RULES_FOLK_SERVICES_H

#include "rules/folk/talk.h"

void services_offer(Talk *talk);
bool services_choose(Talk *talk, const char *key, Outcome *outcome);

#endif

// What people tell of the places round about, and the way to those who work in their town.
#ifndef RULES_FOLK_RUMOURS_H
#define RULES_FOLK_RUMOURS_H

#include "rules/folk/talk.h"

void rumours_offer(Talk *talk);
bool rumours_choose(Talk *talk, const char *key, Outcome *outcome);

#endif

// Quests as topics of conversation: a row of folk/talk.c.
#ifndef RULES_QUESTS_DIALOGUE_H
#define RULES_QUESTS_DIALOGUE_H

#include "rules/folk/talk.h"

// A quest's key is the topic that hears what is to be said, and the answer to that does the deed.
void dialogue_offer_quests(Talk *talk);
bool dialogue_choose_quest(Talk *talk, const char *key, Outcome *outcome);

#endif

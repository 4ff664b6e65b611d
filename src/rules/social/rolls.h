// Need, greed or pass, as the party office runs it. It holds each item until the roll is settled.
#ifndef RULES_SOCIAL_ROLLS_H
#define RULES_SOCIAL_ROLLS_H

#include "rules/offices/letter.h"
#include "rules/offices/office.h"

bool rolls_open(Office *office, const OpenLetter *letter); // from spoils_offer
void rolls_vote(Office *office, Id character, const ProtoRoll *roll, ProtoReply *reply);
void rolls_step(Office *office);

#endif

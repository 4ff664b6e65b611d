// Helpers for tests of spells and abilities in a Ring.
#ifndef SUPPORT_MAGIC_H
#define SUPPORT_MAGIC_H

#include "rules/combat/status.h"
#include "support/ring.h"

// A player who attacks nothing unbidden.
Body *test_bystander(Ring *ring, Place place);

// One who also has 100 Magery and Intelligence, every spell, and 100 of each reagent.
Body *test_mage(Ring *ring, Place place);

// Each fills the user's mana and stamina, and casts until it does not fizzle. It returns in the
// tick of the release, so what flies or waits has yet to land.
void test_work(Ring *ring, Body *user, const char *power, Id target);
void test_work_at(Ring *ring, Body *user, const char *power, Place place);

// Returns the order's error, and fails the test if it was refused and has cost anything.
ProtoError test_refusal(Ring *ring, Body *user, const char *power, Order aim);

// Runs one command as a player's client would, and returns the error of its reply.
ProtoError test_command(Ring *ring, Body *player, ProtoCommand command);

void test_afflict(Ring *ring, Body *body, const char *status, int32_t amount); // for a minute
void test_wound(Ring *ring, Body *body, int32_t amount); // by acid, from nobody

// What the last hit by that cause dealt to the body, less any critical. 0 if there was none.
int32_t test_dealt(const Ring *ring, const char *cause, Id target);

#endif

// Friends, the ignored, and who is online.
#ifndef RULES_SOCIAL_CONTACTS_H
#define RULES_SOCIAL_CONTACTS_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/outcome.h"

Outcome command_contacts(Arena *arena, Body *player, const ProtoCommand *command);
Outcome command_who(Arena *arena, Body *player, const ProtoCommand *command);

// Twice a second: tells each player what has changed in the gazette that concerns it.
void contacts_step(Arena *arena);

// Has the client ask again for the lists of the command with that name.
void contacts_tell_changed(Arena *arena, const Body *player, const char *command);

void contacts_carry(Carrier carrier, Circle *circle); // what is not stored

#endif

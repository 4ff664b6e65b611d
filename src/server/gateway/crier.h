// What a new entry of the audit log means for those who are connected, and the `announced` events.
#ifndef SERVER_GATEWAY_CRIER_H
#define SERVER_GATEWAY_CRIER_H

#include "server/gateway/session.h"

void crier_note(Gateway *gateway, const StoreEntry *entry);
void crier_count_down(Gateway *gateway); // once a tick
void crier_greet(Session *session);      // after the first snapshot of an `enter`

#endif

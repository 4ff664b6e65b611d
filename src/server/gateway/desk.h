// The `gm` and `report` commands, and what gateways tell each other for the sake of staff.
#ifndef SERVER_GATEWAY_DESK_H
#define SERVER_GATEWAY_DESK_H

#include "base/buffer.h"
#include "proto/command.h"
#include "server/gateway/gateway.h"

#define DESK_SUBJECT "desks" // every gateway listens here

typedef struct Session Session;

// Start zeroed.
typedef struct Desk {
    BusSubscription *subscription;
    ARRAY(struct Case *) waiting; // for the census, oldest first
} Desk;

void desk_free(Desk *desk);
void desk_tick(Gateway *gateway);
void desk_receive(void *context, Reader message); // a BusHandler, for the gateway

// For a session that is playing. No `gm` line gets further without its least role.
void desk_order(Session *session, const ProtoCommand *command);
void desk_report(Session *session, const ProtoCommand *command);

// Has the other gateways count it against the account too.
void desk_tell_wrong_password(Gateway *gateway, const char *account);

#endif

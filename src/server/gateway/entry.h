// Getting a character into the world and out of it.
//
// The store decides who may play a character: `enter` replaces its token, and every attachment
// starts by showing a token. So a connection that was taken over cannot come back, on any gateway.
// The store also ranks each entry, so that an ATTACH that comes late cannot undo a newer one.
#ifndef SERVER_GATEWAY_ENTRY_H
#define SERVER_GATEWAY_ENTRY_H

#include "server/gateway/session.h"

// For a session in the lobby.
void entry_enter(Session *session, const ProtoCommand *command);
void entry_resume(Session *session, const ProtoCommand *command);

// For a session that is playing, and has no command pending.
void entry_logout(Session *session, const ProtoCommand *command);

// What a sim says of the session's attachment.
void entry_note_placed(Session *session, NodeId sim, const LinkMessage *message);
void entry_note_detached(Session *session, const LinkMessage *message);

// The first snapshot is about to be sent: answers `enter` or `resume`.
void entry_note_arrived(Session *session);

// For a session that has lost sight of its character: asks all sims for it. If one still plays it,
// no command is lost. Either way the client notices only a pause and a snapshot.
void entry_search(Session *session);

// Attaches the character afresh. The commands that are still unanswered stay so.
void entry_rejoin(Session *session);

// For a session on its way into the world: asks again, or gives up.
void entry_tick(Session *session, int64_t now_ms);

#endif

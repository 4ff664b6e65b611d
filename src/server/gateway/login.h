// The commands that show a password: `login`, `password` and `delete_account`. Each finds the
// account and checks the password under the same limits; `login` registers it if asked.
#ifndef SERVER_GATEWAY_LOGIN_H
#define SERVER_GATEWAY_LOGIN_H

#include "server/gateway/session.h"

// For a session in the lobby.
void login_begin(Session *session, const ProtoCommand *command);

#endif

// A Connection with no socket: a bot or a test plays the client.
#ifndef TRIALS_SIMULATE_FAKE_CONNECTION_H
#define TRIALS_SIMULATE_FAKE_CONNECTION_H

#include <stdbool.h>

#include "base/buffer.h"
#include "net/connection.h"

typedef struct FakeConnection FakeConnection;

// Calls the handler's `opened`. A NULL address selects 127.0.0.1.
FakeConnection *fake_connection_open(ConnectionHandler handler, const char *address);
void fake_connection_destroy(FakeConnection *fake); // hangs up first; accepts NULL

// Delivers one message to the handler at once, unless the connection is closed.
void fake_connection_send(FakeConnection *fake, const void *text, size_t size);

// Replaces `message` with the oldest one that the server sent; false if there is none.
// A NUL follows its last byte.
bool fake_connection_receive(FakeConnection *fake, Buffer *message);

// Breaks the link from the client's side.
void fake_connection_hang_up(FakeConnection *fake);

// 0 while open. If the server has closed the connection, this and the calls above are where its
// handler hears `closed`.
int fake_connection_close_code(FakeConnection *fake);

#endif

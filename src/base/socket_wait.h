// Waiting on a socket that a library owns, from a thread that has nothing else to do.
#ifndef BASE_SOCKET_WAIT_H
#define BASE_SOCKET_WAIT_H

#include <stdbool.h>
#include <stdint.h>

// True once it can be read, has failed or, with `or_written`, can be written. False on a timeout.
bool socket_wait(int socket, bool or_written, int32_t timeout_ms);

#endif

// The key and its answer that open a WebSocket (RFC 6455, section 4). Native only.
#ifndef NET_HANDSHAKE_H
#define NET_HANDSHAKE_H

#include <stdbool.h>

enum {
    HANDSHAKE_KEY_SIZE = 25,
    HANDSHAKE_ANSWER_SIZE = 29
}; // base64, with the NUL

void handshake_make_key(char key[HANDSHAKE_KEY_SIZE]);

// False if `key` is not 16 bytes in base64.
bool handshake_answer(const char *key, char answer[HANDSHAKE_ANSWER_SIZE]);

#endif

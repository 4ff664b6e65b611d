#include "net/handshake.h"

#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <string.h>
#include <uv.h>

enum {
    NONCE_SIZE = 16
};

void handshake_make_key(char key[HANDSHAKE_KEY_SIZE])
{
    uint8_t nonce[NONCE_SIZE] = {0};
    uv_random(NULL, NULL, nonce, sizeof nonce, 0, NULL);
    base64_encode_raw(key, sizeof nonce, nonce);
    key[HANDSHAKE_KEY_SIZE - 1] = '\0';
}

bool handshake_answer(const char *key, char answer[HANDSHAKE_ANSWER_SIZE])
{
    static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    const size_t key_length = HANDSHAKE_KEY_SIZE - 1;
    struct base64_decode_ctx decoder;
    uint8_t nonce[BASE64_DECODE_LENGTH(HANDSHAKE_KEY_SIZE)];
    size_t nonce_size = 0;
    base64_decode_init(&decoder);
    if (strlen(key) != key_length ||
        !base64_decode_update(&decoder, &nonce_size, nonce, key_length, key) ||
        nonce_size != NONCE_SIZE)
        return false;

    struct sha1_ctx hasher;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hasher);
    sha1_update(&hasher, key_length, (const uint8_t *)key);
    sha1_update(&hasher, sizeof suffix - 1, (const uint8_t *)suffix);
    sha1_digest(&hasher, sizeof digest, digest);
    base64_encode_raw(answer, sizeof digest, digest);
    answer[HANDSHAKE_ANSWER_SIZE - 1] = '\0';
    return true;
}

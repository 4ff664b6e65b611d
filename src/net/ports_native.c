#include "net/ports.h"

#include <arpa/inet.h>
#include <stdbool.h>
#include <sys/random.h>
#include <unistd.h>

enum {
    FIRST_PORT = 10000,
    PORT_COUNT = 22000,
    ATTEMPTS = 100
};

static bool is_free(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return false;
    bool bound = bind(probe, (struct sockaddr *)&address, sizeof address) == 0;
    close(probe);
    return bound;
}

int ports_find_free(void)
{
    uint32_t draw = 0;
    for (int i = 0; i < ATTEMPTS && getrandom(&draw, sizeof draw, 0) == sizeof draw; i++) {
        int port = FIRST_PORT + (int)(draw % PORT_COUNT);
        if (is_free(port))
            return port;
    }
    return 0;
}

#include "base/socket_wait.h"

#include <errno.h>
#include <poll.h>

bool socket_wait(int socket, bool or_written, int32_t timeout_ms)
{
    struct pollfd wanted = {.fd = socket, .events = or_written ? POLLIN | POLLOUT : POLLIN};
    int ready = poll(&wanted, 1, timeout_ms);
    while (ready < 0 && errno == EINTR)
        ready = poll(&wanted, 1, timeout_ms);
    return ready > 0;
}

#include "net/networks.h"

#include <string.h>

#include "base/text.h"
#include "net/address.h"

enum {
    IPV6_BITS = 128,
    IPV4_BITS = 32,
    IPV6_NETWORK_SIZE = 8
};

// An IPv4 address is mapped into IPv6.
typedef struct Range {
    struct in6_addr first;
    int64_t bits;
} Range;

static bool parse_address(const char *text, struct in6_addr *out)
{
    char mapped[sizeof "::ffff:" + CONNECTION_ADDRESS_SIZE];
    return TEXT_FORMAT(mapped, "%s%s", strchr(text, ':') ? "" : "::ffff:", text) &&
           uv_inet_pton(AF_INET6, mapped, out) == 0;
}

bool network_of_address(const char *address, char out[NETWORK_NAME_SIZE])
{
    struct sockaddr_in6 parsed = {.sin6_family = AF_INET6};
    if (!parse_address(address, &parsed.sin6_addr))
        return false;
    if (!IN6_IS_ADDR_V4MAPPED(&parsed.sin6_addr))
        memset(parsed.sin6_addr.s6_addr + IPV6_NETWORK_SIZE, 0, IPV6_NETWORK_SIZE);
    address_format((const struct sockaddr *)&parsed, out);
    return true;
}

// Moves the cursor past it and its comma.
static bool take_range(const char **cursor, Range *out)
{
    char text[CONNECTION_ADDRESS_SIZE + sizeof "/128"];
    const char *start = *cursor + strspn(*cursor, " ");
    size_t length = strcspn(start, ",");
    *cursor = start + length + (start[length] == ',');
    if (!TEXT_FORMAT(text, "%.*s", (int)length, start))
        return false;
    char *slash = strchr(text, '/');
    int64_t most = strchr(text, ':') ? IPV6_BITS : IPV4_BITS, bits = most;
    if (slash)
        *slash = '\0';
    bool valid =
        parse_address(text, &out->first) && (!slash || text_parse_int(slash + 1, 1, most, &bits));
    out->bits = bits + IPV6_BITS - most;
    return valid;
}

bool networks_check(const char *list, Error *err)
{
    Range range;
    for (const char *start = list; *list; start = list)
        if (!take_range(&list, &range))
            return error_set(err, "\"%.*s\" is no address, nor a range such as 10.0.0.0/8",
                             (int)strcspn(start, ","), start);
    return true;
}

static bool range_contains(const Range *range, const struct in6_addr *address)
{
    for (int64_t bit = 0; bit < range->bits; bit++)
        if ((range->first.s6_addr[bit / 8] ^ address->s6_addr[bit / 8]) & 0x80 >> bit % 8)
            return false;
    return true;
}

bool networks_contain(const char *list, const char *address)
{
    struct in6_addr parsed;
    if (!list || !parse_address(address, &parsed))
        return false;
    for (Range range; *list && take_range(&list, &range);)
        if (range_contains(&range, &parsed))
            return true;
    return false;
}

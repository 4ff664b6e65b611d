#include "bus/nats/address.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

#define DEFAULT_PORT "4222"
#define PREFIX_ALPHABET "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

// Ends `text` at the first `separator` and returns what follows it, or NULL.
static char *cut(char *text, char separator)
{
    char *found = strchr(text, separator);
    if (!found)
        return NULL;
    *found = '\0';
    return found + 1;
}

static bool decode(const char *text, char *out, size_t out_size)
{
    size_t size = 0;
    for (; *text && size + 1 < out_size; text++) {
        char byte = *text;
        if (byte == '%') {
            if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2]))
                return false;
            byte = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        // libnats puts credentials into JSON without escaping control characters.
        if ((unsigned char)byte < ' ')
            return false;
        out[size++] = byte;
    }
    out[size] = '\0';
    return *text == '\0';
}

static bool read_credentials(char *text, NatsAddress *address, Error *err)
{
    char user[sizeof address->user], password[sizeof address->password] = "";
    const char *secret = cut(text, ':');
    if (!decode(text, user, sizeof user) || !user[0] ||
        (secret && !decode(secret, password, sizeof password)))
        return error_set(err, "its user or password is empty, too long or has a bad %%XX escape");
    if (address->user[0] &&
        (!text_equal(user, address->user) || !text_equal(password, address->password)))
        return error_set(err, "its servers have different credentials");
    TEXT_COPY(address->user, user);
    TEXT_COPY(address->password, password);
    return true;
}

static bool read_server(char *text, const char *scheme, NatsAddress *address, Error *err)
{
    if (text_starts_with(text, scheme))
        text += strlen(scheme);
    if (strstr(text, "://"))
        return error_set(err, "it mixes schemes");
    if (address->server_count == NATS_ADDRESS_SERVERS_MAX)
        return error_set(err, "it names more than %d servers", NATS_ADDRESS_SERVERS_MAX);
    char *at = strrchr(text, '@');
    if (at) {
        *at = '\0';
        if (!read_credentials(text, address, err))
            return false;
        text = at + 1;
    }
    if (text_ends_with(text, "/"))
        text[strlen(text) - 1] = '\0';

    Endpoint *server = &address->servers[address->server_count++];
    char with_port[URL_SIZE];
    TEXT_FORMAT(with_port, "%s:" DEFAULT_PORT, text);
    if ((endpoint_parse(text, server, NULL) || endpoint_parse(with_port, server, NULL)) &&
        server->port != 0)
        return true;
    return error_set(err,
                     "server %zu is not HOST or HOST:PORT (in a password, write , ? and %% as "
                     "%%2C, %%3F and %%25)",
                     address->server_count);
}

static bool read_option(char *text, NatsAddress *address, Error *err)
{
    const struct {
        const char *name;
        char *out;
        size_t size;
    } options[] = {
        {"ca", address->ca.text, sizeof address->ca.text},
        {"cert", address->cert.text, sizeof address->cert.text},
        {"key", address->key.text, sizeof address->key.text},
        {"creds", address->creds.text, sizeof address->creds.text},
        {"prefix", address->prefix, sizeof address->prefix},
    };
    const char *value = cut(text, '=');
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (text_equal(text, options[i].name))
            return (value && *value && decode(value, options[i].out, options[i].size)) ||
                   error_set(err, "its %s is empty, too long or has a bad %%XX escape", text);
    }
    return error_set(err, "its options are ca, cert, key, creds and prefix");
}

static bool check_options(const NatsAddress *address, Error *err)
{
    if (!address->cert.text[0] != !address->key.text[0])
        return error_set(err, "cert and key go together");
    if (!address->secure && (address->ca.text[0] || address->cert.text[0]))
        return error_set(err, "ca, cert and key need tls://");
    if (address->prefix[strspn(address->prefix, PREFIX_ALPHABET)] != '\0')
        return error_set(err, "its prefix may hold letters, digits, - and _");
    return true;
}

static bool read_url(char *url, NatsAddress *address, Error *err)
{
    const char *scheme = address->secure ? "tls://" : "nats://";
    if (!text_starts_with(url, scheme))
        return error_set(err, "it must start with nats:// or tls://");
    char *options = cut(url, '?');
    if (options && strchr(options, '@'))
        return error_set(err, "write ? in a password as %%3F, and @ in an option as %%40");
    for (char *next; url; url = next) {
        next = cut(url, ',');
        if (!read_server(url, scheme, address, err))
            return false;
    }
    for (char *next; options; options = next) {
        next = cut(options, '&');
        if (!read_option(options, address, err))
            return false;
    }
    return check_options(address, err);
}

bool nats_address_parse(const char *url, NatsAddress *address, Error *err)
{
    *address = (NatsAddress){.secure = text_starts_with(url, "tls://"), .prefix = "felucca"};
    char *copy = text_duplicate(url);
    bool parsed = read_url(copy, address, err);
    free(copy);
    return parsed || error_prefix(err, "the bus's URL is wrong");
}

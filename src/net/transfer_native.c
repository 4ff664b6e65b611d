#include "net/transfer.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "base/version.h"

enum {
    CONNECT_TIMEOUT_SECONDS = 10
};

static bool is_on_this_machine(const char *url)
{
    const char *host = strstr(url, "://");
    return host && (text_starts_with(host, "://127.0.0.1:") ||
                    text_starts_with(host, "://localhost:") || text_starts_with(host, "://[::1]:"));
}

void transfer_init(Transfer *transfer, const char *url)
{
    CURL *curl = curl_easy_init();
    ASSERT(curl);
    *transfer = (Transfer){.curl = curl};
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, transfer->problem);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "felucca/" FELUCCA_VERSION);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_TIMEOUT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    if (is_on_this_machine(url))
        curl_easy_setopt(curl, CURLOPT_PROXY, ""); // $http_proxy could not reach our own shard
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities && *authorities)
        curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
}

const char *transfer_problem(const Transfer *transfer, CURLcode result)
{
    return transfer->problem[0] ? transfer->problem : curl_easy_strerror(result);
}

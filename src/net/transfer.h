// The libcurl settings that every outgoing connection shares. Native only.
#ifndef NET_TRANSFER_H
#define NET_TRANSFER_H

#include <curl/curl.h>

typedef struct Transfer {
    CURL *curl;
    char problem[CURL_ERROR_SIZE];
} Transfer;

// The transfer must not move afterwards. Certificates are checked against the system's
// authorities, or against those in $SSL_CERT_FILE.
void transfer_init(Transfer *transfer, const char *url);

const char *transfer_problem(const Transfer *transfer, CURLcode result);

#endif

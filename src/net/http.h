// An HTTP request and its answer, as a listener's routes see them.
#ifndef NET_HTTP_H
#define NET_HTTP_H

#include <stdbool.h>

#include "base/buffer.h"

enum {
    HTTP_CODE_OK = 200,
    HTTP_CODE_BAD_REQUEST = 400,
    HTTP_CODE_FORBIDDEN = 403,
    HTTP_CODE_NOT_FOUND = 404,
    HTTP_CODE_BAD_METHOD = 405,
    HTTP_CODE_BODY_TOO_LARGE = 413,
    HTTP_CODE_UPGRADE_REQUIRED = 426,
    HTTP_CODE_TOO_MANY = 429,
    HTTP_CODE_HEAD_TOO_LARGE = 431,
    HTTP_CODE_UNAVAILABLE = 503,
};

// The headers of a request or a response, gathered from the pieces that a parser finds.
// Zeroed, it is empty.
typedef struct HttpHeaders {
    Buffer text; // name, NUL, value, NUL, ...
    bool in_value;
} HttpHeaders;

void http_headers_add_name(HttpHeaders *headers, const char *piece, size_t size);
void http_headers_add_value(HttpHeaders *headers, const char *piece, size_t size);
const char *http_headers_find(const HttpHeaders *headers, const char *name); // the last; or NULL
void http_headers_free(HttpHeaders *headers);

typedef struct HttpRequest {
    const char *method; // a HEAD is shown as "GET", and its body is not sent
    const char *path;   // without the query, and not percent-decoded
    const HttpHeaders *headers;
} HttpRequest;

typedef struct HttpResponse {
    int status;
    const char *content_type;
    Buffer headers; // any others, each ending in CR LF
    Buffer body;
} HttpResponse;

// Fills a zeroed response.
typedef struct HttpRoutes {
    void *context;
    void (*answer)(void *context, const HttpRequest *request, HttpResponse *response);
} HttpRoutes;

// Makes the response one line of plain text.
void http_answer_text(HttpResponse *response, int status, const char *line);

// Answers 405 and returns false unless the request has this method.
bool http_require_method(const HttpRequest *request, const char *method, HttpResponse *response);

void http_response_add_header(HttpResponse *response, const char *name, const char *value);
void http_response_free(HttpResponse *response);

#endif

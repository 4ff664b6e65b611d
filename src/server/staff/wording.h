// Spans of time and entries of the audit log, as people write and read them.
#ifndef SERVER_STAFF_WORDING_H
#define SERVER_STAFF_WORDING_H

#include "proto/staff.h"
#include "store/log.h"

typedef struct Phrase {
    char text[2 * PROTO_TEXT_MAX];
} Phrase;

// "90s", "15m", "2h", "7d" or "4w", up to ten years; "forever" is 0.
bool wording_parse_span(const char *word, int64_t *seconds);

Phrase wording_span(int64_t seconds); // rounded to one unit: "3 hours"

// `what`, how long it has left, and why: "You are banned for 3 days: spam".
Phrase wording_sanction(const char *what, const StoreEntry *entry, int64_t now_ms);

Phrase wording_entry(const StoreEntry *entry); // "2031-05-04 18:02 Ada: mute Bo (#9), 1 hour: spam"

#endif

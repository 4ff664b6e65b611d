// Checks that every item exists exactly once.
#ifndef STORE_AUDIT_H
#define STORE_AUDIT_H

#include "base/error.h"
#include "store/records.h"

enum {
    AUDIT_PROBLEMS_KEPT = 100
};

// It balances when created - destroyed == existing.
typedef struct AuditTotal {
    char key[KEY_SIZE];
    int64_t created, destroyed, existing;
} AuditTotal;

typedef struct Audit {
    ARRAY(AuditTotal) totals; // by key
    size_t problem_count;     // 0 when all is well
    ARRAY(Error) problems;    // the first AUDIT_PROBLEMS_KEPT
} Audit;

// Every key must balance. Every item must have a leased id, a positive amount and one holder that
// exists, must share its container's owner, and must not be inside itself. Every parcel must hold
// something and have a recipient.
Audit audit_contents(const StoreContents *contents);
void audit_free(Audit *audit);

int64_t audit_existing(const Audit *audit, const char *key); // 0 for an unknown key

#endif

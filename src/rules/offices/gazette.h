// What every arena and office may know of the whole shard: who is online, parties, realms. Each
// kind of record has one writer, an office, and each sim keeps a copy that follows that office's
// commits. A copy may lag, and is empty for a sim's first moments.
//
// To add a kind, give it a list of fields that starts with `id`, as in proto/field.h, a constant
// here and a row in gazette.c. It is then replicated, taped and stored with its office.
#ifndef RULES_OFFICES_GAZETTE_H
#define RULES_OFFICES_GAZETTE_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

typedef enum GazetteKind {
    GAZETTE_PRESENCE, // written by each sim for itself
    GAZETTE_MEMBER,
    GAZETTE_INVITATION,
    GAZETTE_ROLL,
    GAZETTE_VOTE,
    GAZETTE_REALM,
    GAZETTE_OATH,
    GAZETTE_PACT,
    GAZETTE_OVERTURE,
    GAZETTE_LEDGER_LINE,
    GAZETTE_FIEF,
    GAZETTE_CLAIM,
    GAZETTE_KIND_COUNT
} GazetteKind;

typedef struct Gazette Gazette;

Gazette *gazette_create(void);
void gazette_destroy(Gazette *gazette); // accepts NULL

// A NULL gazette reads as an empty one. A record lasts until the next change to its kind.
const void *gazette_find(const Gazette *gazette, GazetteKind kind, Id id);
const void *gazette_next(const Gazette *gazette, GazetteKind kind, const void *previous);
size_t gazette_count(const Gazette *gazette, GazetteKind kind);
uint64_t gazette_revision(const Gazette *gazette, GazetteKind kind); // of this copy alone

// By rising id. The body must not change that kind.
#define GAZETTE_FOR_EACH(Type, name, gazette, kind) \
    for (const Type *name = NULL; (name = gazette_next(gazette, kind, name));)

// The first with a higher id, for a loop that does change it.
const void *gazette_after(const Gazette *gazette, GazetteKind kind, Id id);

// Each says whether anything changed, and if so appends that to `news`, which may be NULL.
bool gazette_put(Gazette *gazette, GazetteKind kind, const void *record, Buffer *news);
bool gazette_remove(Gazette *gazette, GazetteKind kind, Id id, Buffer *news);

void gazette_pack(const Gazette *gazette, GazetteKind kind, Buffer *news); // replaces that kind
bool gazette_apply(Gazette *gazette, Reader news);                         // false if it is damaged

// All the kinds that one OfficeKind writes. In JSON they are members of an open object.
void gazette_pack_office(const Gazette *gazette, int office, Buffer *news);
void gazette_write_office(const Gazette *gazette, int office, JsonWriter *json);
bool gazette_read_office(Gazette *gazette, int office, JsonValue from, Error *err);

#endif

#include "rules/offices/gazette.h"

#include <string.h>

#include "proto/realms.h"
#include "proto/record.h"
#include "rules/offices/office.h"
#include "rules/social/records.h"

#define NO_OFFICE OFFICE_KIND_COUNT

// clang-format off
// X(KIND, its name where it is stored, Record, FIELDS, the office that writes it)
#define KINDS(X) \
    X(PRESENCE,   presence,    Presence,    PRESENCE_FIELDS,     NO_OFFICE) \
    X(CLAIM,      claims,      ProtoClaim,  PROTO_CLAIM_FIELDS,  OFFICE_LAND) \
    X(REALM,      realms,      ProtoRealm, PROTO_REALM_FIELDS, OFFICE_REALMS) \
    X(OATH,       oaths,       ProtoOath, PROTO_OATH_FIELDS, OFFICE_REALMS) \
    X(PACT,       pacts,       ProtoPact, PROTO_PACT_FIELDS, OFFICE_REALMS) \
    X(OVERTURE,   overtures,   ProtoOverture, PROTO_OVERTURE_FIELDS, OFFICE_REALMS) \
    X(LEDGER_LINE, ledger,      ProtoLedgerLine, PROTO_LEDGER_LINE_FIELDS, OFFICE_REALMS) \
    X(FIEF,       fiefs,       ProtoFief, PROTO_FIEF_FIELDS, OFFICE_REALMS) \
    X(MEMBER,     members,     PartyMember, PARTY_MEMBER_FIELDS, OFFICE_PARTIES) \
    X(INVITATION, invitations, Invitation,  INVITATION_FIELDS,   OFFICE_PARTIES) \
    X(ROLL,       rolls,       LootRoll,    LOOT_ROLL_FIELDS,    OFFICE_PARTIES) \
    X(VOTE,       votes,       LootVote,    LOOT_VOTE_FIELDS,    OFFICE_PARTIES)
// clang-format on

#define RECORD_FIELD(...) PROTO_FIELD_OF(Record, __VA_ARGS__)
#define TABLE_FUNCTION(KIND, name, Type, FIELDS, office)                          \
    static ProtoTable name##_table(void)                                          \
    {                                                                             \
        typedef Type Record;                                                      \
        _Static_assert(offsetof(Record, id) == 0, "a record starts with its id"); \
        static const ProtoField fields[] = {FIELDS(RECORD_FIELD)};                \
        return (ProtoTable){fields, COUNT_OF(fields)};                            \
    }
KINDS(TABLE_FUNCTION)

#define FORM(KIND, name, Type, FIELDS, office) \
    [GAZETTE_##KIND] = {#name, name##_table, sizeof(Type), office},
static const struct {
    const char *name;
    ProtoTable (*table)(void);
    size_t size;
    int office;
} FORMS[GAZETTE_KIND_COUNT] = {KINDS(FORM)};

#define UNION_MEMBER(KIND, name, Type, FIELDS, office) Type name;
typedef union AnyRecord {
    KINDS(UNION_MEMBER)
} AnyRecord;

typedef enum Change {
    CHANGE_PUT,
    CHANGE_REMOVE,
    CHANGE_CLEAR
} Change;

typedef struct Column {
    char *records; // by rising id
    size_t count, capacity;
    uint64_t revision;
} Column;

struct Gazette {
    Column columns[GAZETTE_KIND_COUNT];
};

Gazette *gazette_create(void)
{
    return MEMORY_NEW(Gazette);
}

void gazette_destroy(Gazette *gazette)
{
    for (GazetteKind kind = 0; gazette && kind < GAZETTE_KIND_COUNT; kind++)
        free(gazette->columns[kind].records);
    free(gazette);
}

size_t gazette_count(const Gazette *gazette, GazetteKind kind)
{
    return gazette ? gazette->columns[kind].count : 0;
}

uint64_t gazette_revision(const Gazette *gazette, GazetteKind kind)
{
    return gazette ? gazette->columns[kind].revision : 0;
}

static char *record_at(const Gazette *gazette, GazetteKind kind, size_t index)
{
    return gazette->columns[kind].records + index * FORMS[kind].size;
}

static Id id_of(const void *record)
{
    return *(const Id *)record;
}

// Of the first whose id is not lower.
static size_t index_for(const Gazette *gazette, GazetteKind kind, Id id)
{
    size_t low = 0, high = gazette_count(gazette, kind);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (id_of(record_at(gazette, kind, middle)) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const void *gazette_after(const Gazette *gazette, GazetteKind kind, Id id)
{
    size_t index = index_for(gazette, kind, id + 1);
    return index < gazette_count(gazette, kind) ? record_at(gazette, kind, index) : NULL;
}

const void *gazette_find(const Gazette *gazette, GazetteKind kind, Id id)
{
    const void *record = id ? gazette_after(gazette, kind, id - 1) : NULL;
    return record && id_of(record) == id ? record : NULL;
}

const void *gazette_next(const Gazette *gazette, GazetteKind kind, const void *previous)
{
    size_t count = gazette_count(gazette, kind);
    if (!count)
        return NULL;
    const char *next =
        previous ? (const char *)previous + FORMS[kind].size : record_at(gazette, kind, 0);
    return next < record_at(gazette, kind, count) ? next : NULL;
}

static void begin_change(Buffer *news, GazetteKind kind, Change change)
{
    buffer_put_u8(news, (uint8_t)kind);
    buffer_put_u8(news, (uint8_t)change);
}

static void pack_record(GazetteKind kind, const void *record, Buffer *news)
{
    ProtoTable table = FORMS[kind].table();
    begin_change(news, kind, CHANGE_PUT);
    proto_record_pack(&table, record, PROTO_EVERY_FIELD, news);
}

static bool unpack_record(GazetteKind kind, Reader *in, AnyRecord *record)
{
    ProtoTable table = FORMS[kind].table();
    memset(record, 0, sizeof *record);
    return proto_record_unpack(&table, in, PROTO_EVERY_FIELD, record);
}

// A record that is outside its fields' bounds could be neither copied nor loaded again.
static void publish(GazetteKind kind, const void *record, Buffer *news)
{
    size_t start = news->size + 2;
    pack_record(kind, record, news);
    Reader packed = reader_over(news->bytes + start, news->size - start);
    AnyRecord copy;
    bool is_within_bounds = unpack_record(kind, &packed, &copy);
    ASSERT(is_within_bounds);
}

bool gazette_put(Gazette *gazette, GazetteKind kind, const void *record, Buffer *news)
{
    Column *column = &gazette->columns[kind];
    ProtoTable table = FORMS[kind].table();
    size_t size = FORMS[kind].size, index = index_for(gazette, kind, id_of(record));
    const void *before = gazette_find(gazette, kind, id_of(record));
    if (before && !proto_record_diff(&table, before, record))
        return false;
    if (!before) {
        column->records =
            array_reserve(column->records, &column->capacity, column->count + 1, size);
        memmove(record_at(gazette, kind, index + 1), record_at(gazette, kind, index),
                (column->count++ - index) * size);
    }
    memcpy(record_at(gazette, kind, index), record, size);
    column->revision++;
    if (news)
        publish(kind, record, news);
    return true;
}

bool gazette_remove(Gazette *gazette, GazetteKind kind, Id id, Buffer *news)
{
    if (!gazette_find(gazette, kind, id))
        return false;
    Column *column = &gazette->columns[kind];
    array_remove(column->records, &column->count, index_for(gazette, kind, id), FORMS[kind].size);
    column->revision++;
    if (news) {
        begin_change(news, kind, CHANGE_REMOVE);
        buffer_put_varuint(news, id);
    }
    return true;
}

void gazette_pack(const Gazette *gazette, GazetteKind kind, Buffer *news)
{
    begin_change(news, kind, CHANGE_CLEAR);
    GAZETTE_FOR_EACH (void, record, gazette, kind)
        pack_record(kind, record, news);
}

bool gazette_apply(Gazette *gazette, Reader news)
{
    while (news.left > 0 && !news.failed) {
        GazetteKind kind = reader_u8(&news);
        Change change = reader_u8(&news);
        AnyRecord record;
        if (news.failed || kind >= GAZETTE_KIND_COUNT || change > CHANGE_CLEAR)
            return false;
        if (change == CHANGE_REMOVE) {
            gazette_remove(gazette, kind, reader_varuint(&news), NULL);
        } else if (change == CHANGE_CLEAR) {
            gazette->columns[kind].count = 0;
            gazette->columns[kind].revision++;
        } else if (unpack_record(kind, &news, &record)) {
            gazette_put(gazette, kind, &record, NULL);
        }
    }
    return !news.failed;
}

void gazette_pack_office(const Gazette *gazette, int office, Buffer *news)
{
    for (GazetteKind kind = 0; kind < GAZETTE_KIND_COUNT; kind++)
        if (FORMS[kind].office == office)
            gazette_pack(gazette, kind, news);
}

void gazette_write_office(const Gazette *gazette, int office, JsonWriter *json)
{
    for (GazetteKind kind = 0; kind < GAZETTE_KIND_COUNT; kind++) {
        if (FORMS[kind].office != office || !gazette_count(gazette, kind))
            continue;
        ProtoTable table = FORMS[kind].table();
        json_begin_array(json, FORMS[kind].name);
        GAZETTE_FOR_EACH (void, record, gazette, kind)
            proto_record_write_object(&table, record, json);
        json_end_array(json);
    }
}

bool gazette_read_office(Gazette *gazette, int office, JsonValue from, Error *err)
{
    for (GazetteKind kind = 0; kind < GAZETTE_KIND_COUNT; kind++) {
        if (FORMS[kind].office != office)
            continue;
        ProtoTable table = FORMS[kind].table();
        for (JsonValue row = json_first(json_member(from, FORMS[kind].name)); json_exists(row);
             row = json_next(row)) {
            AnyRecord record;
            memset(&record, 0, sizeof record);
            if (!proto_record_read(&table, row, PROTO_EVERY_FIELD, &record, err))
                return false;
            gazette_put(gazette, kind, &record, NULL);
        }
    }
    return true;
}

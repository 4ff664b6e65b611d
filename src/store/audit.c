#include "store/audit.h"

#include <inttypes.h>
#include <string.h>

#include "base/idmap.h"
#include "base/memory.h"
#include "base/text.h"

// How far the search for cycles has come with an item.
typedef enum Mark {
    MARK_UNSEEN,
    MARK_ON_PATH,
    MARK_SETTLED,
} Mark;

typedef struct Auditor {
    const StoreContents *contents;
    IdMap items, characters, regions, parcels; // into the contents
    IdMap filled;                              // the parcels that hold something
    Mark *marks;                               // one for each item
    Audit audit;
} Auditor;

static void report(Auditor *auditor, const char *format, ...) PRINTF_LIKE(2);

static void report(Auditor *auditor, const char *format, ...)
{
    if (auditor->audit.problem_count++ >= AUDIT_PROBLEMS_KEPT)
        return;
    Error problem;
    va_list args;
    va_start(args, format);
    text_format_list(problem.text, sizeof problem.text, format, args);
    va_end(args);
    ARRAY_PUSH(&auditor->audit.problems, problem);
}

static void report_item(Auditor *auditor, const StoreItem *item, const char *fault)
{
    report(auditor, "item %" PRIu64 " (%s) %s", item->id, item->key, fault);
}

// Where the key's total is, or belongs.
static size_t total_index(const Audit *audit, const char *key)
{
    size_t low = 0, high = audit->totals.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(audit->totals.items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_total(const Audit *audit, size_t index, const char *key)
{
    return index < audit->totals.count && text_equal(audit->totals.items[index].key, key);
}

static AuditTotal *total_of(Audit *audit, const char *key)
{
    size_t index = total_index(audit, key);
    if (!has_total(audit, index, key)) {
        ARRAY_PUSH(&audit->totals, (AuditTotal){0});
        AuditTotal *total = &audit->totals.items[index];
        memmove(total + 1, total, (audit->totals.count - 1 - index) * sizeof *total);
        *total = (AuditTotal){0};
        TEXT_COPY(total->key, key);
    }
    return &audit->totals.items[index];
}

static bool add_count(int64_t *total, int64_t count)
{
    if (count < 0 || count > INT64_MAX - *total)
        return false;
    *total += count;
    return true;
}

static void check_totals(Auditor *auditor)
{
    Audit *audit = &auditor->audit;
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &auditor->contents->ledger) {
        AuditTotal *total = total_of(audit, line->key);
        if (!add_count(&total->created, line->created) ||
            !add_count(&total->destroyed, line->destroyed))
            report(auditor, "%s: the ledger's count for %s is impossible", line->key, line->reason);
    }
    ARRAY_FOR_EACH (const StoreItem, item, &auditor->contents->items)
        total_of(audit, item->key)->existing += item->amount;
    ARRAY_FOR_EACH (const AuditTotal, total, &audit->totals) {
        if (total->created - total->destroyed != total->existing)
            report(auditor,
                   "%s: %" PRId64 " created and %" PRId64 " destroyed, but %" PRId64 " exist",
                   total->key, total->created, total->destroyed, total->existing);
    }
}

static bool owner_exists(const Auditor *auditor, StoreOwner owner)
{
    switch (owner.kind) {
    case STORE_OWNER_CHARACTER:
        return idmap_get(&auditor->characters, owner.id) != NULL;
    case STORE_OWNER_REGION:
        return idmap_get(&auditor->regions, owner.id) != NULL;
    case STORE_OWNER_PARCEL:
        return idmap_get(&auditor->parcels, owner.id) != NULL;
    }
    return false;
}

// NULL if the item has exactly one holder, which exists.
static const char *holder_fault(const Auditor *auditor, const StoreItem *item)
{
    bool in_slot = item->slot[0] != '\0';
    if (!owner_exists(auditor, (StoreOwner){item->owner_kind, item->owner}))
        return "has an owner that does not exist";
    if (!item->container) {
        if (item->owner_kind == STORE_OWNER_CHARACTER)
            return in_slot ? NULL : "is in none of its character's slots and containers";
        if (item->owner_kind == STORE_OWNER_PARCEL)
            return in_slot ? "is both in a parcel and in a slot" : NULL;
        return in_slot ? "is both on the ground and in a slot" : NULL;
    }
    if (in_slot)
        return "is both in a container and in a slot";
    const StoreItem *container = idmap_get(&auditor->items, item->container);
    if (!container)
        return "is in a container that does not exist";
    if (container->owner_kind != item->owner_kind || container->owner != item->owner)
        return "has another owner than its container";
    return NULL;
}

static Mark *mark_of(const Auditor *auditor, const StoreItem *item)
{
    return &auditor->marks[item - auditor->contents->items.items];
}

// Follows containers outwards for as long as they bear the mark `from`, and returns where it stops.
static const StoreItem *mark_outwards(const Auditor *auditor, const StoreItem *item, Mark from,
                                      Mark to)
{
    while (item && *mark_of(auditor, item) == from) {
        *mark_of(auditor, item) = to;
        item = item->container ? idmap_get(&auditor->items, item->container) : NULL;
    }
    return item;
}

static void check_for_cycle(Auditor *auditor, const StoreItem *item)
{
    const StoreItem *end = mark_outwards(auditor, item, MARK_UNSEEN, MARK_ON_PATH);
    if (end && *mark_of(auditor, end) == MARK_ON_PATH)
        report_item(auditor, end, "is inside itself");
    mark_outwards(auditor, item, MARK_ON_PATH, MARK_SETTLED);
}

static void check_item(Auditor *auditor, const StoreItem *item)
{
    if (item->id == 0 || item->id >= auditor->contents->next_id)
        report_item(auditor, item, "has an id that was never handed out");
    if (idmap_get(&auditor->items, item->id) != item || idmap_get(&auditor->characters, item->id))
        report_item(auditor, item, "shares its id");
    if (item->amount <= 0)
        report_item(auditor, item, "has no positive amount");
    const char *fault = holder_fault(auditor, item);
    if (fault)
        report_item(auditor, item, fault);
    check_for_cycle(auditor, item);
}

// A region has no row until it is first claimed, so only a character can be known to be missing.
static void check_parcel(Auditor *auditor, const StoreParcel *parcel)
{
    bool deliverable =
        parcel->to.kind == STORE_OWNER_REGION ||
        (parcel->to.kind == STORE_OWNER_CHARACTER && owner_exists(auditor, parcel->to));
    if (!deliverable)
        report(auditor, "parcel %" PRIu64 " is for nobody", parcel->id);
    bool is_bare_letter = parcel->label && strstr(parcel->label, "\"bare\":true}");
    if (!is_bare_letter && !idmap_get(&auditor->filled, parcel->id))
        report(auditor, "parcel %" PRIu64 " is empty", parcel->id);
}

Audit audit_contents(const StoreContents *contents)
{
    Auditor auditor = {.contents = contents,
                       .marks = MEMORY_NEW_ARRAY(Mark, contents->items.count)};
    ARRAY_FOR_EACH (StoreItem, item, &contents->items) {
        idmap_put(&auditor.items, item->id, item);
        if (item->owner_kind == STORE_OWNER_PARCEL)
            idmap_put(&auditor.filled, item->owner, item);
    }
    ARRAY_FOR_EACH (StoreParcel, parcel, &contents->parcels)
        idmap_put(&auditor.parcels, parcel->id, parcel);
    ARRAY_FOR_EACH (StoreCharacter, character, &contents->characters)
        idmap_put(&auditor.characters, character->id, character);
    ARRAY_FOR_EACH (StoreRegion, region, &contents->regions)
        idmap_put(&auditor.regions, region->id, region);

    check_totals(&auditor);
    ARRAY_FOR_EACH (const StoreItem, item, &contents->items)
        check_item(&auditor, item);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &contents->parcels)
        check_parcel(&auditor, parcel);

    idmap_free(&auditor.items);
    idmap_free(&auditor.characters);
    idmap_free(&auditor.regions);
    idmap_free(&auditor.parcels);
    idmap_free(&auditor.filled);
    free(auditor.marks);
    return auditor.audit;
}

void audit_free(Audit *audit)
{
    ARRAY_FREE(&audit->totals);
    ARRAY_FREE(&audit->problems);
    *audit = (Audit){0};
}

int64_t audit_existing(const Audit *audit, const char *key)
{
    size_t index = total_index(audit, key);
    return has_total(audit, index, key) ? audit->totals.items[index].existing : 0;
}

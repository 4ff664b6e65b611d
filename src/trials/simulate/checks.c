// What must be true of the store and the sims, whatever has befallen them.
#include <inttypes.h>

#include "base/text.h"
#include "rules/combat/placed.h"
#include "rules/ground/soil.h"
#include "rules/offices/office.h"
#include "rules/stored.h"
#include "server/sim/batch.h"
#include "store/audit.h"
#include "trials/simulate/state.h"

static int64_t count_stored(const Simulation *run, const Actor *actor, Ware ware)
{
    int64_t stored = 0;
    ARRAY_FOR_EACH (const StoreItem, item, &run->stored.items)
        if (item->owner == actor->id && item->owner_kind == STORE_OWNER_CHARACTER &&
            text_equal(item->key, ware_key(ware)))
            stored += item->amount;
    return stored;
}

void checks_holdings(Simulation *run, const Actor *actor)
{
    for (Ware ware = 0; ware < WARE_COUNT && actor->has_books; ware++) {
        int64_t stored = count_stored(run, actor, ware);
        if (!actor_may_hold(actor, ware, stored))
            simulation_fail(run,
                            "the store gives %s %" PRId64 " %s; the replies make %" PRId64
                            ", with %zu moves in doubt",
                            actor->name, stored, ware_key(ware), actor->holds[ware],
                            actor->stakes.count);
    }
}

// The audit would be content if a ware left the world with a line in the ledger.
static void check_losses(Simulation *run)
{
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &run->stored.ledger) {
        bool fee = text_equal(line->reason, "market_fee");
        if (fee)
            run->report.counts.market_fees = line->destroyed;
        for (Ware ware = 0; ware < WARE_COUNT; ware++) {
            bool spent = ware == WARE_GOLD && (fee || text_equal(line->reason, "purchase") ||
                                               text_equal(line->reason, "refining") ||
                                               text_equal(line->reason, "lesson"));
            if (line->destroyed && text_equal(line->key, ware_key(ware)) && !spent &&
                ware != WARE_POTION)
                simulation_fail(run, "%" PRId64 " %s were destroyed for \"%s\"", line->destroyed,
                                line->key, line->reason);
        }
    }
}

// One opens only if each order has its escrow, and each item its order.
static void check_markets(Simulation *run)
{
    ARRAY_FOR_EACH (const StoreRegion, region, &run->stored.regions) {
        if (!office_exists(region->id) || region->id == office_id(OFFICE_POST, 0))
            continue;
        StoreItems items = {0}; // borrowed
        ARRAY_FOR_EACH (const StoreItem, item, &run->stored.items)
            if (item->owner_kind == STORE_OWNER_REGION && item->owner == region->id)
                ARRAY_PUSH(&items, *item);
        Error err;
        Holdings holdings = {0};
        Office *market = NULL;
        if (batch_load_items(&items, run->desc.catalog, &holdings, &err))
            market = office_create(&(OfficeDesc){region->id, run->desc.catalog}, &holdings,
                                   region->state, &err);
        if (!market)
            simulation_fail(run, "a market would not open: %s", err.text);
        office_destroy(market);
        ARRAY_FREE(&holdings.items);
        ARRAY_FREE(&items);
    }
}

static void audit_store(Simulation *run)
{
    Error err;
    store_contents_free(&run->stored);
    ASSERT(store_read_all(run->store, &run->stored, &err) == STORE_OK);
    run->report.counts.audits++;
    Audit audit = audit_contents(&run->stored);
    if (audit.problem_count > 0)
        simulation_fail(run, "the audit fails: %s", audit.problems.items[0].text);
    check_losses(run);
    check_markets(run);
    building_check(run);
    audit_free(&audit);
    for (const Actor *actor = run->actors; actor < run->actors + run->actor_count; actor++)
        checks_holdings(run, actor);
}

// A sim's belief that it holds a region or a character, or the store's record of who does.
typedef struct Lease {
    uint64_t id, number; // its epoch or generation
    NodeId node;
} Lease;

typedef ARRAY(Lease) Leases;

// A sim that was paused or cut off may still believe in a lease that has passed on, and the store
// refuses whatever it writes. But no lease has two believers, and the latest has the store's.
static void check_leases(Simulation *run, const char *kind, const Leases *believed,
                         const Leases *stored)
{
    ARRAY_FOR_EACH (const Lease, lease, believed) {
        for (const Lease *other = believed->items; other < lease; other++)
            if (other->id == lease->id && other->number == lease->number)
                simulation_fail(run,
                                "nodes %" PRIx64 " and %" PRIx64 " both run %s %" PRIu64
                                " at number %" PRIu64,
                                other->node, lease->node, kind, lease->id, lease->number);
        bool granted = false;
        ARRAY_FOR_EACH (const Lease, latest, stored)
            granted |= latest->id == lease->id &&
                       (latest->number > lease->number ||
                        (latest->number == lease->number && latest->node == lease->node));
        if (!granted)
            simulation_fail(run,
                            "node %" PRIx64 " runs %s %" PRIu64 " at number %" PRIu64
                            ", which the store never gave it",
                            lease->node, kind, lease->id, lease->number);
    }
}

void checks_owners(Simulation *run)
{
    Leases regions = {0};
    Leases players = {0};
    SimListing listing = {0};
    for (const Node *node = run->nodes; node < run->nodes + run->sim_count; node++) {
        listing.regions.count = listing.players.count = 0;
        if (node->sim)
            sim_list(node->sim, &listing);
        ARRAY_FOR_EACH (const SimListedRegion, region, &listing.regions)
            ARRAY_PUSH(&regions, (Lease){region->id, region->epoch, node->id});
        ARRAY_FOR_EACH (const SimListedPlayer, player, &listing.players)
            ARRAY_PUSH(&players, (Lease){player->id, player->generation, node->id});
    }
    Leases stored = {0};
    ARRAY_FOR_EACH (const StoreRegion, region, &run->stored.regions)
        ARRAY_PUSH(&stored, (Lease){region->id, region->epoch, region->holder});
    check_leases(run, "region", &regions, &stored);
    stored.count = 0;
    ARRAY_FOR_EACH (const StoreCharacter, character, &run->stored.characters)
        ARRAY_PUSH(&stored, (Lease){character->id, character->generation, character->holder});
    check_leases(run, "character", &players, &stored);
    ARRAY_FREE(&stored);
    ARRAY_FREE(&listing.regions);
    ARRAY_FREE(&listing.players);
    ARRAY_FREE(&regions);
    ARRAY_FREE(&players);
}

void checks_store(Simulation *run)
{
    uint64_t writes = store_memory_writes(run->store);
    if (writes != run->stored_writes)
        audit_store(run);
    run->stored_writes = writes;
}

bool checks_replay(void *context, Reader entries)
{
    Simulation *run = context;
    Error err;
    if (run->report.ok && playback_feed(run->playback, entries, &err) != PLAYBACK_SAME)
        simulation_fail(run, "a region does not replay: %s", err.text);
    return run->report.ok;
}

bool checks_post_arrived(const Simulation *run, Error *why_not)
{
    ARRAY_FOR_EACH (const StoreItem, item, &run->stored.items)
        if (text_equal(item->key, ware_key(WARE_INGOT)) &&
            item->owner_kind != STORE_OWNER_CHARACTER)
            return error_set(why_not, "item %" PRIu64 " is still in the post", item->id);
    for (const Actor *from = run->actors; from + 1 < run->actors + run->actor_count; from += 2) {
        int64_t got = count_stored(run, from + 1, WARE_INGOT);
        if (got < from->posted_surely || got > from->posted_at_most)
            return error_set(why_not,
                             "%s has got %" PRId64 " by post, and was sent %" PRId64 " to %" PRId64,
                             from[1].name, got, from->posted_surely, from->posted_at_most);
    }
    return true;
}

static bool is_ware(const char *key)
{
    for (Ware ware = 0; ware < WARE_COUNT; ware++)
        if (text_equal(key, ware_key(ware)))
            return true;
    return false;
}

static bool lies_at(const StoreItem *item, const ProtoEntity *seen)
{
    return seen && seen->id == item->id && item->owner_kind == STORE_OWNER_REGION &&
           !item->container && item->amount == seen->amount &&
           place_equal(item->place, proto_entity_place(seen));
}

static bool sees_the_ground(const Simulation *run, const Actor *actor, Error *why_not)
{
    Place place = proto_entity_place(actor_self(actor));
    ARRAY_FOR_EACH (const StoreItem, item, &run->stored.items)
        if (item->owner_kind == STORE_OWNER_REGION && !item->container && is_ware(item->key) &&
            place_distance(place, item->place) < PROTO_VIEW_MIN &&
            !lies_at(item, idmap_get(&actor->view, item->id)))
            return error_set(why_not, "%s does not see item %" PRIu64 " as it lies at %d,%d",
                             actor->name, item->id, item->place.x, item->place.y);
    IDMAP_FOR_EACH (const ProtoEntity, seen, &actor->view) {
        bool real = seen->kind != PROTO_KIND_ITEM || !is_ware(seen->key);
        ARRAY_FOR_EACH (const StoreItem, item, &run->stored.items)
            real |= lies_at(item, seen);
        if (!real)
            return error_set(why_not, "%s sees item %" PRIu64 ", which is not there", actor->name,
                             seen->id);
    }
    return true;
}

// Fights go on, and gateways tick at different times, so one tile's lag is allowed.
static bool sees_the_others(const Simulation *run, const Actor *actor, Error *why_not)
{
    for (const Actor *other = run->actors; other < run->actors + run->actor_count; other++) {
        Place place = proto_entity_place(actor_self(other));
        const ProtoEntity *seen = idmap_get(&actor->view, other->id);
        if (other != actor && actor_self(other)->hidden) {
            if (seen)
                return error_set(why_not, "%s sees %s, who is hidden", actor->name, other->name);
        } else if (seen ? place_distance(proto_entity_place(seen), place) > 1
                        : place_distance(proto_entity_place(actor_self(actor)), place) <
                              PROTO_VIEW_MIN)
            return error_set(why_not, "%s does not see %s at %d,%d", actor->name, other->name,
                             place.x, place.y);
    }
    return true;
}

static bool sees_what_is_placed(const Actor *actor, const Placings *stored, const Soil *soil,
                                Error *why_not)
{
    Place place = proto_entity_place(actor_self(actor));
    ARRAY_FOR_EACH (const Placed, placed, &stored->list) {
        const StaticName *name = &placed->cause.fixture;
        if (place_distance(place, name->place) < PROTO_VIEW_MIN &&
            !actor_sees_placed(actor, name->place, name->key))
            return error_set(why_not, "%s does not see the %s at %d,%d", actor->name, name->key,
                             name->place.x, name->place.y);
    }
    ARRAY_FOR_EACH (const ProtoPatch, seen, &actor->placed) {
        Place at = {seen->x, seen->y, seen->level};
        bool real = place_distance(place, at) >= PROTO_VIEW_MIN;
        ARRAY_FOR_EACH (const Placed, placed, &stored->list)
            real |= place_equal(placed->cause.fixture.place, at) &&
                    text_equal(placed->cause.fixture.key, seen->key);
        ARRAY_FOR_EACH (const Crop, crop, &soil->crops)
            real |= place_equal(crop->place, at);
        if (!real)
            return error_set(why_not, "%s sees a %s at %d,%d, which is not there", actor->name,
                             seen->key, at.x, at.y);
    }
    return true;
}

static bool read_placings(const Simulation *run, Placings *placings, Soil *soil, Error *err)
{
    bool read = true;
    ARRAY_FOR_EACH (const StoreRegion, region, &run->stored.regions) {
        if (!read || !region->state)
            continue;
        JsonDocument *document = stored_parse(region->state, err);
        read = document && placed_read(placings, json_root(document), err) &&
               soil_read(soil, json_root(document), err);
        json_document_destroy(document);
    }
    return read;
}

bool checks_views_agree(const Simulation *run, Error *why_not)
{
    Placings stored = {0};
    Soil soil = {0};
    bool agree = read_placings(run, &stored, &soil, why_not);
    for (const Actor *actor = run->actors; agree && actor < run->actors + run->actor_count; actor++)
        agree = sees_the_ground(run, actor, why_not) && sees_the_others(run, actor, why_not) &&
                sees_what_is_placed(actor, &stored, &soil, why_not);
    ARRAY_FREE(&soil.crops);
    ARRAY_FREE(&stored.list);
    return agree;
}

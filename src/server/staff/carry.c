#include "server/staff/carry.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/idmap.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/emigration.h"
#include "rules/offices/office.h"
#include "server/staff/order.h"
#include "store/audit.h"

#define REASON "old_world"

typedef struct Carry {
    StoreContents *game;
    IdMap characters; // those that have not been deleted
    IdMap items;
    IdMap parcels; // the new ones, by the id of the item that each was made for
    StoreParcels made;
    CarryCounts *counts;
} Carry;

static bool carry_characters(Carry *carry, const WorldManifest *world, const Catalog *catalog,
                             Error *err)
{
    ARRAY_FOR_EACH (StoreCharacter, character, &carry->game->characters) {
        character->place = world->start;
        if (store_name_is_erased(character->name))
            continue;
        idmap_put(&carry->characters, character->id, character);
        carry->counts->characters++;
        if (!character->state)
            continue;
        char *state = emigration_state(character->id, character->state, catalog, &world->townships,
                                       &character->place, err);
        if (!state)
            return error_prefix(err, "cannot carry %s", character->name);
        free(character->state);
        character->state = state;
    }
    return true;
}

// Every parcel gets a new label, since the old may name a town.
static Entitlements list_entitlements(const StoreContents *game)
{
    Entitlements list = {0};
    ARRAY_FOR_EACH (const StoreRegion, region, &game->regions)
        if (office_exists(region->id))
            emigration_list_office(region->state, &list);
    IdMap parcels = {0};
    ARRAY_FOR_EACH (StoreParcel, parcel, &game->parcels)
        idmap_put(&parcels, parcel->id, parcel);
    ARRAY_FOR_EACH (const StoreItem, item, &game->items) {
        const StoreParcel *parcel = idmap_get(&parcels, item->owner);
        if (item->owner_kind != STORE_OWNER_PARCEL || item->container || !parcel)
            continue;
        bool direct = parcel->to.kind == STORE_OWNER_CHARACTER;
        ARRAY_PUSH(&list, (Entitlement){item->id, direct ? parcel->to.id
                                                         : emigration_addressee(parcel->label)});
    }
    idmap_free(&parcels);
    return list;
}

static StoreLedgerLine *ledger_line(StoreContents *game, const char *key)
{
    ARRAY_FOR_EACH (StoreLedgerLine, line, &game->ledger)
        if (text_equal(line->key, key) && text_equal(line->reason, REASON))
            return line;
    ARRAY_PUSH(&game->ledger, (StoreLedgerLine){.reason = REASON});
    TEXT_COPY(ARRAY_LAST(&game->ledger)->key, key);
    return ARRAY_LAST(&game->ledger);
}

// Takes what chests hold out of them, and coins what coffers and treasuries hold.
static void cash_in(StoreContents *game, Entitlements *list)
{
    Wealth wealth = {0};
    IdMap chests = {0};
    ARRAY_FOR_EACH (const StoreRegion, region, &game->regions)
        emigration_list_wealth(region->state, &wealth);
    ARRAY_FOR_EACH (Entitlement, chest, &wealth.chests)
        idmap_put(&chests, chest->item, chest);
    ARRAY_FOR_EACH (StoreItem, item, &game->items) {
        const Entitlement *chest = item->container ? idmap_get(&chests, item->container) : NULL;
        if (!chest)
            continue;
        item->container = 0;
        ARRAY_PUSH(list, (Entitlement){item->id, chest->character});
    }
    ARRAY_FOR_EACH (Fund, fund, &wealth.funds) {
        while (fund->gold > 0) {
            StoreItem coins = {game->next_id++, "gold", (int32_t)MIN(fund->gold, INT32_MAX),
                               STORE_OWNER_PARCEL};
            ARRAY_PUSH(&game->items, coins);
            ARRAY_PUSH(list, (Entitlement){coins.id, fund->character});
            ledger_line(game, coins.key)->created += coins.amount;
            fund->gold -= coins.amount;
        }
    }
    idmap_free(&chests);
    ARRAY_FREE(&wealth.chests);
    ARRAY_FREE(&wealth.funds);
}

static void make_parcels(Carry *carry, Entitlements list)
{
    ARRAY_RESERVE(&carry->made, list.count); // so that none moves
    ARRAY_FOR_EACH (const Entitlement, each, &list) {
        if (!each->character || !idmap_get(&carry->characters, each->character) ||
            !idmap_get(&carry->items, each->item) || idmap_get(&carry->parcels, each->item))
            continue;
        StoreParcel parcel = {carry->game->next_id++,
                              {STORE_OWNER_CHARACTER, each->character},
                              emigration_label(each->character)};
        ARRAY_PUSH(&carry->made, parcel);
        idmap_put(&carry->parcels, each->item, ARRAY_LAST(&carry->made));
    }
}

// Gives the item its new owner, or leaves it with none.
static void rehome(Carry *carry, StoreItem *item)
{
    const StoreItem *root = item;
    while (root->container)
        root = idmap_get(&carry->items, root->container);
    const StoreParcel *parcel = idmap_get(&carry->parcels, root->id);
    item->place = (Place){0};
    if (item->owner_kind == STORE_OWNER_CHARACTER && idmap_get(&carry->characters, item->owner)) {
        carry->counts->kept++;
    } else if (parcel) {
        item->owner_kind = STORE_OWNER_PARCEL;
        item->owner = parcel->id;
        carry->counts->returned++;
    } else {
        item->owner = 0;
        carry->counts->left++;
    }
}

static bool carry_items(Carry *carry, Error *err)
{
    StoreContents *game = carry->game;
    Entitlements list = list_entitlements(game);
    cash_in(game, &list);
    ARRAY_FOR_EACH (StoreItem, item, &game->items)
        idmap_put(&carry->items, item->id, item);
    make_parcels(carry, list);
    ARRAY_FREE(&list);
    ARRAY_FOR_EACH (StoreItem, item, &game->items) {
        rehome(carry, item);
        if (item->owner && !emigration_details(&item->details, err))
            return error_prefix(err, "cannot carry item %" PRIu64, item->id);
    }
    size_t kept = 0;
    ARRAY_FOR_EACH (StoreItem, item, &game->items) {
        if (item->owner) {
            game->items.items[kept++] = *item;
        } else {
            ledger_line(game, item->key)->destroyed += item->amount;
            free(item->details);
        }
    }
    game->items.count = kept;
    return true;
}

static bool is_balanced(const StoreContents *game, const char *when, Error *err)
{
    Audit audit = audit_contents(game);
    bool balanced = audit.problem_count == 0 || error_set(err, "the shard %s the audit: %s", when,
                                                          audit.problems.items[0].text);
    audit_free(&audit);
    return balanced;
}

static void log_carry(StoreSnapshot *snapshot, const char *world)
{
    StoreEntry entry = staff_entry(&(Attendee){0}, "carry", "");
    entry.number = snapshot->log.count ? ARRAY_LAST(&snapshot->log)->number + 1 : 1;
    entry.time_ms = clock_unix_seconds() * 1000;
    TEXT_FORMAT(entry.text, "from world %s to %s", snapshot->world, world);
    ARRAY_PUSH(&snapshot->log, entry);
}

bool carry_over(StoreSnapshot *snapshot, const WorldManifest *world, const Catalog *catalog,
                CarryCounts *counts, Error *err)
{
    StoreContents *game = &snapshot->game;
    Carry carry = {game, .counts = counts};
    *counts = (CarryCounts){0};
    bool carried = is_balanced(game, "does not pass", err) &&
                   carry_characters(&carry, world, catalog, err) && carry_items(&carry, err);
    idmap_free(&carry.characters);
    idmap_free(&carry.items);
    idmap_free(&carry.parcels);
    store_mail_free(&(StoreMail){game->parcels});
    game->parcels = carry.made;
    ARRAY_FOR_EACH (StoreRegion, region, &game->regions)
        free(region->state);
    game->regions.count = game->patches.count = 0;
    log_carry(snapshot, world->hash);
    TEXT_COPY(snapshot->world, world->hash);
    return carried && is_balanced(game, "would no longer pass", err);
}

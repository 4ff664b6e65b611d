#include "rules/items/transfer.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/items/custody.h"

typedef ARRAY(Item) Items;

// What something asks of the containers that it goes into.
typedef struct Burden {
    int64_t count;
    int64_t weight;
    int nesting; // containers within one another, itself included
} Burden;

static Burden burden_of(const ItemBook *book, const Holdings *holdings, const Item *root)
{
    if (!item_is_container(root) && root->def)
        return (Burden){.count = 1, .weight = item_weight(book->catalog, root, root->amount)};
    Burden burden = {0};
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        int depth = holdings_depth_within(holdings, item, root->id);
        if (depth < 0)
            continue;
        burden.count++;
        burden.weight += item_weight(book->catalog, item, item->amount);
        burden.nesting = MAX(burden.nesting, depth + item_is_container(item));
    }
    return burden;
}

static bool container_has_room(const ItemBook *book, const Holdings *holdings,
                               const Item *container, Burden added)
{
    if (!container->def)
        return false;
    Burden held = burden_of(book, holdings, container);
    int64_t count = held.count - 1;
    int64_t weight = held.weight - item_weight(book->catalog, container, 1);
    const ContainerDef *limits = &container->def->container;
    // Content may have lowered a limit since; that must not stop what adds nothing.
    return (added.count <= 0 || count + added.count <= limits->max_items) &&
           (added.weight <= 0 || weight + added.weight <= limits->max_weight);
}

bool item_all_fit(const ItemBook *book, const Holdings *holdings, const Id *items, size_t count,
                  Id container)
{
    Burden all = {0};
    for (size_t i = 0; i < count; i++) {
        Burden burden = burden_of(book, holdings, holdings_find(holdings, items[i]));
        all.count += burden.count;
        all.weight += burden.weight;
    }
    const Item *outer = holdings_find(holdings, container);
    return outer && container_has_room(book, holdings, outer, all);
}

static ProtoError check_slot(const Item *item, Burden arriving, ItemSpot to)
{
    if (!item->def || to.slot == SLOT_NONE || item->def->slot != to.slot)
        return PROTO_ERROR_BAD_MOVE;
    return arriving.count > 1 || holdings_in_slot(to.holdings, to.slot) ? PROTO_ERROR_FULL
                                                                        : PROTO_OK;
}

static bool overfills_ground(const Holdings *holdings, int64_t gained, int64_t limit)
{
    return !holdings->character && gained > 0 && (int64_t)holdings->items.count + gained > limit;
}

// `source` is where the item comes from, if that is in the same holdings. A container that
// already has it inside is charged `arriving` less `leaving`.
static ProtoError check_room(const ItemBook *book, const Item *item, Burden arriving, ItemSpot to,
                             const Item *source, Burden leaving)
{
    Burden net = {arriving.count - leaving.count, arriving.weight - leaving.weight};
    if (!to.container)
        return to.holdings->character ? check_slot(item, arriving, to) : PROTO_OK;

    const Item *outer = holdings_find(to.holdings, to.container);
    if (!outer || !item_is_container(outer))
        return PROTO_ERROR_BAD_MOVE;
    if (source && holdings_depth_within(to.holdings, outer, source->id) >= 0)
        return PROTO_ERROR_BAD_MOVE;
    int nesting = arriving.nesting;
    for (; outer; outer = holdings_find(to.holdings, outer->container), nesting++) {
        bool inside = source && holdings_depth_within(to.holdings, source, outer->id) >= 0;
        if (!container_has_room(book, to.holdings, outer, inside ? net : arriving))
            return PROTO_ERROR_FULL;
    }
    bool too_deep = arriving.nesting > 0 && nesting > book->catalog->ruleset.container_depth_limit;
    return too_deep ? PROTO_ERROR_BAD_MOVE : PROTO_OK;
}

static Item *find_stack(const ItemBook *book, const Item *item, int32_t amount, ItemSpot to)
{
    // Moving part of a stack within its own container is how a stack is split.
    if (!to.stack && (!to.container || item->container == to.container))
        return NULL;
    ARRAY_FOR_EACH (Item, stack, &to.holdings->items)
        if (stack->container == to.container && (!to.stack || stack->id == to.stack) &&
            stack != item && item_stacks_with(stack, item) &&
            (int64_t)stack->amount + amount <= book->catalog->ruleset.stack_limit)
            return stack;
    return NULL;
}

static bool has_ids(const ItemBook *book, int64_t count)
{
    return book->ids.end - book->ids.next >= (uint64_t)count;
}

static void record(ItemBook *book, ItemChangeKind kind, const Holdings *owner, const Item *item)
{
    ARRAY_PUSH(&book->changes, (ItemChange){kind, owner->character, *item, owner->parcel});
}

static void count_in_ledger(ItemBook *book, const Item *item, const char *reason, bool created)
{
    LedgerLine line = {.reason = reason,
                       .created = created ? item->amount : 0,
                       .destroyed = created ? 0 : item->amount};
    TEXT_COPY(line.key, item->key);
    ARRAY_PUSH(&book->ledger, line);
}

static void put(ItemBook *book, Holdings *holdings, const Item *item)
{
    holdings_insert(holdings, item);
    record(book, ITEM_PUT, holdings, item);
}

static void set_spot(Item *item, ItemSpot to)
{
    item->container = to.container;
    item->slot = to.container ? SLOT_NONE : to.slot;
    bool lies = !to.container && !to.holdings->character;
    item->place = lies ? to.place : (Place){0};
    item->decays_at = lies ? to.decays_at : 0;
}

static Id put_new(ItemBook *book, Item item, int32_t amount, ItemSpot to)
{
    item.id = book->ids.next++;
    item.amount = amount;
    set_spot(&item, to);
    put(book, to.holdings, &item);
    return item.id;
}

static void change_amount(ItemBook *book, Holdings *holdings, Item *stack, int32_t difference)
{
    stack->amount += difference;
    record(book, ITEM_PUT, holdings, stack);
}

// Takes an item and its contents out of the holdings. The caller frees the list.
static Items lift(ItemBook *book, Holdings *from, Id id, ItemChangeKind kind)
{
    Items lifted = {0};
    ARRAY_FOR_EACH (const Item, item, &from->items)
        if (holdings_depth_within(from, item, id) >= 0)
            ARRAY_PUSH(&lifted, *item);
    ARRAY_FOR_EACH (const Item, item, &lifted) {
        record(book, kind, from, item);
        ARRAY_REMOVE(&from->items, (size_t)(holdings_find(from, item->id) - from->items.items));
    }
    return lifted;
}

static void move_whole(ItemBook *book, Holdings *from, Id id, ItemSpot to)
{
    Items lifted = lift(book, from, id, ITEM_LEFT);
    ARRAY_FOR_EACH (Item, item, &lifted) {
        if (item->id == id)
            set_spot(item, to);
        put(book, to.holdings, item);
    }
    ARRAY_FREE(&lifted);
}

ProtoError item_transfer(ItemBook *book, Holdings *from, Id id, int32_t amount, ItemSpot to)
{
    Item *item = holdings_find(from, id);
    if (!item)
        return PROTO_ERROR_NOT_FOUND;
    if (amount < 0 || amount > item->amount)
        return PROTO_ERROR_BAD_AMOUNT;
    Id taker = from == to.holdings ? 0 : to.holdings->character;
    if (taker && item_is_bound_elsewhere(from, item, taker))
        return PROTO_ERROR_FORBIDDEN;
    bool whole = amount == 0 || amount == item->amount;
    amount = whole ? item->amount : amount;

    Item *stack = find_stack(book, item, amount, to);
    if (to.stack && !stack)
        return PROTO_ERROR_FULL;
    Burden leaving = whole ? burden_of(book, from, item)
                           : (Burden){.weight = item_weight(book->catalog, item, amount)};
    Burden arriving = leaving;
    arriving.count = stack ? 0 : MAX(leaving.count, 1);
    const Item *source = from == to.holdings ? item : NULL;
    if (overfills_ground(to.holdings, arriving.count - (source ? leaving.count : 0),
                         GROUND_MAX_ITEMS))
        return PROTO_ERROR_FULL;
    ProtoError refusal = check_room(book, item, arriving, to, source, leaving);
    if (refusal)
        return refusal;
    if (!whole && !stack && !has_ids(book, 1))
        return PROTO_ERROR_RETRY;

    if (stack)
        change_amount(book, to.holdings, stack, amount);
    if (!whole) {
        change_amount(book, from, item, -amount);
        if (!stack)
            put_new(book, *item, amount, to);
    } else if (stack) {
        Items merged = lift(book, from, id, ITEM_DESTROYED);
        ARRAY_FREE(&merged);
    } else {
        move_whole(book, from, id, to);
    }
    return PROTO_OK;
}

ProtoError item_check_create(const ItemBook *book, const Item *model, ItemSpot to)
{
    if (model->amount < 1)
        return PROTO_ERROR_BAD_AMOUNT;
    int32_t per_stack = model->def->stackable ? book->catalog->ruleset.stack_limit : 1;
    Item *stack = find_stack(book, model, model->amount, to);
    Burden arriving = {.count = stack ? 0 : (model->amount - 1) / per_stack + 1,
                       .weight = item_weight(book->catalog, model, model->amount),
                       .nesting = item_is_container(model)};
    if (overfills_ground(to.holdings, arriving.count, GROUND_MAX_ITEMS + GROUND_SPARE_ITEMS))
        return PROTO_ERROR_FULL;
    ProtoError refusal = check_room(book, model, arriving, to, NULL, (Burden){0});
    if (refusal)
        return refusal;
    return has_ids(book, arriving.count) ? PROTO_OK : PROTO_ERROR_RETRY;
}

ProtoError item_create(ItemBook *book, const Item *model, ItemSpot to, const char *reason, Id *made)
{
    ProtoError refusal = item_check_create(book, model, to);
    if (refusal)
        return refusal;
    int32_t per_stack = model->def->stackable ? book->catalog->ruleset.stack_limit : 1;
    Item *stack = find_stack(book, model, model->amount, to);
    Id last = stack ? stack->id : 0;
    if (stack)
        change_amount(book, to.holdings, stack, model->amount);
    else
        for (int32_t left = model->amount; left > 0; left -= per_stack)
            last = put_new(book, *model, MIN(left, per_stack), to);
    count_in_ledger(book, model, reason, true);
    if (made)
        *made = last;
    return PROTO_OK;
}

void item_destroy(ItemBook *book, Holdings *from, Id id, const char *reason)
{
    Items destroyed = lift(book, from, id, ITEM_DESTROYED);
    ARRAY_FOR_EACH (const Item, item, &destroyed)
        count_in_ledger(book, item, reason, false);
    ARRAY_FREE(&destroyed);
}

void item_book_clear(ItemBook *book)
{
    ARRAY_FOR_EACH (SentParcel, parcel, &book->sent)
        free(parcel->label);
    book->changes.count = book->ledger.count = book->sent.count = book->accepted.count = 0;
}

void item_book_free(ItemBook *book)
{
    item_book_clear(book);
    ARRAY_FREE(&book->changes);
    ARRAY_FREE(&book->ledger);
    ARRAY_FREE(&book->sent);
    ARRAY_FREE(&book->accepted);
}

void item_consume(ItemBook *book, Holdings *from, Id id, int32_t amount, const char *reason)
{
    Item *stack = holdings_find(from, id);
    ASSERT(stack && amount >= 1 && amount <= stack->amount);
    if (amount == stack->amount) {
        item_destroy(book, from, id, reason);
        return;
    }
    Item used = *stack;
    used.amount = amount;
    count_in_ledger(book, &used, reason, false);
    change_amount(book, from, stack, -amount);
}

void item_set_traits(ItemBook *book, Holdings *holdings, Id id, const ItemTraits *traits)
{
    Item *item = holdings_find(holdings, id);
    ASSERT(item);
    item->traits = *traits;
    record(book, ITEM_PUT, holdings, item);
}

Item item_model(const ItemDef *def, int32_t amount)
{
    Item model = {.def = def, .amount = amount};
    TEXT_COPY(model.key, def->key);
    return model;
}

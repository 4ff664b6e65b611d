#include "sdk/moves.h"

#include "base/text.h"

enum {
    STAND_INS = 1024,
    DELTA_PATIENCE_MS = 1000,
    MAX_NESTING = 32
};

void moves_free(Moves *moves)
{
    ARRAY_FREE(&moves->pending);
    ARRAY_FREE(&moves->shown.held);
    ARRAY_FREE(&moves->shown.opened);
}

bool moves_is_stand_in(Id item)
{
    return item > ID_MAX - STAND_INS;
}

static ProtoItem *find(ItemList *list, Id id)
{
    return (ProtoItem *)item_list_find(list, id);
}

static void take_out(ItemList *list, const PendingMove *move)
{
    ProtoItem *item = find(list, move->item.id);
    if (item && item->amount > move->amount)
        item->amount -= move->amount;
    else
        item_list_remove(list, move->item.id);
}

// As the shard does it: a stack joins another unless it stays in its own container.
static void put_in(ItemList *list, const PendingMove *move, const Catalog *catalog)
{
    const ItemDef *def = catalog ? catalog_item(catalog, move->item.key) : NULL;
    bool joins = def && def->stackable && move->to.container != move->item.in.container;
    ARRAY_FOR_EACH (ProtoItem, other, list) {
        bool there = other->in.container == move->to.container || other->id == move->to.container;
        if (joins && there && text_equal(other->key, move->item.key) &&
            make_equal(&other->make, &move->item.make) &&
            (int64_t)other->amount + move->amount <= catalog->ruleset.stack_limit) {
            other->amount += move->amount;
            return;
        }
        const ProtoItem *backpack = move->to.slot[0] && text_equal(other->in.slot, move->to.slot)
                                        ? item_list_in_slot(list, slot_name(SLOT_BACKPACK))
                                        : NULL;
        if (backpack)
            other->in = (ProtoHolder){.container = backpack->id};
    }
    ProtoItem item = move->item;
    item.id = move->amount < item.amount ? move->stand_in : item.id;
    item.amount = move->amount;
    item.in = move->to;
    ARRAY_PUSH(list, item);
}

// A delta shows a move before its `ok` comes.
static bool has_landed(const PendingMove *move, const ItemList *held)
{
    if (!move->from_held)
        return !move->to_held || item_list_total(held, move->item.key) != move->held_before;
    const ProtoItem *item = item_list_find(held, move->item.id);
    return !item || item->amount != move->item.amount ||
           item->in.container != move->item.in.container ||
           !text_equal(item->in.slot, move->item.in.slot);
}

static void make_in_opened(ItemList *opened, const PendingMove *move, const Catalog *catalog)
{
    if (move->from_opened)
        take_out(opened, move);
    if (move->to_opened)
        put_in(opened, move, catalog);
}

// False if the shard has shown it already.
static bool make(Belongings *shown, const PendingMove *move, const Catalog *catalog)
{
    if (!move->forget_at)
        make_in_opened(&shown->opened, move, catalog);
    if (has_landed(move, &shown->held))
        return false;
    if (move->from_held)
        take_out(&shown->held, move);
    if (move->to_held)
        put_in(&shown->held, move, catalog);
    return true;
}

static bool read_command(const ProtoCommand *command, Id *item, int32_t *amount)
{
    switch (command->type) {
    case PROTO_COMMAND_DROP:
    case PROTO_COMMAND_TAKE:
        *item = command->type == PROTO_COMMAND_DROP ? command->drop.item : command->take.item;
        *amount = command->type == PROTO_COMMAND_DROP ? command->drop.amount : command->take.amount;
        return true;
    case PROTO_COMMAND_MOVE:
        *item = command->move.item;
        *amount = command->move.amount;
        return true;
    case PROTO_COMMAND_EQUIP:
        *item = command->equip.item;
        *amount = 0;
        return true;
    default:
        return false;
    }
}

static bool find_source(PendingMove *move, Id id, const Belongings *shown, const LiveView *view)
{
    const ProtoItem *held = item_list_find(&shown->held, id),
                    *opened = item_list_find(&shown->opened, id);
    const ProtoEntity *lying = live_view_entity(view, id);
    move->from_held = held != NULL;
    move->from_opened = !held && opened;
    if (held || opened) {
        move->item = held ? *held : *opened;
    } else if (lying && lying->kind == PROTO_KIND_ITEM) {
        move->item = (ProtoItem){.id = id, .amount = lying->amount};
        TEXT_COPY(move->item.key, lying->key);
    }
    return move->item.id != 0;
}

// A bag on its way into itself would vanish from the tree until the refusal came.
static bool lies_within(const ItemList *list, Id id, Id outer)
{
    for (int depth = 0; id != 0 && id != outer && depth < MAX_NESTING; depth++) {
        const ProtoItem *item = item_list_find(list, id);
        id = item ? item->in.container : 0;
    }
    return id == outer;
}

static bool find_target(PendingMove *move, const ProtoCommand *command, const Belongings *shown,
                        const LiveView *view, const Catalog *catalog)
{
    const ProtoItem *backpack = item_list_in_slot(&shown->held, slot_name(SLOT_BACKPACK));
    const ItemDef *def = catalog_item(catalog, move->item.key);
    if (!backpack || !def || backpack->id == move->item.id)
        return false;
    if (command->type == PROTO_COMMAND_EQUIP) {
        TEXT_COPY(move->to.slot, slot_name(def->slot));
        return move->to_held = def->slot > SLOT_BACKPACK;
    }
    if (command->type == PROTO_COMMAND_DROP)
        return true;
    Id into = move->to.container =
        command->type == PROTO_COMMAND_MOVE ? command->move.into : backpack->id;
    move->to_held = item_list_find(&shown->held, into) != NULL;
    move->to_opened = into == view->opened || item_list_find(&shown->opened, into);
    return !lies_within(move->to_held ? &shown->held : &shown->opened, into, move->item.id);
}

void moves_sent(Moves *moves, const ProtoCommand *command, const LiveView *view,
                const Catalog *catalog)
{
    PendingMove move = {.type = command->type};
    Id id = 0;
    if (!read_command(command, &id, &move.amount) || !find_source(&move, id, &moves->shown, view) ||
        !find_target(&move, command, &moves->shown, view, catalog) ||
        move.amount > move.item.amount)
        return;
    move.amount = move.amount ? move.amount : move.item.amount;
    move.held_before = item_list_total(&moves->shown.held, move.item.key);
    move.stand_in = ID_MAX - moves->sent++ % STAND_INS;
    ARRAY_PUSH(&moves->pending, move);
    make(&moves->shown, &move, catalog);
}

bool moves_answered(Moves *moves, const ProtoCommand *command, bool accepted, LiveView *view,
                    int64_t now)
{
    Id id = 0;
    int32_t amount = 0;
    if (!read_command(command, &id, &amount))
        return false;
    for (size_t i = 0; i < moves->pending.count; i++) {
        PendingMove *move = &moves->pending.items[i];
        if (move->forget_at || move->type != command->type || move->item.id != id)
            continue;
        bool touches_opened = view->opened && (move->from_opened || move->to_opened);
        if (accepted && touches_opened)
            make_in_opened(&view->opened_items, move, NULL);
        move->forget_at = now + DELTA_PATIENCE_MS;
        if (!accepted)
            ARRAY_REMOVE(&moves->pending, i);
        return touches_opened;
    }
    return false;
}

bool moves_touch_opened(const Moves *moves)
{
    ARRAY_FOR_EACH (const PendingMove, move, &moves->pending)
        if (!move->forget_at && (move->from_opened || move->to_opened))
            return true;
    return false;
}

void moves_show(Moves *moves, const LiveView *view, const Catalog *catalog, int64_t now)
{
    item_list_replace(&moves->shown.held, view->held.items, view->held.count);
    item_list_replace(&moves->shown.opened, view->opened_items.items, view->opened_items.count);
    for (size_t i = 0; i < moves->pending.count;) {
        const PendingMove *move = &moves->pending.items[i];
        bool late = move->forget_at && now >= move->forget_at;
        if (late || (!make(&moves->shown, move, catalog) && move->forget_at))
            ARRAY_REMOVE(&moves->pending, i);
        else
            i++;
    }
}

// What an arena tells the outside: replies, events, changed entities and things to store.
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/creatures/locks.h"
#include "rules/estate/chests.h"
#include "rules/player.h"

void arena_emit(Arena *arena, ProtoEvent event)
{
    ARRAY_PUSH(&arena->out.events, event);
}

void arena_notify(Arena *arena, const Body *body, const char *text)
{
    ProtoEvent event = {.type = PROTO_EVENT_NOTICE, .who = body->id};
    TEXT_COPY(event.text, text);
    if (body->player)
        arena_emit(arena, event);
}

void arena_notify_refusal(Arena *arena, const Body *body, Outcome outcome)
{
    arena_notify(arena, body,
                 outcome.message ? outcome.message : proto_error_message(outcome.error));
}

void arena_reply(Arena *arena, const Body *player, int64_t seq, ProtoError error,
                 const char *message)
{
    ArenaReply reply = {player->id, {.seq = seq, .error = error, .message = message}};
    ARRAY_PUSH(&arena->out.replies, reply);
}

// Its affixes are left out where the whole name is too long.
static void name_item(const Item *item, const Catalog *catalog, char name[NAME_SIZE])
{
    ItemMake make = item->traits.make;
    if (text_copy(name, NAME_SIZE,
                  item->def ? item_resolve(catalog, item->def, &make).name : item->key))
        return;
    make.affixes[0][0] = '\0';
    text_copy(name, NAME_SIZE, item_resolve(catalog, item->def, &make).name);
}

static ProtoEntity item_entity(const Arena *arena, const Item *item)
{
    ProtoEntity entity = {.id = item->id,
                          .kind = PROTO_KIND_ITEM,
                          .amount = item->amount,
                          .x = item->place.x,
                          .y = item->place.y,
                          .level = item->place.level,
                          .facing = item->remains.facing};
    TEXT_COPY(entity.key, item->key);
    name_item(item, arena->desc.catalog, entity.name);
    const Chest *sealed = locks_sealed(arena, item);
    if (sealed && sealed->lock)
        TEXT_FORMAT(entity.name, "locked %s", item->def->name);
    TEXT_COPY(entity.species, item->remains.species);
    const char *tint = make_tint(&item->traits.make);
    TEXT_COPY(entity.tints.keys[0], tint);
    entity.tints.count = tint[0] ? 1 : 0;
    if (item->remains.owner) {
        entity.master = item->remains.owner;
        entity.look = item->remains.look;
        TEXT_COPY(entity.name, item->remains.name);
        TEXT_COPY(entity.people, item->remains.people);
    }
    return entity;
}

static void tell_holder(Arena *arena, const ItemChange *change)
{
    Body *holder = arena_body(arena, change->character);
    ASSERT(holder);
    holder->player->unsaved = true;

    bool held = change->kind == ITEM_PUT;
    if (!held && holdings_find(&holder->player->character.holdings, change->item.id))
        return; // it only moved among the holder's own things
    ProtoEvent event = {.type = PROTO_EVENT_HELD, .who = holder->id, .item = change->item.id};
    TEXT_COPY(event.key, change->item.key);
    if (held) {
        event.amount = change->item.amount;
        event.in = item_holder(&change->item);
        event.make = change->item.traits.make;
        item_label(&change->item, arena->desc.catalog, event.label);
    }
    arena_emit(arena, event);
}

void arena_note_item_changes(Arena *arena)
{
    const ItemBook *book = &arena->out.items;
    Id refreshed = 0; // changes come in runs, and the holdings are already as the last leaves them
    for (; arena->item_changes_noted < book->changes.count; arena->item_changes_noted++) {
        const ItemChange *change = &book->changes.items[arena->item_changes_noted];
        if (!change->character)
            continue;
        tell_holder(arena, change);
        if (change->character != refreshed)
            fighter_refresh(arena_body(arena, change->character), arena->desc.catalog);
        refreshed = change->character;
    }
}

// An item may have come and gone within the tick; viewers are told only how it ended.
static void report_ground(Arena *arena)
{
    IdMap reported = {0};
    ARRAY_FOR_EACH (ItemChange, change, &arena->out.items.changes) {
        Id id = change->item.id;
        if (change->character || change->parcel || change->item.container ||
            idmap_get(&reported, id))
            continue;
        idmap_put(&reported, id, change);
        const Item *item = holdings_find(&arena->ground, id);
        if (item && !item->container && !chest_piece(arena, item, NULL)) {
            ProtoEntity entity = item_entity(arena, item);
            proto_entity_pack(&entity, PROTO_ENTITY_WHOLE, &arena->out.entities);
        } else {
            ARRAY_PUSH(&arena->out.gone, id);
        }
    }
    idmap_free(&reported);
}

// A chest's name tells whether it is locked, and its lock is kept with the spawns.
static void report_chests(Arena *arena)
{
    ARRAY_FOR_EACH (const Chest, chest, &arena->spawns.chests) {
        const Item *item = holdings_find(&arena->ground, chests_container(&arena->ground, chest));
        if (!item)
            continue;
        ProtoEntity entity = item_entity(arena, item);
        proto_entity_pack(&entity, PROTO_ENTITY_WHOLE, &arena->out.entities);
    }
}

static void save_state(Arena *arena)
{
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    spawns_write(&arena->spawns, arena->now, &json);
    placed_write(&arena->placings, &json);
    engines_write(arena, &json);
    sieges_write(arena, &json);
    arena->engines.unsaved = arena->sieges.unsaved = false;
    regrowth_write(&arena->regrowth, &json);
    soil_write(&arena->soil, &json);
    arena->soil.unsaved = false;
    tenures_write(&arena->tenures, &json);
    tallies_write(&arena->shops.tallies, &json);
    arena->shops.tallies.unsaved = false;
    free(arena->out.state);
    arena->out.state = stored_end(&json);
    arena->spawns.unsaved = arena->placings.unsaved = arena->regrowth.unsaved = false;
}

void arena_report(Arena *arena)
{
    ArenaOutput *out = &arena->out;
    arena_prefetch(arena);
    arena_note_item_changes(arena);
    // A body that left and came back within the tick was never gone.
    for (size_t i = out->gone.count; i-- > 0;)
        if (arena_body(arena, out->gone.items[i]))
            ARRAY_SWAP_REMOVE(&out->gone, i);
    report_ground(arena);
    if (arena->spawns.unsaved)
        report_chests(arena);

    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (body->player)
            player_save_if_due(arena, body);
        if (body->sitting && (body->pursuing || body_is_fighting(body, arena->now)))
            body->sitting = false;
        if (body->show_again_at && arena->now >= body->show_again_at) {
            body->show_again_at = 0;
            body->is_shown = false;
        }
        ProtoMask changes = body_show(body, arena->now);
        if (changes)
            proto_entity_pack(&body->shown, changes, &out->entities);
    }
    border_pack_mirrors(arena);
    tenures_report(arena);
    if (arena->soil.unsaved || arena->shops.tallies.unsaved || arena->spawns.unsaved ||
        arena->placings.unsaved || arena->engines.unsaved || arena->sieges.unsaved ||
        arena->regrowth.unsaved || arena->tenures.unsaved)
        save_state(arena);
    tape_note_report(arena);
}

void arena_pack_entities(const Arena *arena, Buffer *out)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        ProtoEntity entity = body_entity(arena->bodies.items[i], arena->now);
        proto_entity_pack(&entity, PROTO_ENTITY_WHOLE, out);
    }
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items) {
        if (!item->container && !chest_piece(arena, item, NULL)) {
            ProtoEntity entity = item_entity(arena, item);
            proto_entity_pack(&entity, PROTO_ENTITY_WHOLE, out);
        }
    }
}

const ArenaOutput *arena_output(const Arena *arena)
{
    return &arena->out;
}

void arena_clear_replies(Arena *arena)
{
    tape_note(arena, TAPE_CLEAR_REPLIES, 0);
    ARRAY_FOR_EACH (ArenaReply, reply, &arena->out.replies) {
        if (reply->owns_message)
            proto_reply_free(&reply->reply);
        else
            proto_reply_free_lists(&reply->reply);
    }
    arena->out.replies.count = 0;
}

void arena_clear_output(Arena *arena)
{
    tape_note(arena, TAPE_CLEAR_OUTPUT, 0);
    ArenaOutput *out = &arena->out;
    arena_clear_replies(arena);
    ARRAY_FOR_EACH (SavedCharacter, saved, &out->characters)
        free(saved->state);
    free(out->state);
    out->state = NULL;
    buffer_clear(&out->entities);
    buffer_clear(&out->dispatches);
    out->crossings.count = out->gone.count = out->events.count = 0;
    out->characters.count = out->patches.count = out->placings.count = 0;
    out->inquiries.count = out->petitions.count = arena->item_changes_noted = 0;
    estate_news_clear(&out->estates);
    item_book_clear(&out->items);
}

void arena_free_output(Arena *arena)
{
    ArenaOutput *out = &arena->out;
    arena_clear_output(arena);
    ARRAY_FREE(&out->replies);
    ARRAY_FREE(&out->crossings);
    buffer_free(&out->entities);
    buffer_free(&out->dispatches);
    ARRAY_FREE(&out->gone);
    ARRAY_FREE(&out->events);
    ARRAY_FREE(&out->inquiries);
    ARRAY_FREE(&out->petitions);
    item_book_free(&out->items);
    ARRAY_FREE(&out->characters);
    ARRAY_FREE(&out->patches);
    ARRAY_FREE(&out->placings);
    estate_news_free(&out->estates);
}

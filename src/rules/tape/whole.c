// Bodies and arenas as bytes, with nothing left out: for tapes, and for the hashes that check them.
#include "base/hash.h"
#include "rules/arena_state.h"
#include "rules/travel.h"

static void pack_item(const Item *item, Buffer *out)
{
    buffer_put_varuint(out, item->id);
    buffer_put_string(out, item->key);
    buffer_put_u32(out, (uint32_t)item->amount);
    buffer_put_varuint(out, item->container);
    buffer_put_u8(out, (uint8_t)item->slot);
    place_pack(item->place, out);
    char *details = item_details_write(item);
    buffer_put_string(out, details ? details : "");
    free(details);
}

static bool unpack_item(Reader *in, const Catalog *catalog, Item *item)
{
    *item = (Item){.id = reader_varuint(in)};
    reader_string(in, item->key, sizeof item->key);
    item->def = catalog_item(catalog, item->key);
    item->amount = (int32_t)reader_u32(in);
    item->container = reader_varuint(in);
    item->slot = (Slot)reader_u8(in);
    item->place = place_unpack(in);
    Reader blob = reader_blob(in);
    Buffer details = {0};
    buffer_append(&details, blob.next, blob.left);
    bool read = item_details_read(item, details.size ? buffer_text(&details) : NULL, NULL);
    buffer_free(&details);
    return read && !in->failed && item->amount > 0 && item->slot < SLOT_COUNT;
}

void tape_pack_holdings(const Holdings *holdings, Buffer *out)
{
    buffer_put_varuint(out, holdings->items.count);
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        pack_item(item, out);
}

bool tape_unpack_holdings(Reader *in, const Catalog *catalog, Holdings *holdings)
{
    for (size_t left = reader_count(in); left > 0; left--) {
        Item item;
        if (!unpack_item(in, catalog, &item) || holdings_find(holdings, item.id))
            return false;
        holdings_insert(holdings, &item);
    }
    return !in->failed && holdings_check(holdings, NULL);
}

void tape_pack_addressee(const Addressee *addressee, Buffer *out)
{
    buffer_put_string(out, addressee->asked);
    buffer_put_varuint(out, addressee->id);
    buffer_put_string(out, addressee->name);
}

Addressee tape_unpack_addressee(Reader *in)
{
    Addressee addressee;
    reader_string(in, addressee.asked, sizeof addressee.asked);
    addressee.id = reader_varuint(in);
    reader_string(in, addressee.name, sizeof addressee.name);
    return addressee;
}

void tape_pack_body(const Body *body, Buffer *out)
{
    const Player *player = body->player;
    buffer_put_u8(out, player != NULL);
    if (player) {
        buffer_put_string(out, player->character.name);
        tape_pack_holdings(&player->character.holdings, out);
        travel_pack_player(body, out);
        buffer_put_varuint(out, player->generation);
        buffer_put_varuint(out, player->save_count);
        buffer_put_u8(out, player->game_master);
        buffer_put_u8(out, player->unsaved);
        tape_pack_addressee(&player->addressee, out);
    } else {
        travel_pack_creature(body, out);
    }
    buffer_put_u8(out, body->removed);
    buffer_put_u8(out, body->travelled);
    buffer_put_varint(out, body->show_again_at);
}

static Body *unpack_player(Reader *in, Id id, const Catalog *catalog)
{
    char name[NAME_SIZE];
    reader_string(in, name, sizeof name);
    Body *body = body_create_player(id, name, (Place){0});
    Player *player = body->player;
    in->failed |= !tape_unpack_holdings(in, catalog, &player->character.holdings) ||
                  !travel_unpack_player(in, body, catalog, NULL);
    player->generation = reader_varuint(in);
    player->save_count = reader_varuint(in);
    player->game_master = reader_u8(in);
    player->unsaved = reader_u8(in);
    player->addressee = tape_unpack_addressee(in);
    return body;
}

Body *tape_unpack_body(Reader *in, Id id, const Catalog *catalog)
{
    Body *body =
        reader_u8(in) ? unpack_player(in, id, catalog) : travel_unpack_creature(in, catalog);
    if (!body)
        return NULL;
    body->removed = reader_u8(in);
    body->travelled = reader_u8(in);
    body->show_again_at = reader_varint(in);
    if (!in->failed && body->id == id)
        return body;
    body_destroy(body);
    return NULL;
}

static void pack_output(const ArenaOutput *output, Buffer *out)
{
    ARRAY_FOR_EACH (const ArenaReply, reply, &output->replies) {
        buffer_put_varuint(out, reply->character);
        buffer_put_u8(out, reply->durable);
        proto_reply_pack(&reply->reply, out);
    }
    ARRAY_FOR_EACH (const ProtoEvent, event, &output->events)
        proto_event_pack(event, out);
    buffer_append(out, output->entities.bytes, output->entities.size);
    buffer_append(out, output->dispatches.bytes, output->dispatches.size);
    ARRAY_FOR_EACH (const Id, id, &output->gone)
        buffer_put_varuint(out, *id);
    ARRAY_FOR_EACH (const ItemChange, change, &output->items.changes)
        pack_item(&change->item, out);
    ARRAY_FOR_EACH (const SavedCharacter, saved, &output->characters)
        buffer_put_string(out, saved->state);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->patches)
        static_patch_pack(patch, out);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->placings)
        static_patch_pack(patch, out);
    estate_news_pack(&output->estates, out);
}

static uint64_t hash_and_clear(Buffer *bytes)
{
    uint64_t hash = hash_bytes(buffer_text(bytes), bytes->size, 0);
    buffer_clear(bytes);
    return hash;
}

void tape_hash_state(const Arena *arena, uint64_t hashes[TAPE_PART_COUNT])
{
    Buffer bytes = {0};
    for (size_t i = 0; i < arena->bodies.count; i++) {
        buffer_put_varuint(&bytes, arena->bodies.items[i]->id);
        tape_pack_body(arena->bodies.items[i], &bytes);
    }
    hashes[TAPE_PART_BODIES] = hash_and_clear(&bytes);
    tape_pack_holdings(&arena->ground, &bytes);
    hashes[TAPE_PART_GROUND] = hash_and_clear(&bytes);
    travel_pack_arena_alone(arena, &bytes);
    buffer_put_varuint(&bytes, arena->out.items.ids.next);
    hashes[TAPE_PART_ARENA] = hash_and_clear(&bytes);
    pack_output(&arena->out, &bytes);
    hashes[TAPE_PART_OUTPUT] = hash_and_clear(&bytes);
    buffer_free(&bytes);
}

#include "rules/items/belt.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"

ProtoKeys belt_listing(const Belt *belt)
{
    ProtoKeys listing = {0};
    for (int32_t i = 0; i < PROTO_BELT_SLOTS; i++) {
        TEXT_COPY(listing.keys[i], belt->keys[i]);
        listing.count = belt->keys[i][0] ? i + 1 : listing.count;
    }
    return listing;
}

void belt_write(const Belt *belt, JsonWriter *json)
{
    ProtoKeys listing = belt_listing(belt);
    if (listing.count == 0)
        return;
    json_begin_array(json, "belt");
    for (int32_t i = 0; i < listing.count; i++)
        json_put_string(json, NULL, listing.keys[i]);
    json_end_array(json);
}

bool belt_read(Belt *belt, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "belt"));
    for (size_t i = 0; i < PROTO_BELT_SLOTS && json_exists(each); i++, each = json_next(each))
        if (!json_get_string(each, NULL, belt->keys[i], KEY_SIZE, err))
            return false;
    return true;
}

Outcome command_belt(Arena *arena, Body *player, const ProtoCommand *command)
{
    const char *key = command->belt.key;
    const ItemDef *def = catalog_item(arena->desc.catalog, key);
    if (key[0] && !def)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No item has that key."};
    if (def && !def->use.verb[0])
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Only what is used up goes on the belt."};
    Belt *belt = &player->player->character.belt;
    TEXT_COPY(belt->keys[command->belt.slot - 1], key);
    player->player->unsaved = true;
    ArenaReply reply = {
        player->id, {.seq = command->seq, .belt = belt_listing(belt)}, .durable = true};
    ARRAY_PUSH(&arena->out.replies, reply);
    return (Outcome){.taken_over = true};
}

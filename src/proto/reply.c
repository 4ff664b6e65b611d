#include "proto/reply.h"

#include "base/text.h"
#include "proto/record.h"

#define OK_FIELD(...) PROTO_FIELD_OF(ProtoReply, __VA_ARGS__)
#define ITEM_FIELD(...) PROTO_FIELD_OF(ProtoItem, __VA_ARGS__)
#define CHARACTER_FIELD(...) PROTO_FIELD_OF(ProtoCharacter, __VA_ARGS__)
#define MODIFIER_FIELD(...) PROTO_FIELD_OF(ProtoModifier, __VA_ARGS__)
#define COOLDOWN_FIELD(...) PROTO_FIELD_OF(ProtoCooldown, __VA_ARGS__)
#define POWER_FIELD(...) PROTO_FIELD_OF(ProtoPower, __VA_ARGS__)
#define PASSAGE_FIELD(...) PROTO_FIELD_OF(ProtoPassage, __VA_ARGS__)

static const ProtoField ok_fields[] = {PROTO_OK_FIELDS(OK_FIELD)};
static const ProtoField item_fields[] = {PROTO_ITEM_FIELDS(ITEM_FIELD)};
static const ProtoField character_fields[] = {PROTO_CHARACTER_FIELDS(CHARACTER_FIELD)};
static const ProtoField modifier_fields[] = {PROTO_MODIFIER_FIELDS(MODIFIER_FIELD)};
static const ProtoField cooldown_fields[] = {PROTO_COOLDOWN_FIELDS(COOLDOWN_FIELD)};
static const ProtoField power_fields[] = {PROTO_POWER_FIELDS(POWER_FIELD)};
static const ProtoField passage_fields[] = {PROTO_PASSAGE_FIELDS(PASSAGE_FIELD)};

const ProtoTable proto_ok_table = {ok_fields, COUNT_OF(ok_fields)};
const ProtoTable proto_item_table = {item_fields, COUNT_OF(item_fields)};
const ProtoTable proto_character_table = {character_fields, COUNT_OF(character_fields)};
const ProtoTable proto_modifier_table = {modifier_fields, COUNT_OF(modifier_fields)};
const ProtoTable proto_cooldown_table = {cooldown_fields, COUNT_OF(cooldown_fields)};
const ProtoTable proto_power_table = {power_fields, COUNT_OF(power_fields)};
const ProtoTable proto_passage_table = {passage_fields, COUNT_OF(passage_fields)};

typedef struct List {
    const ProtoTable *table;
    const char *records;
    size_t record_size, count;
} List;

static List items_of(const ProtoReply *reply)
{
    return (List){&proto_item_table, (const char *)reply->items, sizeof(ProtoItem),
                  reply->item_count};
}

static List characters_of(const ProtoReply *reply)
{
    return (List){&proto_character_table, (const char *)reply->characters, sizeof(ProtoCharacter),
                  reply->character_count};
}

static List modifiers_of(const ProtoReply *reply)
{
    return (List){&proto_modifier_table, (const char *)reply->modifiers, sizeof(ProtoModifier),
                  reply->modifier_count};
}

static List cooldowns_of(const ProtoReply *reply)
{
    return (List){&proto_cooldown_table, (const char *)reply->cooldowns, sizeof(ProtoCooldown),
                  reply->cooldown_count};
}

static List powers_of(const ProtoReply *reply)
{
    return (List){&proto_power_table, (const char *)reply->powers, sizeof(ProtoPower),
                  reply->power_count};
}

static List passages_of(const ProtoReply *reply)
{
    return (List){&proto_passage_table, (const char *)reply->passages, sizeof(ProtoPassage),
                  reply->passage_count};
}

static const char *message_of(const ProtoReply *reply)
{
    return reply->message ? reply->message : proto_error_message(reply->error);
}

void proto_reply_set_place(ProtoReply *reply, Place place)
{
    reply->x = (ProtoMaybeInt){true, place.x};
    reply->y = (ProtoMaybeInt){true, place.y};
    reply->level = (ProtoMaybeInt){true, place.level};
}

bool proto_reply_get_place(const ProtoReply *reply, Place *place)
{
    if (!reply->x.present || !reply->y.present)
        return false;
    *place = (Place){reply->x.value, reply->y.value, reply->level.value};
    return true;
}

static void write_list(JsonWriter *json, const char *key, List list)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < list.count; i++)
        proto_record_write_object(list.table, list.records + i * list.record_size, json);
    json_end_array(json);
}

void proto_reply_encode(const ProtoReply *reply, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_string(&json, "t", reply->error ? "error" : "ok");
    json_put_int(&json, "seq", reply->seq);
    if (reply->error) {
        json_put_string(&json, "code", proto_error_code(reply->error));
        json_put_string(&json, "message", message_of(reply));
    } else {
        proto_record_write(&proto_ok_table, reply, proto_record_present(&proto_ok_table, reply),
                           &json);
        if (reply->has_items)
            write_list(&json, "items", items_of(reply));
        if (reply->has_characters)
            write_list(&json, "characters", characters_of(reply));
        if (reply->has_powers)
            write_list(&json, "powers", powers_of(reply));
        if (reply->has_passages)
            write_list(&json, "passages", passages_of(reply));
        if (reply->has_stats) {
            write_list(&json, "modifiers", modifiers_of(reply));
            write_list(&json, "cooldowns", cooldowns_of(reply));
        }
    }
    json_end_object(&json);
}

static void pack_list(Buffer *out, bool present, List list)
{
    buffer_put_u8(out, present);
    buffer_put_varuint(out, list.count);
    for (size_t i = 0; i < list.count; i++)
        proto_record_pack(list.table, list.records + i * list.record_size, PROTO_EVERY_FIELD, out);
}

void proto_reply_pack(const ProtoReply *reply, Buffer *out)
{
    buffer_put_varint(out, reply->seq);
    buffer_put_varuint(out, reply->error);
    if (reply->error) {
        char message[PROTO_TEXT_MAX + 1];
        TEXT_COPY(message, message_of(reply));
        buffer_put_string(out, message);
        return;
    }
    proto_record_pack(&proto_ok_table, reply, PROTO_EVERY_FIELD, out);
    pack_list(out, reply->has_items, items_of(reply));
    pack_list(out, reply->has_characters, characters_of(reply));
    pack_list(out, reply->has_stats, modifiers_of(reply));
    pack_list(out, reply->has_stats, cooldowns_of(reply));
    pack_list(out, reply->has_powers, powers_of(reply));
    pack_list(out, reply->has_passages, passages_of(reply));
}

static void *unpack_list(Reader *in, const ProtoTable *table, size_t record_size, size_t *count)
{
    *count = reader_count(in);
    char *records = *count ? memory_alloc(*count, record_size) : NULL;
    for (size_t i = 0; i < *count; i++)
        proto_record_unpack(table, in, PROTO_EVERY_FIELD, records + i * record_size);
    return records;
}

bool proto_reply_unpack(Reader *in, ProtoReply *reply)
{
    *reply = (ProtoReply){.seq = reader_varint(in)};
    uint64_t error = reader_varuint(in);
    if (error >= PROTO_ERROR_COUNT) {
        in->failed = true;
    } else if (error != PROTO_OK) {
        char message[PROTO_TEXT_MAX + 1];
        reader_string(in, message, sizeof message);
        reply->error = (ProtoError)error;
        reply->message = text_duplicate(message);
    } else {
        proto_record_unpack(&proto_ok_table, in, PROTO_EVERY_FIELD, reply);
        reply->has_items = reader_u8(in);
        reply->items = unpack_list(in, &proto_item_table, sizeof(ProtoItem), &reply->item_count);
        reply->has_characters = reader_u8(in);
        reply->characters = unpack_list(in, &proto_character_table, sizeof(ProtoCharacter),
                                        &reply->character_count);
        reply->has_stats = reader_u8(in);
        reply->modifiers =
            unpack_list(in, &proto_modifier_table, sizeof(ProtoModifier), &reply->modifier_count);
        reply->has_stats &= reader_u8(in);
        reply->cooldowns =
            unpack_list(in, &proto_cooldown_table, sizeof(ProtoCooldown), &reply->cooldown_count);
        reply->has_powers = reader_u8(in);
        reply->powers =
            unpack_list(in, &proto_power_table, sizeof(ProtoPower), &reply->power_count);
        reply->has_passages = reader_u8(in);
        reply->passages =
            unpack_list(in, &proto_passage_table, sizeof(ProtoPassage), &reply->passage_count);
    }
    if (in->failed)
        proto_reply_free(reply);
    return !in->failed;
}

void proto_reply_free(ProtoReply *reply)
{
    free((void *)reply->message);
    free((void *)reply->items);
    free((void *)reply->characters);
    free((void *)reply->modifiers);
    free((void *)reply->cooldowns);
    free((void *)reply->powers);
    free((void *)reply->passages);
    *reply = (ProtoReply){0};
}

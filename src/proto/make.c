// The field type of an ItemMake: an object that has a table of its own.
#include "base/text.h"
#include "proto/record.h"

// clang-format off
#define MAKE_FIELDS(F) \
    F(TEXT, material,   1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(TEXT, dye,        1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(TEXT, quality,    1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(KEYS, affixes,    0, ITEM_MAX_AFFIXES, PROTO_OPTIONAL) \
    F(TEXT, maker,      1, PROTO_NAME_MAX,   PROTO_OPTIONAL) \
    F(INT,  wear,       0, INT32_MAX,        PROTO_OPTIONAL) \
    F(INT,  scars,      0, INT32_MAX,        PROTO_OPTIONAL) \
    F(ID,   bound_to,   1, PROTO_ID_MAX,     PROTO_OPTIONAL)

typedef struct SentMake { MAKE_FIELDS(PROTO_MEMBER) } SentMake;
// clang-format on

#define AS_FIELD(...) PROTO_FIELD_OF(SentMake, __VA_ARGS__)
static const ProtoField fields[] = {MAKE_FIELDS(AS_FIELD)};
static const ProtoTable table = {fields, COUNT_OF(fields)};

static SentMake to_sent(const ItemMake *make)
{
    SentMake sent = {.affixes.count = make_affix_count(make),
                     .wear = make->wear,
                     .scars = make->scars,
                     .bound_to = make->bound_to};
    TEXT_COPY(sent.material, make->material);
    TEXT_COPY(sent.dye, make->dye);
    TEXT_COPY(sent.quality, make->quality);
    TEXT_COPY(sent.maker, make->maker_name);
    for (int32_t i = 0; i < sent.affixes.count; i++)
        TEXT_COPY(sent.affixes.keys[i], make->affixes[i]);
    return sent;
}

static ItemMake from_sent(const SentMake *sent)
{
    ItemMake make = {.wear = sent->wear, .scars = sent->scars, .bound_to = sent->bound_to};
    TEXT_COPY(make.material, sent->material);
    TEXT_COPY(make.dye, sent->dye);
    TEXT_COPY(make.quality, sent->quality);
    TEXT_COPY(make.maker_name, sent->maker);
    for (int32_t i = 0; i < sent->affixes.count; i++)
        TEXT_COPY(make.affixes[i], sent->affixes.keys[i]);
    return make;
}

static bool equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    return b ? make_equal(a, b) : make_is_plain(a);
}

static void write_json(const ProtoField *field, const void *value, JsonWriter *json)
{
    SentMake sent = to_sent(value);
    json_begin_object(json, field->name);
    proto_record_write(&table, &sent, proto_record_present(&table, &sent), json);
    json_end_object(json);
}

static bool read_json(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    (void)field;
    SentMake sent = {0};
    if (json_type(json) != JSON_TYPE_OBJECT)
        return json_fail(json, err, "must be an object");
    if (!proto_record_read(&table, json, PROTO_EVERY_FIELD, &sent, err))
        return false;
    *(ItemMake *)value = from_sent(&sent);
    return true;
}

static void pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    SentMake sent = to_sent(value);
    proto_record_pack(&table, &sent, PROTO_EVERY_FIELD, out);
}

static bool unpack(const ProtoField *field, Reader *in, void *value)
{
    (void)field;
    SentMake sent = {0};
    if (!proto_record_unpack(&table, in, PROTO_EVERY_FIELD, &sent))
        return false;
    *(ItemMake *)value = from_sent(&sent);
    return true;
}

const ProtoType proto_type_MAKE = {equal, write_json, read_json, pack, unpack};

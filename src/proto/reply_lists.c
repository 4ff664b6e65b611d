// The lists that an `ok` can have. A new one is its fields, three members of ProtoReply, and a row
// of LISTS.
#include <string.h>

#include "base/memory.h"
#include "proto/record.h"

// clang-format off
// X(name, Record, FIELDS, the member that says it is there, the member that counts it)
#define LISTS(X) \
    X(items, ProtoItem, PROTO_ITEM_FIELDS, has_items, item_count) \
    X(characters, ProtoCharacter, PROTO_CHARACTER_FIELDS, has_characters, character_count) \
    X(realms, ProtoRealm, PROTO_REALM_FIELDS, has_realms, realm_count) \
    X(oaths, ProtoOath, PROTO_OATH_FIELDS, has_realms, oath_count) \
    X(pacts, ProtoPact, PROTO_PACT_FIELDS, has_realms, pact_count) \
    X(overtures, ProtoOverture, PROTO_OVERTURE_FIELDS, has_realms, overture_count) \
    X(ledger, ProtoLedgerLine, PROTO_LEDGER_LINE_FIELDS, has_realms, ledger_count) \
    X(fiefs, ProtoFief, PROTO_FIEF_FIELDS, has_realms, fief_count) \
    X(seats, ProtoSeat, PROTO_SEAT_FIELDS, has_realms, seat_count) \
    X(members, ProtoPartyMember, PROTO_PARTY_MEMBER_FIELDS, has_party, member_count) \
    X(invitations, ProtoInvitation, PROTO_INVITATION_FIELDS, has_party, invitation_count) \
    X(prizes, ProtoPrize, PROTO_PRIZE_FIELDS, has_party, prize_count) \
    X(contacts, ProtoContact, PROTO_CONTACT_FIELDS, has_contacts, contact_count) \
    X(rates, ProtoRate, PROTO_RATE_FIELDS, has_rates, rate_count) \
    X(charters, ProtoCharter, PROTO_CHARTER_FIELDS, has_charters, charter_count) \
    X(speeches, ProtoSpeech, PROTO_SPEECH_FIELDS, has_talk, speech_count) \
    X(topics, ProtoTopic, PROTO_TOPIC_FIELDS, has_talk, topic_count) \
    X(traders, ProtoTrader, PROTO_TRADER_FIELDS, has_traders, trader_count) \
    X(payments, ProtoPayment, PROTO_PAYMENT_FIELDS, has_payments, payment_count) \
    X(jobs, ProtoJob, PROTO_JOB_FIELDS, has_crafts, job_count) \
    X(designs, ProtoDesign, PROTO_DESIGN_FIELDS, has_crafts, design_count) \
    X(summaries, ProtoSummary, PROTO_SUMMARY_FIELDS, has_summaries, summary_count) \
    X(orders, ProtoOrder, PROTO_ORDER_FIELDS, has_orders, order_count) \
    X(prices, ProtoPrice, PROTO_PRICE_FIELDS, has_prices, price_count) \
    X(claims, ProtoClaim, PROTO_CLAIM_FIELDS, has_claims, claim_count) \
    X(tenures, ProtoTenure, PROTO_TENURE_FIELDS, has_tenures, tenure_count) \
    X(grants, ProtoGrant, PROTO_GRANT_FIELDS, has_tenures, grant_count) \
    X(supplies, ProtoSupply, PROTO_SUPPLY_FIELDS, has_tenures, supply_count) \
    X(pieces, ProtoPiece, PROTO_PIECE_FIELDS, has_pieces, piece_count) \
    X(drawings, ProtoDrawing, PROTO_DRAWING_FIELDS, has_drawings, drawing_count) \
    X(pets, ProtoPet, PROTO_PET_FIELDS, has_pets, pet_count) \
    X(powers, ProtoPower, PROTO_POWER_FIELDS, has_powers, power_count) \
    X(quests, ProtoQuest, PROTO_QUEST_FIELDS, has_quests, quest_count) \
    X(rewards, ProtoReward, PROTO_REWARD_FIELDS, has_quests, reward_count) \
    X(memberships, ProtoMembership, PROTO_MEMBERSHIP_FIELDS, has_quests, membership_count) \
    X(findings, ProtoFinding, PROTO_FINDING_FIELDS, has_findings, finding_count) \
    X(passages, ProtoPassage, PROTO_PASSAGE_FIELDS, has_passages, passage_count) \
    X(modifiers, ProtoModifier, PROTO_MODIFIER_FIELDS, has_stats, modifier_count) \
    X(cooldowns, ProtoCooldown, PROTO_COOLDOWN_FIELDS, has_stats, cooldown_count)
// clang-format on

// Each table is made in a function, where `Record` can name its own type.
#define RECORD_FIELD(...) PROTO_FIELD_OF(Record, __VA_ARGS__)
#define TABLE_FUNCTION(name, Type, FIELDS, has, count)             \
    static ProtoTable name##_table(void)                           \
    {                                                              \
        typedef Type Record;                                       \
        static const ProtoField fields[] = {FIELDS(RECORD_FIELD)}; \
        return (ProtoTable){fields, COUNT_OF(fields)};             \
    }
LISTS(TABLE_FUNCTION)

typedef struct ListKind {
    const char *name;
    ProtoTable (*table)(void);
    size_t record_size;
    size_t present_at, records_at, count_at; // in a ProtoReply
} ListKind;

#define KIND(name, Type, FIELDS, has, count) \
    {#name,                                  \
     name##_table,                           \
     sizeof(Type),                           \
     offsetof(ProtoReply, has),              \
     offsetof(ProtoReply, name),             \
     offsetof(ProtoReply, count)},
static const ListKind KINDS[] = {LISTS(KIND)};

typedef struct List {
    bool present;
    char *records;
    size_t count;
} List;

static List get_list(const ProtoReply *reply, const ListKind *kind)
{
    List list;
    memcpy(&list.present, (const char *)reply + kind->present_at, sizeof list.present);
    memcpy((void *)&list.records, (const char *)reply + kind->records_at, sizeof list.records);
    memcpy(&list.count, (const char *)reply + kind->count_at, sizeof list.count);
    return list;
}

// Lists that share a flag are there if any of them is.
static char *give_list(ProtoReply *reply, const ListKind *kind, size_t count)
{
    List list = {true, count ? memory_alloc(count, kind->record_size) : NULL, count};
    memcpy((char *)reply + kind->present_at, &list.present, sizeof list.present);
    memcpy((char *)reply + kind->records_at, (const void *)&list.records, sizeof list.records);
    memcpy((char *)reply + kind->count_at, &list.count, sizeof list.count);
    return list.records;
}

void proto_reply_write_lists(const ProtoReply *reply, JsonWriter *json)
{
    for (const ListKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        List list = get_list(reply, kind);
        if (!list.present)
            continue;
        ProtoTable table = kind->table();
        json_begin_array(json, kind->name);
        for (size_t i = 0; i < list.count; i++)
            proto_record_write_object(&table, list.records + i * kind->record_size, json);
        json_end_array(json);
    }
}

bool proto_reply_read_lists(JsonValue root, ProtoReply *reply, Error *err)
{
    for (const ListKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        JsonValue list = json_member(root, kind->name);
        if (!json_exists(list))
            continue;
        if (!json_get_array(list, NULL, &list, err))
            return false;
        if (json_count(list) > PROTO_LIST_LENGTH_MAX)
            return json_fail(list, err, "is too long");
        ProtoTable table = kind->table();
        char *records = give_list(reply, kind, json_count(list));
        size_t i = 0;
        for (JsonValue each = json_first(list); json_exists(each); each = json_next(each))
            if (!proto_record_read(&table, each, PROTO_EVERY_FIELD,
                                   records + i++ * kind->record_size, err))
                return false;
    }
    return true;
}

// Only those that are there, each after its row's number, and then a zero.
void proto_reply_pack_lists(const ProtoReply *reply, Buffer *out)
{
    for (const ListKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        List list = get_list(reply, kind);
        if (!list.present)
            continue;
        ProtoTable table = kind->table();
        buffer_put_u8(out, (uint8_t)(kind - KINDS + 1));
        buffer_put_varuint(out, list.count);
        for (size_t i = 0; i < list.count; i++)
            proto_record_pack(&table, list.records + i * kind->record_size, PROTO_EVERY_FIELD, out);
    }
    buffer_put_u8(out, 0);
}

void proto_reply_unpack_lists(Reader *in, ProtoReply *reply)
{
    for (size_t last = 0, row; (row = reader_u8(in)) != 0; last = row) {
        if (row <= last || row > COUNT_OF(KINDS)) {
            in->failed = true;
            return;
        }
        const ListKind *kind = &KINDS[row - 1];
        ProtoTable table = kind->table();
        size_t count = reader_count(in);
        char *records = give_list(reply, kind, count);
        for (size_t i = 0; i < count; i++)
            proto_record_unpack(&table, in, PROTO_EVERY_FIELD, records + i * kind->record_size);
    }
}

void proto_reply_free_lists(ProtoReply *reply)
{
    for (const ListKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        free(get_list(reply, kind).records);
}

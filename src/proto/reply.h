// The one answer that every command gets.
#ifndef PROTO_REPLY_H
#define PROTO_REPLY_H

#include "base/buffer.h"
#include "proto/charter.h"
#include "proto/errors.h"
#include "proto/estate.h"
#include "proto/field.h"
#include "proto/market.h"
#include "proto/pets.h"
#include "proto/quests.h"
#include "proto/realms.h"
#include "proto/social.h"
#include "proto/staff.h"
#include "proto/talk.h"
#include "proto/trade.h"

// clang-format off
#define PROTO_ITEM_FIELDS(F) \
    F(ID,     id,     1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(TEXT,   key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,    amount, 1, PROTO_AMOUNT_MAX, PROTO_REQUIRED) \
    F(HOLDER, in,     0, 0,                PROTO_REQUIRED) \
    F(MAKE,   make,   0, 0,                PROTO_OPTIONAL) \
    F(TEXT,   label,  1, PROTO_KEY_MAX,    PROTO_OPTIONAL)

#define PROTO_CHARACTER_FIELDS(F) \
    F(ID,   id,   1, PROTO_ID_MAX,   PROTO_OPTIONAL) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_REQUIRED)

// One part of a stat: a stat is the sum of its modifiers. `ms` is how long it lasts, if not for good.
// A base that is not set to rise has a `lock`.
#define PROTO_MODIFIER_FIELDS(F) \
    F(TEXT, stat,   1,         PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(TEXT, source, 1,         PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(INT,  amount, -INT32_MAX, INT32_MAX,    PROTO_REQUIRED) \
    F(INT,  ms,     1,         INT32_MAX,     PROTO_OPTIONAL) \
    F(TEXT, lock,   1,         PROTO_KEY_MAX, PROTO_OPTIONAL)

#define PROTO_COOLDOWN_FIELDS(F) \
    F(TEXT, key,      1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(INT,  ms,       1, INT32_MAX,     PROTO_REQUIRED) \
    F(INT,  total_ms, 1, INT32_MAX,     PROTO_REQUIRED)

// A spell or an ability. `code` and `message` say why it would be refused now, however it is aimed.
#define PROTO_POWER_FIELDS(F) \
    F(TEXT, key,     1, PROTO_KEY_MAX,   PROTO_REQUIRED) \
    F(BOOL, known,   0, 1,               PROTO_OPTIONAL) \
    F(INT,  chance,  0, 100,             PROTO_OPTIONAL) \
    F(TEXT, code,    1, PROTO_KEY_MAX,   PROTO_OPTIONAL) \
    F(TEXT, message, 1, PROTO_TOKEN_MAX, PROTO_OPTIONAL) \
    F(TEXT, lacks,   1, PROTO_KEY_MAX,   PROTO_OPTIONAL)

// `deed` is the command that queued it, and `amount` is how many are still to be done.
#define PROTO_JOB_FIELDS(F) \
    F(TEXT, deed,     1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, key,      1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, material, 1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(ID,   item,     1, PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT, affix,    1, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,  amount,   1, PROTO_JOB_AMOUNT_MAX, PROTO_REQUIRED)

#define PROTO_DESIGN_FIELDS(F) \
    F(TEXT, key, 1, PROTO_KEY_MAX, PROTO_REQUIRED)

#define PROTO_PASSAGE_FIELDS(F) \
    F(TEXT, kind,     1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, name,     0,               NAME_SIZE - 1,        PROTO_REQUIRED) \
    F(INT,  x,        0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,        0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  level,    PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED) \
    F(INT,  to_x,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  to_y,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  to_level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED)

// `you` and `token` answer enter and resume, the place step, `belt` items and belt, `version`
// a trade's commands, `online` who, and `time` ping and wallet.
#define PROTO_OK_FIELDS(F) \
    F(ID,        you,   1,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT,      token, 1,               PROTO_TOKEN_MAX,      PROTO_OPTIONAL) \
    F(MAYBE_INT, x,     0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(MAYBE_INT, y,     0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(MAYBE_INT, level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL) \
    F(KEYS,      belt,  0,               PROTO_BELT_SLOTS,     PROTO_OPTIONAL) \
    F(INT,       online, 0,              INT32_MAX,            PROTO_OPTIONAL) \
    F(LONG,      version, 0,             JSON_INT_MAX,         PROTO_OPTIONAL) \
    F(LONG,      time,  0,               JSON_INT_MAX,         PROTO_OPTIONAL)

typedef struct ProtoItem { PROTO_ITEM_FIELDS(PROTO_MEMBER) } ProtoItem;
typedef struct ProtoCharacter { PROTO_CHARACTER_FIELDS(PROTO_MEMBER) } ProtoCharacter;
typedef struct ProtoModifier { PROTO_MODIFIER_FIELDS(PROTO_MEMBER) } ProtoModifier;
typedef struct ProtoCooldown { PROTO_COOLDOWN_FIELDS(PROTO_MEMBER) } ProtoCooldown;
typedef struct ProtoJob { PROTO_JOB_FIELDS(PROTO_MEMBER) } ProtoJob;
typedef struct ProtoDesign { PROTO_DESIGN_FIELDS(PROTO_MEMBER) } ProtoDesign;
typedef struct ProtoPower { PROTO_POWER_FIELDS(PROTO_MEMBER) } ProtoPower;
typedef struct ProtoPassage { PROTO_PASSAGE_FIELDS(PROTO_MEMBER) } ProtoPassage;
// clang-format on

// A reply borrows its message and lists, unless it came from proto_reply_unpack. Each list has a
// row in reply_lists.c.
typedef struct ProtoReply {
    int64_t seq;
    ProtoError error; // PROTO_OK makes it an `ok`, and only then is anything below `message` sent
    const char *message; // NULL selects the error's own

    PROTO_OK_FIELDS(PROTO_MEMBER)

    bool has_items; // an empty list is still sent
    const ProtoItem *items;
    size_t item_count;

    bool has_characters;
    const ProtoCharacter *characters;
    size_t character_count;

    bool has_stats; // both of these lists
    const ProtoModifier *modifiers;
    const ProtoCooldown *cooldowns;
    size_t modifier_count, cooldown_count;

    bool has_crafts; // both of these lists
    const ProtoJob *jobs;
    const ProtoDesign *designs;
    size_t job_count, design_count;

    bool has_powers;
    const ProtoPower *powers;
    size_t power_count;

    bool has_quests; // all three of these lists
    const ProtoQuest *quests;
    const ProtoReward *rewards;
    const ProtoMembership *memberships;
    size_t quest_count, reward_count, membership_count;
    bool has_findings;
    const ProtoFinding *findings;
    size_t finding_count;

    bool has_passages;
    const ProtoPassage *passages;
    size_t passage_count;

    bool has_realms; // all of these lists
    const ProtoRealm *realms;
    const ProtoOath *oaths;
    const ProtoPact *pacts;
    const ProtoOverture *overtures;
    const ProtoLedgerLine *ledger;
    const ProtoFief *fiefs;
    const ProtoSeat *seats;
    size_t realm_count, oath_count, pact_count, overture_count, ledger_count, fief_count,
        seat_count;

    bool has_party, has_contacts; // the first is for three lists
    const ProtoPartyMember *members;
    const ProtoInvitation *invitations;
    const ProtoPrize *prizes;
    const ProtoContact *contacts;
    size_t member_count, invitation_count, prize_count, contact_count;

    bool has_rates;
    const ProtoRate *rates;
    size_t rate_count;

    bool has_charters;
    const ProtoCharter *charters;
    size_t charter_count;

    bool has_talk; // both of these lists
    const ProtoSpeech *speeches;
    const ProtoTopic *topics;
    size_t speech_count, topic_count;

    bool has_traders;
    const ProtoTrader *traders;
    size_t trader_count;

    bool has_payments;
    const ProtoPayment *payments;
    size_t payment_count;

    bool has_claims, has_tenures, has_pieces, has_drawings; // grants and supplies go with tenures
    const ProtoClaim *claims;
    const ProtoTenure *tenures;
    const ProtoGrant *grants;
    const ProtoSupply *supplies;
    const ProtoPiece *pieces;
    const ProtoDrawing *drawings;
    size_t claim_count, tenure_count, grant_count, supply_count, piece_count, drawing_count;

    bool has_summaries, has_orders, has_prices;
    const ProtoSummary *summaries;
    const ProtoOrder *orders;
    const ProtoPrice *prices;
    size_t summary_count, order_count, price_count;
    bool has_pets;
    const ProtoPet *pets;
    size_t pet_count;
} ProtoReply;

void proto_reply_set_place(ProtoReply *reply, Place place);
bool proto_reply_get_place(const ProtoReply *reply, Place *place); // false if it has none

// Appends the reply's JSON. Clients decode it through proto/message.h.
void proto_reply_encode(const ProtoReply *reply, Buffer *out);

// The compact form for the bus. A reply that was unpacked owns its message and lists.
void proto_reply_pack(const ProtoReply *reply, Buffer *out);
bool proto_reply_unpack(Reader *in, ProtoReply *reply);
void proto_reply_free(ProtoReply *reply);
void proto_reply_free_lists(ProtoReply *reply); // for one that was given lists from the heap

#endif

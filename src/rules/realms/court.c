#include "rules/realms/court.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/offices/dispatch.h"
#include "rules/social/chat.h"
#include "rules/trade/purse.h"

enum {
    ROUND_MS = 1000,
    IDS_FOR_A_DEED = 64,
    ANYONE = -1, // in place of the powers that a deed takes
    MEMBER = 0,
};

typedef struct Court {
    Office office;
    int64_t round_at;
} Court;

typedef struct CourtDeed {
    const char *name;
    void (*run)(Plea *plea);
    int powers;
    bool by_letter;
} CourtDeed;

// clang-format off
static const CourtDeed DEEDS[] = {
    {"found",    fealty_found,            ANYONE,     .by_letter = true},
    {"swear",    overtures_swear,         ANYONE},
    {"accept",   overtures_accept,        ANYONE},
    {"decline",  overtures_decline,       ANYONE},
    {"summon",   overtures_summon,        MEMBER},
    {"renounce", fealty_renounce,         MEMBER,     .by_letter = true},
    {"dismiss",  fealty_dismiss,          MEMBER},
    {"tribute",  fealty_set_tribute,      MEMBER},
    {"deposit",  treasury_deposit,        MEMBER,     .by_letter = true},
    {"collect",  treasury_collect,        MEMBER},
    {"withdraw", treasury_withdraw,       RANK_PURSE, .by_letter = true},
    {"fief",     treasury_take_fief,      RANK_PURSE},
    {"cede",     treasury_cede_fief,      RANK_PURSE},
    {"declare",  wars_declare,            RANK_SWORD},
    {"window",   wars_set_window,         RANK_SWORD},
    {"muster",   wars_muster,             RANK_SWORD},
    {"peace",    overtures_sue_for_peace, RANK_SWORD},
    {"ally",     overtures_ally,          RANK_SWORD},
    {"break",    wars_break_alliance,     RANK_SWORD},
    {"appoint",  fealty_appoint,          RANK_CROWN},
    {"restyle",  fealty_restyle,          RANK_CROWN},
    {"abdicate", fealty_abdicate,         RANK_CROWN},
};
// clang-format on

static const CourtDeed *find_deed(const char *name)
{
    for (const CourtDeed *deed = DEEDS; deed < DEEDS + COUNT_OF(DEEDS); deed++)
        if (text_equal(deed->name, name))
            return deed;
    return NULL;
}

bool court_takes_by_letter(const char *deed)
{
    return find_deed(deed) && find_deed(deed)->by_letter;
}

void court_hear(Plea *plea)
{
    const CourtDeed *deed = find_deed(plea->asked->deed);
    const ProtoOath *oath = oath_of(plea->book, plea->asker.id);
    const ProtoRealm *realm = oath ? realm_record(plea->book, oath->realm) : NULL;
    if (realm) {
        plea->oath = *oath;
        plea->realm = *realm;
    }
    if (!deed)
        COURT_REFUSE(plea, BAD_FIELD, "There is no such deed.");
    else if (deed->powers != ANYONE && !realm)
        COURT_REFUSE(plea, BAD_STATE, "You are in no realm.");
    else if (deed->powers > MEMBER && !(proto_oath_powers(oath) & (unsigned)deed->powers))
        COURT_REFUSE(plea, FORBIDDEN, "Only the sovereign%s may do that.",
                     deed->powers == RANK_PURSE   ? ", a regent or a steward"
                     : deed->powers == RANK_SWORD ? ", a regent or a marshal"
                                                  : "");
    else
        deed->run(plea);
}

void court_tell(Office *office, Id realm, const char *format, ...)
{
    char text[PROTO_TEXT_MAX + 1];
    va_list args;
    va_start(args, format);
    text_format_list(text, sizeof text, format, args);
    va_end(args);
    if (realm)
        chat_tell_realm(&office->out, realm, text);
    else
        chat_announce(&office->out, text);
}

ProtoRealm court_realm(const Office *office, Id realm)
{
    const ProtoRealm *record = realm_record(office->own, realm);
    ASSERT(record);
    return *record;
}

static void hear(Office *office, Presence asker, const ProtoRealmDeed *asked, ProtoReply *reply)
{
    court_hear(&(Plea){office, office->own, office->heard, &office->ruleset->realms, office->now,
                       asker, asked, reply});
}

static bool answer(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply)
{
    const Presence *asker = gazette_find(office->heard, GAZETTE_PRESENCE, character);
    if (command->type != PROTO_COMMAND_REALM || court_takes_by_letter(command->realm.deed) ||
        !asker || office_ids_left(office) < IDS_FOR_A_DEED)
        return false;
    hear(office, *asker, &command->realm, reply);
    return true;
}

static void read_plea(Office *office, JsonValue label, Id who, int32_t gold)
{
    Presence asker = {who};
    ProtoRealmDeed asked = {0};
    ProtoReply reply = {0};
    json_get_string(label, "signed", asker.name, sizeof asker.name, NULL);
    json_get_string(label, "name", asked.name, sizeof asked.name, NULL);
    stored_get_key(label, "deed", asked.deed, NULL);
    stored_get_int32(label, "amount", &asked.amount, NULL);
    json_get_int32(label, "banner", 0, PROTO_BANNER_MAX, &asked.banner, NULL);
    hear(office, asker, &asked, &reply);
    if (reply.error) {
        dispatch_notice(&office->out, who, "%s%s", reply.message,
                        gold ? " Your gold is returned." : "");
        envoy_send_grant(&office->out.items, who, PURSE_COIN, gold);
    }
    proto_reply_free(&reply);
}

static void read_income(Office *office, JsonValue label, Id who, int32_t gold)
{
    char kind[KEY_SIZE] = "income";
    stored_get_key(label, "kind", kind, NULL);
    const ProtoOath *oath = oath_of(office->own, who);
    if (oath)
        treasury_book(office, oath->realm, gold, kind, "");
    else
        envoy_send_grant(&office->out.items, who, PURSE_COIN, gold);
}

static bool read_letter(Office *office, const OpenLetter *letter)
{
    Id who = 0, claim = 0;
    int32_t gold = 0;
    if (letter->item || office_ids_left(office) < IDS_FOR_A_DEED ||
        !stored_get_id(letter->label, "who", &who, NULL) ||
        !stored_get_id(letter->label, "claim", &claim, NULL) ||
        !stored_get_int32(letter->label, "gold", &gold, NULL))
        return false;
    if (text_equal(letter->kind, LETTER_PLEA))
        read_plea(office, letter->label, who, gold);
    else if (text_equal(letter->kind, LETTER_TRIBUTE))
        treasury_take_tribute(office, who, gold);
    else if (text_equal(letter->kind, LETTER_INCOME))
        read_income(office, letter->label, who, gold);
    else if (text_equal(letter->kind, LETTER_SIEGE) &&
             gazette_revision(office->heard, GAZETTE_CLAIM))
        wars_settle_siege(office, claim, who, json_has(letter->label, "taken"));
    else
        return false;
    return true;
}

static void forget_what_has_lapsed(Office *office)
{
    Id last = 0;
    for (const ProtoOverture *each; (each = gazette_after(office->own, GAZETTE_OVERTURE, last));) {
        last = each->id;
        if (each->until <= office->now)
            office_withdraw(office, GAZETTE_OVERTURE, last);
    }
    last = 0;
    for (const ProtoOath *each; (each = gazette_after(office->own, GAZETTE_OATH, last));) {
        last = each->id;
        if (!each->realm && each->bound_until <= office->now)
            office_withdraw(office, GAZETTE_OATH, last);
    }
}

static void step(Office *office)
{
    Court *court = (Court *)office;
    if (office->now < court->round_at)
        return;
    court->round_at = office->now + ROUND_MS;
    forget_what_has_lapsed(office);
    wars_step(office);
    absence_step(office);
    treasury_step(office);
}

const OfficeRules COURT_RULES = {
    .size = sizeof(Court),
    .standing = true,
    .step = step,
    .answer = answer,
    .read_letter = read_letter,
};

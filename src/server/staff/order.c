// Reading an order, checking the giver's right to it, and logging it.
#include <sodium.h>
#include <string.h>

#include "base/text.h"
#include "proto/social.h"
#include "server/staff/order_parts.h"

#define BLANKS " \t"

enum {
    CODE_BYTES = 6
};

bool staff_refuse(StaffOrder *order, ProtoError error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_format_list(order->why.text, sizeof order->why.text, format, args);
    va_end(args);
    order->error = error;
    return false;
}

bool staff_refuse_usage(StaffOrder *order)
{
    const OrderDef *def = staff_find_order(order->line);
    return staff_refuse(order, PROTO_ERROR_BAD_FIELD, "Use: %s %s%s", def->verb, def->usage,
                        strstr(def->usage, "TIME") ? ". A time is like 90s, 15m, 2h, 7d or forever."
                                                   : "");
}

bool staff_check_store(StaffOrder *order, StoreResult result, const Error *err)
{
    ProtoError error = result == STORE_UNKNOWN   ? PROTO_ERROR_NO_ANSWER
                       : result == STORE_REFUSED ? PROTO_ERROR_CHANGED
                                                 : PROTO_ERROR_UNAVAILABLE;
    // Only the console is told about the store.
    return result == STORE_OK ||
           staff_refuse(order, error, "%s",
                        order->giver.account ? proto_error_message(error) : err->text);
}

bool staff_say(StaffOrder *order, Id about, const char *format, ...)
{
    ProtoFinding finding = {.id = about};
    va_list args;
    va_start(args, format);
    text_format_list(finding.text, sizeof finding.text, format, args);
    va_end(args);
    ARRAY_PUSH(&order->findings, finding);
    return true;
}

Word staff_take_word(StaffOrder *order)
{
    const char *start = order->rest + strspn(order->rest, BLANKS);
    bool quoted = *start == '"';
    start += quoted;
    size_t length = strcspn(start, quoted ? "\"" : BLANKS);
    order->rest = start + length + (quoted && start[length]);
    order->rest += strspn(order->rest, BLANKS);
    Word word;
    TEXT_FORMAT(word.text, "%.*s", (int)length, start);
    return word;
}

bool staff_take_span(StaffOrder *order)
{
    return wording_parse_span(staff_take_word(order).text, &order->entry.value) ||
           staff_refuse_usage(order);
}

void staff_take_text(StaffOrder *order)
{
    int characters = 0;
    for (const char *at = order->rest; text_next_character(&at);)
        characters++;
    if (characters > PROTO_SPEECH_CHARACTERS)
        staff_refuse(order, PROTO_ERROR_BAD_FIELD, "A text is at most %d characters.",
                     PROTO_SPEECH_CHARACTERS);
    proto_clean_speech(order->entry.text, sizeof order->entry.text, order->rest);
}

static StoreResult find_id(Store *store, const char *who, Id *id, Error *err)
{
    int64_t number = 0;
    StoreAccount account = {0};
    StoreCharacterName character = {0};
    StoreResult result = STORE_REFUSED;
    if (who[0] == '#')
        result = text_parse_int(who + 1, 1, ID_MAX, &number) ? STORE_OK : STORE_REFUSED;
    else if (who[0] == '@')
        result = store_find_account(store, who + 1, &account, err);
    else
        result = store_find_character(store, who, &character, err);
    *id = (Id)number | account.id | character.id;
    return result;
}

bool staff_find_subject(StaffOrder *order, const char *who)
{
    Id id = 0;
    Error err;
    StoreResult result = find_id(order->store, who, &id, &err);
    if (result == STORE_OK)
        result = store_read_dossier(order->store, id, &order->subject, &err);
    if (result == STORE_REFUSED)
        return staff_refuse(order, PROTO_ERROR_NOT_FOUND, "There is no %s %s.%s",
                            who[0] == '@' ? "account" : "character", who + (who[0] == '@'),
                            order->role && who[0] != '@' ? " An account is written @NAME." : "");
    const StoreCharacter *character = &order->subject.saved.character;
    order->entry.account = order->subject.account.id;
    order->entry.character = character->id;
    TEXT_FORMAT(order->entry.name, "%s%s", character->id ? "" : "@",
                character->id ? character->name : order->subject.account.name);
    return staff_check_store(order, result, &err);
}

bool staff_take_subject(StaffOrder *order)
{
    Word who = staff_take_word(order);
    return who.text[0] ? staff_find_subject(order, who.text) : staff_refuse_usage(order);
}

const Attendee *staff_attendee(const StaffOrder *order)
{
    const StoreEntry *entry = &order->entry;
    ARRAY_FOR_EACH (const Attendee, each, &order->census)
        if (entry->character ? each->character == entry->character
                             : each->account == entry->account)
            return each;
    return NULL;
}

void staff_decree(StaffOrder *order, Topic topic)
{
    TEXT_COPY(order->entry.topic, topic.text);
    order->entry.stands = true;
}

bool staff_lift(StaffOrder *order, Topic topic, const char *otherwise)
{
    TEXT_COPY(order->entry.topic, topic.text);
    return decrees_find(&order->decrees, topic.text, order->now_ms) ||
           staff_refuse(order, PROTO_ERROR_BAD_STATE, "%s", otherwise);
}

Word staff_draw_code(void)
{
    unsigned char bytes[CODE_BYTES];
    Word code;
    ASSERT(sodium_init() >= 0);
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(code.text, sizeof code.text, bytes, sizeof bytes);
    return code;
}

StoreEntry staff_entry(const Attendee *by, const char *verb, const char *text)
{
    StoreEntry entry = {.actor = by->account};
    TEXT_COPY(entry.actor_name, !by->account  ? "console"
                                : by->name[0] ? by->name
                                              : by->account_name);
    TEXT_COPY(entry.verb, verb);
    proto_clean_speech(entry.text, sizeof entry.text, text);
    return entry;
}

bool staff_read_decrees(StaffOrder *order)
{
    StoreLog log;
    Error err;
    StoreResult result =
        store_read_log(order->store, (StoreLogQuery){STORE_LOG_STANDING}, &log, &err);
    ARRAY_FOR_EACH (const StoreEntry, entry, &log.entries)
        decrees_note(&order->decrees, entry);
    ARRAY_FREE(&log.entries);
    order->now_ms = log.now_ms;
    return staff_check_store(order, result, &err);
}

bool staff_log(StaffOrder *order)
{
    Error err;
    return staff_check_store(order, store_append_log(order->store, &order->entry, 1, &err), &err);
}

static bool check_right(StaffOrder *order, const OrderDef *def)
{
    const Attendee *giver = &order->giver;
    Role role = decrees_role(&order->decrees, giver->account, giver->account_name, order->owner);
    order->role = role > order->floor ? role : order->floor;
    if (order->role < def->least)
        return staff_refuse(order, PROTO_ERROR_FORBIDDEN, "Only %s can do that.",
                            role_name(def->least));
    if (!def->run || (def->traits & ORDER_IN_WORLD && !giver->character))
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD,
                            "That is no order that can be given from here. Try help.");
    return true;
}

static bool check_rank(StaffOrder *order)
{
    const StoreAccount *account = &order->subject.account;
    Role theirs = decrees_role(&order->decrees, account->id, account->name, order->owner);
    if (account->id == order->giver.account)
        return staff_refuse(order, PROTO_ERROR_FORBIDDEN, "That is your own account.");
    return !order->giver.account || theirs < order->role ||
           staff_refuse(order, PROTO_ERROR_FORBIDDEN, "You do not outrank %s.", order->entry.name);
}

void staff_give(StaffOrder *order, Store *store)
{
    const OrderDef *def = staff_find_order(order->line);
    order->store = store;
    order->rest = order->line;
    order->entry = staff_entry(&order->giver, def->verb, "");
    staff_take_word(order);
    bool given = staff_read_decrees(order) && check_right(order, def) &&
                 (!(def->traits & ORDER_NAMES_ONE) || staff_take_subject(order)) &&
                 (!(def->traits & ORDER_OUTRANKS) || check_rank(order)) && def->run(order) &&
                 !order->error && staff_log(order);
    if (!given)
        ARRAY_FREE(&order->findings);
}

void staff_free(StaffOrder *order)
{
    ARRAY_FREE(&order->census);
    ARRAY_FREE(&order->findings);
    decrees_free(&order->decrees);
    store_character_claim_free(&order->subject.saved);
}

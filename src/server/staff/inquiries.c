// The orders that only look.
#include <inttypes.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/stored.h"
#include "server/staff/order_parts.h"

enum {
    ROWS_MAX = 500, // in an answer to a player; the console has no such limit
    LOG_ROWS = 20,
    RECORD_ROWS = 8,
    LISTINGS_PASSED_MAX = 500,
};

bool staff_help(StaffOrder *order)
{
    for (size_t i = 0; i < staff_order_count(); i++) {
        const OrderDef *def = staff_order_at(i);
        if (def->least <= order->role &&
            (order->giver.character || !(def->traits & ORDER_IN_WORLD)))
            staff_say(order, 0, "%s%s%s: %s", def->verb, def->usage[0] ? " " : "", def->usage,
                      def->help);
    }
    return staff_say(order, 0,
                     "WHO is a character, an @account or an #id; quote a name of several words.");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Attendee *)a)->name, ((const Attendee *)b)->name);
}

bool staff_who(StaffOrder *order)
{
    ARRAY_SORT(&order->census, compare_names);
    staff_say(order, 0, "In the world: %zu.", order->census.count);
    ARRAY_FOR_EACH (const Attendee, each, &order->census) {
        char start[NAME_SIZE];
        TEXT_FORMAT(start, "%.*s", (int)strlen(order->rest), each->name);
        if (text_equal_ignoring_case(start, order->rest) && order->findings.count < ROWS_MAX)
            staff_say(order, each->character, "%s (#%" PRIu64 ", @%s) at %d, %d, %d", each->name,
                      each->character, each->account_name, each->place.x, each->place.y,
                      each->place.level);
    }
    return true;
}

static bool say_log(StaffOrder *order, Id account, int64_t rows, bool with_listings)
{
    StoreLogQuery query = {account ? STORE_LOG_ABOUT : STORE_LOG_LATEST, (int64_t)account,
                           rows + (with_listings ? 0 : LISTINGS_PASSED_MAX)};
    StoreLog log;
    Error err;
    StoreResult result = store_read_log(order->store, query, &log, &err);
    size_t kept = 0;
    ARRAY_FOR_EACH (const StoreEntry, entry, &log.entries)
        if (with_listings || !(staff_find_order(entry->verb)->traits & ORDER_ONLY_LISTS))
            log.entries.items[kept++] = *entry;
    for (size_t i = kept - MIN(kept, (size_t)rows); i < kept; i++) {
        const StoreEntry *entry = &log.entries.items[i];
        staff_say(order, entry->character ? entry->character : entry->account, "%s",
                  wording_entry(entry).text);
        ARRAY_LAST(&order->findings)->number = entry->number;
    }
    ARRAY_FREE(&log.entries);
    return staff_check_store(order, result, &err);
}

bool staff_read_log(StaffOrder *order)
{
    bool everything = *order->rest == '*';
    if (everything)
        staff_take_word(order);
    else if (*order->rest && !strchr("0123456789", *order->rest) && !staff_take_subject(order))
        return false;
    int64_t rows = LOG_ROWS, most = order->giver.account ? ROWS_MAX : INT32_MAX;
    if (*order->rest && !text_parse_int(order->rest, 1, most, &rows))
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD, "The count is 1 to %" PRId64 ".", most);
    return say_log(order, order->entry.account, rows, everything) &&
           (order->findings.count || staff_say(order, 0, "Nothing is logged."));
}

static bool say_account(StaffOrder *order)
{
    const StoreAccount *account = &order->subject.account;
    StoreCharacterNames characters;
    Error err;
    StoreResult result = store_list_characters(order->store, account->id, &characters, &err);
    Buffer names = {0};
    ARRAY_FOR_EACH (const StoreCharacterName, each, &characters)
        buffer_printf(&names, "%s%s (#%" PRIu64 ")", names.size ? ", " : "", each->name, each->id);
    staff_say(order, account->id, "@%s (#%" PRIu64 ") is %s. Characters: %s.", account->name,
              account->id,
              role_name(decrees_role(&order->decrees, account->id, account->name, order->owner)),
              names.size ? buffer_text(&names) : "none");
    buffer_free(&names);
    ARRAY_FREE(&characters);

    static const char *const kinds[][2] = {{"mute", "Muted"}, {"ban", "Banned"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const StoreEntry *entry = decrees_find(
            &order->decrees, topic_of_account(kinds[i][0], account->id).text, order->now_ms);
        if (entry)
            staff_say(order, account->id, "%s",
                      wording_sanction(kinds[i][1], entry, order->now_ms).text);
    }
    return staff_check_store(order, result, &err);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const StoreItem *)a)->key, ((const StoreItem *)b)->key);
}

static void say_holdings(StaffOrder *order, StoreItems *items)
{
    ARRAY_SORT(items, compare_keys);
    Buffer list = {0};
    for (size_t i = 0; i < items->count;) {
        const char *key = items->items[i].key;
        int64_t amount = 0;
        for (; i < items->count && text_equal(items->items[i].key, key); i++)
            amount += items->items[i].amount;
        buffer_printf(&list, "%s %" PRId64 " %s", list.size ? "," : "", amount, key);
        if (i == items->count || list.size > PROTO_TEXT_MAX) {
            staff_say(order, order->entry.character, "Holds%s.", buffer_text(&list));
            buffer_clear(&list);
        }
    }
    buffer_free(&list);
}

static void say_character(StaffOrder *order)
{
    const StoreCharacter *saved = &order->subject.saved.character;
    JsonDocument *state = saved->state ? stored_parse(saved->state, NULL) : NULL;
    int32_t level = 1, hits = 0;
    char people[KEY_SIZE] = "new";
    if (state) {
        stored_get_int32(json_root(state), "level", &level, NULL);
        stored_get_int32(json_root(state), "hits", &hits, NULL);
        stored_get_key(json_root(state), "people", people, NULL);
    }
    json_document_destroy(state);
    staff_say(order, saved->id, "%s, as last saved: %s, level %d, %d hits, at %d, %d, %d.",
              saved->name, people, level, hits, saved->place.x, saved->place.y, saved->place.level);
    say_holdings(order, &order->subject.saved.items);
}

bool staff_inspect(StaffOrder *order)
{
    if (!say_account(order))
        return false;
    // Where a player connects from is for those who can block it.
    const Attendee *present = staff_attendee(order);
    if (present)
        staff_say(order, present->character, "%s is in the world at %d, %d, %d%s%s.", present->name,
                  present->place.x, present->place.y, present->place.level,
                  order->role >= ROLE_GAME_MASTER ? ", from " : "",
                  order->role >= ROLE_GAME_MASTER ? present->address : "");
    if (order->entry.character)
        say_character(order);
    return say_log(order, order->entry.account, RECORD_ROWS, false);
}

bool staff_sanctions(StaffOrder *order)
{
    static const char *const verbs[] = {"ban", "block", "mute"};
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        StoreEntries list = decrees_list(&order->decrees, verbs[i], order->now_ms);
        ARRAY_FOR_EACH (const StoreEntry, entry, &list)
            if (order->findings.count < ROWS_MAX || !order->giver.account)
                staff_say(order, entry->account, "%s", wording_entry(entry).text);
        ARRAY_FREE(&list);
    }
    return order->findings.count || staff_say(order, 0, "Nobody is muted, banned or blocked.");
}

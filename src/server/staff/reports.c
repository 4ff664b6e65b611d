// Players' reports: each stands in the log until staff resolve it.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "server/staff/order_parts.h"

enum {
    OPEN_REPORTS_MAX = 5, // for each account
    REPORTS_SHOWN = 200,
};

static bool has_room(StaffOrder *order)
{
    StoreEntries open = decrees_list(&order->decrees, "report", order->now_ms);
    size_t own = 0;
    ARRAY_FOR_EACH (const StoreEntry, entry, &open)
        own += entry->actor == order->giver.account;
    ARRAY_FREE(&open);
    return own < OPEN_REPORTS_MAX ||
           staff_refuse(order, PROTO_ERROR_TOO_MANY,
                        "The staff have yet to read your last %d reports.", OPEN_REPORTS_MAX);
}

void staff_report(StaffOrder *order, Store *store, const char *about)
{
    const Place *at = &order->giver.place;
    StoreEntry words = staff_entry(&order->giver, "report", order->line);
    order->store = store;
    order->entry = words;
    TEXT_FORMAT(order->entry.text, "%s (at %d, %d, %d)", words.text, at->x, at->y, at->level);
    staff_decree(order, topic_of("report", staff_draw_code().text));
    if (!words.text[0])
        staff_refuse(order, PROTO_ERROR_BAD_FIELD, "Say what has happened.");
    else if (about[0] == '@')
        staff_refuse(order, PROTO_ERROR_BAD_NAME, "Give a character's name.");
    else if (staff_read_decrees(order) && has_room(order) &&
             (!about[0] || staff_find_subject(order, about)))
        staff_log(order);
}

bool staff_reports(StaffOrder *order)
{
    StoreEntries open = decrees_list(&order->decrees, "report", order->now_ms);
    staff_say(order, 0, "Open reports: %zu.", open.count);
    for (size_t i = 0; i < MIN(open.count, (size_t)REPORTS_SHOWN); i++) {
        const StoreEntry *entry = &open.items[i];
        staff_say(order, entry->character ? entry->character : entry->actor,
                  "%" PRId64 ". %s%s%s, %s ago: %s", entry->number, entry->actor_name,
                  entry->name[0] ? " about " : "", entry->name,
                  wording_span((order->now_ms - entry->time_ms) / 1000).text, entry->text);
        ARRAY_LAST(&order->findings)->number = entry->number;
    }
    ARRAY_FREE(&open);
    return true;
}

bool staff_resolve(StaffOrder *order)
{
    int64_t number = 0;
    if (!text_parse_int(staff_take_word(order).text, 1, INT64_MAX, &number))
        return staff_refuse_usage(order);
    staff_take_text(order);
    IDMAP_FOR_EACH (const StoreEntry, report, &order->decrees.entries) {
        if (report->number != number || !text_equal(report->verb, "report"))
            continue;
        if (report->account && report->account == order->giver.account && order->role < ROLE_OWNER)
            return staff_refuse(order, PROTO_ERROR_FORBIDDEN, "That report is about you.");
        order->entry.account = report->actor;
        TEXT_FORMAT(order->entry.name, "%" PRId64 " of %s", number, report->actor_name);
        TEXT_COPY(order->entry.topic, report->topic);
        return staff_say(order, 0, "Report %" PRId64 " is closed.", number);
    }
    return staff_refuse(order, PROTO_ERROR_NOT_FOUND, "No open report has that number.");
}

// The orders about the shard as a whole.
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "proto/shard_info.h"
#include "server/staff/order_parts.h"

enum {
    INVITE_SECONDS = 7 * 86400,
    COUNTDOWN_MIN_SECONDS = 3, // every gateway has read the log by then
    COUNTDOWN_MAX_SECONDS = 7 * 86400,
};

bool staff_broadcast(StaffOrder *order)
{
    staff_take_text(order);
    return order->entry.text[0] ? staff_say(order, 0, "Everyone is told.")
                                : staff_refuse_usage(order);
}

// A setting's topic is its verb.
static void set(StaffOrder *order)
{
    staff_take_text(order);
    TEXT_COPY(order->entry.topic, order->entry.verb);
    order->entry.stands = true;
}

bool staff_name(StaffOrder *order)
{
    set(order);
    const char *name = order->entry.text;
    if (strlen(name) > PROTO_SHARD_NAME_MAX)
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD, "A name is at most %d bytes.",
                            PROTO_SHARD_NAME_MAX);
    return staff_say(order, 0, "The shard is called %s.", name[0] ? name : "what --name says");
}

bool staff_welcome(StaffOrder *order)
{
    set(order);
    return order->entry.text[0] ? staff_say(order, 0, "Players will read: %s", order->entry.text)
                                : staff_say(order, 0, "There is now no welcome.");
}

bool staff_registration(StaffOrder *order)
{
    set(order);
    const char *mode = order->entry.text;
    if (text_equal(mode, "open"))
        return staff_say(order, 0, "Anyone may make an account.");
    if (text_equal(mode, "invite"))
        return staff_say(order, 0, "A new account needs a code from `invite`.");
    return text_equal(mode, "closed") ? staff_say(order, 0, "No player may make an account.")
                                      : staff_refuse_usage(order);
}

bool staff_invite(StaffOrder *order)
{
    const char *whole = order->rest;
    if (!wording_parse_span(staff_take_word(order).text, &order->entry.value)) {
        order->rest = whole;
        order->entry.value = INVITE_SECONDS;
    }
    staff_take_text(order);
    Word code = staff_draw_code();
    staff_decree(order, topic_of("invite", code.text));
    return staff_say(order, 0, "%s %s", code.text,
                     wording_sanction("admits one account, and lasts", &order->entry, 0).text);
}

bool staff_invites(StaffOrder *order)
{
    StoreEntries open = decrees_list(&order->decrees, "invite", order->now_ms);
    staff_say(order, 0, "Unused codes: %zu.", open.count);
    ARRAY_FOR_EACH (const StoreEntry, entry, &open)
        staff_say(order, 0, "%s, from %s, %s", entry->topic + strlen("invite "), entry->actor_name,
                  wording_sanction("lasts", entry, order->now_ms).text);
    ARRAY_FREE(&open);
    return true;
}

bool staff_uninvite(StaffOrder *order)
{
    staff_take_text(order);
    return staff_lift(order, topic_of("invite", order->entry.text), "No unused code is that.") &&
           staff_say(order, 0, "The code is withdrawn.");
}

bool staff_count_down(StaffOrder *order)
{
    StoreEntry *entry = &order->entry;
    const Topic topic = {"countdown"};
    if (text_equal(order->rest, "cancel")) {
        staff_take_text(order);
        return staff_lift(order, topic, "No countdown is running.") &&
               staff_say(order, 0, "The countdown is called off.");
    }
    if (!wording_parse_span(staff_take_word(order).text, &entry->value) || !entry->value ||
        entry->value > COUNTDOWN_MAX_SECONDS)
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD,
                            "Give a time such as 30s or 10m, up to 7d, or cancel.");
    entry->value = MAX(entry->value, COUNTDOWN_MIN_SECONDS);
    staff_take_text(order);
    staff_decree(order, topic);
    return staff_say(order, 0, "The %s is in %s.", entry->verb, wording_span(entry->value).text);
}

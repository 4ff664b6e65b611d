// The orders that act on one player.
#include "base/text.h"
#include "net/networks.h"
#include "server/staff/order_parts.h"

static bool confirm(StaffOrder *order, const char *what)
{
    return staff_say(order, order->entry.account, "%s %s", order->entry.name, what);
}

static bool confirm_sanction(StaffOrder *order, const char *what)
{
    return confirm(order, wording_sanction(what, &order->entry, 0).text);
}

bool staff_tell(StaffOrder *order)
{
    staff_take_text(order);
    return order->entry.text[0] ? confirm(order, "is told, if in the world.")
                                : staff_refuse_usage(order);
}

bool staff_kick(StaffOrder *order)
{
    staff_take_text(order);
    return confirm(order, "is disconnected.");
}

bool staff_sanction(StaffOrder *order)
{
    StoreEntry *entry = &order->entry;
    if (!staff_take_span(order))
        return false;
    staff_take_text(order);
    staff_decree(order, topic_of_account(entry->verb, entry->account));
    return confirm_sanction(order, text_equal(entry->verb, "ban") ? "is banned" : "is muted");
}

bool staff_pardon(StaffOrder *order)
{
    bool ban = text_equal(order->entry.verb, "unban");
    return staff_lift(order, topic_of_account(ban ? "ban" : "mute", order->entry.account),
                      ban ? "That account is not banned." : "That account is not muted.") &&
           confirm(order, ban ? "may come back." : "may speak again.");
}

static bool take_network(StaffOrder *order)
{
    return network_of_address(staff_take_word(order).text, order->entry.name) ||
           staff_refuse(order, PROTO_ERROR_BAD_FIELD,
                        "Give an IPv4 or IPv6 address, as inspect shows it.");
}

bool staff_block(StaffOrder *order)
{
    if (!take_network(order) || !staff_take_span(order))
        return false;
    staff_take_text(order);
    staff_decree(order, topic_of("block", order->entry.name));
    return confirm_sanction(order, "is blocked");
}

bool staff_unblock(StaffOrder *order)
{
    return take_network(order) &&
           staff_lift(order, topic_of("block", order->entry.name),
                      "That address is not blocked.") &&
           confirm(order, "is no longer blocked.");
}

bool staff_role(StaffOrder *order)
{
    Role role = role_from_key(order->rest);
    if (role == ROLE_COUNT)
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD,
                            "A role is player, moderator, game_master or owner.");
    order->entry.value = role;
    staff_take_text(order);
    staff_decree(order, topic_of_account("role", order->entry.account));
    return staff_say(order, order->entry.account, "%s is now %s.", order->entry.name,
                     role_name(role));
}

static const Attendee *find_in_world(StaffOrder *order)
{
    const Attendee *found = staff_attendee(order);
    if (found)
        order->entry.character = found->character;
    else
        staff_refuse(order, PROTO_ERROR_NOT_IN_WORLD, "%s is not in the world.", order->entry.name);
    return found;
}

// The entry's text is what follows `go` in a line for the rules.
static void aim_at(StaffOrder *order, Place place)
{
    TEXT_FORMAT(order->entry.text, "%d %d %d", place.x, place.y, place.level);
}

bool staff_goto(StaffOrder *order)
{
    const Attendee *found = find_in_world(order);
    if (!found)
        return false;
    aim_at(order, found->place);
    return TEXT_FORMAT(order->onward, "go %s", order->entry.text);
}

bool staff_summon(StaffOrder *order)
{
    aim_at(order, order->giver.place);
    return find_in_world(order) && confirm(order, "is on the way.");
}

bool staff_send(StaffOrder *order)
{
    int64_t x = 0, y = 0, level = 0;
    if (!text_parse_int(staff_take_word(order).text, 0, order->world_size - 1, &x) ||
        !text_parse_int(staff_take_word(order).text, 0, order->world_size - 1, &y) ||
        (*order->rest && !text_parse_int(order->rest, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL, &level)))
        return staff_refuse(order, PROTO_ERROR_BAD_FIELD,
                            "Give the X, Y and perhaps the level of a place in the world.");
    aim_at(order, (Place){(int32_t)x, (int32_t)y, (int32_t)level});
    return find_in_world(order) && confirm(order, "is on the way.");
}

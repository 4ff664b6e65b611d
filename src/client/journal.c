#include "client/journal.h"

#include <stdarg.h>

#include "base/text.h"
#include "client/naming.h"
#include "ui/theme.h"

void journal_free(Journal *journal)
{
    ARRAY_FREE(&journal->lines);
    ARRAY_FREE(&journal->floaters);
    ARRAY_FREE(&journal->held);
}

void journal_say(Journal *journal, Colour colour, const char *format, ...)
{
    JournalLine line = {.colour = colour, .at = journal->now};
    va_list args;
    va_start(args, format);
    text_format_list(line.text, sizeof line.text, format, args);
    va_end(args);
    if (journal->lines.count == JOURNAL_MAX_LINES)
        ARRAY_REMOVE(&journal->lines, 0);
    ARRAY_PUSH(&journal->lines, line);
}

void journal_alert(Journal *journal, const char *format, ...)
{
    journal->alert = (JournalLine){.colour = COLOUR_WARNING, .at = journal->now};
    va_list args;
    va_start(args, format);
    text_format_list(journal->alert.text, sizeof journal->alert.text, format, args);
    va_end(args);
}

static void tell_blow(Journal *journal, const ProtoEvent *event, const Puppet *target, Id self)
{
    if (!target || journal->floaters.count == JOURNAL_MAX_FLOATERS)
        return;
    Floater floater = {puppet_point(target, 0.75f), "miss", COLOUR_MUTED, journal->now};
    if (event->type == PROTO_EVENT_HIT) {
        TEXT_FORMAT(floater.text, "%d", event->damage);
        floater.colour = event->target == self ? COLOUR_FOE : COLOUR_WHITE;
    }
    ARRAY_PUSH(&journal->floaters, floater);
}

static void tell_event(Journal *journal, const Player *player, const Stage *stage,
                       const ProtoEvent *event)
{
    Id self = player_self(player)->id;
    const Puppet *who = stage_find(stage, event->who);
    Name name =
        who ? naming_entity(player_shard(player)->catalog, &who->entity) : (Name){"Someone"};
    switch (event->type) {
    case PROTO_EVENT_SAID:
        journal_say(journal, event->who == self ? COLOUR_TEXT : COLOUR_FRIEND, "%s: %s", name.text,
                    event->text);
        break;
    case PROTO_EVENT_NOTICE:
        journal_say(journal, COLOUR_BRASS, "%s", event->text);
        break;
    case PROTO_EVENT_POSTED:
        journal_say(journal, COLOUR_BRASS, "Posted to %s: %s", event->name,
                    naming_stack(player_shard(player)->catalog, event->key, event->amount).text);
        break;
    case PROTO_EVENT_DELIVERED:
        journal_say(journal, COLOUR_BRASS, "A parcel has come from %s.", event->name);
        break;
    case PROTO_EVENT_HIT:
    case PROTO_EVENT_MISSED:
        tell_blow(journal, event, stage_find(stage, event->target), self);
        break;
    case PROTO_EVENT_DIED:
        if (event->who == self)
            journal_say(journal, COLOUR_FOE, "You have fallen.");
        else
            journal_say(journal, COLOUR_MUTED, "%s falls.", name.text);
        break;
    default:
        break;
    }
}

// By totals, since taking a thing may merge it into a stack and moving one gains nothing.
static void tell_gains(Journal *journal, const Player *player)
{
    const LiveView *view = player_view(player);
    for (size_t i = 0; i < view->events.count; i++) {
        const ProtoEvent *event = &view->events.items[i];
        bool is_news = event->type == PROTO_EVENT_HELD && event->amount > 0;
        for (size_t j = 0; is_news && j < i; j++) {
            const ProtoEvent *earlier = &view->events.items[j];
            is_news = earlier->type != PROTO_EVENT_HELD || earlier->amount == 0 ||
                      !text_equal(earlier->key, event->key);
        }
        if (!is_news)
            continue;
        int64_t gain =
            item_list_total(&view->held, event->key) - item_list_total(&journal->held, event->key);
        if (gain > 0)
            journal_say(journal, COLOUR_GAIN, "Received: %s",
                        naming_stack(player_shard(player)->catalog, event->key, gain).text);
    }
    item_list_replace(&journal->held, view->held.items, view->held.count);
}

void journal_update(Journal *journal, const Player *player, const Stage *stage)
{
    journal->now = stage->now;
    while (journal->floaters.count > 0 &&
           journal->now - journal->floaters.items[0].at > FLOATER_SECONDS)
        ARRAY_REMOVE(&journal->floaters, 0);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(player)->events)
        tell_event(journal, player, stage, event);
    tell_gains(journal, player);
}

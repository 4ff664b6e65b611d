#include "client/journal.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "client/naming.h"
#include "ui/theme.h"

void journal_free(Journal *journal)
{
    ARRAY_FREE(&journal->lines);
    ARRAY_FREE(&journal->floaters);
    ARRAY_FREE(&journal->held);
}

static JournalLine *add_line(Journal *journal, Topic topic, Colour colour)
{
    if (journal->told[topic]++ >= JOURNAL_MAX_LINES) {
        size_t oldest = 0;
        while (journal->lines.items[oldest].topic != topic)
            oldest++;
        ARRAY_REMOVE(&journal->lines, oldest);
    }
    ARRAY_PUSH(
        &journal->lines,
        (JournalLine){.topic = topic, .colour = colour, .at = journal->now, .hour = journal->hour});
    return ARRAY_LAST(&journal->lines);
}

void journal_say(Journal *journal, Colour colour, const char *format, ...)
{
    JournalLine *line = add_line(journal, TOPIC_SYSTEM, colour);
    va_list args;
    va_start(args, format);
    text_format_list(line->text, sizeof line->text, format, args);
    va_end(args);
}

void journal_alert(Journal *journal, const char *format, ...)
{
    JournalLine alert = {.colour = COLOUR_WARNING, .at = journal->now};
    va_list args;
    va_start(args, format);
    text_format_list(alert.text, sizeof alert.text, format, args);
    va_end(args);
    if (!text_equal(alert.text, journal->alert.text) ||
        alert.at - journal->alert.at > ALERT_SECONDS)
        journal_say(journal, alert.colour, "%s", alert.text);
    journal->alert = alert;
}

static void add_floater(Journal *journal, const Puppet *over, Colour colour, const char *sign,
                        int32_t number)
{
    if (!over || journal->floaters.count == JOURNAL_MAX_FLOATERS)
        return;
    Floater floater = {puppet_point(over, 0.75f), "miss", colour, journal->now};
    // In turn to the left, the middle and the right, so that quick blows do not cover one another.
    floater.drift = (int)(journal->floaters_made++ % 3) - 1;
    if (number > 0)
        TEXT_FORMAT(floater.text, "%s%d", sign, number);
    ARRAY_PUSH(&journal->floaters, floater);
}

// "Ada", or "the grey wolf".
static Name name_of(const Player *player, const Stage *stage, Id id)
{
    const Puppet *puppet = stage_find(stage, id);
    const Catalog *catalog = player_shard(player)->catalog;
    const SpeciesDef *species = puppet ? catalog_species(catalog, puppet->entity.species) : NULL;
    Name name = puppet ? naming_entity(catalog, &puppet->entity) : (Name){"someone"};
    if (species)
        TEXT_FORMAT(name.text, "the %s", species->name);
    return name;
}

static void tell_blow(Journal *journal, const Player *player, const Stage *stage,
                      const ProtoEvent *event)
{
    Id self = player_self(player)->id;
    bool hit = event->type == PROTO_EVENT_HIT, taken = event->target == self;
    Colour colour = !hit ? COLOUR_MUTED : taken ? COLOUR_FOE : COLOUR_TEXT;
    add_floater(journal, stage_find(stage, event->target), colour, "", hit ? event->damage : 0);
    if (!taken && event->who != self)
        return;
    Name other = name_of(player, stage, taken ? event->who : event->target);
    if (event->who == event->target)
        TEXT_COPY(other.text, "a trap");
    other = taken ? naming_capitalised(other) : other;
    JournalLine *line = add_line(journal, TOPIC_COMBAT, colour);
    if (hit)
        TEXT_FORMAT(line->text, taken ? "%s hits you for %d." : "You hit %s for %d.", other.text,
                    event->damage);
    else
        TEXT_FORMAT(line->text, taken ? "%s misses you." : "You miss %s.", other.text);
}

static void tell_event(Journal *journal, const Player *player, const Stage *stage,
                       const ProtoEvent *event)
{
    bool mine = event->who == player_self(player)->id;
    Name name = naming_capitalised(name_of(player, stage, event->who));
    JournalLine *line = NULL;
    switch (event->type) {
    case PROTO_EVENT_SAID:
        line = add_line(journal, TOPIC_SPEECH, mine ? COLOUR_BRASS : COLOUR_FRIEND);
        TEXT_FORMAT(line->text, "%s: %s", name.text, event->text);
        line->speaker_size = strlen(name.text) + 1;
        break;
    case PROTO_EVENT_EMOTED: {
        const EmoteDef *emote = catalog_emote(player_shard(player)->catalog, event->key);
        if (emote)
            TEXT_FORMAT(add_line(journal, TOPIC_SPEECH, COLOUR_MUTED)->text, "%s %s.",
                        mine ? player_self(player)->name : name.text, emote->verb);
        break;
    }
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
        tell_blow(journal, player, stage, event);
        break;
    case PROTO_EVENT_HEALED:
        if (event->amount == 0)
            break;
        add_floater(journal, stage_find(stage, event->who), COLOUR_GAIN, "+", event->amount);
        if (mine) {
            line = add_line(journal, TOPIC_COMBAT, COLOUR_GAIN);
            TEXT_FORMAT(line->text, "The %s heals you for %d.",
                        naming_item(player_shard(player)->catalog, event->key, 1).text,
                        event->amount);
        }
        break;
    case PROTO_EVENT_DIED:
        line = add_line(journal, TOPIC_COMBAT, mine ? COLOUR_FOE : COLOUR_MUTED);
        TEXT_FORMAT(line->text, "%s", "You have fallen.");
        if (!mine)
            TEXT_FORMAT(line->text, "%s falls.", name.text);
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
        // What comes before anything is held is a new character's kit.
        if (!is_news || journal->held.count == 0)
            continue;
        int64_t gain =
            item_list_total(&view->held, event->key) - item_list_total(&journal->held, event->key);
        if (gain > 0)
            journal_say(journal, COLOUR_GAIN, "Received: %s",
                        naming_stack(player_shard(player)->catalog, event->key, gain).text);
    }
    item_list_replace(&journal->held, view->held.items, view->held.count);
}

void journal_update(Journal *journal, const Player *player, const Stage *stage, float hour)
{
    journal->now = stage->now;
    journal->hour = hour;
    while (journal->floaters.count > 0 &&
           journal->now - journal->floaters.items[0].at > FLOATER_SECONDS)
        ARRAY_REMOVE(&journal->floaters, 0);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(player)->events)
        tell_event(journal, player, stage, event);
    tell_gains(journal, player);
}

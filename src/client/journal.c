#include "client/journal.h"

#include <stdarg.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "client/naming.h"
#include "ui/theme.h"

void journal_free(Journal *journal)
{
    ARRAY_FREE(&journal->lines);
    ARRAY_FREE(&journal->floaters);
    ARRAY_FREE(&journal->held);
}

JournalLine *journal_add_line(Journal *journal, Topic topic, Colour colour)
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
    JournalLine *line = journal_add_line(journal, TOPIC_SYSTEM, colour);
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

Name journal_name_of(const Player *player, const Stage *stage, Id id)
{
    const Puppet *puppet = stage_find(stage, id);
    const Catalog *catalog = player_shard(player)->catalog;
    const SpeciesDef *species = puppet ? catalog_species(catalog, puppet->entity.species) : NULL;
    Name name = puppet ? naming_entity(catalog, &puppet->entity) : (Name){"someone"};
    // Those who have a role have names of their own.
    if (species && puppet->entity.kind != PROTO_KIND_PLAYER &&
        !catalog_keeper(catalog, puppet->entity.key))
        TEXT_FORMAT(name.text, "the %s",
                    puppet->entity.name[0] ? puppet->entity.name : species->name);
    return name;
}

static void tell_of_training(Journal *journal, const Catalog *catalog, const ProtoEvent *event)
{
    const SkillDef *skill = catalog_skill(catalog, event->key);
    const char *way = event->change > 0 ? "rises" : "falls";
    Colour colour = event->change > 0 ? COLOUR_GAIN : COLOUR_MUTED;
    if (skill)
        TEXT_FORMAT(
            journal_add_line(
                journal, skill->group <= SKILL_GROUP_MAGIC ? TOPIC_COMBAT : TOPIC_SYSTEM, colour)
                ->text,
            "%s %s to %.1f.", skill->name, way, event->amount / 10.0);
    else
        journal_say(journal, colour, "%s %s to %d.", naming_key(event->key).text, way,
                    event->amount);
}

static void tell_of_deal(Journal *journal, Name partner, const char *how)
{
    static const char *const ENDS[][2] = {{"done", "is made"},
                                          {"declined", "was declined"},
                                          {"parted", "is off: you have parted"},
                                          {"lapsed", "has lapsed"}};
    for (size_t i = 0; i < COUNT_OF(ENDS); i++)
        if (text_equal(how, ENDS[i][0]))
            journal_say(journal, COLOUR_BRASS, "The trade with %s %s.", partner.text, ENDS[i][1]);
}

// What does not stack is told by its whole name here, and the rest as any other gain.
static void tell_of_craft(Journal *journal, const Catalog *catalog, const ProtoEvent *event)
{
    const ItemDef *def = catalog_item(catalog, event->key);
    if (!def)
        return;
    ResolvedItem piece = item_resolve(catalog, def, &event->make);
    if (event->amount == 0)
        journal_say(journal, COLOUR_WARNING, "Your work on the %s fails.", def->name);
    else if (text_equal(event->how, "study"))
        journal_say(journal, COLOUR_GAIN, "You have learned the %s.", def->name);
    else if (!def->stackable)
        journal_say(journal, COLOUR_GAIN, "%s: %s",
                    text_equal(event->how, "craft")    ? "Made"
                    : text_equal(event->how, "repair") ? "Repaired"
                                                       : "The rite gives",
                    piece.name);
}

static bool is_player(const Player *player, Id id)
{
    const ProtoEntity *entity = live_view_entity(player_view(player), id);
    return entity && entity->kind == PROTO_KIND_PLAYER;
}

static void tell_event(Journal *journal, const Player *player, const Stage *stage,
                       const ProtoEvent *event)
{
    bool mine = event->who == player_self(player)->id;
    Name name = naming_capitalised(journal_name_of(player, stage, event->who));
    JournalLine *line = NULL;
    switch (event->type) {
    case PROTO_EVENT_SAID:
        line = journal_add_line(journal, TOPIC_SPEECH, mine ? COLOUR_BRASS : COLOUR_FRIEND);
        TEXT_FORMAT(line->text, "%s: %s", name.text, event->text);
        line->speaker_size = strlen(name.text) + 1;
        if (!mine && is_player(player, event->who))
            TEXT_COPY(line->person, name.text);
        break;
    case PROTO_EVENT_CHAT:
        journal_tell_chat(journal, event);
        break;
    case PROTO_EVENT_ROLLED:
        journal_tell_roll(journal, player_shard(player)->catalog, event);
        break;
    case PROTO_EVENT_EMOTED: {
        const EmoteDef *emote = catalog_emote(player_shard(player)->catalog, event->key);
        if (emote)
            TEXT_FORMAT(journal_add_line(journal, TOPIC_SPEECH, COLOUR_MUTED)->text, "%s %s.",
                        mine ? player_self(player)->name : name.text, emote->verb);
        break;
    }
    case PROTO_EVENT_ANNOUNCED:
        journal_say(journal, COLOUR_WARNING, "%s", event->text);
        journal->announcement = *ARRAY_LAST(&journal->lines);
        break;
    case PROTO_EVENT_NOTICE:
        journal_say(journal, COLOUR_BRASS, "%s", event->text);
        break;
    case PROTO_EVENT_CLAIMED:
        journal_say(journal, COLOUR_BRASS, "%s", event->text);
        if (text_equal(event->how, "refused"))
            journal_alert(journal, "%s", event->text);
        break;
    case PROTO_EVENT_TRACKED:
        journal_say(journal, COLOUR_BRASS, "%s",
                    trails_add(&journal->trails, player_shard(player)->catalog, event,
                               player_place(player), journal->now)
                        .text);
        break;
    case PROTO_EVENT_TRAINED:
        tell_of_training(journal, player_shard(player)->catalog, event);
        break;
    case PROTO_EVENT_LEVELLED:
        journal->levelled_at = mine ? journal->now : journal->levelled_at;
        journal_say(journal, COLOUR_ELITE, "%s %s reached level %d.", mine ? "You" : name.text,
                    mine ? "have" : "has", event->amount);
        break;
    case PROTO_EVENT_DEAL:
        tell_of_deal(journal, journal_name_of(player, stage, event->target), event->how);
        break;
    case PROTO_EVENT_POSTED:
        journal_say(journal, COLOUR_BRASS, "Posted to %s: %s", event->name,
                    naming_stack(player_shard(player)->catalog, event->key, event->amount).text);
        break;
    case PROTO_EVENT_CRAFTED:
        tell_of_craft(journal, player_shard(player)->catalog, event);
        break;
    case PROTO_EVENT_DELIVERED:
        journal_say(journal, COLOUR_BRASS, "A parcel has come from %s.", event->name);
        break;
    default:
        journal_tell_of_fight(journal, player, stage, event);
        break;
    }
}

static bool was_just_made(const Player *player, const ProtoEvent *held)
{
    const ItemDef *def = catalog_item(player_shard(player)->catalog, held->key);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(player)->events)
        if (event->type == PROTO_EVENT_CRAFTED && event->item == held->item)
            return def && !def->stackable;
    return false;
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
        if (gain > 0 && !was_just_made(player, event))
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

// The journal's account of a fight: its lines, and the numbers and words that float over heads.
#include <stdarg.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/journal.h"
#include "client/naming.h"
#include "ui/theme.h"

typedef struct Telling {
    Journal *journal;
    const Player *player;
    const Stage *stage;
    const Catalog *catalog;
    const ProtoEvent *event;
    Id self;
} Telling;

PRINTF_LIKE(3) static void tell(const Telling *telling, Colour colour, const char *format, ...)
{
    Name line;
    va_list args;
    va_start(args, format);
    text_format_list(line.text, sizeof line.text, format, args);
    va_end(args);
    TEXT_COPY(journal_add_line(telling->journal, TOPIC_COMBAT, colour)->text,
              naming_capitalised(line).text);
}

PRINTF_LIKE(5)
static void float_over(const Telling *telling, Id id, FloaterKind kind, Colour colour,
                       const char *format, ...)
{
    Journal *journal = telling->journal;
    const Puppet *over = stage_find(telling->stage, id);
    // In the press of a siege, others' numbers would hide one's own.
    bool others = telling->event->who != telling->self && id != telling->self;
    if (!over || journal->floaters.count == JOURNAL_MAX_FLOATERS ||
        (others && over->entity.camp[0]))
        return;
    Floater floater = {puppet_point(over, 0.75f), "", colour, journal->now, .kind = kind};
    // In turn to the left, the middle and the right, so that quick blows do not cover one another.
    floater.drift = (int)(journal->floaters_made++ % 3) - 1;
    va_list args;
    va_start(args, format);
    text_format_list(floater.text, sizeof floater.text, format, args);
    va_end(args);
    ARRAY_PUSH(&journal->floaters, floater);
}

static Name name_of(const Telling *telling, Id id)
{
    return id == telling->self ? (Name){"you"}
                               : journal_name_of(telling->player, telling->stage, id);
}

// Of a power, a status or an item; empty for anything else.
static Name name_cause(const Catalog *catalog, const char *key)
{
    const PowerDef *power = catalog_power(catalog, key);
    const StatusDef *status = catalog_status(catalog, key);
    if (power || status)
        return power ? naming_power(power) : naming_status(status);
    const SkillDef *skill = catalog_skill(catalog, key);
    Name name = {""};
    TEXT_COPY(name.text, skill ? skill->name : "");
    return catalog_item(catalog, key) ? naming_item(catalog, key, 1) : name;
}

// "You", "your Fireball", "the orc", "the orc's Cleave", or a cause that nobody is seen behind.
static Name name_agent(const Telling *telling)
{
    const ProtoEvent *event = telling->event;
    Name cause = name_cause(telling->catalog, event->cause), who = name_of(telling, event->who);
    if (event->who == event->target || !stage_find(telling->stage, event->who))
        return cause.text[0]                 ? cause
               : event->who == event->target ? (Name){"a trap"}
                                             : (Name){"someone"};
    Name agent = who;
    if (cause.text[0] && event->who == telling->self)
        TEXT_FORMAT(agent.text, "your %s", cause.text);
    else if (cause.text[0])
        TEXT_FORMAT(agent.text, "%s's %s", who.text, cause.text);
    return agent;
}

static bool concerns_player(const Telling *telling)
{
    const Puppet *actor = stage_find(telling->stage, telling->event->who);
    return telling->event->target == telling->self || telling->event->who == telling->self ||
           (actor && actor->entity.master == telling->self);
}

static void tell_hit(const Telling *telling)
{
    const ProtoEvent *event = telling->event;
    bool taken = event->target == telling->self, ours = concerns_player(telling);
    bool blocked = text_equal(event->how, "blocked");
    bool lingers = catalog_status(telling->catalog, event->cause) &&
                   !catalog_power(telling->catalog, event->cause);
    Colour colour = taken             ? COLOUR_FOE
                    : event->critical ? COLOUR_WARNING
                    : ours            ? COLOUR_TEXT
                                      : COLOUR_MUTED;
    FloaterKind kind = lingers || !ours ? FLOATER_SMALL : FLOATER_NUMBER;
    if (event->damage > 0)
        float_over(telling, event->target, event->critical ? FLOATER_GREAT : kind, colour, "%d%s",
                   event->damage, event->critical ? "!" : "");
    if (blocked || event->damage == 0)
        float_over(telling, event->target, FLOATER_WORD, COLOUR_FRIEND,
                   blocked           ? "Blocked"
                   : event->absorbed ? "Absorbed"
                                     : "Unharmed");
    if (!ours)
        return;
    Name agent = name_agent(telling), notes = {""};
    if (event->absorbed > 0)
        TEXT_FORMAT(notes.text, ", %d absorbed", event->absorbed);
    tell(telling, colour, "%s %s%s %s for %d%s%s%s%s.", agent.text,
         event->critical ? "critically " : "", text_equal(agent.text, "you") ? "hit" : "hits",
         name_of(telling, event->target).text, event->damage, event->channel[0] ? " " : "",
         event->channel, blocked ? ", blocked" : "", notes.text);
    if (taken)
        TEXT_FORMAT(telling->journal->last_harm, "Slain by %s.", agent.text);
}

static void tell_miss(const Telling *telling)
{
    static const struct {
        const char *how, *word, *ending;
    } ways[] = {
        {"", "Miss", ""},
        {"cover", "Cover", ": cover stops it"},
        {"parried", "Parried", ": it is parried"},
        {"resisted", "Resisted", NULL},
        {"immune", "Immune", ": it has no hold"},
        {"reflected", "Reflected", ": it is thrown back"},
    };
    const ProtoEvent *event = telling->event;
    size_t way = COUNT_OF(ways) - 1;
    while (way > 0 && !text_equal(ways[way].how, event->how))
        way--;
    float_over(telling, event->target, FLOATER_WORD, way ? COLOUR_FRIEND : COLOUR_MUTED, "%s",
               ways[way].word);
    Name agent = name_agent(telling);
    if (!concerns_player(telling))
        return;
    // What is resisted may still hit, so it is not called a miss.
    if (!ways[way].ending)
        tell(telling, COLOUR_MUTED, "%s %s %s.", name_of(telling, event->target).text,
             event->target == telling->self ? "resist" : "resists", agent.text);
    else
        tell(telling, COLOUR_MUTED, "%s %s %s%s.", agent.text,
             text_equal(agent.text, "you") ? "miss" : "misses",
             name_of(telling, event->target).text, ways[way].ending);
}

static void tell_fizzle(const Telling *telling)
{
    const ProtoEvent *event = telling->event;
    bool interrupted = text_equal(event->how, "interrupted");
    float_over(telling, event->who, FLOATER_WORD, COLOUR_WARNING,
               interrupted ? "Interrupted" : "Fizzled");
    if (event->who == telling->self)
        tell(telling, COLOUR_WARNING, "Your %s %s.", name_cause(telling->catalog, event->key).text,
             interrupted ? "is interrupted" : "fizzles");
}

static void tell_healing(const Telling *telling)
{
    const ProtoEvent *event = telling->event;
    if (event->amount == 0)
        return;
    float_over(telling, event->who, FLOATER_NUMBER, COLOUR_GAIN, "+%d", event->amount);
    Name cause = name_cause(telling->catalog, event->key);
    if (event->who == telling->self)
        tell(telling, COLOUR_GAIN, "%s%s heals you for %d.",
             catalog_item(telling->catalog, event->key) ? "The " : "",
             cause.text[0] ? cause.text : "Something", event->amount);
}

static void tell_yield(const Telling *telling)
{
    const ProtoEvent *event = telling->event;
    if (event->amount > 0)
        float_over(telling, event->who, FLOATER_WORD, COLOUR_BRASS, "+%d", event->amount);
    else
        float_over(telling, event->who, FLOATER_WORD, COLOUR_MUTED, "Nothing");
}

void journal_tell_of_fight(Journal *journal, const Player *player, const Stage *stage,
                           const ProtoEvent *event)
{
    Telling telling = {
        journal, player, stage, player_shard(player)->catalog, event, player_self(player)->id};
    bool mine = event->who == telling.self;
    switch (event->type) {
    case PROTO_EVENT_HIT:
        tell_hit(&telling);
        break;
    case PROTO_EVENT_MISSED:
        tell_miss(&telling);
        break;
    case PROTO_EVENT_FIZZLED:
        tell_fizzle(&telling);
        break;
    case PROTO_EVENT_HEALED:
        tell_healing(&telling);
        break;
    case PROTO_EVENT_GATHERED:
        if (mine)
            tell_yield(&telling);
        break;
    case PROTO_EVENT_STAGGERED:
        float_over(&telling, event->who, FLOATER_WORD, COLOUR_WARNING, "Staggered");
        break;
    case PROTO_EVENT_DIED:
        tell(&telling, mine ? COLOUR_FOE : COLOUR_MUTED, mine ? "%s have fallen." : "%s falls.",
             name_of(&telling, event->who).text);
        break;
    case PROTO_EVENT_RECOVERED:
        float_over(&telling, event->who, FLOATER_WORD, COLOUR_GAIN, "Restored");
        if (mine)
            journal_say(journal, COLOUR_GAIN, "You have reached your corpse, and are whole again.");
        break;
    case PROTO_EVENT_EARNED:
        tell(&telling, COLOUR_ELITE, "you gain %d experience.", event->amount);
        float_over(&telling, telling.self, FLOATER_WORD, COLOUR_ELITE, "+%d xp", event->amount);
        break;
    default:
        break;
    }
}

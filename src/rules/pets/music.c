#include "rules/pets/music.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/creatures/mind.h"
#include "rules/items/exchange.h"
#include "rules/items/wear.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"

#define NO_INSTRUMENT "You need an instrument."

enum {
    TUNE_MS = 2000,
    MASTERY = 1000,
    BEGINNERS_LUCK = 200, // Musicianship's roll starts this far below nothing
    SONG_SPREAD = 250,    // either side of the difficulty, from no chance to certainty
    MAX_DIFFICULTY = 1600,
    CROWD_MAX = 16,
    SLIGHT = 20, // the threat of one who is provoked; a bard who wounds it more takes its place
};

static const Item *find_instrument(const Arena *arena, const Body *bard)
{
    const MusicDef *rules = &arena->ruleset->music;
    const Item *found = NULL;
    for (int32_t i = 0; i < rules->instruments_count; i++) {
        const Item *item =
            item_find_carried(&bard->player->character.holdings, rules->instruments[i].item);
        if (item &&
            (!found || character_worn(&bard->player->character, item->def->slot) == item->def))
            found = item;
    }
    return found;
}

static bool is_in_tune(Arena *arena, Body *bard)
{
    return skill_attempt(arena, bard, "musicianship", -BEGINNERS_LUCK, MASTERY);
}

// The song has its effect at once. The task is only what others see and hear of it.
static Outcome strike_up(Arena *arena, Body *bard, bool *in_tune)
{
    const Item *instrument = find_instrument(arena, bard);
    if (!instrument)
        return (Outcome){PROTO_ERROR_NOT_FOUND, NO_INSTRUMENT};
    if (bard->fighter.release_at || bard->fighter.blow_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    Task song = {"song", "play", "Playing", TUNE_MS, .roams = true, .tool = instrument->id};
    item_wear(arena, bard, song.tool, rng_chance(&arena->rng, 1, 4));
    *in_tune = is_in_tune(arena, bard);
    if (!*in_tune)
        arena_notify(arena, bard, "You play badly, and nothing comes of it.");
    if (!*in_tune)
        TEXT_COPY(song.kind, "sour_song");
    return task_begin(arena, bard, &song);
}

Outcome music_finish_song(Arena *arena, Body *bard, Task *task)
{
    (void)arena;
    (void)bard;
    (void)task;
    return (Outcome){0};
}

Outcome music_play(Arena *arena, Body *bard, const SkillCall *call)
{
    (void)call;
    const Item *instrument = find_instrument(arena, bard);
    if (!instrument)
        return (Outcome){PROTO_ERROR_NOT_FOUND, NO_INSTRUMENT};
    Task tune = {"tune", "play", "Playing", TUNE_MS, TASK_ENDLESS, .tool = instrument->id};
    return task_begin(arena, bard, &tune);
}

// The roll is for the next bars, so that listeners can tell a master from a beginner.
Outcome music_finish_playing(Arena *arena, Body *bard, Task *task)
{
    const Item *instrument = find_instrument(arena, bard);
    if (!instrument)
        return (Outcome){PROTO_ERROR_NOT_FOUND, NO_INSTRUMENT};
    item_wear(arena, bard, instrument->id, rng_chance(&arena->rng, 1, 20));
    TEXT_COPY(task->kind, is_in_tune(arena, bard) ? "tune" : "sour_tune");
    return (Outcome){0};
}

// The skill that moves it half the time. It goes by what any arena can see of a body.
static int32_t difficulty_of(const Sighting *listener)
{
    return MIN(listener->defence * 2 / 3 + listener->max_hits, MAX_DIFFICULTY);
}

static bool sways(Arena *arena, Body *bard, const SkillCall *call, int32_t difficulty)
{
    return skill_attempt(arena, bard, call->skill->key, difficulty - SONG_SPREAD,
                         difficulty + SONG_SPREAD);
}

static Outcome check_listener(const Sighting *listener)
{
    if (listener->dead)
        return (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
    return listener->side == SIDE_WILD
               ? (Outcome){0}
               : (Outcome){PROTO_ERROR_FORBIDDEN, "Only wild creatures fall under a song."};
}

static void sing_to(Arena *arena, const Body *bard, const SkillCall *call, Id listener, Id other,
                    int32_t full_ms)
{
    int64_t skill = MIN(fighter_skill(bard, call->skill->key), MASTERY);
    Effect song = {EFFECT_SKILL, fighter_source(bard), listener, other,
                   (int32_t)(full_ms * (MASTERY + skill) / MASTERY / 2)};
    TEXT_COPY(song.fixture.key, call->skill->key);
    delivery_now(arena, &song);
}

typedef struct Audience {
    const Arena *arena;
    Place from;
    int32_t range;
    Sighting listeners[CROWD_MAX];
    size_t count;
} Audience;

static bool join_audience(void *context, const Sighting *sighting)
{
    Audience *audience = context;
    if (!check_listener(sighting).error &&
        attack_carries(audience->arena, audience->from, sighting->place, audience->range))
        audience->listeners[audience->count++] = *sighting;
    return audience->count == CROWD_MAX;
}

// One roll for them all, against the hardest.
Outcome music_calm(Arena *arena, Body *bard, const SkillCall *call)
{
    const MusicDef *rules = &arena->ruleset->music;
    Audience audience = {arena, bard->place, call->skill->use.range};
    bool to_all = call->target == bard->id, in_tune = false;
    Outcome outcome = to_all ? (Outcome){0} : check_listener(call->body);
    if (to_all)
        sighting_any(arena, join_audience, &audience);
    else
        audience.listeners[audience.count++] = *call->body;
    if (!audience.count)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is nothing here to calm."};
    if (outcome.error || (outcome = strike_up(arena, bard, &in_tune)).error || !in_tune)
        return outcome;

    int32_t hardest = 0;
    for (size_t i = 0; i < audience.count; i++)
        hardest = MAX(hardest, difficulty_of(&audience.listeners[i]));
    bool calms = sways(arena, bard, call, hardest);
    for (size_t i = 0; calms && i < audience.count; i++)
        sing_to(arena, bard, call, audience.listeners[i].id, 0,
                to_all ? rules->crowd_peace_ms : rules->peace_ms);
    arena_notify(arena, bard, calms ? "Your music brings peace." : "Your music goes unheeded.");
    return outcome;
}

void music_land_calm(Arena *arena, Body *listener, const Effect *song)
{
    if (listener->fighter.side != SIDE_WILD)
        return;
    mind_calm(arena, listener, song->amount);
    listener->tactics.provoked_at = 0; // so that a tamer may try
    status_give(arena, listener,
                catalog_status(arena->desc.catalog, arena->ruleset->music.peace_status), 0,
                song->amount, &song->source);
}

Outcome music_unsettle(Arena *arena, Body *bard, const SkillCall *call)
{
    bool in_tune = false;
    Outcome outcome = check_listener(call->body);
    if (outcome.error || (outcome = strike_up(arena, bard, &in_tune)).error || !in_tune)
        return outcome;
    bool jars = sways(arena, bard, call, difficulty_of(call->body));
    if (jars)
        sing_to(arena, bard, call, call->target, 0, arena->ruleset->music.discord_ms);
    arena_notify(arena, bard, jars ? "Your music saps its strength." : "It shakes off your music.");
    return outcome;
}

void music_land_discord(Arena *arena, Body *listener, const Effect *song)
{
    if (listener->fighter.side == SIDE_WILD)
        status_give(arena, listener,
                    catalog_status(arena->desc.catalog, arena->ruleset->music.discord_status), 0,
                    song->amount, &song->source);
}

static Outcome find_rival(const Arena *arena, const Body *bard, const SkillCall *call,
                          Sighting *rival)
{
    int32_t range = call->skill->use.range;
    if (!sighting_find_visible(arena, bard, call->second, rival))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (rival->id == call->target)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "It cannot be set on itself."};
    if (place_distance(rival->place, call->body->place) > range)
        return (Outcome){PROTO_ERROR_TOO_FAR, "They are too far apart."};
    if (!attack_carries(arena, call->body->place, rival->place, range))
        return (Outcome){PROTO_ERROR_NO_SIGHT, "They cannot see each other."};
    return check_listener(rival);
}

Outcome music_provoke(Arena *arena, Body *bard, const SkillCall *call)
{
    Sighting rival;
    bool in_tune = false;
    Outcome outcome = check_listener(call->body);
    if (outcome.error || (outcome = find_rival(arena, bard, call, &rival)).error ||
        (outcome = strike_up(arena, bard, &in_tune)).error || !in_tune)
        return outcome;
    bool fight = sways(arena, bard, call, (difficulty_of(call->body) + difficulty_of(&rival)) / 2);
    sing_to(arena, bard, call, call->target, fight ? rival.id : bard->id, 0);
    if (fight)
        sing_to(arena, bard, call, rival.id, call->target, 0);
    arena_notify(arena, bard, fight ? "You have started a fight." : "Its anger turns on you.");
    return outcome;
}

// What the two do to each other is to the bard's credit.
void music_land_provocation(Arena *arena, Body *listener, const Effect *song)
{
    if (listener->fighter.side != SIDE_WILD)
        return;
    const Status *peace = status_find(listener, arena->ruleset->music.peace_status);
    if (peace)
        status_end(arena, listener, peace);
    if (song->item == song->source.actor)
        damage_provoke(arena, listener, &song->source, 0);
    else
        mind_incite(arena, listener, &(Source){song->item, song->source.actor}, SLIGHT);
}

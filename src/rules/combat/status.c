#include "rules/combat/status.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/powers/casting.h"

enum {
    IMMUNE_RESIST = 160 // at the cap, what would linger does not take hold at all
};

Status *status_find(const Body *body, const char *key)
{
    ARRAY_FOR_EACH (Status, status, &body->fighter.statuses)
        if (text_equal(status->def->key, key) || (key[0] && text_equal(status->def->group, key)))
            return status;
    return NULL;
}

int32_t status_reach(const Body *body)
{
    int32_t reach = 0;
    ARRAY_FOR_EACH (const Status, status, &body->fighter.statuses)
        reach = MAX(reach, status->def->reach);
    return reach;
}

void status_end(Arena *arena, Body *body, const Status *status)
{
    ARRAY_REMOVE(&body->fighter.statuses, (size_t)(status - body->fighter.statuses.items));
    fighter_refresh(body, arena->desc.catalog);
}

// A body that is full gives up the status that would end first.
static Status *make_room(Fighter *fighter)
{
    if (fighter->statuses.count < PROTO_STATUSES_MAX) {
        ARRAY_PUSH(&fighter->statuses, (Status){0});
        return ARRAY_LAST(&fighter->statuses);
    }
    Status *first = NULL;
    ARRAY_FOR_EACH (Status, status, &fighter->statuses)
        if (status->ends_at && (!first || status->ends_at < first->ends_at))
            first = status;
    return first;
}

bool status_give(Arena *arena, Body *body, const StatusDef *def, int32_t amount, int32_t ms,
                 const Source *source)
{
    Fighter *fighter = &body->fighter;
    int32_t resist = fighter->stats.values[STAT_FIRST_RESIST + (int)def->harm.channel];
    if (body_is_dead(body) || (def->tick == TICK_HARMS && resist >= IMMUNE_RESIST))
        return false;
    Status *status = status_find(body, def->group[0] ? def->group : def->key);
    if (status && status->def->rank > def->rank)
        return false;
    // Starting it again keeps its rhythm, or blows that come fast would put off every tick.
    int64_t ticks_at = status && status->def == def ? status->ticks_at
                       : def->tick_ms               ? arena->now + def->tick_ms
                                                    : 0;
    if (!status && !(status = make_room(fighter)))
        return false;
    *status = (Status){def, maths_clamp(amount, 0, STATUS_MAX_AMOUNT), ms ? arena->now + ms : 0,
                       ticks_at, source ? *source : fighter_source(body)};
    fighter_refresh(body, arena->desc.catalog);
    if (def->stuns) {
        fighter->blow_at = fighter->parry_until = 0;
        fighter_set_stance(fighter, STANCE_NONE);
    }
    if (def->stuns ||
        (def->silences && fighter->release_at && fighter->casting.power->kind == POWER_SPELL))
        casting_interrupt(arena, body);
    return true;
}

typedef bool (*StatusTest)(const Status *status, int64_t now);

static bool end_those(Arena *arena, Body *body, StatusTest ends)
{
    size_t before = body->fighter.statuses.count;
    for (size_t i = before; i-- > 0;)
        if (ends(&body->fighter.statuses.items[i], arena->now))
            ARRAY_REMOVE(&body->fighter.statuses, i);
    if (body->fighter.statuses.count == before)
        return false;
    fighter_refresh(body, arena->desc.catalog);
    return true;
}

static bool is_curable(const Status *status, int64_t now)
{
    (void)now;
    return status->def->harmful && status->ends_at;
}

static bool ends_on_act(const Status *status, int64_t now)
{
    (void)now;
    return status->def->ends_on_act;
}

static bool ends_on_harm(const Status *status, int64_t now)
{
    (void)now;
    return status->def->ends_on_harm;
}

static bool has_an_end(const Status *status, int64_t now)
{
    (void)now;
    return status->ends_at;
}

static bool is_over(const Status *status, int64_t now)
{
    return status->ends_at && now >= status->ends_at;
}

static bool is_spent(const Status *status, int64_t now)
{
    (void)now;
    return status->def->absorbs && status->amount == 0;
}

bool status_cure(Arena *arena, Body *body, const char *group)
{
    if (!group[0])
        return end_those(arena, body, is_curable);
    const Status *status = status_find(body, group);
    if (status)
        status_end(arena, body, status);
    return status != NULL;
}

static void tick(Arena *arena, Body *body, const Status *status)
{
    const StatusDef *def = status->def;
    const HarmDef *harm = &def->harm;
    if (def->tick == TICK_HARMS) {
        int32_t share = 1 + body->hits * harm->permille / 1000;
        int32_t amount = harm->permille ? maths_clamp(share, harm->min, harm->max) : status->amount;
        damage_inflict(arena, body,
                       &(Harm){&status->source, amount, harm->channel, MANNER_LINGERING, def->key});
    } else if (def->tick == TICK_HEALS && body->hits < body->fighter.max_hits) {
        damage_heal(arena, body, status->amount, def->key);
    } else if (def->tick == TICK_PULSES && body_is_fighting(body, arena->now)) {
        casting_trigger(arena, body, catalog_power(arena->desc.catalog, def->pulse));
    }
}

// Moves on the first status that is due, and copies it: its tick may end others.
static bool take_due(const Arena *arena, Fighter *fighter, Status *due)
{
    ARRAY_FOR_EACH (Status, status, &fighter->statuses) {
        bool ran_out_unseen = status->ends_at && arena->now - status->ends_at >= AP_MS;
        if (!status->ticks_at || arena->now < status->ticks_at || ran_out_unseen)
            continue;
        status->ticks_at = arena->now + status->def->tick_ms;
        *due = *status;
        return true;
    }
    return false;
}

void status_run(Arena *arena, Body *body)
{
    for (Status due; take_due(arena, &body->fighter, &due);)
        if (!body_is_dead(body))
            tick(arena, body, &due);
    ARRAY_FOR_EACH (Status, status, &body->fighter.statuses)
        if (status->def->lasts_fight && status->ends_at)
            status->ends_at = MAX(status->ends_at, body->fight_until);
    if (!end_those(arena, body, is_over))
        fighter_refresh(body, arena->desc.catalog);
}

void status_note_action(Arena *arena, Body *body)
{
    end_those(arena, body, ends_on_act);
}

void status_note_harm(Arena *arena, Body *body)
{
    end_those(arena, body, ends_on_harm);
}

void status_note_death(Arena *arena, Body *body)
{
    ARRAY_FOR_EACH (const Status, status, &body->fighter.statuses)
        if (status->def->on_death[0])
            casting_trigger(arena, body, catalog_power(arena->desc.catalog, status->def->on_death));
    end_those(arena, body, has_an_end);
}

int32_t status_absorb(Arena *arena, Body *body, int32_t damage, bool melee)
{
    int32_t absorbed = 0;
    ARRAY_FOR_EACH (Status, status, &body->fighter.statuses) {
        if (status->def->absorbs != ABSORBS_ALL && !(melee && status->def->absorbs))
            continue;
        int32_t taken = MIN(status->amount, damage - absorbed);
        status->amount -= taken;
        absorbed += taken;
    }
    if (absorbed && !end_those(arena, body, is_spent))
        fighter_refresh(body, arena->desc.catalog);
    return absorbed;
}

#include "rules/progress/experience.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/growth.h"
#include "rules/arena_state.h"
#include "rules/combat/threat.h"
#include "rules/creatures/elite.h"
#include "rules/quests/quests.h"
#include "rules/social/party.h"

void experience_grant(Arena *arena, Body *body, int32_t amount, const char *cause)
{
    const ProgressDef *rules = &arena->ruleset->progress;
    if (!body->player || amount <= 0 || body->player->character.level >= rules->level_cap)
        return;
    Character *character = &body->player->character;
    ProtoEvent earned = {PROTO_EVENT_EARNED, body->id, .amount = amount};
    TEXT_COPY(earned.cause, cause);
    arena_emit(arena, earned);

    int64_t left = (int64_t)character->experience + amount;
    int32_t cost;
    while ((cost = growth_level_cost(rules, character->level)) && left >= cost) {
        left -= cost;
        character->level++;
        character->points += rules->points_per_level;
        body->player->unsaved = true;
        arena_emit(arena, (ProtoEvent){PROTO_EVENT_LEVELLED, body->id, .amount = character->level});
    }
    character->experience = cost ? (int32_t)left : 0;
    fighter_refresh(body, arena->desc.catalog);
}

// A species stands in the middle of its danger's levels.
int32_t experience_level_of(const Body *body, const ProgressDef *rules)
{
    if (body->player)
        return body->player->character.level;
    const SpeciesDef *species = body->creature.species;
    int32_t danger = species->boss ? MAX(species->danger, body->creature.danger) : species->danger;
    return MAX(danger - 1, 0) * rules->levels_per_danger + (rules->levels_per_danger + 1) / 2 +
           (int32_t)elite_modifier_count(body) + (species->boss ? rules->boss_levels : 0);
}

enum {
    HUNTERS_MAX = CREATURE_THREATS_MAX * PROTO_PARTY_MAX
};

static size_t add_hunter(Id hunters[HUNTERS_MAX], size_t count, Id hunter)
{
    for (size_t i = 0; i < count; i++)
        if (hunters[i] == hunter)
            return count;
    if (count < HUNTERS_MAX)
        hunters[count++] = hunter;
    return count;
}

// All who hurt it, and those of their parties who are near.
static size_t list_hunters(const Arena *arena, const Body *creature, Id hunters[HUNTERS_MAX])
{
    size_t count = 0;
    for (size_t i = 0; i < CREATURE_THREATS_MAX; i++) {
        const Threat *threat = &creature->threats[i];
        if (!threat->credit || threat->amount <= 0)
            continue;
        count = add_hunter(hunters, count, threat->credit);
        Id partners[PROTO_PARTY_MAX];
        size_t near = party_near(arena, threat->credit, creature->place, partners);
        for (size_t j = 0; j < near; j++)
            count = add_hunter(hunters, count, partners[j]);
    }
    return count;
}

void experience_share_kill(Arena *arena, const Body *creature)
{
    if (creature->fighter.side != SIDE_WILD || creature->creature.conjuring)
        return;
    const ProgressDef *rules = &arena->ruleset->progress;
    const SpeciesDef *species = creature->creature.species;
    int32_t percent =
        species->behaviour == BEHAVIOUR_PREY ? rules->prey_percent : rules->kill_percent;
    int64_t worth = (int64_t)creature->fighter.max_hits * percent / 100;

    Id hunters[HUNTERS_MAX];
    size_t count = list_hunters(arena, creature, hunters);
    Id foremost = threat_top_credit(creature);
    for (size_t i = 0; i < count; i++) {
        size_t row = MIN(count, (size_t)rules->shares_count) - 1;
        int32_t share = hunters[i] == foremost ? 100 : rules->shares[row].percent;
        Effect effect = {EFFECT_EXPERIENCE, .target = hunters[i],
                         .item = (Id)experience_level_of(creature, rules),
                         .amount = (int32_t)(worth * share / 100)};
        TEXT_COPY(effect.fixture.key, species->key);
        delivery_later(arena, &effect, 0);
    }
}

void experience_take_share(Arena *arena, Body *body, const Effect *share)
{
    const ProgressDef *rules = &arena->ruleset->progress;
    int32_t gap = (int32_t)MIN(share->item, INT16_MAX) - experience_level_of(body, rules);
    int64_t amount = (int64_t)share->amount * growth_gap_percent(rules, gap) / 100;
    experience_grant(arena, body, (int32_t)MIN(amount, INT32_MAX), share->fixture.key);
    quests_note_kill(arena, body, share->fixture.key);
}

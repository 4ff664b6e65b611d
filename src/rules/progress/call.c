#include "rules/progress/call.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/timeline.h"
#include "rules/commands.h"

static bool is_given(SkillAim aim, Id id, bool placed)
{
    if (aim == SKILL_AIM_BODY || aim == SKILL_AIM_ITEM)
        return id != 0;
    return aim == SKILL_AIM_TILE ? placed : aim != SKILL_AIM_THING || id || placed;
}

// Naming none selects the first.
static const char *find_choice(const SkillUseDef *use, const char *key)
{
    for (int32_t i = 0; i < use->choices_count; i++)
        if (!key[0] || text_equal(use->choices[i].key, key))
            return use->choices[i].key;
    return key[0] ? NULL : "";
}

static Outcome check_fields(const ProtoSkill *asked, const SkillCall *call)
{
    const SkillUseDef *use = &call->skill->use;
    if (asked->x.present != asked->y.present)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "x and y go together."};
    if (!is_given(use->aim, call->target, call->placed) ||
        !is_given(use->second, call->second, call->placed))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "That skill must be aimed at something."};
    return call->choice ? (Outcome){0}
                        : (Outcome){PROTO_ERROR_BAD_FIELD, "That skill has no such choice."};
}

static Outcome find_aim(const Arena *arena, const Body *player, SkillCall *call, Sighting *seen)
{
    const SkillUseDef *use = &call->skill->use;
    if (use->aim == SKILL_AIM_SELF)
        return (Outcome){0};
    if (use->aim == SKILL_AIM_TILE || !call->target)
        return (Outcome){place_distance(player->place, call->place) > use->range
                             ? PROTO_ERROR_TOO_FAR
                             : PROTO_OK};
    if (use->aim != SKILL_AIM_ITEM && sighting_find_visible(arena, player, call->target, seen)) {
        call->body = seen;
        if (place_distance(player->place, seen->place) > use->range)
            return (Outcome){PROTO_ERROR_TOO_FAR};
        bool clear =
            seen->id == player->id || attack_carries(arena, player->place, seen->place, use->range);
        return (Outcome){clear ? PROTO_OK : PROTO_ERROR_NO_SIGHT};
    }
    if (use->aim == SKILL_AIM_BODY)
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    const Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, call->target);
    call->item = item && !holdings_is_banked(holdings, item) ? item : NULL;
    return (Outcome){item && !call->item ? PROTO_ERROR_NOT_FOUND : PROTO_OK};
}

static void start_delay(Arena *arena, Body *player, int32_t ms)
{
    if (ms <= 0)
        return;
    fighter_start_cooldown(&player->fighter, SKILL_COOLDOWN, ms, arena->now);
    arena_emit(arena,
               (ProtoEvent){PROTO_EVENT_COOLDOWN, player->id, .key = SKILL_COOLDOWN, .ms = ms});
}

Outcome command_skill(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoSkill *asked = &command->skill;
    const SkillDef *skill = catalog_skill(arena->desc.catalog, asked->key);
    if (!skill)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such skill."};
    const SkillUse *row = skill_use(skill->key);
    if (!skill->use.aim || !row || !row->use)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That skill is not used by itself."};
    SkillCall call = {skill,
                      asked->target,
                      asked->second,
                      asked->x.present,
                      {asked->x.value, asked->y.value,
                       asked->level.present ? asked->level.value : player->place.level},
                      find_choice(&skill->use, asked->choice),
                      .seq = command->seq};
    Outcome outcome = check_fields(asked, &call);
    if (outcome.error)
        return outcome;
    if (fighter_has(player, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    if (fighter_is_cooling(&player->fighter, SKILL_COOLDOWN, arena->now))
        return (Outcome){PROTO_ERROR_NOT_READY, "You must wait a moment to use another skill."};
    Sighting seen;
    outcome = find_aim(arena, player, &call, &seen);
    if (!outcome.error)
        outcome = row->use(arena, player, &call);
    if (!outcome.error && !outcome.stalled)
        start_delay(arena, player, skill->use.delay_ms);
    return outcome;
}

void skill_land(Arena *arena, Body *target, const Effect *effect)
{
    const SkillUse *row = skill_use(effect->fixture.key);
    if (row && row->land)
        row->land(arena, target, effect);
}

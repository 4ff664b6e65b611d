#include "rules/skills/forensics.h"

#include <inttypes.h>

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/items/reach.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"
#include "rules/skills/subject.h"

enum {
    SLAYER_FROM = 400, // of Forensic Evaluation
    CALL_MS = 2000,
    LEAST_GIFT = 4,
    SKILL_PER_POINT = 50,
};

Demise forensics_demise(const Arena *arena, const Harm *harm)
{
    Demise demise = {arena->now};
    TEXT_COPY(demise.wound, damage_channel_key(harm->channel));
    // Of a slayer next door, an arena knows no name.
    const Body *slayer = arena_body(arena, harm->source->actor);
    if (slayer)
        TEXT_FORMAT(demise.slayer, "%s%s", slayer->player ? "" : "the ", subject_name(slayer));
    else if (harm->source->by_player)
        TEXT_COPY(demise.slayer, "a stranger");
    return demise;
}

static Reached reach_remains(Arena *arena, Body *player, Id id)
{
    Reached reached = reach_item(arena, player, id);
    if (reached.item && !item_is_remains(reached.item))
        return (Reached){.outcome = {PROTO_ERROR_BAD_STATE, "That was never alive."}};
    return reached;
}

Outcome forensics_examine(Arena *arena, Body *player, const SkillCall *call)
{
    Reached reached = reach_remains(arena, player, call->target);
    if (!reached.item || !subject_discern(arena, player, call))
        return reached.outcome;
    const Demise *demise = &reached.item->remains.demise;
    int64_t seconds = (arena->now - demise->at) / 1000;
    bool minutes = seconds >= 120;
    subject_tell(arena, player, "Death came %" PRId64 " %s ago, by %s damage.",
                 minutes ? seconds / 60 : MAX(seconds, 2), minutes ? "minutes" : "seconds",
                 demise->wound);
    if (demise->slayer[0] && fighter_skill(player, call->skill->key) >= SLAYER_FROM)
        subject_tell(arena, player, "It was the work of %s.", demise->slayer);
    return reached.outcome;
}

static Reached reach_spirit(Arena *arena, Body *player, Id id)
{
    Reached reached = reach_remains(arena, player, id);
    if (reached.item && reached.item->traits.silent)
        return (Reached){.outcome = {PROTO_ERROR_BAD_STATE, "That spirit has gone."}};
    return reached;
}

Outcome forensics_call_spirit(Arena *arena, Body *player, const SkillCall *call)
{
    Reached reached = reach_spirit(arena, player, call->target);
    if (!reached.item)
        return reached.outcome;
    return task_begin(arena, player,
                      &(Task){"commune", "cast", "Calling the spirit", CALL_MS,
                              .place = reached.item->place, .target = call->target});
}

Outcome forensics_finish_calling(Arena *arena, Body *player, Task *task)
{
    Reached reached = reach_spirit(arena, player, task->target);
    if (!reached.item)
        return reached.outcome;
    if (!skill_attempt(arena, player, "spirit_speak", SUBJECT_LORE_LEAST, SUBJECT_MASTERY)) {
        arena_notify(arena, player, "Nothing answers.");
        return reached.outcome;
    }
    ItemTraits traits = reached.item->traits;
    traits.silent = true;
    item_set_traits(&arena->out.items, reached.holdings, task->target, &traits);
    Fighter *fighter = &player->fighter;
    int32_t gift = LEAST_GIFT + fighter_skill(player, "spirit_speak") / SKILL_PER_POINT;
    fighter->mana = MIN(fighter->mana + gift, fighter->max_mana);
    damage_heal(arena, player, gift, "spirit_speak");
    arena_notify(arena, player, "The spirit leaves you the last of its strength, and goes.");
    return reached.outcome;
}

#include "rules/progress/study.h"

#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"

enum {
    DRILL_MS = 2000,
    DRILL_TEACHES_UP_TO = 250,
};

Outcome study_meditate(Arena *arena, Body *player, const SkillCall *call)
{
    (void)call;
    return order_give(arena, player, (Order){ORDER_MEDITATE});
}

static Outcome check_drill(const Body *player)
{
    if (player->fighter.skill < DRILL_TEACHES_UP_TO ||
        fighter_skill(player, "tactics") < DRILL_TEACHES_UP_TO)
        return (Outcome){0};
    return (Outcome){PROTO_ERROR_BAD_STATE, "Only a real foe can teach you more with that weapon."};
}

Outcome study_drill(Arena *arena, Body *player, const SkillCall *call)
{
    (void)call;
    Outcome outcome = check_drill(player);
    Task drill = {"drill", "attack", "Drilling", DRILL_MS, TASK_ENDLESS};
    return outcome.error ? outcome : task_begin(arena, player, &drill);
}

Outcome study_finish_drill(Arena *arena, Body *player, Task *task)
{
    (void)task;
    skill_attempt(arena, player, player->fighter.attack->skill, 0, DRILL_TEACHES_UP_TO);
    skill_attempt(arena, player, "tactics", 0, DRILL_TEACHES_UP_TO);
    return check_drill(player);
}

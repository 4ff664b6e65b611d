#include "rules/skills/subject.h"

#include <ctype.h>
#include <stdarg.h>

#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/errand.h"
#include "rules/progress/skill.h"

Body *subject_body(Arena *arena, Body *player, const SkillCall *call, Outcome *outcome)
{
    if (call->body->dead) {
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
        return NULL;
    }
    Body *body = arena_body(arena, call->body->id);
    *outcome = body ? (Outcome){0} : errand_to_body(arena, player, call->body);
    return body;
}

bool subject_attempt(Arena *arena, Body *player, const char *skill, int32_t difficulty)
{
    return skill_attempt(arena, player, skill, difficulty - SUBJECT_SPREAD,
                         difficulty + SUBJECT_SPREAD);
}

bool subject_discern(Arena *arena, Body *player, const SkillCall *call)
{
    if (skill_attempt(arena, player, call->skill->key, SUBJECT_LORE_LEAST, SUBJECT_MASTERY))
        return true;
    arena_notify(arena, player, "You cannot quite make it out.");
    return false;
}

const char *subject_name(const Body *body)
{
    if (!body->player)
        return body->creature.species->name;
    ARRAY_FOR_EACH (const Status, status, &body->fighter.statuses)
        if (status->def->alias[0])
            return status->def->alias;
    return body->player->character.name;
}

void subject_tell(Arena *arena, const Body *player, const char *format, ...)
{
    char text[PROTO_TEXT_MAX + 1];
    va_list args;
    va_start(args, format);
    text_format_list(text, sizeof text, format, args);
    va_end(args);
    text[0] = (char)toupper((unsigned char)text[0]);
    arena_notify(arena, player, text);
}

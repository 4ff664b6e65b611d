// Skills that are used on purpose, aimed well or badly, and their locks.
#include "base/memory.h"
#include "base/text.h"
#include "rules/character.h"
#include "trials/simulate/turn.h"

enum {
    AIMING_RADIUS = 6
};

static const SkillDef *any_skill(Turn turn)
{
    const Catalog *catalog = turn.run->desc.catalog;
    return &catalog->skills[rng_range(turn.rng, 0, (int32_t)catalog->skill_count - 1)];
}

static Id any_aim(Turn turn, SkillAim aim)
{
    int32_t held = (int32_t)turn.actor->items.count;
    if (aim == SKILL_AIM_ITEM && held && rng_chance(turn.rng, 1, 2))
        return turn.actor->items.items[rng_range(turn.rng, 0, held - 1)].id;
    ProtoKind kind = aim == SKILL_AIM_ITEM        ? PROTO_KIND_ITEM
                     : rng_chance(turn.rng, 1, 2) ? PROTO_KIND_CREATURE
                                                  : PROTO_KIND_PLAYER;
    const ProtoEntity *seen = turn_any_seen(turn, kind, NULL, AIMING_RADIUS);
    return seen ? seen->id : 0;
}

static bool use(Turn turn)
{
    const SkillDef *skill = any_skill(turn);
    // The books that follow a bot's gold coin by coin know nothing of alms.
    if (!skill->use.aim || (text_equal(skill->key, "begging") && !actor_is_merchant(turn.actor)))
        return false;
    ProtoCommand command = {PROTO_COMMAND_SKILL};
    ProtoSkill *asked = &command.skill;
    TEXT_COPY(asked->key, skill->key);
    asked->target = any_aim(turn, skill->use.aim);
    asked->second = any_aim(turn, skill->use.second);
    int32_t east = rng_range(turn.rng, -2, 2), south = rng_range(turn.rng, -2, 2);
    asked->x = (ProtoMaybeInt){true, turn.place.x + east};
    asked->y = (ProtoMaybeInt){true, turn.place.y + south};
    return turn_send(turn, command);
}

static bool lock(Turn turn)
{
    ProtoCommand command = {PROTO_COMMAND_TRAIN};
    TEXT_COPY(command.train.key, any_skill(turn)->key);
    Lock way = (Lock)rng_range(turn.rng, 0, LOCK_COUNT - 1);
    TEXT_COPY(command.train.lock, lock_name(way));
    return turn_send(turn, command);
}

static bool spend_point(Turn turn)
{
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_RAISE, .raise.key = "strength"});
}

bool training_act(Turn turn)
{
    static const Deed DEEDS[] = {{use, 20}, {lock, 2}, {spend_point, 1}};
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
    return true;
}

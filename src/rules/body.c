#include "rules/body.h"

#include "base/memory.h"
#include "base/prefetch.h"
#include "base/text.h"

// A badly hurt creature limps, so that whoever hurt it can catch up at a fighting pace.
enum {
    LIMP_BELOW_PERCENT = 50,
    LIMP_FACTOR = 2
};

Body *body_create_player(Id id, const char *name, Place place)
{
    Body *body = MEMORY_NEW(Body);
    *body = (Body){.id = id, .place = place, .facing = DIRECTION_SE, .player = MEMORY_NEW(Player)};
    TEXT_COPY(body->player->character.name, name);
    body->player->character.holdings.character = id;
    return body;
}

Body *body_create_creature(Id id, const SpeciesDef *species, Place place)
{
    Body *body = MEMORY_NEW(Body);
    *body = (Body){.id = id,
                   .place = place,
                   .hits = species->hits,
                   .creature = {.species = species, .home = place}};
    return body;
}

void body_destroy(Body *body)
{
    if (body && body->player) {
        character_free(&body->player->character);
        ARRAY_FREE(&body->player->inbox);
        free(body->player);
    }
    free(body);
}

void body_prefetch(const Body *body)
{
    prefetch(body, offsetof(Body, route.steps));
    prefetch(&body->shown.x, offsetof(ProtoEntity, worn) - offsetof(ProtoEntity, x));
}

void body_prefetch_player(const Body *body)
{
    prefetch(body->player, offsetof(Player, character.name));
}

bool body_is_dead(const Body *body)
{
    return body->hits == 0;
}

bool body_is_fighting(const Body *body, int64_t now)
{
    return now < body->fight_until;
}

int32_t body_max_hits(const Body *body)
{
    return body->player ? character_max_hits(&body->player->character)
                        : body->creature.species->hits;
}

int32_t body_step_ms(const Body *body, int64_t now)
{
    if (body->player)
        return body_is_fighting(body, now) ? FIGHT_STEP_MS : RUN_STEP_MS;
    const SpeciesDef *species = body->creature.species;
    if (!body->creature.running)
        return species->walk_step_ms;
    bool limps = (int64_t)body->hits * 100 < (int64_t)species->hits * LIMP_BELOW_PERCENT;
    return species->run_step_ms * (limps ? LIMP_FACTOR : 1);
}

int32_t body_armour(const Body *body)
{
    return body->player ? character_attribute(&body->player->character, ATTRIBUTE_ARMOUR)
                        : body->creature.species->armour;
}

const AttackDef *body_attack(const Body *body)
{
    return body->player ? body->player->character.attack : &body->creature.species->attack;
}

int32_t body_combat_skill(const Body *body)
{
    return body->player ? body->player->character.attack_skill : body->creature.species->skill;
}

void body_drop_orders(Body *player)
{
    Player *state = player->player;
    state->inbox.count = state->step_count = 0;
    state->stalled_until = 0;
    state->on_errand = state->jumping = false;
    body_clear_route(player);
    body_forget_target(player);
}

void body_forget_target(Body *body)
{
    if (body->pursuing)
        body_clear_route(body);
    body->target = 0;
    body->struck = (StaticName){0};
    body->pursuing = false;
}

void body_clear_route(Body *body)
{
    body->route.count = body->route.taken = 0;
    body->route.onward = false;
}

#define SHOW(field, value) \
    (changes |= entity->field != (value) ? PROTO_ENTITY_BIT(field) : 0, entity->field = (value))

// The fields that can change in any tick. Returns those that did.
static ProtoMask update_entity(const Body *body, int64_t now, ProtoEntity *entity)
{
    ProtoMask changes = 0;
    SHOW(x, body->place.x);
    SHOW(y, body->place.y);
    SHOW(level, body->place.level);
    SHOW(facing, body->facing);
    SHOW(hits, body->hits);
    SHOW(max_hits, body_max_hits(body));
    SHOW(step_ms, body_step_ms(body, now));
    SHOW(target, body->target);
    SHOW(dead, body_is_dead(body));
    SHOW(sitting, body->sitting);
    if (body->player) {
        const Character *character = &body->player->character;
        SHOW(stamina, character->stamina);
        SHOW(max_stamina, character_max_stamina(character));
        SHOW(mana, character->mana);
        SHOW(max_mana, character_max_mana(character));
    }
    return changes;
}

ProtoEntity body_entity(const Body *body, int64_t now)
{
    ProtoEntity entity = {.id = body->id};
    update_entity(body, now, &entity);
    if (body->player) {
        entity.kind = PROTO_KIND_PLAYER;
        TEXT_COPY(entity.name, body->player->character.name);
        TEXT_COPY(entity.people, body->player->character.people);
        entity.tints = body->player->character.tints;
        entity.look = body->player->character.look;
        entity.worn = body->player->character.worn;
    } else {
        const SpeciesDef *species = body->creature.species;
        entity.kind = PROTO_KIND_CREATURE;
        TEXT_COPY(entity.name, species->name);
        TEXT_COPY(entity.species, species->key);
        entity.hostile = species->behaviour != BEHAVIOUR_PREY;
    }
    return entity;
}

ProtoMask body_show(Body *body, int64_t now)
{
    uint32_t revision = body->player ? body->player->character.revision : 0;
    if (body->is_shown && body->shown_revision == revision)
        return update_entity(body, now, &body->shown);
    body->shown = body_entity(body, now);
    body->is_shown = true;
    body->shown_revision = revision;
    return PROTO_ENTITY_WHOLE;
}

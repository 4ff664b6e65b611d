// What viewers are told of a body.
#include "base/text.h"
#include "rules/body.h"
#include "rules/creatures/elite.h"
#include "rules/folk/folk.h"
#include "rules/law/law.h"
#include "rules/pets/riding.h"

#define SHOW(field, value) \
    (changes |= entity->field != (value) ? PROTO_ENTITY_BIT(field) : 0, entity->field = (value))

#define SHOW_TEXT(field, value)                                                 \
    (changes |= text_equal(entity->field, value) ? 0 : PROTO_ENTITY_BIT(field), \
     (void)TEXT_COPY(entity->field, value))

static const char *stance_name(const Fighter *fighter)
{
    if (fighter->stance)
        return fighter->stance == STANCE_GUARD ? "guard" : "meditate";
    return fighter->holding ? "hold" : "";
}

static const char *order_name(const Order *order)
{
    if (order->kind == ORDER_POWER)
        return order->power->key;
    return order->kind == ORDER_DOOR ? "door" : order->kind == ORDER_MEDITATE ? "meditate" : "";
}

static bool update_statuses(const Fighter *fighter, ProtoStatuses *shown)
{
    bool changed = (size_t)shown->count != fighter->statuses.count;
    shown->count = 0;
    ARRAY_FOR_EACH (const Status, status, &fighter->statuses) {
        ProtoStatus *told = &shown->list[shown->count++];
        changed = changed || told->until != status->ends_at || told->amount != status->amount ||
                  !text_equal(told->key, status->def->key);
        *told = (ProtoStatus){.until = status->ends_at, .amount = status->amount};
        TEXT_COPY(told->key, status->def->key);
    }
    return changed;
}

// A player's name and looks, as its statuses leave them.
static ProtoMask update_guise(const Body *player, ProtoEntity *entity)
{
    const Character *character = &player->player->character;
    const char *alias = NULL, *form = "";
    ARRAY_FOR_EACH (const Status, status, &player->fighter.statuses) {
        alias = status->def->alias[0] ? status->def->alias : alias;
        form = status->def->form[0] ? status->def->form : form;
    }
    ProtoMask changes = 0;
    SHOW_TEXT(name, alias ? alias : character->name);
    SHOW_TEXT(people, alias ? "" : character->people);
    SHOW(look, alias ? 0 : character->look);
    SHOW_TEXT(species, form);
    SHOW_TEXT(title, alias || !character->title ? "" : character->title->key);
    SHOW(realm, alias ? 0 : character->circle.realm);
    SHOW_TEXT(peerage, alias || !character->circle.realm ? "" : character->circle.peerage);
    const Pet *mount = riding_mount_of(player);
    SHOW_TEXT(mount, mount ? mount->species : "");
    SHOW(pet, mount ? mount->id : 0);
    SHOW(xp, character->experience);
    SHOW(points, character->points);
    SHOW(murders, character->record.murders);
    SHOW(criminal_until, character->record.criminal_until);
    return changes;
}

// The fields that change only when the fighter says so. Returns those that did.
static ProtoMask update_fighter(const Body *body, ProtoEntity *entity)
{
    const Fighter *fighter = &body->fighter;
    ProtoMask changes = body->player ? update_guise(body, entity) : 0;
    SHOW(master, body->player ? 0 : body->creature.master);
    SHOW(hostile,
         body->fighter.side == SIDE_WILD && body->creature.species->behaviour != BEHAVIOUR_PREY);
    SHOW(xp_level, fighter->level);
    SHOW_TEXT(repute, law_repute_name(&fighter->standing));
    static const char *const camps[CAMP_COUNT] = {"", "attack", "defence"};
    SHOW_TEXT(camp, camps[fighter->standing.camp]);
    SHOW(hidden, fighter_has(body, CONDITION_HIDDEN));
    Fall fall = body->player ? body->player->character.fall : (Fall){0};
    SHOW(load, body->player ? body->player->character.load : 0);
    SHOW(max_load, body->player ? body->player->character.max_load : 0);
    SHOW(corpse_x, fall.place.x);
    SHOW(corpse_y, fall.place.y);
    SHOW(corpse_level, fall.place.level);
    SHOW(corpse_until, fall.ends_at);
    SHOW(ready_at, fighter->busy_until);
    SHOW_TEXT(stance, body->habit.posture ? folk_stance(body) : stance_name(fighter));
    SHOW_TEXT(casting, fighter->release_at ? fighter->casting.power->key : "");
    SHOW_TEXT(next, order_name(&fighter->next));
    return changes | (update_statuses(fighter, &entity->statuses) ? PROTO_ENTITY_BIT(statuses) : 0);
}

// The fields that can change in any tick. Returns those that did.
static ProtoMask update_entity(const Body *body, int64_t now, ProtoEntity *entity)
{
    ProtoMask changes = 0;
    SHOW(x, body->place.x);
    SHOW(y, body->place.y);
    SHOW(level, body->place.level);
    SHOW(facing, body->facing);
    SHOW(hits, body->hits);
    SHOW(max_hits, body->fighter.max_hits);
    SHOW(step_ms, body_step_ms(body, now));
    SHOW(target, body->target);
    SHOW(dead, body_is_dead(body));
    SHOW(sitting, body->sitting);
    if (body->player) {
        SHOW(stamina, body->fighter.stamina);
        SHOW(max_stamina, body->fighter.max_stamina);
        SHOW(mana, body->fighter.mana);
        SHOW(max_mana, body->fighter.max_mana);
    }
    return changes;
}

ProtoEntity body_entity(const Body *body, int64_t now)
{
    ProtoEntity entity = {.id = body->id};
    update_entity(body, now, &entity);
    update_fighter(body, &entity);
    if (body->player) {
        entity.kind = PROTO_KIND_PLAYER;
        entity.tints = body->player->character.tints;
        entity.worn = body->player->character.worn;
    } else {
        const SpeciesDef *species = body->creature.species;
        entity.kind = PROTO_KIND_CREATURE;
        elite_title(body, entity.name, sizeof entity.name);
        TEXT_COPY(entity.species, species->key);
        entity.tame = species->tame;
        entity.pet = body->collar.pet;
        if (body->collar.name[0])
            TEXT_COPY(entity.name, body->collar.name);
        if (body->creature.keeper.def)
            folk_show(body, &entity);
    }
    return entity;
}

ProtoMask body_show(Body *body, int64_t now)
{
    uint32_t revision = body->player ? body->player->character.revision : 0;
    bool unshown = body->fighter.unshown;
    body->fighter.unshown = false;
    if (body->is_shown && body->shown_revision == revision)
        return update_entity(body, now, &body->shown) |
               (unshown ? update_fighter(body, &body->shown) : 0);
    body->shown = body_entity(body, now);
    body->is_shown = true;
    body->shown_revision = revision;
    return PROTO_ENTITY_WHOLE;
}

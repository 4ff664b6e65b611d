#include "rules/items/use.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/combat/timeline.h"
#include "rules/crafting/finds.h"
#include "rules/progress/skill.h"
#include "rules/skills/poisoning.h"

enum {
    DRESSING_CURES_FROM = 600, // tenths of both Healing and Anatomy
    DRESSING_REACH = 2,        // when it is done; it starts within one tile
};

// A dressing cures only in skilled hands, and less surely the stronger the poison.
static bool cures(Arena *arena, const UseDef *use, const Source *healer, const Status *ailment)
{
    if (!use->dressing)
        return true;
    int32_t percent = 2 * (healer->skill / 10 - 30) - 10 * ailment->def->rank;
    return MIN(healer->skill, healer->insight) >= DRESSING_CURES_FROM &&
           rng_chance(&arena->rng, percent, 100);
}

void use_take_remedy(Arena *arena, Body *target, const Effect *remedy)
{
    const ItemDef *def = catalog_item(arena->desc.catalog, remedy->fixture.key);
    if (!def)
        return;
    const UseDef *use = &def->use;
    Fighter *fighter = &target->fighter;
    const Status *ailment = use->cures[0] ? status_find(target, use->cures) : NULL;
    if (ailment && cures(arena, use, &remedy->source, ailment))
        status_end(arena, target, ailment);
    if (use->status[0])
        status_give(arena, target, catalog_status(arena->desc.catalog, use->status), 0,
                    use->status_seconds * 1000, &remedy->source);
    damage_heal(arena, target, remedy->amount, def->key);
    fighter->stamina = MIN(fighter->stamina + use->stamina, fighter->max_stamina);
    fighter->mana = MIN(fighter->mana + use->mana, fighter->max_mana);
    if (target->player)
        target->player->unsaved = true;
}

static void give_remedy(Arena *arena, Body *player, const ItemDef *def, Id patient)
{
    Effect remedy = {EFFECT_REMEDY, fighter_source(player), patient,
                     .amount = rng_range(&arena->rng, def->use.heal_min, def->use.heal_max)};
    TEXT_COPY(remedy.fixture.key, def->key);
    Sighting seen;
    bool is_animal = sighting_find(arena, patient, &seen) && !seen.is_player;
    const char *craft = is_animal ? "veterinary" : "healing";
    const char *lore = is_animal ? "animal_lore" : "anatomy";
    int32_t healing = remedy.source.skill = fighter_skill(player, craft);
    int32_t anatomy = remedy.source.insight = fighter_skill(player, lore);
    if (def->use.dressing) {
        remedy.amount += anatomy / 50 + rng_range(&arena->rng, healing / 50, healing / 20);
        skill_exercise(arena, player, craft);
        skill_exercise(arena, player, lore);
    }
    delivery_now(arena, &remedy);
}

void use_finish(Arena *arena, Body *player)
{
    Using using = player->player->character.using;
    player->player->character.using = (Using){0};
    const ItemDef *def = catalog_item(arena->desc.catalog, using.key);
    Sighting patient;
    if (def && sighting_find(arena, using.patient, &patient) && !patient.dead &&
        attack_carries(arena, player->place, patient.place, DRESSING_REACH))
        give_remedy(arena, player, def, using.patient);
    else if (def)
        arena_notify(arena, player, "You could not stay close enough.");
}

static bool would_help(const Body *player, const UseDef *use)
{
    const Fighter *fighter = &player->fighter;
    return use->status[0] || (use->heal_max > 0 && player->hits < fighter->max_hits) ||
           (use->stamina > 0 && fighter->stamina < fighter->max_stamina) ||
           (use->mana > 0 && fighter->mana < fighter->max_mana) ||
           (use->cures[0] && status_find(player, use->cures));
}

static Outcome check_patient(const Arena *arena, const Body *player, const UseDef *use, Id id)
{
    Sighting patient;
    if (id == player->id)
        return would_help(player, use)
                   ? (Outcome){0}
                   : (Outcome){PROTO_ERROR_BAD_STATE, "You have no need of that now."};
    if (!use->dressing)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That can only be used on yourself."};
    if (!sighting_find_visible(arena, player, id, &patient))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (patient.dead)
        return (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
    if (!attack_carries(arena, player->place, patient.place, 1))
        return (Outcome){place_distance(player->place, patient.place) > 1 ? PROTO_ERROR_TOO_FAR
                                                                          : PROTO_ERROR_NO_SIGHT};
    return patient.hits < patient.max_hits ? (Outcome){0}
                                           : (Outcome){PROTO_ERROR_BAD_STATE, "That is not hurt."};
}

Outcome use_item(Arena *arena, Body *player, Holdings *holdings, const Item *item, CommandAim aim)
{
    Character *character = &player->player->character;
    const ItemDef *def = item->def;
    if (!def || !def->use.verb[0])
        return (Outcome){PROTO_ERROR_BAD_STATE, "That has no use."};
    const UseDef *use = &def->use;
    if (use->teaches)
        return finds_study(arena, player, holdings, item);
    if (use->skill[0]) {
        ProtoCommand command = {PROTO_COMMAND_SKILL, .skill.target = item->id};
        TEXT_COPY(command.skill.key, use->skill);
        return command_skill(arena, player, &command);
    }
    if (use->power[0]) {
        const PowerDef *power = catalog_power(arena->desc.catalog, use->power);
        return command_aim(arena, player, (Order){ORDER_POWER, .power = power, .tool = item->id},
                           aim);
    }
    if (fighter_has(player, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    if (use->ms > 0 && character->using.ends_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    if (fighter_is_cooling(&player->fighter, use->cooldown, arena->now))
        return (Outcome){PROTO_ERROR_NOT_READY};
    Id patient = aim.target ? aim.target : player->id;
    Outcome outcome = check_patient(arena, player, use, patient);
    if (outcome.error)
        return outcome;

    // Another's wounds are easier to reach than one's own.
    int32_t ms = patient == player->id ? use->ms : use->ms / 2;
    const ItemDef *venom = poisoning_venom_of(arena->desc.catalog, item);
    item_consume(&arena->out.items, holdings, item->id, 1, "use");
    ProtoEvent event = {PROTO_EVENT_USED, player->id, .ms = ms};
    TEXT_COPY(event.key, def->key);
    arena_emit(arena, event);
    fighter_start_cooldown(&player->fighter, use->cooldown, MAX(use->cooldown_ms - use->ms + ms, 1),
                           arena->now);
    if (ms > 0) {
        character->using = (Using){.ends_at = arena->now + ms, .patient = patient};
        TEXT_COPY(character->using.key, def->key);
    } else {
        give_remedy(arena, player, def, patient);
    }
    if (venom)
        poisoning_swallow(arena, player, venom);
    player->player->unsaved = true;
    return (Outcome){.durable = true};
}

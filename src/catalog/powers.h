// A power is a spell, an ability, a creature's move or a keg's blast: a cost, a wind-up, a shape
// and a list of effects.
#ifndef CATALOG_POWERS_H
#define CATALOG_POWERS_H

#include <stdbool.h>

#include "base/place.h"
#include "catalog/stats.h"

enum {
    POWER_MAX_EFFECTS = 6,
    POWER_MAX_REAGENTS = 4,
    POWER_MAX_AIDS = 3,
    POWER_MAX_PAGE = 128,
};

// clang-format off
// Each has a row in rules/powers/effects.c.
#define POWER_EFFECTS(X) \
    X(DAMAGE,  damage)  /* `amount`, and `weapon_percent` of a blow */ \
    X(HEAL,    heal) \
    X(MANA,    mana)    /* a negative amount drains */ \
    X(STAMINA, stamina) \
    X(STATUS,  status)  /* `status` with `amount`, for `ms` */ \
    X(CURE,    cure)    /* the status of `group`, or all harmful ones; any `amount` is its chance */ \
    X(STAGGER, stagger) /* for `ms` */ \
    X(PUSH,    push)    /* `amount` tiles away; a negative amount pulls */ \
    X(THREAT,  threat) \
    X(SHATTER, shatter) /* `amount` hits on every static in the shape */ \
    X(BURST,   burst)   /* `power` goes off there too, after its own delay */ \
    X(PLACE,   place)   /* `prop` for `ms`, in a row of `amount` across the aim */ \
    X(CLEAR,   clear)   /* takes away the props of `group` in the shape */ \
    X(LOCK,    lock)    /* shuts the door at the aim, and puts `prop` there for `ms` */ \
    X(CREATE,  create)  /* `amount` of `item`, in the backpack */ \
    X(SUMMON,  summon)  /* `species` at the aim for `ms`; it takes `amount` follower slots */ \
    X(ASSEMBLE, assemble) /* the engine `species`, which lasts `ms` */ \
    X(LEAN,    lean)    /* `prop` for `ms`, against the wall beside its user */ \
    X(PLANT,   plant)   /* the standard of the siege that its user is at */ \
    X(DISPEL,  dispel)  /* a summoned creature, by a chance of `amount`; else helpful statuses */ \
    X(REVIVE,  revive)  /* with `amount` percent of its hits */ \
    X(LEAP,    leap)    /* to the aim */ \
    X(MARK,    mark)    /* the rune that it is aimed at */ \
    X(RECALL,  recall)  /* to that rune's place */ \
    X(GATE,    gate)    /* `prop` for `ms`, whose touch is aimed at that rune's place */ \
    X(PASS,    pass)    /* through a gate; `prop` then leads back for `ms` */

#define POWER_EFFECT_CONSTANT(NAME, name) POWER_EFFECT_##NAME,
typedef enum PowerEffectKind {
    POWER_EFFECTS(POWER_EFFECT_CONSTANT)
    POWER_EFFECT_COUNT
} PowerEffectKind;
// clang-format on

typedef enum PowerEffectOn {
    POWER_ON_TARGET, // each body that the power reaches, in the arena that owns that body
    POWER_ON_SELF,   // its user, as it is let go
    POWER_ON_GROUND, // once, where it lands
    POWER_ON_COUNT
} PowerEffectOn;

// A roll from `min` to `max`, plus `per_skill` for each 100.0 of the power's skill and `per_aid`
// for each 100.0 of its aids.
typedef struct AmountDef {
    int32_t min, max, per_skill, per_aid;
    int32_t cap;         // 0 if there is none
    int32_t own_percent; // it is at least this share of its user's full hits
} AmountDef;

typedef struct PowerEffectDef {
    PowerEffectKind kind;
    PowerEffectOn on;
    int32_t percent;    // the chance that it happens
    int32_t from_skill; // it needs the power's skill and aids to add up to this
    int32_t resisted;   // percent of its amount and time that is left if the target resists
    AmountDef amount, ms;
    DamageChannel channel; // with `weapon_percent` and no amount, the weapon's own is used
    int32_t weapon_percent;
    int32_t hits_percent;   // damage adds this much of the target's hits, and ignores skill
    int32_t spread_percent; // damage adds this much of the gap between its best and worst stats
    int32_t per_rank;       // chance lost for each rank of a status, or danger of a creature
    bool shared;            // the damage is divided among the targets
    bool returned;          // the hits or mana that it takes go to its user
    char status[KEY_SIZE], group[KEY_SIZE], prop[KEY_SIZE], power[KEY_SIZE];
    char item[KEY_SIZE], species[KEY_SIZE];
} PowerEffectDef;

typedef enum PowerKind {
    POWER_MOVE,    // of a creature, an item, a status or a prop
    POWER_SPELL,   // harm can interrupt it, and faster casting shortens it
    POWER_ABILITY, // swing speed shortens its recovery
    POWER_KIND_COUNT
} PowerKind;

typedef enum PowerAim {
    AIM_BODY,   // if it is helpful and names none, its user
    AIM_GROUND, // a tile, or the one on which a body stands
    AIM_SELF,
    AIM_ITEM, // one that its user carries
    AIM_COUNT
} PowerAim;

typedef enum PowerShape {
    SHAPE_TARGET,
    SHAPE_AROUND_TARGET, // within `radius`
    SHAPE_AROUND_SELF,
    SHAPE_CONE,       // `range` long, and `half_angle` to each side
    SHAPE_LINE,       // `range` long, and `radius` to each side
    SHAPE_PROJECTILE, // hits the first body in its way, and all within `radius` of that
    SHAPE_COUNT
} PowerShape;

typedef enum PowerAffects {
    AFFECTS_EVERYONE,
    AFFECTS_FOES,
    AFFECTS_ALLIES,
    AFFECTS_COUNT
} PowerAffects;

typedef enum PowerNeeds {
    NEEDS_NOTHING,
    NEEDS_MELEE, // a weapon or fists; its reach is added to a range of 0
    NEEDS_BOW,   // and spends its ammunition; likewise
    NEEDS_SHIELD,
    NEEDS_COUNT
} PowerNeeds;

typedef struct ReagentDef {
    char item[KEY_SIZE];
    int32_t amount;
} ReagentDef;

typedef struct AidDef {
    char skill[KEY_SIZE];
} AidDef;

typedef enum Pillar {
    PILLAR_NONE,
    PILLAR_MIGHT,
    PILLAR_FINESSE,
    PILLAR_ARCANA,
    PILLAR_COUNT
} Pillar;

const char *pillar_key(Pillar pillar); // "might"

typedef struct PowerDef {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char text[SENTENCE_SIZE];
    PowerKind kind;
    int32_t circle;
    char words[NAME_SIZE]; // that its user speaks

    // A player knows it by one of these, or by an item that grants it.
    int32_t page; // of a spellbook. Books store this number, so it never changes.
    char school[KEY_SIZE];
    int32_t tier; // the points that it takes in the school's pillar

    char look[KEY_SIZE]; // for clients

    char skill[KEY_SIZE];         // scales its amounts; empty selects the weapon's
    int32_t skill_min, skill_max; // it always fizzles at the first, and never at the second
    AidDef aids[POWER_MAX_AIDS];  // their mean counts; none selects Evaluating Intelligence
    int32_t aids_count;
    int32_t mana, stamina;
    ReagentDef reagents[POWER_MAX_REAGENTS];
    int32_t reagents_count;
    PowerNeeds needs;
    char barred_by[KEY_SIZE]; // a status under which it cannot be used
    int32_t last_stand; // it needs hits at or below this percent, and a killing blow sets it off

    int32_t windup_ap, recovery_ap, cooldown_ms;
    bool telegraphed; // it lands where it was aimed when the wind-up began

    PowerAim aim;
    PowerShape shape;
    PowerAffects affects;
    bool helpful;
    bool on_dead; // it reaches the dead, and only them
    bool through_walls;
    bool lobbed; // it needs no line of fire, and falls on whatever is highest where it lands
    int32_t range, radius, half_angle;
    int32_t speed;    // tiles a second; 0 arrives at once, and low cover does not stop it
    int32_t delay_ms; // from arriving to working
    bool can_miss;    // it rolls to hit, as a blow does
    int32_t threat;   // percent of the damage that it deals

    PowerEffectDef effects[POWER_MAX_EFFECTS];
    int32_t effects_count;
} PowerDef;

// The key of the effect that shows it.
static inline const char *power_look(const PowerDef *power)
{
    return power->look[0] ? power->look : power->key;
}

#endif

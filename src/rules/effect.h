// What one body does to something that another arena may own. The actor's arena decides range,
// sight and whom it hits; the owner applies the result, once.
#ifndef RULES_EFFECT_H
#define RULES_EFFECT_H

#include "catalog/powers.h"
#include "rules/law/standing.h"

enum {
    EFFECT_MAX_RIDERS = 3
};

typedef struct StaticName {
    Place place;
    char key[KEY_SIZE]; // empty names nothing
} StaticName;

typedef enum Side {
    SIDE_WILD,
    SIDE_PLAYERS, // and whatever has a player for its master
    SIDE_TOWN,
    SIDE_COUNT
} Side;

// Whoever does something, as it was at that moment: it may be dead or far away when that works.
typedef struct Source {
    Id actor;
    Id master; // who gets the credit, if not the actor
    Side side;
    bool by_player;
    bool heavy; // an engine, a keg or a sap: it tells on masonry
    Place from;
    int32_t skill, insight; // in tenths: the skill that it used, and Evaluating Intelligence
    int32_t weapon_damage;  // one roll
    DamageChannel channel;  // of its weapon
    int32_t reach;          // of the power that it used
    bool critical;
    int32_t max_hits;
    int32_t accuracy, more_damage, leech, threat; // its stats
    Standing standing;
} Source;

typedef enum EffectKind {
    // For the arena that owns the body `target`.
    EFFECT_BLOW,       // of a weapon, for `amount`; none is a miss
    EFFECT_HARM,       // `amount` that cannot be warded off: a trap, thorns
    EFFECT_POWER,      // the effects of `power`, which reached `amount` bodies in all from `place`
    EFFECT_ALARM,      // the band `amount` has found the foe `item`
    EFFECT_HEAL,       // by `amount`
    EFFECT_MANA,       // likewise
    EFFECT_BID,        // a master tells its follower to attack `item`, or with `amount` to go
    EFFECT_PET,        // to a pet, its state `amount` and foe `item`; to a master, `item` has died
    EFFECT_SKILL,      // whatever the skill that `fixture` names makes of it
    EFFECT_EXPERIENCE, // `amount` for a kill of the species that `fixture` names, of level `item`
    EFFECT_LAW,        // the deed `amount` against `item` is laid to its charge
    EFFECT_REMEDY,     // the item that `fixture` names, which heals `amount`
    EFFECT_LAST_ON_BODY = EFFECT_REMEDY,

    // For the arena whose region holds `fixture`.
    EFFECT_STRIKE, // `amount` hits
    EFFECT_PLACE,  // for `amount` milliseconds; `place` and `item` are kept for its `touch`
    EFFECT_REMOVE, // what was placed there for a time
    EFFECT_UNDO,   // the "lock" or "trap" of the chest there, which is the fixture's key
    EFFECT_STAGE,  // step `amount` of the quest of that key: see quests/staging.h
    EFFECT_DOOR,
    EFFECT_LAST_ON_STATIC = EFFECT_DOOR,

    // For the arena that has it.
    EFFECT_BURST,   // `power` works on `target`, or at `place`
    EFFECT_MISSILE, // `power` has flown `amount` tiles toward `place`, where `fixture` stops it
    EFFECT_SLAIN,   // tells a creature's home that `target` died elsewhere
    EFFECT_KIND_COUNT
} EffectKind;

typedef struct Effect {
    EffectKind kind;
    Source source;
    Id target, item;
    int32_t amount;
    Place place;
    StaticName fixture;
    const PowerDef *power;
    const PowerDef *riders[EFFECT_MAX_RIDERS]; // follow a blow that wounds
    bool shot;                                 // the blow is a missile's
    bool covered;                              // and cover stopped it
    uint8_t links;                             // powers that set off one another before this
    uint8_t hops;                              // borders crossed in search of the target
} Effect;

#endif

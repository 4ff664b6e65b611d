// What the parts of an adventurer share. Private to this folder.
//
// Each turn the parts are asked in order of urgency, and the first that returns true has it. None
// keeps a plan: each looks afresh, so a fight, a death or a lost link may come at any point.
#ifndef BOTS_ADVENTURER_MIND_H
#define BOTS_ADVENTURER_MIND_H

#include "base/rng.h"
#include "bots/adventurer/adventurer.h"
#include "catalog/crafts.h"
#include "world/shapes.h"

// Something that was tried, and is left alone for a time.
typedef struct Shunned {
    uint64_t token;
    int64_t until;
} Shunned;

// Ground on which a telegraphed move will land.
typedef struct Menace {
    Area area;
    int64_t lands_at;
} Menace;

typedef struct Battle {
    Id foe;
    int32_t foe_hits;
    int64_t hurt_foe_at, ordered_at;
    bool dodging;
    ARRAY(Menace) menaces;
} Battle;

typedef struct Trek {
    bool under_way; // the shard is steering
    Place goal, seen_at;
    int64_t moved_at;
    int32_t halts; // since it last came nearer than ever
    int32_t nearest;
} Trek;

// Something that it keeps in stock.
typedef struct Staple {
    const ItemDef *item;
    int32_t full;
    bool vital;
} Staple;

struct Adventurer {
    // Of this turn.
    Player *player;
    const Catalog *catalog;
    const WorldMap *map;
    const ProtoEntity *self;
    Place place;
    int64_t now;

    Rng rng;
    int64_t next_turn_at, idle_until, busy_since;
    ARRAY(Shunned) shunned;
    Battle battle;
    Trek trek;
    bool resting;
    ARRAY(Staple) staples;
    uint64_t stock_revision; // of the sheet, when it last looked for new staples
    int32_t shop_tries;
    int64_t waits_since; // at a quest's place
    char only_quest[KEY_SIZE];
    char doing[128];
    AdventurerRecord record;
};

// mind.c. The first notes what it is doing, and returns true so that a part can end with it.
bool mind_does(Adventurer *bot, const char *format, ...) PRINTF_LIKE(2);
void mind_idle(Adventurer *bot, int32_t ms); // all but fighting waits that long
void mind_shun(Adventurer *bot, uint64_t token, int32_t ms);
bool mind_shuns(const Adventurer *bot, uint64_t token);
uint64_t token_of_key(const char *key); // an entity's token is its id
uint64_t token_of_place(Place place);
int32_t mind_hits_percent(const Adventurer *bot);
int32_t mind_stat(const Adventurer *bot, const char *key);
bool mind_is_cooling(const Adventurer *bot, const char *key);
int64_t mind_count(const Adventurer *bot, const char *item);

// The nearest on its level that passes the test and is not shunned, or NULL.
typedef bool EntityTest(const Adventurer *bot, const ProtoEntity *entity, const void *context);
const ProtoEntity *mind_nearest(const Adventurer *bot, EntityTest *test, const void *context);

// trek.c. The first is false once it is within `range`. The second must come before any step of
// its own, and is false if the shard was not steering.
bool trek_toward(Adventurer *bot, Place goal, int32_t range);
bool trek_stop(Adventurer *bot);
bool trek_roam(Adventurer *bot, Place around, int32_t radius);

// prowess.c: damage in thousandths of a hit a second, and the powers that give it.
int64_t prowess_of_weapon(const Adventurer *bot, const AttackDef *weapon);
const PowerDef *prowess_best_attack(const Adventurer *bot, const ProtoEntity *foe);
const PowerDef *prowess_best_boon(const Adventurer *bot, PowerEffectKind kind);
int64_t prowess_cost_of_fighting(const Adventurer *bot); // in hits, against all who attack it
bool prowess_is_magical(const Adventurer *bot);

// battle.c
void battle_listen(Adventurer *bot);
bool battle_dodge(Adventurer *bot);
bool battle_defend(Adventurer *bot);
bool battle_engage(Adventurer *bot, const ProtoEntity *foe);
bool battle_is_attacker(const Adventurer *bot, const ProtoEntity *entity, const void *unused);

// care.c
bool care_is_food(const ItemDef *def);
void care_treat_wounds(Adventurer *bot);
bool care_rest(Adventurer *bot);

// pack.c
bool pack_loot(Adventurer *bot);
bool pack_improve(Adventurer *bot);

// supply.c. Each is false if there is nothing that it can do about it.
bool supply_restock(Adventurer *bot);
bool supply_buy(Adventurer *bot, const char *item, int32_t amount, int32_t within);
bool supply_for_gathering(Adventurer *bot, const char *item); // its tool
bool supply_gather(Adventurer *bot, const char *item, Place around);
bool supply_for_craft(Adventurer *bot, const RecipeDef *recipe); // its tool and its makings
bool supply_craft(Adventurer *bot, const RecipeDef *recipe, Place around);

// questing.c
bool questing_pursue(Adventurer *bot);
bool questing_needs(const Adventurer *bot, const char *item);

#endif

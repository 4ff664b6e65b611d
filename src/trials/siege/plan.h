// The field, the two holdings and the two hosts, as content/scenarios/siege/ sets them out.
#ifndef TRIALS_SIEGE_PLAN_H
#define TRIALS_SIEGE_PLAN_H

#include "catalog/catalog.h"
#include "proto/command.h"
#include "world/baked.h"

// The castle's stone, by the corner of four regions. The script counts tiles from here.
#define PLAN_STONE ((Place){2 * REGION_TILES - 1, 2 * REGION_TILES - 1, 0})

typedef enum Host {
    HOST_ATTACK,
    HOST_DEFENCE,
    HOST_COUNT
} Host;

typedef enum Duty {
    DUTY_LORD, // one in each host. The attackers' plants the standard; then both are foot
    DUTY_FOOT,
    DUTY_ARCHER,
    DUTY_CREW, // of the engine in `kit`, which batters the walls in its mark
    DUTY_SAPPER,
    DUTY_CLIMBER,
    DUTY_RAIDER, // lies in wait, and then goes for the standard
    DUTY_COUNT
} Duty;

typedef struct PlanBox {
    int32_t x, y, level, width, depth;
} PlanBox;

typedef struct Squad {
    Host host;
    Duty duty;
    int32_t count; // 0 for one that shares whoever is left over with others like it
    char build[KEY_SIZE], kit[KEY_SIZE];
    PlanBox post, mark;
} Squad;

typedef struct Holding {
    Host host;
    char name[NAME_SIZE], realm[NAME_SIZE], lord[NAME_SIZE], dye[KEY_SIZE];
    PlanBox stone; // its width is the claim's radius
    PlanBox tower; // that the attackers mean to fell, and in which a chest stands
} Holding;

typedef struct SiegePlan {
    Holding holdings[HOST_COUNT];
    ARRAY(ProtoBuild) works[HOST_COUNT];
    ARRAY(Squad) squads;
    BakedWorld *world;
} SiegePlan;

// A mistake fails with "FILE:LINE: what is wrong". Free it even then.
bool siege_plan_load(SiegePlan *plan, const char *content_folder, const Catalog *catalog,
                     Error *err);
void siege_plan_free(SiegePlan *plan);

Place plan_corner(PlanBox box);
TileBox plan_tiles(PlanBox box);

#endif

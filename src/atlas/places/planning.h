// The steps that put places on the chart. plan.c gives their order.
#ifndef ATLAS_PLACES_PLANNING_H
#define ATLAS_PLACES_PLANNING_H

#include "atlas/plan.h"
#include "base/rng.h"

// settlements.c
void settlements_found_seats(Plan *plan); // the home village, the capitals and the free city
void settlements_found_rest(Plan *plan);
void settlements_found_forts(Plan *plan);
void settlements_abandon_unreachable(
    Plan *plan); // on an isle that no ferry can serve                       // beside roads
const Town *settlements_capital(const Plan *plan, Realm realm); // NULL if there is none

// network.c
void network_join_settlements(Plan *plan);
void network_join_outposts(Plan *plan); // forts, dungeons and all on the isles

// wilds.c
void wilds_place_dungeons(Plan *plan);
Place wilds_dungeon_gate(const Dungeon *dungeon); // the middle of the cell where its trail starts
void wilds_place_sites(Plan *plan);

// ferries.c
void ferries_plan(Plan *plan);           // puts each landing in a cell
void ferries_mark_reachable(Plan *plan); // from home, on foot and by ferry
void ferries_build_piers(Plan *plan);    // and on the very shore, once the ground is final

// countryside.c: farmland round the settlements, and how wooded each cell is.
void countryside_plan(Plan *plan);

// siting.c

// Whether every cell within the radius is free, below the rock and clear of lakes and wide rivers.
// It must also be dry, unless `may_touch_sea`.
bool siting_has_room(const Chart *chart, Place centre, int32_t radius, bool may_touch_sea);

// The difference between the highest and the lowest cell within the radius.
float siting_unevenness(const Chart *chart, Place centre, int32_t radius);

// Levels the ground within the radius, eases it back beyond, and marks it as taken.
void siting_level(Chart *chart, Place centre, int32_t radius, float height);

int32_t siting_random_land(const Chart *chart, Rng *rng); // a cell of a grand chart

#endif

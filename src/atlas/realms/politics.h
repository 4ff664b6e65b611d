// Who holds the land, what it is worth and what it is called. plan.c gives the order of the steps.
#ifndef ATLAS_REALMS_POLITICS_H
#define ATLAS_REALMS_POLITICS_H

#include "atlas/plan.h"
#include "world/provinces.h"

void politics_draw_realms(Plan *plan);
void politics_draw_provinces(Plan *plan);
ProvinceMap politics_map_provinces(const Plan *plan); // once they have names and deposits
void politics_rate_danger(Plan *plan);                // and the encounter zones
void politics_hide_deposits(Plan *plan);
bool politics_name_all(Plan *plan, Error *err);

#endif

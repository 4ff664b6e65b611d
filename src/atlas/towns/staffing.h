// Finds each settlement's keepers a place to stand, and weighs what its land is rich in.
#ifndef ATLAS_TOWNS_STAFFING_H
#define ATLAS_TOWNS_STAFFING_H

#include "atlas/plan.h"

// Fills in the plan's townships, once its towns are built and its deposits hidden.
bool staffing_plan(Plan *plan, Error *err);

#endif

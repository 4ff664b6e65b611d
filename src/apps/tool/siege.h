#ifndef APPS_TOOL_SIEGE_H
#define APPS_TOOL_SIEGE_H

#include "trials/siege/battle.h"

// felucca-tool scenario siege. It loads the plan itself. Returns the program's status.
int tool_siege(BattleDesc desc, const char *content_folder, bool as_json);

#endif

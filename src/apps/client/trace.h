// --trace: what every frame showed, as one line of JSON each, for measuring how play feels.
#ifndef APPS_CLIENT_TRACE_H
#define APPS_CLIENT_TRACE_H

#include <stdio.h>

#include "client/stage.h"

void trace_write_frame(FILE *file, const Player *player, const Stage *stage);

#endif

// The projects that were opened last, newest first. A list that cannot be read or kept is no error.
#ifndef STUDIO_RECENT_H
#define STUDIO_RECENT_H

#include "base/files.h"

FilePaths recent_load(void); // the caller frees it
void recent_add(const char *manifest);

#endif

// The desktop program for paperdoll projects.
#ifndef STUDIO_LAUNCH_H
#define STUDIO_LAUNCH_H

#include <stdlib.h>

#include "base/files.h"

#define STUDIO_PROGRAM "paperdoll-studio" // also its window's class, its icon and its desktop entry

// Returns when the window is closed. `project` may be NULL. Fails only if there is no display.
bool studio_run(const char *project, Error *err);

// For a program that is run from where it was built. `make install` does the same for everyone.
bool studio_install_desktop(Error *err);
FilePath studio_shared_files(void); // of that build

#endif

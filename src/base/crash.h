// Leaves a note when the program crashes: the signal and a backtrace. Native only.
#ifndef BASE_CRASH_H
#define BASE_CRASH_H

// From now on a crash appends a note that starts with `heading` to the file, creating its folder
// if need be, and then ends the program as it would have.
void crash_note_install(const char *path, const char *heading);

#endif

// Runs one art script, with the baker's native functions in the global table `baker`.
#ifndef ART_MODULES_H
#define ART_MODULES_H

#include "art/output.h"

// Fills and seals a cleared output.
bool art_run_script(const char *content_folder, const Palette *palette, ArtOutput *output,
                    Error *err);

#endif

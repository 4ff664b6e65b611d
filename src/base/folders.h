// Where the programs keep things. None of these creates its folder. Native only.
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/files.h"

FilePath folders_data(void);     // $FELUCCA_DATA, else $XDG_DATA_HOME/felucca
FilePath folders_cache(void);    // $XDG_CACHE_HOME/felucca
FilePath folders_settings(void); // $XDG_CONFIG_HOME/felucca

// The Lua content: installed beside the running program, else in the tree that built it.
FilePath folders_content(void);

#endif

// A meadow with every scene of one script on it, for whoever is writing them.
#ifndef ATLAS_DRESSING_SHOWCASE_H
#define ATLAS_DRESSING_SHOWCASE_H

#include "base/error.h"
#include "world/draft.h"

// `script` is its name in content/dressing. Gives the manifest its size and a place for each scene.
Draft *showcase_create(const char *content_folder, const char *script, WorldManifest *manifest,
                       Error *err);

#endif

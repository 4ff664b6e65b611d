// Draws the scenery's pieces over a page of ground. Every texel keeps whatever is highest along
// its view ray, so the order of the pieces does not matter.
#ifndef RENDER_SCENE_COMPOSE_H
#define RENDER_SCENE_COMPOSE_H

#include "render/pages.h"
#include "render/scene/scenery.h"
#include "render/settings.h"

void compose_page(const Scenery *scenery, const RenderSettings *settings, TexelRect page,
                  SceneTexel texels[PAGE_TEXELS]);

// Cuts the scenery's peepholes in a page that compose_page drew over `ground`.
void compose_peepholes(const Scenery *scenery, const RenderSettings *settings, TexelRect page,
                       const SceneTexel ground[PAGE_TEXELS], SceneTexel texels[PAGE_TEXELS]);

// The piece that shows at a texel, over what `texel` holds, which it then replaces. NULL if there
// is none. Only statics with all of `traits` count.
const Piece *compose_texel(const Scenery *scenery, unsigned traits, int x, int y,
                           SceneTexel *texel);

#endif

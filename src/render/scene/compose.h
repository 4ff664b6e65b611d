// Draws the scenery's pieces over a page of ground. Every texel keeps whatever is highest along
// its view ray, so the order of the pieces does not matter.
#ifndef RENDER_SCENE_COMPOSE_H
#define RENDER_SCENE_COMPOSE_H

#include "render/pages.h"
#include "render/scene/scenery.h"
#include "render/settings.h"

// Leaves the peepholes shut.
void compose_area(const Scenery *scenery, const RenderSettings *settings, const PageArea *area);

// Cuts the scenery's peepholes in what compose_area drew over `ground`. False if they cut nothing.
bool compose_peepholes(const Scenery *scenery, const RenderSettings *settings,
                       const SceneTexel ground[PAGE_TEXELS], const PageArea *area);

// The piece that shows at a texel, over what `texel` holds, which it then replaces. NULL if there
// is none. Only statics with all of `traits` count.
const Piece *compose_texel(const Scenery *scenery, unsigned traits, int x, int y,
                           SceneTexel *texel);

#endif

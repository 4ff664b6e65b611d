#include "render/profile.h"

#include <GLES3/gl3.h>

void render_profile_begin(RenderProfile *profile)
{
    if (profile)
        *profile = (RenderProfile){.clock = profile->clock, .last = profile->clock()};
}

void render_profile_charge(RenderProfile *profile, RenderPhase phase)
{
    if (!profile)
        return;
    glFinish();
    double now = profile->clock();
    profile->seconds[phase] += now - profile->last;
    profile->last = now;
}

const char *render_phase_name(RenderPhase phase)
{
#define AS_NAME(id, name) name,
    static const char *const names[PHASE_COUNT] = {RENDER_PHASES(AS_NAME)};
    return names[phase];
}

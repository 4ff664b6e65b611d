#include "render/profile.h"

#include <GLES3/gl3.h>

#include "base/clock.h"

void render_profile_begin(RenderProfile *profile)
{
    if (profile)
        *profile = (RenderProfile){.last = clock_cpu_seconds()};
}

void render_profile_charge(RenderProfile *profile, RenderPhase phase)
{
    if (!profile)
        return;
    glFinish();
    double now = clock_cpu_seconds();
    profile->seconds[phase] += now - profile->last;
    profile->last = now;
}

const char *render_phase_name(RenderPhase phase)
{
#define AS_NAME(id, name) name,
    static const char *const names[PHASE_COUNT] = {RENDER_PHASES(AS_NAME)};
    return names[phase];
}

#include "paperdoll/result/playback.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"

Playback playback_begin(const Views *views)
{
    Playback playback = {.azimuth = 325, .elevation = 35};
    for (int i = 1; i < views->pitch_count; i++)
        if (abs(views->pitches[i]) < abs(views->pitches[playback.pitch]))
            playback.pitch = i;
    return playback;
}

int playback_frame(const Playback *playback, int frame_count)
{
    return (int)fmod(playback->frames, frame_count);
}

int playback_view(const Playback *playback, const Views *views)
{
    return playback->pitch * views->yaw_count + playback->yaw;
}

void playback_turn(Playback *playback, const Views *views, int yaw_steps, int pitch_steps)
{
    playback->yaw = maths_wrap(playback->yaw + yaw_steps, views->yaw_count);
    playback->pitch = maths_clamp(playback->pitch + pitch_steps, 0, views->pitch_count - 1);
}

void playback_move_light(Playback *playback, int right, int up, double seconds)
{
    double degrees = PLAYBACK_LIGHT_SPEED * seconds, turned = playback->azimuth + right * degrees;
    playback->azimuth = turned - 360 * floor(turned / 360);
    playback->elevation = fmin(fmax(playback->elevation + up * degrees, -PLAYBACK_MAX_ELEVATION),
                               PLAYBACK_MAX_ELEVATION);
}

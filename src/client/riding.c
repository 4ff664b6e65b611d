#include "client/riding.h"

#include "base/hash.h"
#include "base/projection.h"
#include "base/text.h"
#include "raster/figure_bones.h"

FigureLook riding_look(const Figure *figure, Id pet, bool saddled)
{
    static const char *const TACK[] = {"saddle"};
    return figure_look(figure, hash_mix(pet), TACK, saddled);
}

bool riding_seat(Actor *rider, const Actor *mount)
{
    const FigureClip *gait = &mount->figure->clips[mount->clip];
    char name[2 * KEY_SIZE];
    TEXT_FORMAT(name, "ride_%s", gait->clip.name);
    int clip = figure_find_clip(rider->figure, &rider->look, name);
    if (clip == FIGURE_NO_CLIP)
        clip = figure_find_clip(rider->figure, &rider->look, "ride");
    if (clip == FIGURE_NO_CLIP)
        return false;

    int frame = mount->frame * rider->figure->clips[clip].frame_count / gait->frame_count;
    FigurePose above = {rider->figure, rider->look, clip, frame, mount->facing};
    FigurePose below = {mount->figure, mount->look, mount->clip, mount->frame, mount->facing};
    vec3s seat, saddle;
    if (!figure_locate_bone(&above, "seat", &seat) || !figure_locate_bone(&below, "seat", &saddle))
        return false;
    rider->clip = clip;
    rider->frame = frame;
    rider->facing = mount->facing;
    rider->position = mount->position;
    rider->position.x += saddle.x - seat.x;
    rider->position.y += saddle.y - seat.y;
    rider->position.height += (saddle.z - seat.z) * TEXELS_PER_METRE;
    return true;
}

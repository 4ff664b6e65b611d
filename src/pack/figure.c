#include "pack/figure.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"

void figure_destroy(Figure *figure)
{
    if (!figure)
        return;
    for (size_t i = 0; i < figure->layer_count; i++) {
        mesh_free(&figure->layers[i].mesh);
        free(figure->layers[i].surfaces);
        free(figure->layers[i].stamps);
        free(figure->layers[i].build);
    }
    for (size_t i = 0; i < figure->clip_count; i++)
        clip_free(&figure->clips[i].clip);
    skeleton_free(&figure->skeleton);
    free(figure->joints);
    free(figure->traits);
    free(figure->paints);
    free(figure->layers);
    free(figure->clips);
    free(figure->outfits);
    free(figure);
}

int figure_find_clip(const Figure *figure, const FigureLook *look, const char *name)
{
    int plain = FIGURE_NO_CLIP;
    for (size_t i = 0; i < figure->clip_count; i++) {
        const FigureClip *clip = &figure->clips[i];
        if (!text_equal(clip->clip.name, name))
            continue;
        if (layer_sets_meet(&clip->needs, &look->layers))
            return (int)i;
        if (layer_set_is_empty(&clip->needs))
            plain = (int)i;
    }
    return plain;
}

static int frame_after(const FigureClip *clip, double cycles)
{
    if (!isfinite(cycles))
        return 0;
    double phase = clip->loops ? cycles - floor(cycles) : fmin(fmax(cycles, 0), 1);
    int frame = (int)(phase * clip->frame_count);
    return MIN(frame, clip->frame_count - 1);
}

int figure_frame_at_time(const FigureClip *clip, double seconds)
{
    return frame_after(clip, seconds / figure_clip_seconds(clip));
}

int figure_frame_at_distance(const FigureClip *clip, const FigureLook *look, double metres)
{
    return clip->stride > 0 ? frame_after(clip, metres / figure_stride(clip, look)) : 0;
}

float figure_frame_seconds(const FigureClip *clip, int frame)
{
    return (float)(frame * clip->frame_ms) / 1000;
}

double figure_clip_seconds(const FigureClip *clip)
{
    return clip->frame_count * clip->frame_ms / 1000.0;
}

double figure_impact_seconds(const FigureClip *clip)
{
    return clip->impact_frame * clip->frame_ms / 1000.0;
}

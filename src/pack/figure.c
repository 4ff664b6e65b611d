#include "pack/figure.h"

#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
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
    }
    for (size_t i = 0; i < figure->clip_count; i++)
        clip_free(&figure->clips[i].clip);
    skeleton_free(&figure->skeleton);
    free(figure->joints);
    free(figure->traits);
    free(figure->paints);
    free(figure->layers);
    free(figure->clips);
    free(figure);
}

static bool layer_sets_meet(const LayerSet *a, const LayerSet *b)
{
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        if (a->words[i] & b->words[i])
            return true;
    return false;
}

static void remove_hidden_layers(const Figure *figure, LayerSet *layers)
{
    LayerSet hidden = {0};
    for (size_t i = 0; i < figure->layer_count; i++)
        if (layer_set_has(layers, i))
            layer_set_join(&hidden, &figure->layers[i].hides);
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        layers->words[i] &= ~hidden.words[i];
}

FigureLook figure_look(const Figure *figure, uint64_t seed, const char *const *worn,
                       size_t worn_count)
{
    return figure_look_chosen(figure, seed, 0, worn, worn_count);
}

FigureLook figure_look_chosen(const Figure *figure, uint64_t seed, uint64_t chosen,
                              const char *const *worn, size_t worn_count)
{
    FigureLook look = {.layers = figure->always};
    for (size_t i = 0; i < figure->trait_count; i++) {
        const FigureTrait *trait = &figure->traits[i];
        // By name, so that adding a trait leaves everybody's other traits as they were.
        look.choices[i] = (uint8_t)(hash_mix(seed + hash_text(trait->name)) % trait->choice_count);
        uint64_t wish = (chosen >> (i * FIGURE_CHOICE_BITS)) % (1u << FIGURE_CHOICE_BITS);
        if (wish >= 1 && wish <= trait->choice_count)
            look.choices[i] = (uint8_t)(wish - 1);
        layer_set_join(&look.layers, &trait->choices[look.choices[i]].layers);
    }
    for (size_t item = 0; item < worn_count; item++)
        for (size_t i = 0; i < figure->layer_count; i++)
            if (text_equal(figure->layers[i].name, worn[item]))
                layer_set_add(&look.layers, i);
    remove_hidden_layers(figure, &look.layers);
    return look;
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
        bool needs_nothing = !layer_sets_meet(&clip->needs, &clip->needs);
        if (needs_nothing)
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

int figure_frame_at_distance(const FigureClip *clip, double metres)
{
    return clip->stride > 0 ? frame_after(clip, metres / clip->stride) : 0;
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

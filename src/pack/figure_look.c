// From who somebody is and what it wears to the layers that show and their colours.
#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "pack/figure.h"

static LayerSet hidden_by(const Figure *figure, const LayerSet *layers)
{
    LayerSet hidden = {0};
    for (size_t i = 0; i < figure->layer_count; i++)
        if (layer_set_has(layers, i))
            layer_set_join(&hidden, &figure->layers[i].hides);
    return hidden;
}

FigureOffer figure_offer(const Figure *figure, const uint8_t *choices, size_t trait)
{
    LayerSet born = {0};
    for (size_t i = 0; i < trait; i++)
        layer_set_join(&born, &figure->traits[i].choices[choices[i]].layers);
    LayerSet hidden = hidden_by(figure, &born);
    FigureOffer offer = {0};
    for (size_t i = 0; i < figure->traits[trait].choice_count; i++) {
        const FigureChoice *choice = &figure->traits[trait].choices[i];
        if ((layer_set_is_empty(&choice->needs) || layer_sets_meet(&choice->needs, &born)) &&
            !layer_sets_meet(&choice->layers, &hidden))
            offer.choices[offer.count++] = (uint8_t)i;
    }
    offer.count = MAX(offer.count, 1);
    return offer;
}

int figure_find_choice(const FigureTrait *trait, const char *name)
{
    for (size_t i = 0; i < trait->choice_count; i++)
        if (text_equal(trait->choices[i].name, name))
            return (int)i;
    return FIGURE_NONE;
}

int figure_find_layer(const Figure *figure, const char *name)
{
    for (size_t i = 0; i < figure->layer_count; i++)
        if (text_equal(figure->layers[i].name, name))
            return (int)i;
    return FIGURE_NONE;
}

static void choose_traits(const Figure *figure, const FigureWish *wish, FigureLook *look)
{
    for (size_t i = 0; i < figure->trait_count; i++) {
        const FigureTrait *trait = &figure->traits[i];
        FigureOffer offer = figure_offer(figure, look->choices, i);
        uint64_t number = (wish->chosen >> (i * FIGURE_CHOICE_BITS)) % (1u << FIGURE_CHOICE_BITS);
        // By name, so that adding a trait leaves everybody's other traits as they were.
        if (number < 1 || number > offer.count)
            number = 1 + hash_mix(wish->seed + hash_text(trait->name)) % offer.count;
        look->choices[i] = offer.choices[number - 1];
        layer_set_join(&look->layers, &trait->choices[look->choices[i]].layers);
    }
}

FigureColour figure_colour(uint8_t ramp, float shade)
{
    float steps = maths_clampf(shade * SPRITE_TONE_STEPS, INT8_MIN, INT8_MAX);
    return (FigureColour){ramp, (int8_t)maths_round(steps)};
}

static FigureColour tint_of(const Figure *figure, const FigureWish *wish, const FigureLook *look,
                            const FigureLayer *layer)
{
    for (size_t i = 0; wish->tints && i < wish->worn_count; i++)
        if (wish->tints[i].ramp != PALETTE_NO_RAMP && text_equal(wish->worn[i], layer->name))
            return wish->tints[i];
    const FigurePaint *paint = &figure->paints[layer->tint_paint];
    if (paint->trait == FIGURE_NO_TRAIT)
        return figure_colour(paint->ramp, 0);
    const FigureChoice *choice = &figure->traits[paint->trait].choices[look->choices[paint->trait]];
    return figure_colour(choice->ramp, choice->shade);
}

static void settle_layers(const Figure *figure, const FigureWish *wish, FigureLook *look)
{
    size_t tints = 0;
    float pace = 1;
    for (size_t i = 0; i < figure->layer_count; i++) {
        const FigureLayer *layer = &figure->layers[i];
        if (!layer_set_has(&look->layers, i))
            continue;
        if (layer->tinted && tints < FIGURE_MAX_TINTS)
            look->tints[tints++] = tint_of(figure, wish, look, layer);
        look->added_height += layer->taller;
        for (size_t part = 0; part < layer->build_count; part++)
            pace *= layer->build[part].bone == 0 ? layer->build[part].size.x : 1;
    }
    look->added_stride = pace - 1;
}

FigureLook figure_look_wished(const Figure *figure, const FigureWish *wish)
{
    FigureLook look = {.layers = figure->always};
    choose_traits(figure, wish, &look);
    for (size_t i = 0; i < wish->worn_count; i++) {
        int layer = figure_find_layer(figure, wish->worn[i]);
        if (layer != FIGURE_NONE)
            layer_set_add(&look.layers, (size_t)layer);
    }
    if (wish->outfit)
        layer_set_join(&look.layers, wish->outfit);
    LayerSet hidden = hidden_by(figure, &look.layers);
    for (size_t i = 0; i < LAYER_SET_WORDS; i++)
        look.layers.words[i] &= ~hidden.words[i];
    settle_layers(figure, wish, &look);
    return look;
}

FigureLook figure_look(const Figure *figure, uint64_t seed, const char *const *worn,
                       size_t worn_count)
{
    return figure_look_wished(figure, &(FigureWish){seed, .worn = worn, .worn_count = worn_count});
}

float figure_height(const Figure *figure, const FigureLook *look)
{
    return maths_clampf(figure->label_height + look->added_height, 1, SPRITE_MAX_SIDE);
}

float figure_stride(const FigureClip *clip, const FigureLook *look)
{
    return clip->stride * (1 + look->added_stride);
}

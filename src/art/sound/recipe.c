#include "art/sound/recipe.h"

#include <lauxlib.h>
#include <math.h>

#include "art/blame.h"
#include "art/output.h"
#include "art/sound/finish.h"
#include "art/values.h"
#include "base/hash.h"

enum {
    MAX_LAYERS = 400,        // in a take
    MAX_LAYER_SECONDS = 900, // in a sound, summed: it bounds the work
    HIGHEST_HZ = 16000,
};

static const char *const SOURCES[] = {"noise", "crackle", "sine", "saw", "pulses", NULL};
static const char *const BUSES[] = {"effects", "ambience", "music", "interface", NULL};

// Everything is read before anything is allocated, since a mistake in a recipe does not return.
typedef struct Recipe {
    Sound sound;
    Finish finish;
    const SynthLayer *layers[SOUND_MAX_TAKES]; // Lua owns them
    size_t layer_counts[SOUND_MAX_TAKES];
    int take_count;
    float work;
} Recipe;

static float optional(lua_State *lua, int table, const char *name, double min, double max,
                      float fallback)
{
    return art_field_is_set(lua, table, name) ? (float)art_field_number(lua, table, name, min, max)
                                              : fallback;
}

// A number, or a list of them.
static Curve read_curve(lua_State *lua, int table, const char *name, float min, float max)
{
    Curve curve = {0};
    lua_pushstring(lua, name);
    int type = lua_rawget(lua, table);
    size_t count = type == LUA_TTABLE ? lua_rawlen(lua, -1) : type != LUA_TNIL;
    if (count > CURVE_MAX_POINTS || (count == 0 && type == LUA_TTABLE))
        art_fail(lua, "'%s' must have 1 to %d values", name, CURVE_MAX_POINTS);
    for (size_t i = 1; i <= count; i++) {
        if (type == LUA_TTABLE)
            lua_rawgeti(lua, -1, (lua_Integer)i);
        else
            lua_pushvalue(lua, -1);
        double value = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
        if (!(value >= min && value <= max))
            art_fail(lua, "'%s' must be a number from %g to %g, or a list of them", name, min, max);
        curve.points[curve.count++] = (float)value;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return curve;
}

static Wobble read_wobble(lua_State *lua, int layer, const char *name, double deepest)
{
    if (!art_field_is_set(lua, layer, name))
        return (Wobble){0};
    int table = art_field_push_table(lua, layer, name);
    Wobble wobble = {(float)art_field_number(lua, table, "hz", 0, 900),
                     (float)art_field_number(lua, table, "depth", 0, deepest)};
    lua_pop(lua, 1);
    return wobble;
}

static void read_bands(lua_State *lua, int table, SynthLayer *layer)
{
    if (!art_field_is_set(lua, table, "bands"))
        return;
    int list = art_field_push_table(lua, table, "bands");
    if (lua_rawlen(lua, list) > SYNTH_MAX_BANDS)
        art_fail(lua, "a layer has at most %d bands", SYNTH_MAX_BANDS);
    for (size_t i = 1; i <= lua_rawlen(lua, list); i++) {
        SynthBand *band = &layer->bands[layer->band_count++];
        lua_rawgeti(lua, list, (lua_Integer)i);
        band->q = optional(lua, -1, "q", 0.1, 1000, 1);
        band->gain = optional(lua, -1, "gain", -80, 40, 0);
        band->hz = read_curve(lua, lua_gettop(lua), "hz", 10, HIGHEST_HZ);
        if (band->hz.count == 0)
            art_fail(lua, "a band needs 'hz'");
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static SynthLayer read_layer(lua_State *lua, int table)
{
    SynthLayer layer = {.source = art_field_choice(lua, table, "source", SOURCES, SYNTH_NOISE)};
    layer.at = optional(lua, table, "at", 0, SOUND_MAX_SECONDS, 0);
    layer.seconds = (float)art_field_number(lua, table, "seconds", 0.001, SOUND_MAX_SECONDS);
    if (layer.at + layer.seconds > SOUND_MAX_SECONDS)
        art_fail(lua, "a sound lasts at most %d seconds", SOUND_MAX_SECONDS);
    layer.gain = optional(lua, table, "gain", -100, 40, 0);
    layer.hz = read_curve(lua, table, "hz", 0.1f, HIGHEST_HZ);
    if (layer.hz.count == 0 && layer.source != SYNTH_NOISE)
        art_fail(lua, "a layer of %s needs 'hz'", SOURCES[layer.source]);
    layer.vibrato = read_wobble(lua, table, "vibrato", 24);
    layer.jitter = read_wobble(lua, table, "jitter", 24);
    layer.breath = optional(lua, table, "breath", 0, 1, 0);
    layer.drive = optional(lua, table, "drive", 0, 100, 0);
    read_bands(lua, table, &layer);
    layer.low = read_curve(lua, table, "low", 10, HIGHEST_HZ);
    layer.high = read_curve(lua, table, "high", 10, HIGHEST_HZ);
    layer.attack = optional(lua, table, "attack", 0.0001, SOUND_MAX_SECONDS, 0.001f);
    layer.decay = optional(lua, table, "decay", 0.001, 100, 0);
    layer.level = read_curve(lua, table, "level", 0, 1);
    layer.tremolo = read_wobble(lua, table, "tremolo", 1);
    layer.flutter = read_wobble(lua, table, "flutter", 1);
    return layer;
}

// Replaces the list of layers on top of the stack with the memory that holds them.
static void read_take(lua_State *lua, Recipe *recipe)
{
    int list = lua_gettop(lua);
    size_t count = lua_istable(lua, list) ? lua_rawlen(lua, list) : 0;
    if (count == 0 || count > MAX_LAYERS)
        art_fail(lua, "a take is a list of 1 to %d layers", MAX_LAYERS);
    SynthLayer *layers = lua_newuserdatauv(lua, count * sizeof *layers, 0);
    float length = 0;
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, list, (lua_Integer)i + 1);
        layers[i] = read_layer(lua, lua_gettop(lua));
        lua_pop(lua, 1);
        length = fmaxf(length, layers[i].at + layers[i].seconds);
        recipe->work += layers[i].seconds;
    }
    if (recipe->work > MAX_LAYER_SECONDS)
        art_fail(lua, "a sound's layers may last %d seconds in all", MAX_LAYER_SECONDS);
    if (recipe->finish.loops && length < 3 * FINISH_OVERLAP_SECONDS)
        art_fail(lua, "a loop lasts at least %g seconds", 3 * FINISH_OVERLAP_SECONDS);
    recipe->layers[recipe->take_count] = layers;
    recipe->layer_counts[recipe->take_count++] = count;
    lua_replace(lua, list);
}

static void read_recipe(lua_State *lua, int table, Recipe *recipe)
{
    Sound *sound = &recipe->sound;
    sound->bus = art_field_choice(lua, table, "bus", BUSES, SOUND_BUS_EFFECTS);
    sound->priority = art_field_integer(lua, table, "priority", 0, SOUND_MAX_PRIORITY);
    sound->reach = (float)art_field_number(lua, table, "reach", 1, SOUND_MAX_REACH);
    sound->spread = (float)art_field_number(lua, table, "spread", 0, SOUND_MAX_SPREAD);
    sound->loops = recipe->finish.loops = art_field_flag(lua, table, "loops");
    recipe->finish.loudness = (float)art_field_number(lua, table, "loudness", -70, -6);
    if (art_field_is_set(lua, table, "echo")) {
        int echo = art_field_push_table(lua, table, "echo");
        recipe->finish.echo_seconds = (float)art_field_number(lua, echo, "seconds", 0.05, 8);
        recipe->finish.echo_gain = (float)art_field_number(lua, echo, "gain", -60, 12);
    }
    int takes = art_field_push_table(lua, table, "takes");
    size_t count = lua_rawlen(lua, takes);
    if (count == 0 || count > SOUND_MAX_TAKES)
        art_fail(lua, "a sound has 1 to %d takes", SOUND_MAX_TAKES);
    luaL_checkstack(lua, SOUND_MAX_TAKES + LUA_MINSTACK, NULL);
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, takes, (lua_Integer)i);
        read_take(lua, recipe);
    }
}

static bool synthesise(Recipe *recipe, const char *key, Error *err)
{
    Sound *sound = &recipe->sound;
    Rng rng = rng_seeded(hash_text(key));
    Wave wave = {0};
    bool heard = true;
    for (int take = 0; take < recipe->take_count && heard; take++) {
        wave.count = 0;
        for (size_t i = 0; i < recipe->layer_counts[take]; i++)
            synth_add_layer(&wave, &recipe->layers[take][i], &rng);
        heard = finish_take(&wave, &recipe->finish, &sound->takes[sound->take_count++]);
    }
    ARRAY_FREE(&wave);
    return heard || error_set(err, "'%s' is silent", key);
}

int art_bake_sound(lua_State *lua)
{
    const char *key = luaL_checkstring(lua, 1);
    Recipe recipe = {0};
    read_recipe(lua, 2, &recipe);

    Error err;
    Buffer bytes = {0};
    bool added = synthesise(&recipe, key, &err);
    if (added) {
        sound_encode(&recipe.sound, &bytes);
        added = art_output_add_blob(art_output_of(lua), PACK_BLOB_SOUND, key, bytes.bytes,
                                    bytes.size, &err);
    }
    buffer_free(&bytes);
    sound_free(&recipe.sound);
    if (!added)
        art_fail(lua, "%s", err.text);
    return 0;
}

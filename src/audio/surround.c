#include "audio/surround.h"

#include <math.h>

#include "base/maths.h"
#include "base/noise.h"
#include "base/text.h"

enum {
    LAND_RADIUS = 16, // tiles
    LAND_SPACING = 2,
    PROP_RADIUS = 10,
};

// In seconds.
#define UPDATE_INTERVAL 0.12
#define SWELL_TIME 0.8f // for a loop to follow a change
#define GUST_TIME 4.5

#define FAINTEST 0.02f
#define GUST_DEPTH 0.45f
#define WIDTH 0.75f
#define DETUNING 0.45f // semitones either way
#define INDOOR_GAIN 0.55f
#define INDOOR_MUFFLE 0.9f

// How much of each terrain lies about, the nearer counting for more, and to which side.
typedef struct Land {
    float shares[TERRAIN_COUNT], pans[TERRAIN_COUNT];
} Land;

static Land survey_land(const Situation *situation)
{
    Land land = {0};
    Place centre = hearing_place_of(situation->ear);
    float total = 0;
    for (int south = -LAND_RADIUS; south <= LAND_RADIUS; south += LAND_SPACING) {
        for (int east = -LAND_RADIUS; east <= LAND_RADIUS; east += LAND_SPACING) {
            float weight = 1 - hypotf((float)east, (float)south) / LAND_RADIUS;
            if (weight <= 0 ||
                !world_map_region_at(situation->map, centre.x + east, centre.y + south))
                continue;
            Terrain terrain = world_terrain(situation->map, centre.x + east, centre.y + south);
            land.shares[terrain] += weight;
            land.pans[terrain] += weight * hearing_pan((float)east, (float)south);
            total += weight;
        }
    }
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT && total > 0; terrain++) {
        land.shares[terrain] /= total;
        land.pans[terrain] /= total;
    }
    return land;
}

static Placement place_on_land(const Ambient *ambient, const Land *land, Spot ear)
{
    float sum = 0, pan = 0;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        sum += ambient->terrains[terrain] * land->shares[terrain];
        pan += ambient->terrains[terrain] * land->pans[terrain];
    }
    bool indoors = ear.building != 0;
    return (Placement){fminf(sum, 1) * (indoors ? INDOOR_GAIN : 1), sum > 0 ? pan / sum : 0,
                       indoors ? INDOOR_MUFFLE : 0};
}

static void hear_static(const Score *score, const Situation *situation, const Static *fixture,
                        Placement *placements)
{
    for (size_t i = 0; i < score->ambients.count; i++) {
        const Ambient *ambient = &score->ambients.items[i];
        for (int prop = 0; prop < ambient->prop_count; prop++) {
            if (!text_equal(ambient->props[prop], fixture->kind->key))
                continue;
            Place at = fixture->place;
            Spot source = hearing_spot(situation->map, at.x + 0.5, at.y + 0.5, at.level);
            Placement heard = hearing_place(situation->ear, source, PROP_RADIUS);
            if (heard.gain > placements[i].gain)
                placements[i] = heard;
        }
    }
}

static void survey_props(const Score *score, const Situation *situation, Placement *placements)
{
    Place centre = hearing_place_of(situation->ear), at = centre;
    for (at.y = centre.y - PROP_RADIUS; at.y <= centre.y + PROP_RADIUS; at.y++) {
        for (at.x = centre.x - PROP_RADIUS; at.x <= centre.x + PROP_RADIUS; at.x++) {
            size_t count;
            const Static *statics = world_statics_at(situation->map, at, &count);
            for (size_t i = 0; i < count; i++)
                if (!statics[i].broken)
                    hear_static(score, situation, &statics[i], placements);
        }
    }
}

static float share_of_time(const Ambient *ambient, const Situation *situation)
{
    if (ambient->underground != (situation->ear.level < 0))
        return 0;
    // What falls counts before fog, and what is left of the sky is fair.
    float dry = fmaxf(1 - situation->rain - situation->snow, 0);
    const float *skies = ambient->skies;
    float sky = skies[AMBIENT_RAIN] * situation->rain + skies[AMBIENT_SNOW] * situation->snow +
                dry * maths_lerp(skies[AMBIENT_FAIR], skies[AMBIENT_FOG], situation->fog);
    return sky * hours_share(ambient->hours, situation->hour);
}

void surround_survey(const Score *score, const Situation *situation, Placement *placements)
{
    Land land = survey_land(situation);
    for (size_t i = 0; i < score->ambients.count; i++)
        placements[i] = place_on_land(&score->ambients.items[i], &land, situation->ear);
    survey_props(score, situation, placements);
    for (size_t i = 0; i < score->ambients.count; i++)
        placements[i].gain *= share_of_time(&score->ambients.items[i], situation);
}

// One ambient that is to be heard.
typedef struct Turn {
    const Ambient *ambient;
    AmbientState *state;
    const Sound *sound;
    Placement placement;
} Turn;

static void run_loop(Surround *surround, const Turn *turn, Mixer *mixer, double now)
{
    bool wide = turn->ambient->prop_count == 0;
    for (int half = 0; half < (wide ? 2 : 1); half++) {
        float side = half ? 1 : -1;
        Placement placement = turn->placement;
        placement.gain = turn->state->strength;
        if (wide) {
            // The halves swell a moment apart, so that a gust passes from one side to the other.
            float gust = noise_value((float)fmod(now / GUST_TIME, 1e4) + side / 6, 0,
                                     hash_text(turn->ambient->sound));
            placement.gain *= (1 - GUST_DEPTH * gust) / sqrtf(2);
            placement.pan += side * WIDTH * (1 - fabsf(placement.pan));
        }
        VoiceId *voice = &turn->state->voices[half];
        if (*voice)
            mixer_move(mixer, *voice, placement);
        else
            *voice = mixer_play(mixer, &(Playing){.sound = turn->sound,
                                                  .take = half,
                                                  .placement = placement,
                                                  .semitones = side * DETUNING,
                                                  .offset = rng_float(&surround->rng, 0, 1)});
    }
}

static void maybe_call(Surround *surround, const Turn *turn, Mixer *mixer, float elapsed)
{
    Rng *rng = &surround->rng;
    Playing call = {.sound = turn->sound, .placement = turn->placement};
    if (rng_float(rng, 0, turn->ambient->every) >= elapsed * call.placement.gain)
        return;
    if (turn->ambient->prop_count == 0) {
        float distance = rng_float(rng, 0, 1);
        call.placement.gain = maths_lerp(1, 0.3f, distance) * (1 - call.placement.muffle / 2);
        call.placement.muffle += distance / 4;
        call.placement.pan += rng_float(rng, -WIDTH, WIDTH);
    }
    call.take = rng_range(rng, 0, turn->sound->take_count - 1);
    call.semitones = rng_float(rng, -1, 1) * turn->sound->spread;
    mixer_play(mixer, &call);
}

static void stop_loop(AmbientState *state, Mixer *mixer)
{
    for (int half = 0; half < 2; half++)
        if (state->voices[half])
            mixer_stop(mixer, state->voices[half]);
    *state = (AmbientState){0};
}

void surround_update(Surround *surround, const Score *score, const Situation *situation,
                     Mixer *mixer, Pack *pack, double now)
{
    if (now - surround->updated_at < UPDATE_INTERVAL)
        return;
    float elapsed = fminf((float)(now - surround->updated_at), SWELL_TIME / 2);
    surround->updated_at = now;
    Placement placements[SCORE_MAX_AMBIENTS];
    surround_survey(score, situation, placements);
    for (size_t i = 0; i < score->ambients.count; i++) {
        Turn turn = {&score->ambients.items[i], &surround->states[i], NULL, placements[i]};
        if (fmaxf(turn.placement.gain, turn.state->strength) < FAINTEST) {
            stop_loop(turn.state, mixer);
            continue;
        }
        turn.sound = mixer_find_sound(mixer, pack, turn.ambient->sound);
        if (!turn.sound || turn.sound->loops != (turn.ambient->every == 0))
            continue;
        turn.state->strength =
            maths_lerp(turn.state->strength, turn.placement.gain, elapsed / SWELL_TIME);
        if (turn.sound->loops)
            run_loop(surround, &turn, mixer, now);
        else
            maybe_call(surround, &turn, mixer, elapsed);
    }
}

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "client/soundscape/state.h"

#define PERSON_VOICE "person"
#define PLAIN_WEAPON "fist"

// Seconds between one creature's calls.
#define SOONEST_CALL 20.0f
#define LATEST_CALL 90.0f

#define RUNNING_PACE 0.4 // seconds a step
#define WALKING_GAIN 0.6f
#define OTHERS_GAIN 0.75f
#define UNDER_OWN_STEP_GAIN 0.5f // of the ground, beneath a hoof or a paw

// What is remembered of a body from the frame before.
typedef struct Memory {
    Id id;
    double metres, calls_at;
    Spot spot;
    bool fighting, past_impact;
} Memory;

static const SpeciesDef *species_of(const Soundscape *scape, const Puppet *puppet)
{
    return catalog_species(player_shard(scape->player)->catalog, puppet->entity.species);
}

SoundKey bodies_voice(const Soundscape *scape, const Puppet *puppet, const char *occasion)
{
    const SpeciesDef *species = species_of(scape, puppet);
    return cue_key(scape, species ? species->sound : PERSON_VOICE, occasion, NULL);
}

SoundKey bodies_weapon(const Soundscape *scape, const Puppet *puppet, const char *occasion)
{
    SoundKey plain = cue_key(scape, occasion, PLAIN_WEAPON, NULL);
    const Catalog *catalog = player_shard(scape->player)->catalog;
    return puppet ? cue_key(scape, occasion, puppet_attack(puppet, catalog)->sound, plain.text)
                  : plain;
}

// What lies on the tile is heard before its floor, and a floor before the ground.
static SoundKey find_footing(const Soundscape *scape, Place place)
{
    const ShardData *shard = player_shard(scape->player);
    SoundKey ground =
        cue_key(scape, "step", terrain_key(world_terrain(shard->map, place.x, place.y)), NULL);
    size_t count;
    const Static *statics = world_statics_at(shard->map, place, &count);
    for (size_t i = 0; i < count; i++) {
        const PropDef *prop = catalog_prop(shard->catalog, statics[i].kind->key);
        if (!prop || statics[i].broken || prop->blocks != PROP_BLOCKS_NOTHING)
            continue;
        SoundKey key = cue_key(scape, "step", prop->sound, NULL);
        if (key.text[0] && prop->role != PROP_ROLE_FLOOR && prop->role != PROP_ROLE_STAIR)
            return key;
        ground = key.text[0] ? key : ground;
    }
    return ground;
}

// A gait's feet land at the start and in the middle of its cycle.
static void hear_feet(Soundscape *scape, const Puppet *puppet, const Memory *before, Spot spot)
{
    double step = puppet->stride / 2;
    if (step <= 0 || floor(puppet->glide.metres / step) == floor(before->metres / step))
        return;
    bool is_self = puppet->entity.id == player_self(scape->player)->id;
    float gain =
        (puppet->glide.pace < RUNNING_PACE ? 1 : WALKING_GAIN) * (is_self ? 1 : OTHERS_GAIN);
    const SpeciesDef *mount =
        catalog_species(player_shard(scape->player)->catalog, puppet->entity.mount);
    SoundKey own =
        mount ? cue_key(scape, mount->sound, "step", NULL) : bodies_voice(scape, puppet, "step");
    cue_play(scape, (Cue){own, .spot = spot, .gain = gain});
    cue_play(scape, (Cue){find_footing(scape, hearing_place_of(spot)), .spot = spot,
                          .gain = gain * (own.text[0] ? UNDER_OWN_STEP_GAIN : 1)});
}

static void hear_door(Soundscape *scape, const Puppet *puppet, const Memory *before, Spot spot)
{
    if (spot.building == before->spot.building || puppet->glide.metres == before->metres)
        return;
    SoundKey key = cue_key(scape, "door", spot.building ? "open" : "close", NULL);
    // A door is heard clearly from both of its sides.
    cue_play(scape, (Cue){key, .spot = before->spot.building == scape->ear.building ? before->spot
                                                                                    : spot});
}

static void hear_voice(Soundscape *scape, const Puppet *puppet, Memory *before)
{
    bool fighting = puppet->entity.target != 0;
    if (fighting && !before->fighting)
        cue_play(scape, (Cue){bodies_voice(scape, puppet, "alert"), puppet});
    before->fighting = fighting;
    if (scape->now < before->calls_at)
        return;
    before->calls_at = scape->now + rng_float(&scape->rng, SOONEST_CALL, LATEST_CALL);
    if (!fighting)
        cue_play(scape, (Cue){bodies_voice(scape, puppet, "call"), puppet});
}

static void hear_work(Soundscape *scape, const Stage *stage, const Puppet *puppet, Memory *before)
{
    double strokes = puppet_strokes(puppet, stage->now);
    bool past_impact = strokes >= 0 && strokes - floor(strokes) >= 0.5;
    if (past_impact && !before->past_impact)
        cue_play(scape, (Cue){cue_key(scape, "task", puppet->work, NULL), puppet});
    else if (strokes >= 0 && strokes < 0.5)
        cue_fetch(scape, cue_key(scape, "task", puppet->work, NULL));
    before->past_impact = past_impact;
}

static Memory *meet(Soundscape *scape, const Puppet *puppet, Spot spot)
{
    static const char *const OCCASIONS[] = {"call", "alert", "attack", "hurt", "death", "step"};
    for (size_t i = 0; i < COUNT_OF(OCCASIONS); i++)
        cue_fetch(scape, bodies_voice(scape, puppet, OCCASIONS[i]));
    cue_fetch(scape, bodies_weapon(scape, puppet, "swing"));
    cue_fetch(scape, bodies_weapon(scape, puppet, "hit"));
    cue_fetch(scape, find_footing(scape, hearing_place_of(spot)));

    Memory before = {puppet->entity.id, puppet->glide.metres,
                     scape->now + rng_float(&scape->rng, 1, LATEST_CALL), spot,
                     puppet->entity.target != 0};
    Memory *kept = memory_copy(&before, sizeof before);
    idmap_put(&scape->bodies, before.id, kept);
    return kept;
}

static void forget_departed(Soundscape *scape, const Stage *stage)
{
    ARRAY(Id) departed = {0};
    IDMAP_FOR_EACH (const Memory, before, &scape->bodies)
        if (!stage_find(stage, before->id))
            ARRAY_PUSH(&departed, before->id);
    ARRAY_FOR_EACH (const Id, id, &departed)
        free(idmap_remove(&scape->bodies, *id));
    ARRAY_FREE(&departed);
}

void bodies_update(Soundscape *scape, const Stage *stage)
{
    forget_departed(scape, stage);
    IDMAP_FOR_EACH (const Puppet, puppet, &stage->puppets) {
        if (puppet->gone || !puppet_is_alive(puppet))
            continue;
        Spot spot = cue_spot(scape, puppet);
        Memory *before = idmap_get(&scape->bodies, puppet->entity.id);
        before = before ? before : meet(scape, puppet, spot);
        hear_feet(scape, puppet, before, spot);
        hear_door(scape, puppet, before, spot);
        hear_voice(scape, puppet, before);
        hear_work(scape, stage, puppet, before);
        before->metres = puppet->glide.metres;
        before->spot = spot;
    }
}

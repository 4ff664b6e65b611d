#include "client/puppet.h"

#include <math.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/appearance.h"
#include "client/riding.h"

#define RUNNING_PACE 0.4  // seconds a step; any quicker is a run
#define GRAZING_CYCLE 14. // seconds, of which the first half is spent with the head down
#define POISED 0.6        // how far towards its impact a clip waits through a wind-up
#define LONG_AGO 1000.    // seconds, by when any clip has ended
#define WORKING_SHARE 0.8
#define STROKE 1.1     // seconds, as nearly as a round of work divides
#define WORK_SLACK 0.5 // seconds that it works on, in case the next round is told late

Puppet *puppet_create(const ProtoEntity *entity)
{
    Puppet *puppet = MEMORY_NEW(Puppet);
    puppet->entity = *entity;
    // By name, a character looks the same on every shard.
    puppet->look_seed = entity->name[0] && entity->kind == PROTO_KIND_PLAYER
                            ? hash_text(entity->name)
                            : hash_mix(entity->pet ? entity->pet : entity->id);
    glide_jump(&puppet->glide, proto_entity_place(entity));
    puppet->blow_lands_at = puppet->hurt_at = puppet->died_at = -INFINITY;
    puppet->act_lands_at = puppet->sat_at = -INFINITY;
    return puppet;
}

bool puppet_is_remains(const Puppet *puppet)
{
    return puppet->entity.kind == PROTO_KIND_ITEM && puppet->entity.species[0];
}

bool puppet_is_alive(const Puppet *puppet)
{
    return puppet->entity.kind != PROTO_KIND_ITEM && !puppet->entity.dead;
}

WorldPoint puppet_point(const Puppet *puppet, float share_of_stature)
{
    WorldPoint point = puppet->feet;
    point.height += puppet->stature * share_of_stature;
    return point;
}

const char *puppet_figure_key(const Puppet *puppet, const Catalog *catalog)
{
    // A player has a species while it is polymorphed.
    const SpeciesDef *species = catalog_species(catalog, puppet->entity.species);
    if (species)
        return species->figure;
    if (puppet->entity.kind == PROTO_KIND_PLAYER)
        return PERSON_FIGURE;
    return puppet->entity.species[0] ? puppet->entity.species : NULL;
}

const AttackDef *puppet_attack(const Puppet *puppet, const Catalog *catalog)
{
    for (int i = 0; i < puppet->entity.worn.count; i++) {
        const ItemDef *item = catalog_item(catalog, puppet->entity.worn.keys[i]);
        if (item && item->weapon.ap > 0)
            return &item->weapon;
    }
    const SpeciesDef *species = catalog_species(catalog, puppet->entity.species);
    return species ? &species->attack : &catalog->ruleset.fists;
}

void puppet_perform(Puppet *puppet, const char *clip, double lands_at)
{
    TEXT_COPY(puppet->act, clip);
    puppet->act_lands_at = lands_at;
}

double puppet_strokes(const Puppet *puppet, double now)
{
    double seconds = puppet->work_until - puppet->work_from;
    if (!puppet->work[0] || seconds <= 0 || now > puppet->work_until + WORK_SLACK)
        return -1;
    return (now - puppet->work_from) / seconds * fmax(round(seconds / STROKE), 1);
}

void puppet_dress(Puppet *puppet, const Figure *figure, const Catalog *catalog,
                  const Palette *palette)
{
    ProtoEntity at_work;
    const ProtoEntity *entity = &puppet->entity;
    if (puppet->work[0] && (puppet->work_tool[0] || text_equal(puppet->work_clip, "gather"))) {
        at_work = puppet->entity;
        appearance_take_up(&at_work, catalog, puppet->work_tool);
        entity = &at_work;
    }
    uint64_t hash = appearance_hash(entity, puppet->look_seed + (uintptr_t)figure);
    if (hash != puppet->look_hash)
        puppet->look = appearance_of(entity, puppet->look_seed, figure, catalog, palette);
    puppet->look_hash = hash;
}

static const FigureClip *choose_clip(Actor *actor, const char *name)
{
    int index = figure_find_clip(actor->figure, &actor->look, name);
    if (index == FIGURE_NO_CLIP)
        return NULL;
    actor->clip = index;
    return &actor->figure->clips[index];
}

static bool play(Actor *actor, const char *name, double seconds)
{
    const FigureClip *clip = choose_clip(actor, name);
    if (clip)
        actor->frame = figure_frame_at_time(clip, seconds);
    return clip != NULL;
}

// Plays a clip only while it lasts. With `from_impact`, time 0 is when its blow lands.
static bool play_once(Actor *actor, const char *name, double seconds, bool from_impact)
{
    const FigureClip *clip = choose_clip(actor, name);
    if (!clip)
        return false;
    seconds += from_impact ? figure_impact_seconds(clip) : 0;
    return seconds >= 0 && seconds < figure_clip_seconds(clip) && play(actor, name, seconds);
}

static bool play_act(Actor *actor, const Puppet *puppet, double now)
{
    const char *name = puppet->act;
    if (!choose_clip(actor, name) && (text_equal(name, "cast") || text_equal(name, "shoot")))
        name = "attack";
    const FigureClip *clip = choose_clip(actor, name);
    double seconds = now - puppet->act_lands_at;
    if (clip && puppet->entity.casting[0])
        seconds = fmax(seconds, -figure_impact_seconds(clip) * (1 - POISED));
    return play_once(actor, name, seconds, true) ||
           (text_equal(puppet->entity.stance, "guard") && play_once(actor, "block", 0, true));
}

// The impact falls in the middle of each stroke, where it is heard.
static bool play_work(Actor *actor, const Puppet *puppet, double now)
{
    double strokes = puppet_strokes(puppet, now);
    const FigureClip *clip = strokes >= 0 ? choose_clip(actor, puppet->work_clip) : NULL;
    if (!clip)
        return false;
    double whole = figure_clip_seconds(clip), impact = figure_impact_seconds(clip);
    double half = 2 * (strokes - floor(strokes));
    impact = impact > 0 ? impact : whole / 2;
    return play(actor, puppet->work_clip,
                half < 1 ? half * impact : impact + (half - 1) * (whole - impact));
}

static bool play_gait(Actor *actor, const Glide *glide)
{
    const FigureClip *clip = choose_clip(actor, glide->pace < RUNNING_PACE ? "run" : "walk");
    if (!clip)
        return false;
    actor->frame = figure_frame_at_distance(clip, &actor->look, glide->metres);
    actor->facing = glide->heading;
    return true;
}

// The stance of one of the folk names a clip. It stops now and then to straighten its back.
static bool play_occupation(Actor *actor, const ProtoEntity *entity, double seconds)
{
    if (entity->kind != PROTO_KIND_CREATURE || !entity->key[0] || !entity->stance[0])
        return false;
    const FigureClip *clip = choose_clip(actor, entity->stance);
    bool rests = !text_equal(entity->stance, "perch") &&
                 fmod(seconds, GRAZING_CYCLE) > GRAZING_CYCLE * WORKING_SHARE;
    return clip && !rests && play(actor, entity->stance, fmod(seconds, figure_clip_seconds(clip)));
}

static void play_at_rest(Actor *actor, const Puppet *puppet, double seconds)
{
    // Each starts at its own point, so that a herd does not breathe in step.
    seconds += (double)(puppet->look_seed % 1000) / 1000 * GRAZING_CYCLE;
    if (puppet->entity.sitting && play(actor, "sit", seconds))
        return;
    if (play_occupation(actor, &puppet->entity, seconds))
        return;
    if (puppet->entity.target && play(actor, "stance", seconds))
        return;
    if (fmod(seconds, GRAZING_CYCLE) < GRAZING_CYCLE / 2 && play(actor, "graze", seconds))
        return;
    play(actor, "idle", seconds);
}

void puppet_pose(const Puppet *puppet, double now, double idle_seconds, Actor *actor)
{
    const ProtoEntity *entity = &puppet->entity;
    actor->look = puppet->look;
    actor->facing = entity->facing;

    if (!puppet_is_alive(puppet)) {
        play(actor, "death", fmin(now - puppet->died_at, LONG_AGO));
        return;
    }
    bool busy = (glide_is_moving(&puppet->glide, now) && play_gait(actor, &puppet->glide)) ||
                play_once(actor, "attack", now - puppet->blow_lands_at, true) ||
                play_once(actor, "hit", now - puppet->hurt_at, false) ||
                play_work(actor, puppet, now) ||
                (entity->sitting ? play_once(actor, "sit_down", now - puppet->sat_at, false)
                                 : play_act(actor, puppet, now));
    if (!busy)
        play_at_rest(actor, puppet, idle_seconds);
}

bool puppet_pose_mount(const Puppet *puppet, double now, double idle_seconds, Actor *rider,
                       Actor *mount)
{
    mount->look = riding_look(mount->figure, puppet->entity.pet, true);
    mount->facing = puppet->entity.facing;
    if (!glide_is_moving(&puppet->glide, now) || !play_gait(mount, &puppet->glide))
        play(mount, "idle", idle_seconds);
    return riding_seat(rider, mount);
}

// The figure or sprite that stands for one entity on screen, and how it is posed.
#ifndef CLIENT_PUPPET_H
#define CLIENT_PUPPET_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "client/glide.h"
#include "proto/entity.h"
#include "render/renderer.h"

// Times are in seconds; -INFINITY is never.
typedef struct Puppet {
    ProtoEntity entity; // as last seen
    bool gone;          // it has left the view and is fading out
    bool searched;      // remains that the player has looked into
    uint64_t look_seed;
    FigureLook look; // as of `look_hash`
    uint64_t look_hash;
    Glide glide;
    float presence; // rises from 0 to 1 as it appears

    double blow_lands_at, hurt_at, died_at;
    char act[KEY_SIZE]; // a clip that it performs once
    double act_lands_at, sat_at;
    char work[KEY_SIZE], work_clip[KEY_SIZE]; // the kind of its task, and what it repeats for it
    char work_tool[KEY_SIZE];                 // empty for bare hands
    double work_from, work_until;             // of this round
    char speech[PROTO_TEXT_MAX + 1];
    double speech_ends_at;

    // As last drawn.
    WorldPoint feet;
    float stature; // texels
    float stride;  // metres in a cycle of its gait; 0 while it stands
    float opacity;
    char sprite[KEY_SIZE];
} Puppet;

Puppet *puppet_create(const ProtoEntity *entity); // release it with free()

bool puppet_is_remains(const Puppet *puppet);
bool puppet_is_alive(const Puppet *puppet);
WorldPoint puppet_point(const Puppet *puppet, float share_of_stature);

// The key of its figure in the pack, or NULL if it is a sprite.
const char *puppet_figure_key(const Puppet *puppet, const Catalog *catalog);

const AttackDef *puppet_attack(const Puppet *puppet, const Catalog *catalog);

// Plays a clip once, such as "cast" or an emote, so that its frame of impact shows at `lands_at`.
// Moving, striking and being hit all come first. A figure that lacks the clip does nothing, but
// attacks in place of "cast" and "shoot". A long wind-up is spent poised.
void puppet_perform(Puppet *puppet, const char *clip, double lands_at);

// How many strokes of this round of its work it has made, in part too; negative if it has none.
double puppet_strokes(const Puppet *puppet, double now);

// Brings its look up to date with its entity. Call it before puppet_pose.
void puppet_dress(Puppet *puppet, const Figure *figure, const Catalog *catalog,
                  const Palette *palette);

// Fills in the actor's look, clip, frame and facing. Idling runs on `idle_seconds`.
void puppet_pose(const Puppet *puppet, double now, double idle_seconds, Actor *actor);

// Poses a mount whose figure is set, and lifts the posed rider onto it. False if it cannot sit
// there.
bool puppet_pose_mount(const Puppet *puppet, double now, double idle_seconds, Actor *rider,
                       Actor *mount);

#endif

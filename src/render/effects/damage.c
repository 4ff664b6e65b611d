#include "render/effects/damage.h"

#include <limits.h>
#include <math.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/effects/cracks.h"

static const float SHAKE_SECONDS = 0.35f;
static const float SHAKE_SWINGS = 2.5f;

enum {
    TEXELS_PER_LEAN = 16
}; // of height: a tall thing swings further

typedef struct Cracked {
    SpriteImage image;
    uint64_t piece, shown; // its id, and the frame that last used this
    int damage;
} Cracked;

void damage_free(Damage *damage)
{
    IDMAP_FOR_EACH (Cracked, cracked, &damage->cracked)
        sprite_image_free(&cracked->image);
    idmap_free_with_values(&damage->cracked);
    ARRAY_FREE(&damage->blows);
}

void damage_strike(Damage *damage, const Scenery *scenery, const StaticBlow *blow)
{
    const Static *fixture = world_find_static(scenery->map, blow->place, blow->key);
    const Likeness *likeness = fixture ? scenery_likeness(scenery, fixture) : NULL;
    if (!likeness || damage->blows.count == DAMAGE_MAX_BLOWS)
        return;
    uint64_t name = piece_name(blow->place, blow->key);
    Impact impact = {likeness->image,         likeness->bare,    name,
                     scenery_origin(fixture), blow->place.level, blow->from};
    ARRAY_PUSH(&damage->blows, (Blow){name, impact, likeness->id, blow->broken});
}

static bool spend(int *budget, const SpriteImage *image)
{
    if (*budget <= 0)
        return false;
    *budget -= image->width * image->height;
    return true;
}

// Pushed away from the attacker first, then back and forth, less each time.
static void shake(Piece *piece, const Blow *blow, float age)
{
    const Impact *impact = &blow->impact;
    float away = impact->from.x - impact->from.y > impact->origin.x - impact->origin.y ? -1 : 1;
    int reach = maths_clamp(piece->likeness->tallest / TEXELS_PER_LEAN, 2, PIECE_MAX_LEAN);
    float share = age / SHAKE_SECONDS;
    float swing = cosf(share * SHAKE_SWINGS * 2 * MATHS_PI) * (1 - share);
    piece->look.lean = maths_round(away * (float)reach * swing);
    piece->look.flashing = age < IMPACT_FLASH_SECONDS;
}

// False once the blow has nothing more to show.
static bool show_blow(Blow *blow, Scenery *scenery, const RenderFrame *frame, Debris *debris)
{
    if (!blow->begun) {
        blow->begun = true;
        blow->began = frame->seconds;
        if (frame->settings.effects[EFFECT_PARTICLES])
            debris_chip(debris, &blow->impact);
    }
    float age = (float)(frame->seconds - blow->began);
    if (age < 0 || age >= SHAKE_SECONDS)
        return false;
    ARRAY_FOR_EACH (Piece, piece, &scenery->pieces) {
        if (piece->id - piece->likeness->id == blow->name)
            shake(piece, blow, age);
    }
    return true;
}

static void show_waiting(const Blow *blow, Air *air)
{
    ARRAY_PUSH(&air->sprites, (StageSprite){.image = blow->impact.image,
                                            .image_key = blow->image_key,
                                            .position = blow->impact.origin,
                                            .object = texel_object(blow->name) | TEXEL_FLASHING});
}

// False if the piece has to keep its old cracks for now.
static bool crack(Damage *damage, Piece *piece, int *budget)
{
    const Static *fixture = piece->fixture;
    const SpriteImage *image = piece->likeness->image;
    Cracked *cracked = idmap_get(&damage->cracked, piece->id);
    if ((!cracked || cracked->damage != fixture->damage) && spend(budget, image)) {
        if (!cracked) {
            cracked = MEMORY_NEW(Cracked);
            idmap_put(&damage->cracked, piece->id, cracked);
        }
        sprite_image_free(&cracked->image);
        const SpriteImage *solid = piece->likeness->bare ? piece->likeness->bare : image;
        CrackPattern pattern = crack_pattern(solid, piece_name(fixture->place, fixture->kind->key));
        float share = fminf(1, (float)fixture->damage / (float)MAX(fixture->kind->hits, 1));
        *cracked = (Cracked){crack_image(image, &pattern, share), piece->id, 0, fixture->damage};
    }
    if (!cracked)
        return false;
    cracked->shown = damage->frame_number;
    piece->look.image = &cracked->image;
    piece->look.image_hash = hash_mix((uint64_t)cracked->damage);
    return cracked->damage == fixture->damage;
}

static void forget_unseen_cracks(Damage *damage)
{
    ARRAY(uint64_t) unseen = {0};
    IDMAP_FOR_EACH (const Cracked, cracked, &damage->cracked) {
        if (cracked->shown != damage->frame_number)
            ARRAY_PUSH(&unseen, cracked->piece);
    }
    ARRAY_FOR_EACH (const uint64_t, piece, &unseen) {
        Cracked *cracked = idmap_remove(&damage->cracked, *piece);
        sprite_image_free(&cracked->image);
        free(cracked);
    }
    ARRAY_FREE(&unseen);
}

bool damage_update(Damage *damage, Scenery *scenery, const RenderFrame *frame, Debris *debris,
                   Air *air)
{
    damage->frame_number++;
    int budget = frame->exhaustive ? INT_MAX : DAMAGE_TEXELS_PER_FRAME;
    bool complete = true;
    size_t kept = 0;
    ARRAY_FOR_EACH (Blow, blow, &damage->blows) {
        bool lasts = false;
        if (!blow->broken) {
            lasts = show_blow(blow, scenery, frame, debris);
        } else if (spend(&budget, blow->impact.image)) {
            debris_shatter(debris, &blow->impact, &frame->settings);
        } else {
            show_waiting(blow, air);
            lasts = true;
            complete = false;
        }
        if (lasts)
            damage->blows.items[kept++] = *blow;
    }
    damage->blows.count = kept;

    ARRAY_FOR_EACH (Piece, piece, &scenery->pieces) {
        if (piece->fixture->damage > 0 && !crack(damage, piece, &budget))
            complete = false;
    }
    forget_unseen_cracks(damage);
    return complete;
}

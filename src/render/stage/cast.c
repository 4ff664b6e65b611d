#include "render/stage/cast.h"

#include "base/hash.h"
#include "base/idmap.h"
#include "base/log.h"
#include "base/memory.h"
#include "pack/figure_format.h"
#include "pack/tint.h"
#include "raster/figure.h"

enum {
    POSES_PER_FRAME = 8,    // new ones
    POSE_MEMORY = 96 << 20, // bytes
    OFFSTAGE_MARGIN = 96,   // texels beyond the view from which an actor can reach or shade it
    MAX_FOOTPRINT = 16,
};

typedef struct Role {
    Figure *figure; // NULL if it is missing or damaged
} Role;

typedef struct Pose {
    uint64_t key;
    uint64_t shown; // the frame that last used it
    SpriteImage image;
    Shadow shadow; // only in the frame that drew it
} Pose;

// A pose that is about to be drawn.
typedef struct Sitting {
    FigurePose wanted;
    Pose *pose;
} Sitting;

struct Cast {
    Pack *pack;
    Likenesses *likenesses;
    FigureRaster *rasters[CHORES_MAX_HANDS];
    ARRAY(Sitting) sittings;
    Sun sun;          // for their shadows
    IdMap roles;      // by the hash of the key
    IdMap poses;      // by Pose.key
    IdMap undyed;     // a SpriteImage for each item that has been shown tinted
    IdMap held, next; // the Pose of each actor in the last frame, and in this one
    size_t pose_bytes;
    uint64_t frame_number;
    size_t last_served; // actors take turns at the frame's new poses
};

Cast *cast_create(Pack *pack, Likenesses *likenesses)
{
    Cast *cast = MEMORY_NEW(Cast);
    cast->pack = pack;
    cast->likenesses = likenesses;
    for (size_t i = 0; i < CHORES_MAX_HANDS; i++)
        cast->rasters[i] = figure_raster_create();
    return cast;
}

static size_t bytes_of(const Pose *pose)
{
    return sizeof *pose +
           (size_t)pose->image.width * (size_t)pose->image.height * sizeof(SpriteTexel);
}

static void end_sittings(Cast *cast)
{
    ARRAY_FOR_EACH (const Sitting, sitting, &cast->sittings) {
        cast->pose_bytes += bytes_of(sitting->pose);
        shadow_free(&sitting->pose->shadow);
    }
    cast->sittings.count = 0;
}

void cast_destroy(Cast *cast)
{
    if (!cast)
        return;
    end_sittings(cast);
    ARRAY_FREE(&cast->sittings);
    IDMAP_FOR_EACH (Role, role, &cast->roles)
        figure_destroy(role->figure);
    IDMAP_FOR_EACH (Pose, pose, &cast->poses)
        sprite_image_free(&pose->image);
    IDMAP_FOR_EACH (SpriteImage, image, &cast->undyed)
        sprite_image_free(image);
    idmap_free_with_values(&cast->undyed);
    idmap_free_with_values(&cast->roles);
    idmap_free_with_values(&cast->poses);
    idmap_free(&cast->held);
    idmap_free(&cast->next);
    for (size_t i = 0; i < CHORES_MAX_HANDS; i++)
        figure_raster_destroy(cast->rasters[i]);
    free(cast);
}

const Figure *cast_figure(Cast *cast, const char *key)
{
    Role *role = idmap_get(&cast->roles, hash_text(key));
    if (role)
        return role->figure;
    const PackBlob *blob = pack_find_blob(cast->pack, PACK_BLOB_FIGURE, key);
    const uint8_t *bytes = blob ? pack_blob_bytes(cast->pack, blob) : NULL;
    if (blob && !bytes)
        return NULL;
    role = MEMORY_NEW(Role);
    idmap_put(&cast->roles, hash_text(key), role);
    Error err = {"it is not in the art"};
    role->figure = blob ? figure_decode(bytes, blob->span.size, &err) : NULL;
    if (!role->figure)
        log_warning("cannot draw the figure \"%s\": %s", key, err.text);
    return role->figure;
}

// Drops the poses that have gone unused for longer than the average one.
static void forget_old_poses(Cast *cast)
{
    uint64_t total_age = 0;
    IDMAP_FOR_EACH (const Pose, pose, &cast->poses)
        total_age += cast->frame_number - pose->shown;
    uint64_t oldest_kept = MAX(total_age / MAX(cast->poses.count, 1), 1);
    IdMap kept = {0};
    IDMAP_FOR_EACH (Pose, pose, &cast->poses) {
        if (cast->frame_number - pose->shown <= oldest_kept) {
            idmap_put(&kept, pose->key, pose);
            continue;
        }
        cast->pose_bytes -= bytes_of(pose);
        sprite_image_free(&pose->image);
        free(pose);
    }
    idmap_free(&cast->poses);
    cast->poses = kept;
}

static uint64_t pose_key(const Actor *actor)
{
    const uint64_t fields[] = {(uintptr_t)actor->figure, (uint64_t)actor->clip,
                               (uint64_t)actor->frame, actor->facing};
    return hash_bytes(&actor->look.layers, sizeof actor->look.layers,
                      hash_bytes(fields, sizeof fields, 0));
}

// A pose that cannot be drawn keeps an empty image.
static void draw_sitting(void *context, size_t index, size_t hand)
{
    const Cast *cast = context;
    const Sitting *sitting = &cast->sittings.items[index];
    Pose *pose = sitting->pose;
    Error err;
    if (!figure_raster_draw_undyed(cast->rasters[hand], &sitting->wanted, &pose->image, &err))
        log_warning("%s", err.text);
    else if (cast->sun.step != 0)
        pose->shadow = shadow_cast(&pose->image, &cast->sun);
}

static bool is_on_stage(const Actor *actor, const Camera *camera)
{
    TexelPoint at = camera_project(actor->position);
    return texel_rect_contains(texel_rect_grown(camera->rect, OFFSTAGE_MARGIN), at.x, at.y);
}

static bool is_viewer(const Actor *actor, const RenderFrame *frame)
{
    const Actor *below = actor->rides ? actor - 1 : actor;
    return frame->has_viewer && actor->figure && below->position.x == frame->viewer.x &&
           below->position.y == frame->viewer.y;
}

static void book_sitting(Cast *cast, const Actor *actor, const Camera *camera)
{
    if (!actor->figure || !is_on_stage(actor, camera) || idmap_get(&cast->poses, pose_key(actor)))
        return;
    Sitting sitting = {{actor->figure, actor->look, actor->clip, actor->frame, actor->facing},
                       MEMORY_NEW(Pose)};
    sitting.pose->key = pose_key(actor);
    idmap_put(&cast->poses, sitting.pose->key, sitting.pose);
    ARRAY_PUSH(&cast->sittings, sitting);
}

// These give the sprite its image if they can, and return whether it is the right one.
static bool dress_figure(Cast *cast, const Actor *actor, StageSprite *sprite)
{
    Pose *own = idmap_get(&cast->poses, pose_key(actor));
    Id holder = actor->rides ? ~actor->id : actor->id;
    Pose *pose = own ? own : idmap_get(&cast->held, holder);
    if (pose && pose->image.texels) {
        pose->shown = cast->frame_number;
        idmap_put(&cast->next, holder, pose);
        sprite->image = &pose->image;
        sprite->image_key = pose->key;
        sprite->shadow = &pose->shadow;
        sprite->dyes = figure_dyes(actor->figure, &actor->look);
        // Beasts are longer than they are tall, and cover more ground.
        sprite->footprint = pose->image.width > pose->image.height ? MAX_FOOTPRINT : 10;
    }
    return own != NULL;
}

// One image serves every colour, as it does for a figure.
static bool tint_item(Cast *cast, const Actor *actor, StageSprite *sprite)
{
    uint64_t key = hash_mix(~sprite->image_key);
    SpriteImage *undyed = idmap_get(&cast->undyed, key);
    if (!undyed) {
        SpriteImage made =
            tint_image(cast->pack, actor->sprite, sprite->image, (FigureColour){FIGURE_FIRST_DYE});
        if (!made.texels)
            return false;
        undyed = MEMORY_NEW(SpriteImage);
        *undyed = made;
        idmap_put(&cast->undyed, key, undyed);
    }
    sprite->image = undyed;
    sprite->image_key = key;
    sprite->dyes.colours[0] = actor->tint;
    return true;
}

static bool dress_item(Cast *cast, const Actor *actor, StageSprite *sprite)
{
    if (!actor->sprite)
        return true;
    const Sprite *found = likenesses_find_sprite(cast->likenesses, actor->sprite);
    const Likeness *likeness = likenesses_get(cast->likenesses, found, (uint32_t)actor->id, 0);
    if (!likeness)
        return false;
    sprite->image = likeness->image;
    sprite->image_key = likeness->id;
    return actor->tint.ramp == PALETTE_NO_RAMP || tint_item(cast, actor, sprite);
}

static uint8_t object_of(const Actor *actor, const RenderFrame *frame)
{
    return (uint8_t)((is_viewer(actor, frame) ? TEXEL_OBJECT_VIEWER : texel_object(actor->id)) |
                     (actor->flashing ? TEXEL_FLASHING : 0) |
                     (actor->highlighted ? TEXEL_HIGHLIGHTED : 0));
}

static void begin_frame(Cast *cast)
{
    end_sittings(cast);
    cast->frame_number++;
    IdMap last = cast->next;
    cast->next = cast->held;
    cast->held = last;
    idmap_clear(&cast->next);
    if (cast->pose_bytes > POSE_MEMORY)
        forget_old_poses(cast);
}

void cast_plan(Cast *cast, const Camera *camera, const RenderFrame *frame, const Sun *sun,
               Chores *chores)
{
    begin_frame(cast);
    cast->sun = frame->settings.effects[EFFECT_SHADOWS] ? *sun : (Sun){0};
    // The viewer never waits for a pose. The others take turns.
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (is_viewer(&frame->actors[i], frame))
            book_sitting(cast, &frame->actors[i], camera);
    }
    size_t budget = frame->exhaustive ? SIZE_MAX : POSES_PER_FRAME;
    for (size_t i = 0; i < frame->actor_count && cast->sittings.count < budget; i++) {
        cast->last_served = (cast->last_served + 1) % frame->actor_count;
        book_sitting(cast, &frame->actors[cast->last_served], camera);
    }
    chores_add(chores, cast->sittings.count, draw_sitting, cast);
}

bool cast_enter(Cast *cast, Stage *stage, const Camera *camera, const RenderFrame *frame)
{
    bool complete = true;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const Actor *actor = &frame->actors[i];
        if (!is_on_stage(actor, camera))
            continue;
        StageSprite sprite = {
            .position = actor->position,
            .object = object_of(actor, frame),
            .fade = actor->fade,
            .casts_shadow = true,
            .actor = actor->id,
        };
        bool dressed =
            actor->figure ? dress_figure(cast, actor, &sprite) : dress_item(cast, actor, &sprite);
        complete = complete && dressed;
        if (sprite.image)
            stage_add_sprite(stage, &sprite);
    }
    return complete;
}

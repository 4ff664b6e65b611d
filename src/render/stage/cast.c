#include "render/stage/cast.h"

#include "base/hash.h"
#include "base/idmap.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/memory.h"
#include "pack/figure_format.h"
#include "raster/figure.h"

enum {
    POSES_PER_FRAME = 8,    // new ones; they are drawn on as many cores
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
} Pose;

// A pose that is about to be drawn.
typedef struct Sitting {
    FigureRaster *raster;
    FigurePose wanted;
    Pose *pose;
} Sitting;

struct Cast {
    Pack *pack;
    Likenesses *likenesses;
    Sitting sittings[POSES_PER_FRAME];
    size_t sitting_count;
    IdMap roles;      // by the hash of the key
    IdMap poses;      // by Pose.key
    IdMap held, next; // the Pose of each actor in the last frame, and in this one
    size_t pose_bytes;
    uint64_t frame_number;
    size_t first_served; // actors take turns at the frame's new poses
};

Cast *cast_create(Pack *pack, Likenesses *likenesses)
{
    Cast *cast = MEMORY_NEW(Cast);
    cast->pack = pack;
    cast->likenesses = likenesses;
    for (size_t i = 0; i < POSES_PER_FRAME; i++)
        cast->sittings[i].raster = figure_raster_create();
    return cast;
}

void cast_destroy(Cast *cast)
{
    if (!cast)
        return;
    IDMAP_FOR_EACH (Role, role, &cast->roles)
        figure_destroy(role->figure);
    IDMAP_FOR_EACH (Pose, pose, &cast->poses)
        sprite_image_free(&pose->image);
    idmap_free_with_values(&cast->roles);
    idmap_free_with_values(&cast->poses);
    idmap_free(&cast->held);
    idmap_free(&cast->next);
    for (size_t i = 0; i < POSES_PER_FRAME; i++)
        figure_raster_destroy(cast->sittings[i].raster);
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

static size_t bytes_of(const Pose *pose)
{
    return sizeof *pose +
           (size_t)pose->image.width * (size_t)pose->image.height * sizeof(SpriteTexel);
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
static void draw_sitting(void *context, size_t index)
{
    const Sitting *sitting = &((Cast *)context)->sittings[index];
    Error err;
    if (!figure_raster_draw_undyed(sitting->raster, &sitting->wanted, &sitting->pose->image, &err))
        log_warning("%s", err.text);
}

static void draw_sittings(Cast *cast)
{
    if (cast->sitting_count > 0)
        jobs_run(cast->sitting_count, draw_sitting, cast);
    for (size_t i = 0; i < cast->sitting_count; i++)
        cast->pose_bytes += bytes_of(cast->sittings[i].pose);
    cast->sitting_count = 0;
}

static bool is_on_stage(const Actor *actor, const Camera *camera)
{
    TexelPoint at = camera_project(actor->position);
    return texel_rect_contains(texel_rect_grown(camera->rect, OFFSTAGE_MARGIN), at.x, at.y);
}

static bool is_viewer(const Actor *actor, const RenderFrame *frame)
{
    return frame->has_viewer && actor->figure && actor->position.x == frame->viewer.x &&
           actor->position.y == frame->viewer.y;
}

// False if the actor needs a new pose and there is no room for it.
static bool book_sitting(Cast *cast, const Actor *actor, const Camera *camera)
{
    if (!actor->figure || !is_on_stage(actor, camera) || idmap_get(&cast->poses, pose_key(actor)))
        return true;
    if (cast->sitting_count == POSES_PER_FRAME)
        return false;
    Sitting *sitting = &cast->sittings[cast->sitting_count++];
    sitting->wanted =
        (FigurePose){actor->figure, actor->look, actor->clip, actor->frame, actor->facing};
    sitting->pose = MEMORY_NEW(Pose);
    sitting->pose->key = pose_key(actor);
    idmap_put(&cast->poses, sitting->pose->key, sitting->pose);
    return true;
}

// The viewer never waits for a pose. The others take turns.
static void draw_new_poses(Cast *cast, const Camera *camera, const RenderFrame *frame)
{
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (is_viewer(&frame->actors[i], frame))
            book_sitting(cast, &frame->actors[i], camera);
    }
    for (size_t turn = 0; turn < frame->actor_count; turn++) {
        size_t index = (cast->first_served + turn) % frame->actor_count;
        if (book_sitting(cast, &frame->actors[index], camera))
            continue;
        if (!frame->exhaustive) {
            cast->first_served = index;
            break;
        }
        draw_sittings(cast);
        book_sitting(cast, &frame->actors[index], camera);
    }
    draw_sittings(cast);
}

// These two give the sprite its image if they can, and return whether it is the right one.
static bool dress_figure(Cast *cast, const Actor *actor, StageSprite *sprite)
{
    Pose *own = idmap_get(&cast->poses, pose_key(actor));
    Pose *pose = own ? own : idmap_get(&cast->held, actor->id);
    if (pose && pose->image.texels) {
        pose->shown = cast->frame_number;
        idmap_put(&cast->next, actor->id, pose);
        sprite->image = &pose->image;
        sprite->image_key = pose->key;
        sprite->dyes = figure_dyes(actor->figure, &actor->look);
        // Beasts are longer than they are tall, and cover more ground.
        sprite->footprint = pose->image.width > pose->image.height ? MAX_FOOTPRINT : 10;
    }
    return own != NULL;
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
    return true;
}

static uint8_t object_of(const Actor *actor, const RenderFrame *frame)
{
    return (uint8_t)((is_viewer(actor, frame) ? TEXEL_OBJECT_VIEWER : texel_object(actor->id)) |
                     (actor->flashing ? TEXEL_FLASHING : 0) |
                     (actor->highlighted ? TEXEL_HIGHLIGHTED : 0));
}

static void begin_frame(Cast *cast)
{
    cast->frame_number++;
    IdMap last = cast->next;
    cast->next = cast->held;
    cast->held = last;
    idmap_clear(&cast->next);
    if (cast->pose_bytes > POSE_MEMORY)
        forget_old_poses(cast);
}

bool cast_enter(Cast *cast, Stage *stage, const Camera *camera, const RenderFrame *frame)
{
    begin_frame(cast);
    draw_new_poses(cast, camera, frame);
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

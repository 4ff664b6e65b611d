#include "client/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/appearance.h"
#include "world/step.h"

// All in seconds.
#define HIDDEN_OPACITY 0.5f
#define FADE_TIME 0.35f
#define FLASH_TIME 0.11
#define SPEECH_TIME 3.5
#define SPEECH_TIME_PER_BYTE 0.05
#define DEFAULT_STEP_TIME 0.5

#define REVEAL_TILES 6.0
#define EDGE_FADE_TILES 2.0f
#define SITTING_STATURE 0.72f // of that when standing
#define LYING_STATURE 12.0f   // texels
#define RIDER_STATURE 8.0f    // texels above its mount's

void stage_free(Stage *stage)
{
    idmap_free_with_values(&stage->puppets);
    ARRAY_FREE(&stage->actors);
}

Puppet *stage_find(const Stage *stage, Id id)
{
    return idmap_get(&stage->puppets, id);
}

static void follow_entity(Puppet *puppet, Place place, double now, double slack)
{
    const ProtoEntity *entity = &puppet->entity;
    if (place_equal(place, glide_destination(&puppet->glide)))
        return;
    if (entity->kind == PROTO_KIND_ITEM)
        glide_jump(&puppet->glide, place);
    else
        glide_follow(&puppet->glide, place, now,
                     entity->step_ms ? entity->step_ms / 1000.0 : DEFAULT_STEP_TIME, slack);
}

// One at a time, so that steps which arrive together still go round corners.
static void follow_moves(Stage *stage, const Player *player, double slack)
{
    const LiveView *view = player_view(player);
    ARRAY_FOR_EACH (const Move, move, &view->moves) {
        const ProtoEntity *entity = live_view_entity(view, move->who);
        Puppet *puppet = stage_find(stage, move->who);
        if (!entity || !puppet || entity == player_self(player))
            continue;
        puppet->entity.step_ms = entity->step_ms;
        follow_entity(puppet, move->to, stage->now, slack);
    }
}

static void follow_stride(Puppet *puppet, const Prediction *prediction, double now, double slack)
{
    const Stride *stride = &prediction->stride;
    if (!stride->predicted)
        follow_entity(puppet, stride->place, now, slack / 2);
    else if (!place_equal(stride->place, glide_destination(&puppet->glide)))
        glide_add(&puppet->glide, stride->place, (double)stride->began_ms / 1000,
                  stride->duration_ms / 1000.0);
    // The shard's facing is a step or two behind while steps are on their way.
    if (prediction->trail_count > 0)
        puppet->entity.facing = puppet->glide.heading;
}

static void take_event(Stage *stage, const ProtoEvent *event)
{
    Puppet *puppet = stage_find(stage, event->type == PROTO_EVENT_HIT ? event->target : event->who);
    if (!puppet)
        return;
    switch (event->type) {
    case PROTO_EVENT_SAID:
    case PROTO_EVENT_MURMURED:
        TEXT_COPY(puppet->speech, event->text);
        puppet->speech_ends_at =
            stage->now + SPEECH_TIME + SPEECH_TIME_PER_BYTE * (double)strlen(event->text);
        break;
    case PROTO_EVENT_EMOTED:
        puppet_perform(puppet, event->key, stage->now);
        break;
    case PROTO_EVENT_WORKING:
        TEXT_COPY(puppet->work, event->key);
        TEXT_COPY(puppet->work_clip, event->how);
        TEXT_COPY(puppet->work_tool, event->cause);
        puppet->work_from = stage->now;
        puppet->work_until = stage->now + event->ms / 1000.0;
        break;
    case PROTO_EVENT_WORKED:
        puppet->work[0] = '\0';
        break;
    case PROTO_EVENT_SWING:
        puppet->blow_lands_at = stage->now + event->ms / 1000.0;
        break;
    case PROTO_EVENT_HIT:
        puppet->hurt_at = stage->now;
        break;
    case PROTO_EVENT_DIED:
        puppet->died_at = stage->now;
        puppet->entity.dead = true;
        break;
    default:
        break;
    }
}

// New remains take over from the creature that has just died there, in the middle of its fall.
static void take_over_body(Stage *stage, Puppet *remains)
{
    IDMAP_FOR_EACH (Puppet, body, &stage->puppets) {
        if (body->entity.kind != PROTO_KIND_CREATURE || !body->entity.dead || body->presence == 0 ||
            !text_equal(body->entity.species, remains->entity.species) ||
            place_distance(glide_destination(&body->glide), remains->glide.from) > 1)
            continue;
        remains->look_seed = body->look_seed;
        remains->glide = body->glide;
        remains->died_at = body->died_at;
        remains->hurt_at = body->hurt_at;
        remains->presence = body->presence;
        body->presence = 0;
        return;
    }
}

// A frame after they vanish, so that the last events about them can still name them.
static void remove_vanished(Stage *stage)
{
    ARRAY(Id) vanished = {0};
    IDMAP_FOR_EACH (const Puppet, puppet, &stage->puppets)
        if (puppet->gone && puppet->presence == 0)
            ARRAY_PUSH(&vanished, puppet->entity.id);
    ARRAY_FOR_EACH (const Id, id, &vanished)
        free(idmap_remove(&stage->puppets, *id));
    ARRAY_FREE(&vanished);
}

// A stair's tiles are level, so a body that took their heights would jump from each to the next.
static WorldPoint feet_of(const WorldMap *map, const Glide *glide)
{
    WorldPoint feet = view_standing_point(map, glide->x, glide->y, glide->level);
    Place from = glide->from, to = glide->leg_count > 0 ? glide->legs[0].to : from;
    if (place_distance(from, to) == 1 && (world_is_stair(map, from) || world_is_stair(map, to))) {
        double share = fmax(fabs(glide->x - from.x - 0.5), fabs(glide->y - from.y - 0.5));
        feet.height = maths_lerp((float)world_stand_height(map, from),
                                 (float)world_stand_height(map, to), (float)share);
    }
    return feet;
}

static void fade_puppets(Stage *stage, const LiveView *view, float elapsed)
{
    float change = stage->frozen ? 1 : elapsed / FADE_TIME;
    IDMAP_FOR_EACH (Puppet, puppet, &stage->puppets) {
        puppet->gone = !live_view_entity(view, puppet->entity.id);
        puppet->presence = maths_clampf(puppet->presence + (puppet->gone ? -change : change), 0, 1);
        if (puppet->gone && view->replaced) // it may have left long ago
            puppet->presence = 0;
    }
}

void stage_update(Stage *stage, const Player *player, double now)
{
    const LiveView *view = player_view(player);
    const ProtoEntity *self = player_self(player);
    float elapsed = (float)(now - stage->now);
    stage->now = now;
    remove_vanished(stage);

    // Events come first: they may concern a puppet whose entity has just gone.
    ARRAY_FOR_EACH (const ProtoEvent, event, &view->events)
        take_event(stage, event);
    double slack = glide_slack(session_link(player_session(player)).jitter_ms);
    follow_moves(stage, player, slack);

    IDMAP_FOR_EACH (const ProtoEntity, entity, &view->entities) {
        if (stage->frozen && entity != self && entity->kind != PROTO_KIND_ITEM)
            continue;
        Puppet *puppet = stage_find(stage, entity->id);
        if (!puppet) {
            puppet = puppet_create(entity);
            if (puppet_is_remains(puppet))
                take_over_body(stage, puppet);
            idmap_put(&stage->puppets, entity->id, puppet);
        }
        if (entity->sitting && !puppet->entity.sitting)
            puppet->sat_at = now;
        puppet->entity = *entity;
        puppet->searched = puppet->searched || entity->id == view->opened;
        if (entity == self)
            follow_stride(puppet, player_prediction(player), now, slack);
        else
            follow_entity(puppet, proto_entity_place(entity), now, slack);
    }
    fade_puppets(stage, view, elapsed);

    IDMAP_FOR_EACH (Puppet, puppet, &stage->puppets) {
        Glide *glide = &puppet->glide;
        glide_advance(glide, now);
        puppet->feet = feet_of(player_shard(player)->map, glide);
    }
}

static float edge_opacity(const Puppet *puppet, const Puppet *self, int view_radius)
{
    double distance =
        fmax(fabs(puppet->glide.x - self->glide.x), fabs(puppet->glide.y - self->glide.y));
    return maths_clampf((float)(view_radius - distance) / EDGE_FADE_TILES, 0, 1);
}

// False while its figure is still to come.
static bool dress_actor(const Stage *stage, Puppet *puppet, const ShardData *shard,
                        Renderer *renderer, Actor *actor)
{
    const char *key = puppet_figure_key(puppet, shard->catalog);
    puppet->stature = LYING_STATURE;
    actor->figure = key ? renderer_figure(renderer, key) : NULL;
    if (!actor->figure) {
        // The renderer has a placeholder for a sprite that the pack lacks.
        TEXT_FORMAT(puppet->sprite, "item_%s",
                    key && (puppet->entity.kind != PROTO_KIND_ITEM || !puppet->entity.key[0])
                        ? key
                        : puppet->entity.key);
        actor->sprite = puppet->sprite;
        actor->tint = appearance_tint(proto_entity_tint(&puppet->entity), shard->catalog,
                                      pack_palette(shard->art));
        return !key || pack_pending_chunks(shard->art) == 0;
    }
    puppet_dress(puppet, actor->figure, shard->catalog, pack_palette(shard->art));
    if (puppet_is_alive(puppet))
        puppet->stature = figure_height(actor->figure, &puppet->look) *
                          (puppet->entity.sitting ? SITTING_STATURE : 1);
    puppet_pose(puppet, stage->now, stage->frozen ? 0 : stage->now, actor);
    puppet->stride = figure_stride(&actor->figure->clips[actor->clip], &actor->look);
    return true;
}

// Both have the rider's id, so that pointing at either is pointing at the rider.
static void add_mount(Stage *stage, Puppet *puppet, const Catalog *catalog, Renderer *renderer,
                      Actor *rider)
{
    const SpeciesDef *species = catalog_species(catalog, puppet->entity.mount);
    Actor mount = *rider;
    mount.figure = species && rider->figure ? renderer_figure(renderer, species->figure) : NULL;
    if (!mount.figure ||
        !puppet_pose_mount(puppet, stage->now, stage->frozen ? 0 : stage->now, rider, &mount))
        return;
    puppet->stature = figure_height(mount.figure, &mount.look) + RIDER_STATURE;
    puppet->stride = figure_stride(&mount.figure->clips[mount.clip], &mount.look);
    ARRAY_PUSH(&stage->actors, mount);
    rider->rides = true;
}

// Circles before everyone in view would turn a town's roofs to lace.
static bool is_revealed(const Puppet *puppet, const Puppet *self)
{
    double distance = hypot(puppet->glide.x - self->glide.x, puppet->glide.y - self->glide.y);
    bool near = distance < REVEAL_TILES && puppet->glide.level == self->glide.level;
    return (near && (puppet == self || puppet_is_alive(puppet))) ||
           puppet->entity.id == self->entity.target || puppet->entity.target == self->entity.id;
}

// The storeys above the viewer's are not drawn, and whoever is on them would hang in the air.
static bool is_upstairs(const WorldMap *map, const Puppet *puppet, const Puppet *self)
{
    if (puppet->glide.level <= self->glide.level)
        return false;
    const Building *there = world_building_at(map, proto_entity_place(&puppet->entity));
    const Building *here = world_building_at(map, proto_entity_place(&self->entity));
    return here && there && here->id == there->id;
}

void stage_cast(Stage *stage, const Player *player, Renderer *renderer, int view_radius,
                Id highlighted)
{
    const Puppet *self = stage_find(stage, player_self(player)->id);
    stage->actors.count = 0;
    stage->complete = true;
    IDMAP_FOR_EACH (Puppet, puppet, &stage->puppets) {
        Id id = puppet->entity.id;
        puppet->opacity = puppet->presence * edge_opacity(puppet, self, view_radius);
        if (is_upstairs(player_shard(player)->map, puppet, self))
            puppet->opacity = 0;
        Actor actor = {
            .id = id,
            .position = puppet->feet,
            .fade = 1 - puppet->opacity * (puppet->entity.hidden ? HIDDEN_OPACITY : 1),
            .flashing = stage->now - puppet->hurt_at < FLASH_TIME,
            .highlighted = id == highlighted,
            .revealed = is_revealed(puppet, self),
        };
        if (!dress_actor(stage, puppet, player_shard(player), renderer, &actor)) {
            stage->complete = false;
        } else if (puppet->opacity > 0) {
            if (puppet->entity.mount[0])
                add_mount(stage, puppet, player_shard(player)->catalog, renderer, &actor);
            ARRAY_PUSH(&stage->actors, actor);
        }
    }
}

#include "client/spectacle/spectacle.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "client/spectacle/shows.h"

#define MEDITATION "meditate" // a stance, and the effect that shows it
#define WORN_PREFIX "worn_"
#define FAINTEST_BEARER 0.3f // opacity of a body whose auras still show
#define LEAP_TILES 3.0       // in one frame: the body has gone elsewhere, and its effects stay

static const vec4s HARM = {{0.9f, 0.06f, 0.12f, 0.52f}}, HELP = {{0.5f, 0.85f, 1, 0.24f}};

void spectacle_free(Spectacle *spectacle)
{
    ARRAY_FOR_EACH (Show, show, &spectacle->shows)
        ARRAY_FREE(&show->fx.tiles);
    ARRAY_FREE(&spectacle->shows);
    ARRAY_FREE(&spectacle->fx);
    ARRAY_FREE(&spectacle->marks);
    fx_book_free(&spectacle->book);
}

static FxEnd end_of(const Puppet *puppet)
{
    return (FxEnd){puppet->feet, puppet->stature};
}

Show *show_start(const Director *director, const char *look, FxPart part, const Puppet *caster,
                 const Puppet *target)
{
    Spectacle *spectacle = director->spectacle;
    const FxDef *def = fx_book_find(&spectacle->book, look);
    if (!def || spectacle->shows.count == SPECTACLE_MAX_SHOWS)
        return NULL;
    Show show = {{def, part, hash_mix(++spectacle->seed), .ends = INFINITY}, director->stage->now};
    if (caster) {
        show.caster = caster->entity.id;
        show.fx.caster = show.fx.target = end_of(caster);
        show.level = caster->glide.level;
    }
    if (target) {
        show.target = target->entity.id;
        show.fx.target = end_of(target);
        show.fx.caster = end_of(caster ? caster : target);
        show.level = target->glide.level;
    }
    ARRAY_PUSH(&spectacle->shows, show);
    return ARRAY_LAST(&spectacle->shows);
}

Show *show_find(const Director *director, FxPart part, Id caster, const char *key)
{
    ARRAY_FOR_EACH (Show, show, &director->spectacle->shows) {
        if (show->fx.part == part && show->caster == caster && text_equal(show->key, key) &&
            director->stage->now - show->begins_at < show->fx.ends)
            return show;
    }
    return NULL;
}

void show_end(const Director *director, Show *show)
{
    if (show)
        show->fx.ends = fmin(show->fx.ends, director->stage->now - show->begins_at);
}

// All are fetched ahead of need, so that no first cast goes unseen.
static void fetch_effects(Spectacle *spectacle, Pack *art)
{
    spectacle->book.pack = art;
    spectacle->fetched = true;
    for (size_t i = 0; i < pack_blob_count(art); i++) {
        const PackBlob *blob = pack_blob_at(art, i);
        const char *key = fx_key_of_blob(blob);
        if (key && !fx_book_find(&spectacle->book, key) && !pack_blob_bytes(art, blob))
            spectacle->fetched = false;
    }
}

static bool bears(const Puppet *puppet, const char *key)
{
    if (!puppet || puppet->gone || !puppet_is_alive(puppet))
        return false;
    for (int i = 0; i < puppet->entity.statuses.count; i++) {
        if (text_equal(puppet->entity.statuses.list[i].key, key))
            return true;
    }
    for (int i = 0; i < puppet->entity.worn.count; i++) {
        if (text_equal(puppet->entity.worn.keys[i], key))
            return true;
    }
    return text_equal(puppet->entity.stance, key);
}

static void keep_aura(const Director *director, const Puppet *puppet, const char *key,
                      const char *look)
{
    const FxDef *def = fx_book_find(&director->spectacle->book, look);
    if (!def || !fx_def_has(def, FX_AURA) || !bears(puppet, key) ||
        show_find(director, FX_AURA, puppet->entity.id, key))
        return;
    Show *show = show_start(director, look, FX_AURA, puppet, puppet);
    if (show)
        TEXT_COPY(show->key, key);
}

static void follow_statuses(const Director *director)
{
    ARRAY_FOR_EACH (Show, show, &director->spectacle->shows) {
        if (show->fx.part == FX_AURA && show->key[0] &&
            !bears(stage_find(director->stage, show->target), show->key))
            show_end(director, show);
    }
    IDMAP_FOR_EACH (const Puppet, puppet, &director->stage->puppets) {
        for (int i = 0; i < puppet->entity.statuses.count; i++) {
            const StatusDef *status =
                catalog_status(director->shard->catalog, puppet->entity.statuses.list[i].key);
            if (status)
                keep_aura(director, puppet, status->key, status_look(status));
        }
        for (int i = 0; i < puppet->entity.worn.count; i++) {
            char look[2 * KEY_SIZE] = WORN_PREFIX;
            memcpy(look + strlen(WORN_PREFIX), puppet->entity.worn.keys[i], KEY_SIZE);
            keep_aura(director, puppet, puppet->entity.worn.keys[i], look);
        }
        if (text_equal(puppet->entity.stance, MEDITATION))
            keep_aura(director, puppet, MEDITATION, MEDITATION);
    }
}

static void follow_body(const Stage *stage, Id id, FxPart part, FxEnd *end)
{
    const Puppet *puppet = id ? stage_find(stage, id) : NULL;
    if (!puppet)
        return;
    if (part == FX_AURA ||
        hypot(puppet->feet.x - end->feet.x, puppet->feet.y - end->feet.y) < LEAP_TILES)
        *end = (FxEnd){puppet->feet, puppet_is_alive(puppet) ? puppet->stature : end->stature};
}

// The sounds of its later parts are fetched meanwhile.
static void hear(const Show *show, Soundscape *soundscape)
{
    const Fx *fx = &show->fx;
    for (size_t i = 0; i < fx->def->layer_count; i++) {
        const FxLayer *layer = &fx->def->layers[i];
        WorldPoint at = layer->at == FX_AT_TARGET ? fx->target.feet : fx->caster.feet;
        if (layer->shape == FX_SOUND && fx_plays(fx, layer))
            soundscape_play_at(soundscape, layer->name, at, show->level, layer->start,
                               layer->pitch);
        else if (layer->shape == FX_SOUND && layer->part > fx->part)
            soundscape_fetch(soundscape, layer->name);
    }
}

// The storeys over a room that is open to view are not drawn, nor the surface from a dungeon.
static bool is_in_sight(const Director *director, const Show *show, const Puppet *self)
{
    const Puppet *target = show->target ? stage_find(director->stage, show->target) : NULL;
    int level = target ? target->glide.level : show->level;
    if (target && target->opacity < (show->fx.part == FX_AURA ? FAINTEST_BEARER : 0.01f) &&
        (show->fx.part == FX_AURA || level != self->glide.level))
        return false;
    return level == self->glide.level || (level >= 0 && self->glide.level >= 0);
}

static void present(const Director *director, Show *show, const Puppet *self,
                    Soundscape *soundscape)
{
    Spectacle *spectacle = director->spectacle;
    Fx *fx = &show->fx;
    if (fx->age < fx->ends) {
        follow_body(director->stage, fx->part == FX_FLIGHT ? 0 : show->caster, fx->part,
                    &fx->caster);
        follow_body(director->stage, show->target, fx->part, &fx->target);
    }
    if (!show->heard)
        hear(show, soundscape);
    show->heard = true;
    if (!is_in_sight(director, show, self))
        return;
    ARRAY_PUSH(&spectacle->fx, *fx);
    if (show->warning.power && fx->age < fx->ends)
        fx_mark_area(&spectacle->marks, director->shard->map, &show->warning,
                     show->warning.power->helpful ? HELP : HARM,
                     (float)(fx->age / fmax(fx->lasts, 0.01)));
}

void spectacle_update(Spectacle *spectacle, Stage *stage, const Player *player,
                      Soundscape *soundscape)
{
    const Director director = {spectacle, stage, player_shard(player)};
    if (!spectacle->fetched)
        fetch_effects(spectacle, director.shard->art);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(player)->events)
        show_event(&director, event);
    follow_statuses(&director);

    const Puppet *self = stage_find(stage, player_self(player)->id);
    size_t kept = 0;
    spectacle->fx.count = spectacle->marks.count = 0;
    ARRAY_FOR_EACH (Show, show, &spectacle->shows) {
        show->fx.age = stage->now - show->begins_at;
        if (fx_is_over(&show->fx)) {
            ARRAY_FREE(&show->fx.tiles);
            continue;
        }
        if (show->fx.age >= 0)
            present(&director, show, self, soundscape);
        spectacle->shows.items[kept++] = *show;
    }
    spectacle->shows.count = kept;
}

#include <math.h>

#include "base/text.h"
#include "catalog/pieces.h"
#include "client/soundscape/state.h"

#define PLAIN_MATERIAL "wood"
#define PLAIN_ITEM "cloth"

// In seconds.
#define SWING_LEAD 0.17f // a swing is heard for so long before it lands
#define CRY_DELAY 0.06f
#define FALL_DELAY 0.4f

enum {
    GLANCING_DAMAGE = 2,
    HEAVY_PERCENT = 18, // of the target's full hits
};

static void hear_swing(Soundscape *scape, const ProtoEvent *event, const Puppet *who)
{
    float delay = fminf((float)event->ms / 1000, 2) - SWING_LEAD;
    cue_play(scape, (Cue){bodies_weapon(scape, who, "swing"), who, .delay = fmaxf(delay, 0)});
    if (rng_chance(&scape->rng, 2, 3))
        cue_play(scape, (Cue){bodies_voice(scape, who, "attack"), who});
}

static void hear_hit(Soundscape *scape, const ProtoEvent *event, const Puppet *who,
                     const Puppet *target)
{
    // A spell, a status and a block are heard through their effects.
    const Catalog *catalog = player_shard(scape->player)->catalog;
    const PowerDef *power = catalog_power(catalog, event->cause);
    bool by_weapon =
        (!event->cause[0] || (power && power->needs != NEEDS_NOTHING)) && !event->how[0];
    if (event->damage <= GLANCING_DAMAGE) {
        if (by_weapon)
            cue_play(scape, (Cue){{"blow_glancing"}, target});
        return;
    }
    if (by_weapon)
        cue_play(scape, (Cue){bodies_weapon(scape, who, "hit"), target});
    if ((int64_t)event->damage * 100 >= (int64_t)target->entity.max_hits * HEAVY_PERCENT)
        cue_play(scape, (Cue){{"blow_heavy"}, target});
    if (!target->entity.dead)
        cue_play(scape, (Cue){bodies_voice(scape, target, "hurt"), target, .delay = CRY_DELAY});
}

static void hear_static_struck(Soundscape *scape, const ProtoEvent *event)
{
    const ShardData *shard = player_shard(scape->player);
    const PropDef *prop = catalog_prop(shard->catalog, event->key);
    const char *material = prop && prop->sound[0] ? prop->sound : PLAIN_MATERIAL;
    Spot spot = hearing_spot(shard->map, event->x + 0.5, event->y + 0.5, event->level);
    SoundKey breaking = cue_key(scape, "break", material, NULL);
    cue_play(scape, (Cue){cue_key(scape, "strike", material, NULL), .spot = spot});
    if (event->broken)
        cue_play(scape, (Cue){breaking, .spot = spot});
    else
        cue_fetch(scape, breaking);
}

static void hear_building(Soundscape *scape, const ProtoEvent *event)
{
    const PieceDef *def = catalog_piece(player_shard(scape->player)->catalog, event->key);
    const char *how = text_equal(event->how, "undone") ? "demolished" : event->how;
    SoundKey usual = cue_key(scape, "built", def && def->masonry ? "stone" : "wood", NULL);
    soundscape_play_at(scape, cue_key(scape, "built", how, usual.text).text,
                       (WorldPoint){event->x + 0.5, event->y + 0.5}, event->level, 0, 0);
}

static SoundKey item_sound(const Soundscape *scape, const char *occasion, const char *key)
{
    const ItemDef *item = catalog_item(player_shard(scape->player)->catalog, key);
    return cue_key(scape, occasion, item ? item->sound : "",
                   cue_key(scape, occasion, PLAIN_ITEM, NULL).text);
}

static void hear_body(Soundscape *scape, const Stage *stage, const ProtoEvent *event)
{
    const Puppet *who = stage_find(stage, event->who), *target = stage_find(stage, event->target);
    if (event->type == PROTO_EVENT_HIT && target) {
        hear_hit(scape, event, who, target);
    } else if (event->type == PROTO_EVENT_MISSED && target && !event->how[0]) {
        cue_play(scape, (Cue){{"blow_missed"}, target});
    } else if (event->type == PROTO_EVENT_SWING && who) {
        hear_swing(scape, event, who);
    } else if (event->type == PROTO_EVENT_DIED && who) {
        cue_play(scape, (Cue){bodies_voice(scape, who, "death"), who, .delay = CRY_DELAY});
        cue_play(scape, (Cue){{"body_fall"}, who, .delay = FALL_DELAY});
    } else if (event->type == PROTO_EVENT_LEVELLED && who) {
        cue_play(scape, (Cue){{"level_up"}, who});
    } else if (event->type == PROTO_EVENT_EARNED) {
        soundscape_fetch(scape, "level_up");
    } else if (event->type == PROTO_EVENT_WARBAND) {
        // One comes each second, so this is every tenth of the last half minute before a wave.
        soundscape_fetch(scape, "war_drums");
        if (event->ms > 0 && event->ms < 31000 && event->ms / 1000 % 10 == 9)
            soundscape_play(scape, "war_drums");
    } else if (event->type == PROTO_EVENT_QUEST) {
        soundscape_fetch(scape, "quest_stepped");
        soundscape_fetch(scape, "quest_done");
        soundscape_play(scape, cue_key(scape, "quest", event->how, NULL).text);
    } else if (event->type == PROTO_EVENT_USED && who) {
        cue_play(scape, (Cue){item_sound(scape, "use", event->key), who});
    }
}

void happenings_play(Soundscape *scape, const Stage *stage)
{
    // However many there are in a frame, each of these is heard once.
    const ProtoEvent *held = NULL;
    bool spoken_to = false, notified = false;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(scape->player)->events) {
        if (event->type == PROTO_EVENT_HELD)
            held = event;
        else if (event->type == PROTO_EVENT_STRUCK)
            hear_static_struck(scape, event);
        else if (event->type == PROTO_EVENT_BUILT)
            hear_building(scape, event);
        else if (event->type == PROTO_EVENT_DOOR)
            soundscape_play_at(scape, text_equal(event->how, "shut") ? "door_close" : "door_open",
                               (WorldPoint){event->x + 0.5, event->y + 0.5}, event->level, 0, 0);
        else
            hear_body(scape, stage, event);
        spoken_to |=
            event->type == PROTO_EVENT_SAID && event->who != player_self(scape->player)->id;
        notified |= event->type == PROTO_EVENT_NOTICE || event->type == PROTO_EVENT_ANNOUNCED ||
                    event->type == PROTO_EVENT_DELIVERED;
    }
    if (held)
        soundscape_play(scape, item_sound(scape, "item", held->key).text);
    if (spoken_to || notified)
        soundscape_play(scape, notified ? "ui_notice" : "ui_chat");
}

#include "client/soundscape/soundscape.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/soundscape/state.h"

// These may be wanted at any moment, with nothing to warn of it.
static const SoundKey EVER_READY[] = {
    {"ui_click"}, {"item_cloth"}, {"door_open"}, {"blow_missed"}, {"strike_wood"},
};

Soundscape *soundscape_create(Mixer *mixer, const Player *player, uint64_t seed)
{
    if (!mixer)
        return NULL;
    Soundscape *scape = MEMORY_NEW(Soundscape);
    scape->mixer = mixer;
    scape->player = player;
    scape->rng = rng_seeded(seed);
    scape->surround.rng = rng_seeded(rng_next(&scape->rng));
    scape->music.rng = rng_seeded(rng_next(&scape->rng));
    return scape;
}

void soundscape_destroy(Soundscape *scape)
{
    if (!scape)
        return;
    mixer_stop_all(scape->mixer);
    ARRAY_FREE(&scape->waiting);
    idmap_free_with_values(&scape->bodies);
    music_free(&scape->music);
    score_free(&scape->score);
    free(scape);
}

static void read_score(Soundscape *scape, Pack *art)
{
    const PackBlob *blob = pack_find_blob(art, PACK_BLOB_DATA, SCORE_BLOB_KEY);
    const uint8_t *bytes = blob ? pack_blob_bytes(art, blob) : NULL;
    if (blob && !bytes)
        return;
    Error err;
    if (blob && !score_decode(bytes, blob->span.size, &scape->score, &err))
        log_warning("there will be no ambience or music: %s", err.text);
    scape->score_read = true;
    for (size_t i = 0; i < COUNT_OF(EVER_READY); i++)
        cue_fetch(scape, EVER_READY[i]);
}

static Weather frame_weather(const RenderFrame *frame)
{
    SkyMode sky = frame->settings.sky;
    if (sky == SKY_AUTO)
        return frame->weather;
    return (Weather){.rain = sky == SKY_RAIN, .snow = sky == SKY_SNOW, .fog = sky == SKY_FOG};
}

void soundscape_update(Soundscape *scape, const Stage *stage, const RenderFrame *frame)
{
    if (!scape)
        return;
    const ShardData *shard = player_shard(scape->player);
    scape->now = stage->now;
    scape->ear = cue_spot(scape, stage_find(stage, player_self(scape->player)->id));
    if (!scape->score_read)
        read_score(scape, shard->art);

    cue_play_waiting(scape);
    happenings_play(scape, stage);
    bodies_update(scape, stage);
    Weather weather = frame_weather(frame);
    Situation situation = {shard->map,   scape->ear,   frame->hour,
                           weather.rain, weather.snow, weather.fog};
    surround_update(&scape->surround, &scape->score, &situation, scape->mixer, shard->art,
                    scape->now);
    if (scape->score_read)
        music_update(&scape->music, &scape->score, &situation, scape->mixer, shard->art,
                     scape->now);
}

void soundscape_play(Soundscape *scape, const char *key)
{
    if (!scape || !scape->score_read) // nothing is fetched while the world loads
        return;
    Cue cue = {.everywhere = true};
    TEXT_COPY(cue.key.text, key);
    cue_play(scape, cue);
}

void soundscape_play_at(Soundscape *scape, const char *key, WorldPoint at, int level, float delay,
                        float semitones)
{
    if (!scape || !scape->score_read)
        return;
    Cue cue = {.spot = hearing_spot(player_shard(scape->player)->map, at.x, at.y, level),
               .delay = delay,
               .semitones = semitones};
    TEXT_COPY(cue.key.text, key);
    cue_play(scape, cue);
}

void soundscape_fetch(Soundscape *scape, const char *key)
{
    if (scape && scape->score_read)
        mixer_find_sound(scape->mixer, player_shard(scape->player)->art, key);
}

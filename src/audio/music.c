#include "audio/music.h"

// In seconds. Notes are handed over early with a delay, so a slow frame does not bend the beat.
#define LOOKAHEAD 0.6
#define FIRST_SILENCE 4.0
#define SHORTEST_SILENCE 30.0f
#define LONGEST_SILENCE 90.0f

static const float PANS[MUSIC_ROLE_COUNT] = {[MUSIC_MELODY] = 0.2f, [MUSIC_ARPEGGIO] = -0.3f};

void music_free(Music *music)
{
    ARRAY_FREE(&music->notes);
}

static const Mood *choose_mood(Music *music, const Score *score, const Situation *situation)
{
    const Mood *chosen = NULL;
    int suitable = 0;
    ARRAY_FOR_EACH (const Mood, mood, &score->moods)
        if (mood->underground == (situation->ear.level < 0) &&
            hours_share(mood->hours, situation->hour) >= 0.5f &&
            rng_chance(&music->rng, 1, ++suitable))
            chosen = mood;
    return chosen;
}

static void prepare_piece(Music *music, const Score *score, const Situation *situation,
                          Mixer *mixer, Pack *pack)
{
    music->mood = choose_mood(music, score, situation);
    music->played = 0;
    if (!music->mood)
        return;
    composer_write(music->mood, &music->rng, &music->notes);
    for (MusicRole role = 0; role < MUSIC_ROLE_COUNT; role++)
        mixer_find_sound(mixer, pack, music->mood->instruments[role].sound); // starts the fetch
}

static void play_note(const Music *music, const MusicNote *note, Mixer *mixer, Pack *pack,
                      double delay)
{
    const Instrument *instrument = &music->mood->instruments[note->role];
    const Sound *sound = mixer_find_sound(mixer, pack, instrument->sound);
    if (!sound || delay < 0)
        return;
    mixer_play(mixer, &(Playing){.sound = sound,
                                 .take = (int)music->played,
                                 .placement = {note->gain, PANS[note->role], 0},
                                 .semitones = (float)(note->pitch - instrument->note),
                                 .delay = (float)delay,
                                 .seconds = instrument->held || sound->loops ? note->seconds : 0});
}

void music_update(Music *music, const Score *score, const Situation *situation, Mixer *mixer,
                  Pack *pack, double now)
{
    if (!music->mood && now >= music->begins_at - FIRST_SILENCE) {
        music->begins_at = now + FIRST_SILENCE;
        prepare_piece(music, score, situation, mixer, pack);
    }
    if (!music->mood)
        return;
    for (; music->played < music->notes.count; music->played++) {
        const MusicNote *note = &music->notes.items[music->played];
        double delay = music->begins_at + note->at - now;
        if (delay > LOOKAHEAD)
            return;
        play_note(music, note, mixer, pack, delay);
    }
    music->mood = NULL;
    music->begins_at = now + rng_float(&music->rng, SHORTEST_SILENCE, LONGEST_SILENCE);
}

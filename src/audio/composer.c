// Pitches are degrees of the mood's scale until a note is written: 0 is the root and 7 its octave.
#include "audio/composer.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    OCTAVE = MOOD_SCALE_SIZE,
    FIFTH = 4,
    SEMITONES_IN_FIFTH = 7,
    PHRASE_BARS = 4,
    MAX_HALF_BEATS = 12, // in a bar
    LOWEST_DEGREE = 2,   // of a tune
    HIGHEST_DEGREE = 11,
    HELD = -100, // in a tune: the note before goes on
};

#define LOOSENESS 0.012f // seconds by which a player may be late

typedef struct Bar {
    int chord; // the degree of its root
    int tune[MAX_HALF_BEATS];
} Bar;

typedef struct Phrase {
    Bar bars[PHRASE_BARS];
} Phrase;

typedef struct Composer {
    const Mood *mood;
    Rng *rng;
    MusicNotes *notes;
    int root, half_beats;
    float half_beat, at;        // seconds
    int figure[MAX_HALF_BEATS]; // of the arpeggio: degrees above the chord's root, or HELD
} Composer;

static int pitch_of(const Composer *composer, int degree)
{
    return composer->root + 12 * maths_floor_div(degree, OCTAVE) +
           composer->mood->scale[maths_wrap(degree, OCTAVE)];
}

// Each scale has one chord whose fifth is diminished, and it is left out.
static int next_chord(Composer *composer, int chord)
{
    static const int MOVES[] = {3, 3, 4, 4, 5, 5, 1, 6};
    for (int tries = 0; tries < OCTAVE; tries++) {
        int next = (chord + MOVES[rng_range(composer->rng, 0, COUNT_OF(MOVES) - 1)]) % OCTAVE;
        if (pitch_of(composer, next + FIFTH) - pitch_of(composer, next) == SEMITONES_IN_FIFTH)
            return next;
    }
    return 0;
}

static bool is_in_chord(int degree, int chord)
{
    int above = maths_wrap(degree - chord, OCTAVE);
    return above == 0 || above == 2 || above == FIFTH;
}

// Mostly by step and back towards the middle. A note that is leant on belongs to the chord.
static int next_degree(Composer *composer, int degree, int chord, bool leant_on)
{
    bool up = rng_range(composer->rng, LOWEST_DEGREE + 1, HIGHEST_DEGREE - 1) > degree;
    int way = up ? 1 : -1;
    degree += rng_chance(composer->rng, 1, 6) ? 2 * way : way;
    while (leant_on && !is_in_chord(degree, chord))
        degree += way;
    return degree;
}

// Gives the bar a tune in a rhythm, whose bits say on which half beats notes begin.
static void write_tune(Composer *composer, Bar *bar, unsigned rhythm, int *degree)
{
    for (int i = 0; i < composer->half_beats; i++) {
        bool is_long = (rhythm >> i & 7) == 1 && i + 2 < composer->half_beats;
        if (rhythm >> i & 1)
            *degree = next_degree(composer, *degree, bar->chord, i == 0 || is_long);
        bar->tune[i] = rhythm >> i & 1 ? *degree : HELD;
    }
}

static unsigned invent_rhythm(Composer *composer)
{
    unsigned rhythm = 1;
    for (int i = 2; i < composer->half_beats; i++)
        rhythm |= (unsigned)rng_chance(composer->rng, i % 2 ? 2 : 7, 10) << i;
    return rhythm;
}

// The first bar's rhythm comes back in the third, and the last bar is one long note.
static Phrase invent_phrase(Composer *composer, int chord)
{
    Phrase phrase;
    unsigned motif = invent_rhythm(composer);
    unsigned rhythms[PHRASE_BARS] = {motif, invent_rhythm(composer), motif, 1};
    int degree = rng_range(composer->rng, FIFTH, OCTAVE + 1);
    for (int i = 0; i < PHRASE_BARS; i++, chord = next_chord(composer, chord)) {
        phrase.bars[i].chord = chord;
        write_tune(composer, &phrase.bars[i], rhythms[i], &degree);
    }
    return phrase;
}

// The same opening, with an end that comes home.
static Phrase answer_phrase(Composer *composer, Phrase phrase)
{
    int degree = OCTAVE;
    write_tune(composer, &phrase.bars[2], invent_rhythm(composer), &degree);
    phrase.bars[3].chord = 0;
    phrase.bars[3].tune[0] = OCTAVE;
    return phrase;
}

static void add_note(Composer *composer, MusicRole role, int degree, int start, int length,
                     float gain)
{
    if (!composer->mood->instruments[role].sound[0])
        return;
    MusicNote note = {role, pitch_of(composer, degree),
                      composer->at + (float)start * composer->half_beat,
                      (float)length * composer->half_beat, gain};
    note.at += rng_float(composer->rng, 0, LOOSENESS);
    note.gain *= rng_float(composer->rng, 0.8f, 1) * (start == 0 ? 1 : 0.85f);
    ARRAY_PUSH(composer->notes, note);
}

static void play_bar(Composer *composer, const Bar *bar, bool with_tune, float gain)
{
    int length = composer->half_beats, root = bar->chord > FIFTH ? bar->chord - OCTAVE : bar->chord;
    add_note(composer, MUSIC_BASS, root - 2 * OCTAVE, 0, length, gain);
    for (int degree = -FIFTH; degree < OCTAVE - FIFTH; degree++)
        if (is_in_chord(degree, bar->chord))
            add_note(composer, MUSIC_CHORDS, degree, 0, length, gain);
    for (int i = 0; i < length; i++) {
        if (composer->figure[i] != HELD)
            add_note(composer, MUSIC_ARPEGGIO, root - OCTAVE + composer->figure[i], i, 2, gain);
        int end = i + 1;
        while (end < length && bar->tune[end] == HELD)
            end++;
        if (with_tune && bar->tune[i] != HELD)
            add_note(composer, MUSIC_MELODY, bar->tune[i], i, end - i, gain);
    }
    composer->at += (float)length * composer->half_beat;
}

static void play_phrase(Composer *composer, const Phrase *phrase, bool with_tune, float gain)
{
    for (int i = 0; i < PHRASE_BARS; i++)
        play_bar(composer, &phrase->bars[i], with_tune, gain);
}

// Up from the root in open steps, then wandering among the upper notes.
static void invent_figure(Composer *composer)
{
    static const int RUNGS[] = {0, FIFTH, OCTAVE, OCTAVE + 2, OCTAVE + FIFTH};
    const int top = COUNT_OF(RUNGS) - 1;
    for (int i = 0, rung = -1; i < composer->half_beats; i++) {
        composer->figure[i] = HELD;
        if (i % 2 && rng_chance(composer->rng, 1, 2))
            continue;
        rung += rung < 2 || (rung < top && rng_chance(composer->rng, 1, 2)) ? 1 : -1;
        composer->figure[i] = RUNGS[rung];
    }
}

static int compare_notes(const void *a, const void *b)
{
    float first = ((const MusicNote *)a)->at, second = ((const MusicNote *)b)->at;
    return (first > second) - (first < second);
}

void composer_write(const Mood *mood, Rng *rng, MusicNotes *notes)
{
    notes->count = 0;
    Composer composer = {.mood = mood, .rng = rng, .notes = notes, .half_beats = 2 * mood->beats};
    composer.root = mood->root + rng_range(rng, -2, 2);
    composer.half_beat = 30 / (float)mood->tempo * rng_float(rng, 0.93f, 1.07f);
    invent_figure(&composer);
    Phrase question = invent_phrase(&composer, 0);
    Phrase answer = answer_phrase(&composer, question);
    Phrase bridge = invent_phrase(&composer, next_chord(&composer, 0));

    play_phrase(&composer, &answer, false, 0.6f);
    play_phrase(&composer, &question, true, 0.8f);
    play_phrase(&composer, &answer, true, 0.85f);
    invent_figure(&composer);
    play_phrase(&composer, &bridge, true, 1);
    play_phrase(&composer, &answer, true, 0.75f);
    for (int i = 3; i < composer.half_beats; i++)
        composer.figure[i] = HELD;
    play_bar(&composer, &answer.bars[PHRASE_BARS - 1], false, 0.5f);
    ARRAY_SORT(notes, compare_notes);
}

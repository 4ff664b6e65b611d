#include "audio/mixer.h"

#include <math.h>
#include <stdatomic.h>

#include "audio/hearing.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/thread.h"
#include "support/test.h"

enum {
    SECOND = MIXER_RATE,
    TENTH = MIXER_RATE / 10,
};

// A second of a tone at a fifth of full scale. A whole number of hertz loops without a seam.
static Sound tone(int hz, int priority, bool loops)
{
    SoundTake take = {MEMORY_NEW_ARRAY(int16_t, SOUND_RATE), SOUND_RATE, 0.2f};
    for (int i = 0; i < SOUND_RATE; i++)
        take.samples[i] = (int16_t)(INT16_MAX * sin(2 * M_PI * hz * i / SOUND_RATE));
    return (Sound){.priority = priority, .loops = loops, .takes = {take}, .take_count = 1};
}

static VoiceId play(Mixer *mixer, const Sound *sound, Placement placement)
{
    return mixer_play(mixer, &(Playing){.sound = sound, .placement = placement});
}

// Of full scale.
typedef struct Heard {
    double level[2]; // of one pitch, left and right
    double peak, sharpest_bend;
} Heard;

static Heard listen(Mixer *mixer, int frames, double hz)
{
    int16_t *samples = MEMORY_NEW_ARRAY(int16_t, 2 * (size_t)frames);
    mixer_render(mixer, samples, (size_t)frames);
    Heard heard = {0};
    for (int side = 0; side < 2; side++) {
        double real = 0, imaginary = 0;
        for (int i = 0; i < frames; i++) {
            const int16_t *at = &samples[2 * i + side];
            real += *at * cos(2 * M_PI * hz * i / MIXER_RATE);
            imaginary += *at * sin(2 * M_PI * hz * i / MIXER_RATE);
            heard.peak = fmax(heard.peak, fabs(*at / 32767.0));
            if (i >= 2)
                heard.sharpest_bend =
                    fmax(heard.sharpest_bend, fabs((*at - 2 * at[-2] + at[-4]) / 32767.0));
        }
        heard.level[side] = 2 * hypot(real, imaginary) / frames / 32767;
    }
    free(samples);
    return heard;
}

static double settled_level(Mixer *mixer, double hz)
{
    listen(mixer, 4 * TENTH, hz);
    return listen(mixer, TENTH, hz).level[0];
}

TEST(a_sound_plays_at_its_pitch_and_time_and_on_its_side)
{
    Mixer *mixer = mixer_create();
    Sound sound = tone(400, 0, false);
    mixer_play(mixer, &(Playing){&sound, .placement = {1, 1, 0}, .semitones = 12, .delay = 0.1f});
    assert_true(listen(mixer, TENTH, 800).peak == 0);
    Heard heard = listen(mixer, 4 * TENTH, 800);
    assert_true(heard.level[0] == 0 && fabs(heard.level[1] - 0.2 * sqrt(2)) < 0.01);
    listen(mixer, 2 * TENTH, 800);
    assert_true(listen(mixer, TENTH, 800).peak == 0);
    mixer_destroy(mixer);
    sound_free(&sound);
}

TEST(muffling_takes_the_highs_and_a_volume_only_its_own_bus)
{
    Mixer *mixer = mixer_create();
    Sound low = tone(150, 0, true), high = tone(4000, 0, true);
    low.bus = SOUND_BUS_MUSIC;
    play(mixer, &low, (Placement){1, 0, 1});
    VoiceId voice = play(mixer, &high, (Placement){1, 0, 1});
    assert_true(settled_level(mixer, 150) > 0.18 && settled_level(mixer, 4000) < 0.01);
    mixer_move(mixer, voice, (Placement){1, 0, 0});
    mixer_set_volume(mixer, SOUND_BUS_MUSIC, 0);
    assert_true(settled_level(mixer, 150) < 0.001 && settled_level(mixer, 4000) > 0.18);
    mixer_destroy(mixer);
    sound_free(&low);
    sound_free(&high);
}

TEST(nothing_clicks_as_a_loop_starts_wraps_moves_and_stops)
{
    const double smooth = 0.0005; // the tone alone bends by 0.0001, and a cut by up to 0.2
    Mixer *mixer = mixer_create();
    Sound sound = tone(110, 0, true);
    VoiceId voice = mixer_play(mixer, &(Playing){&sound, .placement = {1}, .offset = 0.8023f});
    assert_true(listen(mixer, SECOND / 2, 110).sharpest_bend < smooth);
    mixer_move(mixer, voice, (Placement){0.4f, -1, 1});
    assert_true(listen(mixer, TENTH, 110).sharpest_bend < smooth);
    mixer_stop(mixer, voice);
    assert_true(listen(mixer, SECOND / 2, 110).sharpest_bend < smooth);
    assert_true(listen(mixer, TENTH, 110).peak == 0);
    mixer_destroy(mixer);
    sound_free(&sound);
}

TEST(when_voices_run_out_the_least_important_gives_way)
{
    Mixer *mixer = mixer_create();
    Sound crowd = tone(200, 5, true), faint = tone(300, 5, true);
    Sound trivial = tone(500, 1, true), urgent = tone(700, 8, true);
    crowd.bus = SOUND_BUS_AMBIENCE;
    play(mixer, &faint, (Placement){.gain = 0.05f});
    for (int i = 1; i < MIXER_VOICES; i++)
        play(mixer, &crowd, (Placement){.gain = 0.1f});
    play(mixer, &trivial, (Placement){.gain = 1});
    assert_true(settled_level(mixer, 500) < 0.001 && settled_level(mixer, 300) > 0.009);

    play(mixer, &urgent, (Placement){.gain = 0.01f});
    assert_true(listen(mixer, TENTH, 300).sharpest_bend < 0.001);
    assert_true(settled_level(mixer, 700) > 0.0018 && settled_level(mixer, 300) < 0.001);
    assert_true(fabs(settled_level(mixer, 200) - 0.02 * (MIXER_VOICES - 1)) < 0.01);
    mixer_destroy(mixer);
    sound_free(&crowd);
    sound_free(&faint);
    sound_free(&trivial);
    sound_free(&urgent);
}

TEST(copies_of_an_effect_are_limited_and_an_uproar_does_not_clip)
{
    Mixer *mixer = mixer_create();
    Sound sound = tone(200, 5, true);
    for (int i = 0; i < 5000; i++)
        play(mixer, &sound, (Placement){.gain = 0.1f});
    assert_true(fabs(settled_level(mixer, 200) - 0.02 * MIXER_COPIES) < 0.005);
    mixer_set_volume(mixer, SOUND_BUS_EFFECTS, 50);
    assert_true(listen(mixer, SECOND / 2, 200).peak < 0.95);
    Heard overtone = listen(mixer, TENTH, 600);
    assert_true(overtone.peak > 0.9 && overtone.level[0] < 0.005);
    mixer_destroy(mixer);
    sound_free(&sound);
}

typedef struct Device {
    Mixer *mixer;
    atomic_bool closing;
} Device;

static void run_device(void *context)
{
    Device *device = context;
    int16_t samples[2 * 100];
    while (!atomic_load(&device->closing))
        mixer_render(device->mixer, samples, 100);
}

TEST(orders_from_another_thread_leave_nothing_playing)
{
    Device device = {.mixer = mixer_create()};
    Sound sound = tone(200, 5, true);
    Thread *thread = thread_start(run_device, &device);
    for (int i = 0; i < 20000; i++) {
        VoiceId voice = play(device.mixer, &sound, (Placement){.gain = 1});
        if (voice)
            mixer_stop(device.mixer, voice);
    }
    atomic_store(&device.closing, true);
    thread_join(thread);
    assert_true(settled_level(device.mixer, 200) == 0);
    mixer_destroy(device.mixer);
    sound_free(&sound);
}

TEST(distance_walls_and_rock_all_take_their_share)
{
    Spot ear = {50, 50, 0, 0};
    Placement near = hearing_place(ear, (Spot){51, 49, 0, 0}, 20);
    Placement far = hearing_place(ear, (Spot){44, 56, 0, 0}, 20);
    Placement indoors = hearing_place(ear, (Spot){51, 49, 0, 7}, 20);
    assert_true(near.gain == 1 && near.pan > 0 && near.muffle < 0.1f);
    assert_true(far.gain > 0.2f && far.gain < 0.6f && far.pan < -0.4f);
    assert_true(indoors.gain < near.gain && indoors.muffle > 0.8f);
    assert_true(hearing_place(ear, (Spot){56, 56, 0, 0}, 20).pan == 0); // straight down the screen
    assert_true(hearing_place(ear, (Spot){70, 50, 0, 0}, 20).gain == 0);
    assert_true(hearing_place(ear, (Spot){50, 50, -1, 0}, 20).gain == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_plays_at_its_pitch_and_time_and_on_its_side),
        cmocka_unit_test(muffling_takes_the_highs_and_a_volume_only_its_own_bus),
        cmocka_unit_test(nothing_clicks_as_a_loop_starts_wraps_moves_and_stops),
        cmocka_unit_test(when_voices_run_out_the_least_important_gives_way),
        cmocka_unit_test(copies_of_an_effect_are_limited_and_an_uproar_does_not_clip),
        cmocka_unit_test(orders_from_another_thread_leave_nothing_playing),
        cmocka_unit_test(distance_walls_and_rock_all_take_their_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

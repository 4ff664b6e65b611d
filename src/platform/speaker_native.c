#include "platform/speaker.h"

#include <SDL.h>

#include "base/memory.h"

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 1024,
};

struct Speaker {
    SoundSource source;
    SDL_AudioDeviceID device;
};

typedef void AlsaComplaint(const char *file, int line, const char *function, int error,
                           const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// On a machine without a sound card ALSA prints a screenful. The library is left loaded, or it
// would forget the handler.
static void hush_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    union {
        void *address;
        int (*call)(AlsaComplaint *handler);
    } set_handler = {alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (set_handler.address)
        set_handler.call(ignore_complaint);
}

static void fill_buffer(void *context, Uint8 *bytes, int size)
{
    const SoundSource *source = context;
    source->fill(source->context, (int16_t *)(void *)bytes,
                 (size_t)size / CHANNELS / sizeof(int16_t));
}

Speaker *speaker_open(SoundSource source, Error *err)
{
    hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        error_write(err, "%s", SDL_GetError());
        return NULL;
    }
    Speaker *speaker = MEMORY_NEW(Speaker);
    speaker->source = source;
    SDL_AudioSpec wanted = {
        .freq = source.rate,
        .format = AUDIO_S16SYS,
        .channels = CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = fill_buffer,
        .userdata = &speaker->source,
    };
    // With no changes allowed, SDL converts to whatever the device takes.
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!speaker->device) {
        error_write(err, "%s", SDL_GetError());
        speaker_close(speaker);
        return NULL;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker);
}

bool speaker_is_chosen(void)
{
    return SDL_getenv("SDL_AUDIODRIVER") != NULL;
}

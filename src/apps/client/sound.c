#include "apps/client/sound.h"

#include "base/log.h"

static void render(void *mixer, int16_t *samples, size_t frames)
{
    mixer_render(mixer, samples, frames);
}

SoundOutput sound_output_open(const Options *options)
{
    if (options->headless && !options->record && !speaker_is_chosen())
        return (SoundOutput){0};
    SoundOutput output = {.mixer = mixer_create()};
    output.source = (SoundSource){render, output.mixer, MIXER_RATE};
    if (options->record)
        return output;
    Error err;
    output.speaker = speaker_open(output.source, &err);
    if (!output.speaker) {
        log_info("playing without sound: %s", err.text);
        sound_output_close(&output);
    }
    return output;
}

void sound_output_close(SoundOutput *output)
{
    speaker_close(output->speaker);
    mixer_destroy(output->mixer);
    *output = (SoundOutput){0};
}

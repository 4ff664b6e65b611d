// Where the client's sound goes: to the audio device, into the film, or nowhere.
#ifndef APPS_CLIENT_SOUND_H
#define APPS_CLIENT_SOUND_H

#include "apps/client/options.h"
#include "audio/mixer.h"
#include "platform/speaker.h"

typedef struct SoundOutput {
    Mixer *mixer;       // NULL if nothing would be heard
    SoundSource source; // for the film, when there is one
    Speaker *speaker;
} SoundOutput;

SoundOutput sound_output_open(const Options *options); // having no device is not a failure
void sound_output_close(SoundOutput *output);          // before the window closes

#endif

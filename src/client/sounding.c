#include "client/sounding.h"

static const SettingId BUS_VOLUMES[SOUND_BUS_COUNT] = {
    [SOUND_BUS_EFFECTS] = SETTING_EFFECTS_VOLUME,
    [SOUND_BUS_AMBIENCE] = SETTING_AMBIENCE_VOLUME,
    [SOUND_BUS_MUSIC] = SETTING_MUSIC_VOLUME,
    [SOUND_BUS_INTERFACE] = SETTING_INTERFACE_VOLUME,
};

// The square is close to how loudness is heard. A slider has room to go above its default.
static float gain_of(const Settings *settings, SettingId id)
{
    float share = (float)settings_get(settings, id) / (float)setting_def(id)->fallback;
    return share * share;
}

static void play_interface(Game *game)
{
    const Ui *ui = game->ui;
    int open = 0;
    for (size_t i = 0; i < ui->desk.count; i++)
        open += ui->desk.panes[i].open;
    if (game->journal.alert.text[0] && game->journal.alert.at == game->now)
        soundscape_play(game->soundscape, "ui_refuse");
    else if (open != game->panes_heard)
        soundscape_play(game->soundscape, open > game->panes_heard ? "ui_open" : "ui_close");
    else if (ui->pressed && ui->active)
        soundscape_play(game->soundscape, "ui_click");
    game->panes_heard = open;
}

void sounding_update(Game *game, Mixer *mixer)
{
    if (!mixer)
        return;
    float overall = gain_of(game->settings, SETTING_VOLUME);
    for (SoundBus bus = 0; bus < SOUND_BUS_COUNT; bus++)
        mixer_set_volume(mixer, bus, overall * gain_of(game->settings, BUS_VOLUMES[bus]));
    play_interface(game);
}

// The bard's four skills. Each needs an instrument, and the three songs a roll of Musicianship.
#ifndef RULES_PETS_MUSIC_H
#define RULES_PETS_MUSIC_H

#include "rules/progress/call.h"

Outcome music_play(Arena *arena, Body *bard, const SkillCall *call);
Outcome music_finish_playing(Arena *arena, Body *bard, Task *task);
Outcome music_finish_song(Arena *arena, Body *bard, Task *task);

Outcome music_calm(Arena *arena, Body *bard, const SkillCall *call);
Outcome music_unsettle(Arena *arena, Body *bard, const SkillCall *call);
Outcome music_provoke(Arena *arena, Body *bard, const SkillCall *call);

void music_land_calm(Arena *arena, Body *listener, const Effect *song);
void music_land_discord(Arena *arena, Body *listener, const Effect *song);
void music_land_provocation(Arena *arena, Body *listener, const Effect *song);

#endif

// Skills, stats and levels as the interface shows them.
#ifndef CLIENT_SKILLS_H
#define CLIENT_SKILLS_H

#include "client/game.h"

const char *skills_group_name(SkillGroup group);
const char *skills_group_symbol(SkillGroup group);

Name skills_name_source(const Catalog *catalog, const char *key);  // of a modifier
Name skills_rank(const Catalog *catalog, const ProtoEntity *body); // "Level 3 Reaver"

void skills_describe(const Game *game, const SkillDef *skill, Tooltip *out);
void skills_draw_icon(Game *game, Rect box, const SkillDef *skill, Colour tint);

// The button that turns a skill or a stat from rising to falling to locked.
void skills_draw_lock(Game *game, Rect box, const char *key);

#endif

// Using a skill on purpose: its key or button, and then the clicks that aim it.
#ifndef CLIENT_CONTROLS_SKILLING_H
#define CLIENT_CONTROLS_SKILLING_H

#include "client/game.h"

// The skill of an INTENT_SKILL, whose text is its key and perhaps a choice. NULL for any other.
const SkillDef *skilling_skill_of(const Game *game, const Intent *intent);

// Uses it at once, or arms the pointer. The intent's entity, if it has one, is the first click.
void skilling_begin(Game *game, const Intent *intent);
void skilling_point(Game *game, const Intent *intent);

const char *skilling_prompt(const Game *game); // NULL unless the pointer is armed with a skill

// Whether a menu should offer the skill for that body or item.
bool skilling_suits(const Game *game, const SkillDef *skill, Id id);

#endif

// What realms show outside their window.
#ifndef CLIENT_REALMS_REALMS_H
#define CLIENT_REALMS_REALMS_H

#include "client/game.h"

const ProtoRealm *realms_own(const Game *game);                            // or NULL
const char *realms_stance_of(const Game *game, const ProtoEntity *entity); // as a ProtoRealm's

void realms_offer_oath(Game *game, const char *deed, const char *name); // "swear" or "summon"

// The cards of oaths that are offered or asked, and the question before a grave deed.
void realms_draw_questions(Game *game, Point *top);

// The realm's name and banner under a player's. Returns the height that they take.
float realms_draw_plate(Game *game, Point bottom, const ProtoEntity *entity, float opacity);

// Provinces and holdings, on a map whose world starts at `corner`, with `scale` points to a tile.
void realms_draw_provinces(Game *game, Point corner, float scale);
void realms_draw_seats(Game *game, Rect box, Point corner, float scale);
Name realms_describe(const Game *game, Place place); // its province, and who holds that

#endif

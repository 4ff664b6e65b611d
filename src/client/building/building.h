// What the rest of the client needs of build mode, of claims and of what stands on them.
#ifndef CLIENT_BUILDING_BUILDING_H
#define CLIENT_BUILDING_BUILDING_H

#include "client/hud/hud.h"

// An INTENT_ESTATE's number. From ESTATE_OPEN on, it is about the static at `place` whose key is
// `text`.
typedef enum EstateDeed {
    ESTATE_UP,
    ESTATE_DOWN,
    ESTATE_UNDO,
    ESTATE_REMOVE,
    ESTATE_STAKE, // takes a claim stone in hand
    ESTATE_OPEN,
    ESTATE_SHOP,
    ESTATE_READ, // a claim's stone
    ESTATE_BUY,  // a free plot
    ESTATE_LOCK,
    ESTATE_UNLOCK,
} EstateDeed;

void building_apply(Game *game, const Intent *intent);
Deed building_deed(const Intent *click);

// What a click on a chest, a stall, a claim's stone or a plot's sign does; and what a menu offers
// for a door that was built. INTENT_NONE for any other static.
Intent building_click_on(const Game *game, const Thing *thing);
Intent building_lock_of(const Game *game, const Thing *thing);

// While a tool is in hand, the left button is its own, as are the keys that hold and that cancel.
bool building_has_pointer(const Game *game);
bool building_takes_intent(Game *game, const Intent *intent);
void building_follow_input(Game *game, const Input *input);

float building_camera_lift(const Game *game);       // texels, to the storey that is being built
void building_show(Game *game, RenderFrame *frame); // its marks go among the spectacle's
void building_draw_over(Game *game);                // the grid, and the card by the pointer

#endif

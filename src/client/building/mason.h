// Build mode: what is in the player's hand, what it would do where it points, and doing it.
#ifndef CLIENT_BUILDING_MASON_H
#define CLIENT_BUILDING_MASON_H

#include "client/building/gesture.h"
#include "client/game.h"
#include "sdk/land.h"
#include "world/estate/dress.h"
#include "world/estate/invoice.h"

typedef enum MasonTool {
    TOOL_NONE,
    TOOL_PIECE,
    TOOL_REMOVE,
    TOOL_MEND,
    TOOL_BLUEPRINT,
    TOOL_COPY, // what stands, into a blueprint
    TOOL_CLAIM,
    TOOL_GROW,
    TOOL_COUNT
} MasonTool;

typedef ARRAY(Ghost) GhostList;

// What letting go of the button would do.
typedef struct Sketch {
    uint64_t inputs;      // a hash of what it was worked out from
    ProtoCommand command; // for a blueprint or a copy, only its tiles count
    TileBox box;
    const char *why; // it would be refused; a literal, or NULL
    bool idle;       // but only because it would change nothing
    Invoice cost, refund;
    int32_t gold;
    GhostList ghosts;
} Sketch;

struct Mason {
    bool open; // the palette or the claim's window is
    Id claim;  // that the character is on or beside, or 0

    MasonTool tool;
    bool digging;                 // the ground's window has given it one instead
    const PieceDef *piece, *wall; // the last chosen, and the last wall
    int32_t colour;
    bool planning, shift; // either lays a plan
    Blueprint blueprint;
    Name blueprint_name;
    uint32_t blueprints_taken;

    Gesture gesture;
    bool pointing;
    Cutaway cutaway;
    int32_t standing_on; // the character's level, which the storey follows when it changes
    Sketch sketch;

    Wardrobe wardrobe;
    uint64_t plans_inputs;
    GhostList plans;
    GhostList shown; // in this frame
};

Mason *mason_create(void);
void mason_destroy(Mason *mason); // accepts NULL

const Estate *mason_estate(const Game *game); // NULL if no claim is near
const LandView *mason_accounts(Game *game);   // NULL until they are known
int64_t mason_at_hand(Game *game, const char *item);
const InvoiceLine *mason_lack(Game *game, const Invoice *cost); // the first that is not at hand

void mason_take_tool(Game *game, MasonTool tool);
void mason_take_piece(Game *game, const PieceDef *def);
void mason_take_blueprint(Game *game, Blueprint blueprint, const char *name); // and owns it
bool mason_put_away(Game *game); // false if the hand was empty
void mason_turn(Game *game);
void mason_climb(Game *game, int32_t storeys);

// Once a frame, before the others.
void mason_find_claim(Game *game);

void mason_point(Game *game, Aim aim);
void mason_press(Game *game);
void mason_release(Game *game);

// Why the sketch cannot be carried out, for any reason that the client knows of; empty if it can.
Name mason_objection(Game *game);

// Each works its part out again if anything has changed.
void sketch_update(Game *game);
void sketch_plans(Game *game);
void sketch_free(Sketch *sketch);

#endif

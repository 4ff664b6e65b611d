// What pointing and dragging mean for each kind of piece.
#ifndef CLIENT_BUILDING_GESTURE_H
#define CLIENT_BUILDING_GESTURE_H

#include "proto/command.h"
#include "world/estate/estate.h"

// Where the pointer is.
typedef struct Aim {
    double x, y;        // tiles, on the storey that is being built
    int32_t lift;       // texels by which unlevelled ground there is above the claim's floor
    EstatePiece struck; // that shows under it; no `def` if none does
} Aim;

typedef struct Gesture {
    Aim from, to; // the same until the button goes down
    bool held;
    int32_t level;
    Direction way;
    bool turned; // by the player, so furniture no longer puts its back to a wall
} Gesture;

Place aim_tile(const Aim *aim, int32_t level);
bool gesture_is_drag(const Gesture *gesture);
TileBox gesture_box(const Gesture *gesture); // the tiles from one end to the other

// Each leaves out the claim, the colour and whether it is a plan.
ProtoBuild gesture_building(const Gesture *gesture, const Estate *estate, const PieceDef *def);
ProtoDemolish gesture_demolition(const Gesture *gesture, const Estate *estate);

#endif

// Anything that can be pointed at, named and examined.
#ifndef CLIENT_THING_H
#define CLIENT_THING_H

#include "client/naming.h"
#include "proto/reply.h"
#include "raster/figure.h"
#include "ui/popup.h"

typedef struct Game Game;

typedef enum ThingKind {
    THING_NONE,
    THING_ENTITY, // `id`, in the world
    THING_ITEM,   // `id` and `key`, held or in the opened container; with no id, any of that key
    THING_STATIC, // `key` at `place`
    THING_GROUND, // at `place`
} ThingKind;

typedef struct Thing {
    ThingKind kind;
    Id id;
    char key[KEY_SIZE];
    Place place;
} Thing;

Thing thing_of_entity(Id id);
Thing thing_of_item(Id id, const char *key);

// Its name, kind and properties. An entity that has left the view has no title.
void thing_describe(const Game *game, const Thing *thing, Tooltip *out);

// A tooltip; something to wear is compared with what is worn in its place.
void thing_show_tooltip(Game *game, const Thing *thing);

// Its icon, figure or sprite. A person's portrait is its head and shoulders.
void thing_draw(Game *game, Rect box, const Thing *thing);
void thing_draw_portrait(Game *game, Rect box, Id entity);
void thing_draw_icon(Game *game, Rect box, const char *item_key, Colour tint);
void thing_draw_item(Game *game, Rect box, const ProtoItem *item); // with its material or dye
bool thing_pose(Game *game, Id entity, FigurePose *pose); // at rest; false if it has no figure

// Opens its context menu.
void thing_ask(Game *game, Thing thing);

#endif

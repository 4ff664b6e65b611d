#include "client/controls/controls.h"

#include <math.h>

#include "base/maths.h"
#include "base/projection.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "client/building/building.h"
#include "client/controls/digging.h"
#include "client/controls/engines.h"
#include "client/controls/gathering.h"
#include "client/pets.h"
#include "client/windows/windows.h"
#include "world/passages.h"
#include "world/step.h"

enum {
    AIM_TOLERANCE = 11,     // texels around a figure or item within which a click still counts
    STEERING_DEAD_ZONE = 8, // texels around the character
    FOOT_RADIUS = 3,        // tiles from a wall that furniture may fill
};

#define CLICK_SECONDS 0.18 // a button or a key that is down for longer is being held

Direction controls_heading(ScreenPoint direction)
{
    // A tile's diamond is as tall as it is wide, so angles on the screen are true.
    float angle = atan2f(projection_world_x(direction.x, direction.y, 0),
                         -projection_world_y(direction.x, direction.y, 0));
    return direction_turned(DIRECTION_N, (int)lroundf(angle / (MATHS_PI / 4)));
}

static float texels_apart(const Game *game, ScreenPoint pixel, WorldPoint point)
{
    ScreenPoint other = view_to_screen(&game->camera.view, point);
    return hypotf(other.x - pixel.x, other.y - pixel.y) / (float)game->camera.view.zoom;
}

// A running wolf or a coin is hard to hit to the texel.
static const Puppet *puppet_aimed_at(const Game *game, ScreenPoint pixel, const Pick *pick)
{
    const Puppet *self = game_self(game);
    const Puppet *aimed = pick->kind == PICK_ACTOR ? stage_find(&game->stage, pick->actor) : NULL;
    if (aimed && aimed != self && !aimed->gone)
        return aimed;
    aimed = NULL;
    float nearest = AIM_TOLERANCE;
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets) {
        float distance = texels_apart(game, pixel, puppet_point(puppet, 0.4f));
        if (puppet != self && !puppet->gone && puppet->opacity > 0 && distance < nearest) {
            nearest = distance;
            aimed = puppet;
        }
    }
    return aimed;
}

const ProtoEntity *controls_entity_at(Game *game, ScreenPoint pixel)
{
    Pick pick = renderer_pick(game->renderer, pixel);
    const Puppet *puppet = puppet_aimed_at(game, pixel, &pick);
    return puppet ? &puppet->entity : NULL;
}

Intent controls_click_on(const Game *game, const ProtoEntity *entity, bool shift, bool control)
{
    Intent intent = {INTENT_SELECT, .entity = entity->id};
    if (entity->id == player_self(game->player)->id)
        return intent;
    if (entity->kind == PROTO_KIND_ITEM)
        intent.kind = INTENT_LOOT;
    else if (control)
        intent.kind = INTENT_PIN;
    else if (dialogue_role_of(game, entity))
        intent.kind = INTENT_TALK;
    else if (!shift && pets_is_own_mount(game, entity))
        intent = pets_intent("ride", entity->id);
    else if (!entity->dead &&
             (shift || (entity->kind == PROTO_KIND_CREATURE && !entity->tame && !entity->master)))
        intent.kind = INTENT_ATTACK;
    return intent;
}

bool controls_find_passage(const Game *game, const Thing *thing, Intent *intent)
{
    const WorldMap *map = player_shard(game->player)->map;
    const Static *fixture = world_find_static(map, thing->place, thing->key);
    const Passage *marked = fixture ? passage_marked_by(map, fixture) : NULL;
    Passages ways = passages_near(map, marked ? marked->from : thing->place, 0);
    bool found = ways.count > 0;
    if (found) {
        *intent = (Intent){INTENT_PASS, ways.items[0]->kind, .place = ways.items[0]->from};
        if (ways.count == 1)
            TEXT_COPY(intent->text, ways.items[0]->name);
    }
    ARRAY_FREE(&ways);
    return found;
}

Intent controls_click_on_static(const Game *game, const Thing *thing)
{
    Intent built = building_click_on(game, thing);
    if (built.kind)
        return built;
    const PropDef *prop = catalog_prop(game_catalog(game), thing->key);
    Intent intent = {.place = thing->place};
    TEXT_COPY(intent.text, thing->key);
    if (prop)
        intent.kind = prop->toggles[0] ? INTENT_DOOR
                      : prop->shrine   ? INTENT_PRAY
                      : prop->bank     ? INTENT_BANK
                                       : INTENT_NONE;
    if (!intent.kind && craft_at(game_catalog(game), thing->key))
        intent.kind = INTENT_CRAFT;
    return intent;
}

typedef struct Indoors {
    const WorldMap *map;
    uint32_t building;
} Indoors;

static bool is_outside(void *context, Place place)
{
    const Indoors *indoors = context;
    const Building *building = world_building_at(indoors->map, place);
    return !building || building->id != indoors->building;
}

// Behind a wall, as the camera sees it, lies the street. Whoever is indoors means the wall's foot.
static Place floor_meant(const Game *game, const Pick *pick)
{
    const WorldMap *map = player_shard(game->player)->map;
    const Building *building = world_building_at(map, player_place(game->player));
    Indoors indoors = {map, building ? building->id : 0};
    Place foot;
    if (!building || pick->kind != PICK_STATIC || !is_outside(&indoors, pick->floor))
        return pick->floor;
    // A south or east wall belongs to the tile beyond it.
    for (int i = 0; i < 4; i++) {
        Place tile = {pick->place.x - i % 2, pick->place.y - i / 2, pick->place.level};
        if (!is_outside(&indoors, tile) &&
            world_nearest_free(map, tile, FOOT_RADIUS, is_outside, &indoors, &foot))
            return foot;
    }
    return pick->floor;
}

// The storey above is hidden from below, so a click on a flight leads to its far end.
Place controls_walk_goal(const Game *game, const Pick *pick)
{
    const WorldMap *map = player_shard(game->player)->map;
    Place clicked = floor_meant(game, pick);
    return world_flight_end(map, clicked,
                            world_stand_height(map, clicked) >
                                world_stand_height(map, player_place(game->player)));
}

static Hover hover_at(Game *game, const InputEvent *at)
{
    if (building_has_pointer(game))
        return (Hover){0};
    ScreenPoint pixel = {(float)at->x, (float)at->y};
    Pick pick =
        ui_covers(game->ui, at->x, at->y) ? (Pick){0} : renderer_pick(game->renderer, pixel);
    if (pick.kind == PICK_NOTHING || digging_of(game)->work)
        return (Hover){0};
    Hover hover = {.thing = {THING_GROUND, .place = pick.floor},
                   .click = {INTENT_WALK, .place = controls_walk_goal(game, &pick)}};
    const Puppet *puppet = puppet_aimed_at(game, pixel, &pick);
    if (puppet) {
        hover.thing = thing_of_entity(puppet->entity.id);
        hover.click = controls_click_on(game, &puppet->entity, at->shift, at->control);
    } else if (pick.kind == PICK_ACTOR && pick.actor == player_self(game->player)->id) {
        hover.thing = thing_of_entity(pick.actor);
    } else if (pick.kind == PICK_STATIC) {
        hover.thing = (Thing){THING_STATIC, .place = pick.place};
        TEXT_COPY(hover.thing.key, pick.key);
        Intent work = controls_click_on_static(game, &hover.thing);
        work.kind = at->shift ? INTENT_STRIKE : work.kind;
        hover.click = work.kind ? work : hover.click;
    }
    if (!at->shift && !at->control && gathering_takes_click(game, &hover.thing))
        hover.click = gathering_intent(&hover.thing);
    engines_take_click(game, &hover, at->shift);
    if (game->armed.power)
        hover.click =
            (Intent){INTENT_RELEASE, .place = floor_meant(game, &pick), .entity = hover.thing.id};
    else if (game->skilling.skill)
        hover.click = (Intent){INTENT_POINT, .place = hover.thing.place, .entity = hover.thing.id};
    else if (hover.thing.kind != THING_ENTITY && !at->shift)
        controls_find_passage(game, &hover.thing, &hover.click);
    return hover;
}

static void take_right_button(Game *game, const InputEvent *event)
{
    Steering *steering = &game->steering;
    if (event->kind == INPUT_MOUSE_DOWN) {
        *steering = (Steering){.held = !ui_covers(game->ui, event->x, event->y),
                               .since = game->now,
                               .thing = hover_at(game, event).thing};
        return;
    }
    if (steering->held && !steering->running && building_has_pointer(game))
        building_takes_intent(game, &(Intent){INTENT_CANCEL});
    else if (steering->held && !steering->running && game->armed.power)
        game->armed = (Casting){0};
    else if (steering->held && !steering->running && game->skilling.skill)
        game->skilling = (Skilling){0};
    else if (steering->held && !steering->running && !digging_put_away(game))
        thing_ask(game, steering->thing);
    *steering = (Steering){0};
}

static Intent intent_of(Game *game, const InputEvent *event)
{
    if (event->kind == INPUT_KEY_DOWN && !event->repeat && !ui_has_keys(game->ui))
        return settings_intent_of(game->settings, chord_of(event));
    if (event->kind == INPUT_MOUSE_DOWN && event->button == MOUSE_LEFT)
        return hover_at(game, event).click;
    if (event->kind == INPUT_WHEEL && !ui_covers(game->ui, event->x, event->y))
        return (Intent){INTENT_ZOOM, event->notches};
    return (Intent){0};
}

// What held keys ask for. The directions are on the screen.
typedef struct Held {
    ScreenPoint run, pan;
    bool guard;
} Held;

static Held read_held(const Game *game, const Input *input, const bool *tapped)
{
    Held held = {0};
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!tapped[key] && !input->keys[key])
            continue;
        Chord chord = {key, input->keys[KEY_CONTROL], input->keys[KEY_ALT], input->keys[KEY_SHIFT]};
        Intent intent = settings_intent_of(game->settings, chord);
        held.guard = held.guard || intent.kind == INTENT_GUARD;
        bool runs = intent.kind == INTENT_RUN ||
                    (intent.kind == INTENT_STEP && game->now - game->stepped_at > CLICK_SECONDS);
        ScreenPoint *sum = runs ? &held.run : intent.kind == INTENT_PAN ? &held.pan : NULL;
        if (sum) {
            sum->x = maths_clampf(sum->x + (float)direction_dx((Direction)intent.number), -1, 1);
            sum->y = maths_clampf(sum->y + (float)direction_dy((Direction)intent.number), -1, 1);
        }
    }
    return held;
}

static void steer(Game *game, const Input *input, ScreenPoint direction)
{
    Steering *steering = &game->steering;
    steering->held = steering->held && input->buttons[MOUSE_RIGHT];
    steering->running = steering->held && game->now - steering->since > CLICK_SECONDS;
    ScreenPoint pointer = {(float)input->pointer_x, (float)input->pointer_y};
    WorldPoint middle = puppet_point(game_self(game), 0.4f);
    if (steering->running && texels_apart(game, pointer, middle) > STEERING_DEAD_ZONE) {
        ScreenPoint from = view_to_screen(&game->camera.view, middle);
        direction = (ScreenPoint){pointer.x - from.x, pointer.y - from.y};
    }
    if (direction.x != 0 || direction.y != 0)
        player_run(game->player, controls_heading(direction));
    else
        player_stop_running(game->player);
}

static void follow_pointer(Game *game, const Input *input)
{
    Hover before = game->hover;
    InputEvent at = {.x = input->pointer_x,
                     .y = input->pointer_y,
                     .shift = input->keys[KEY_SHIFT],
                     .control = input->keys[KEY_CONTROL]};
    bool pointing = input->has_pointer && !game->steering.running && !game->ui->active;
    game->hover = pointing ? hover_at(game, &at) : (Hover){0};
    const Thing *thing = &game->hover.thing;
    bool same = thing->kind == before.thing.kind && thing->id == before.thing.id &&
                place_equal(thing->place, before.thing.place);
    game->hover.since = same ? before.since : game->now;
}

void controls_update(Game *game, const Input *input, float elapsed)
{
    // First, or the click that takes up a tool would also use it.
    building_follow_input(game, input);

    // A key that was tapped between two frames counts as held for one.
    bool tapped[KEY_COUNT] = {0};
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == INPUT_KEY_DOWN)
            tapped[event->key] = true;
        if ((event->kind == INPUT_MOUSE_DOWN || event->kind == INPUT_MOUSE_UP) &&
            event->button == MOUSE_RIGHT)
            take_right_button(game, event);
        Intent intent = intent_of(game, event);
        if (intent.kind != INTENT_GUARD && !building_takes_intent(game, &intent))
            intent_apply(game, &intent);
        // What follows is typed into the line that has just opened, but for this key's own letter.
        if (game->ui->focus && !ui_has_keys(game->ui))
            ui_take_keys(game->ui,
                         i + 1 + (i + 1 < input->event_count && event[1].kind == INPUT_TEXT));
    }
    intent_run_macro(game);
    digging_follow_pointer(game, input);

    Held held = ui_has_keys(game->ui) ? (Held){0} : read_held(game, input, tapped);
    if (held.guard != game->guarding)
        player_guard(game->player, held.guard);
    game->guarding = held.guard;
    if (player_self(game->player)->dead) {
        game->armed = (Casting){0};
        game->skilling = (Skilling){0};
    }
    steer(game, input, held.run);
    camera_pan(&game->camera, held.pan, elapsed);
    follow_pointer(game, input);
}

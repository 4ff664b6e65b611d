#include "client/controls.h"

#include <math.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"

enum {
    AIM_TOLERANCE = 11,   // texels around a figure or item within which a click still counts
    STEERING_DEAD_ZONE = 8, // texels around the character
};

typedef struct Binding {
    int key;
    bool control;
    IntentKind intent;
} Binding;

static const Binding BINDINGS[] = {
    {KEY_ENTER, false, INTENT_CHAT},         {KEY_ESCAPE, false, INTENT_CANCEL},
    {KEY_TAB, false, INTENT_ATTACK_NEAREST}, {'f', false, INTENT_LOOT_NEAREST},
    {'i', false, INTENT_TOGGLE_PACK},        {'h', false, INTENT_CYCLE_ROOFS},
    {'q', true, INTENT_QUIT},
};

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

static Hover hover_at(Game *game, int x, int y, bool shift)
{
    if (ui_covers(game->ui, x, y))
        return (Hover){0};
    ScreenPoint pixel = {(float)x, (float)y};
    Hover hover = {.pick = renderer_pick(game->renderer, pixel)};
    if (hover.pick.kind != PICK_NOTHING)
        hover.click = (Intent){.kind = INTENT_WALK, .place = hover.pick.floor};

    const Puppet *puppet = puppet_aimed_at(game, pixel, &hover.pick);
    if (puppet) {
        const ProtoEntity *entity = &puppet->entity;
        hover.pick.kind = PICK_ACTOR;
        hover.pick.actor = hover.click.entity = entity->id;
        if (entity->kind == PROTO_KIND_ITEM)
            hover.click.kind = INTENT_LOOT;
        else if (!entity->dead && (entity->kind == PROTO_KIND_CREATURE || shift))
            hover.click.kind = INTENT_ATTACK;
    } else if (hover.pick.kind == PICK_STATIC && shift) {
        hover.click = (Intent){.kind = INTENT_STRIKE, .place = hover.pick.place};
        TEXT_COPY(hover.click.key, hover.pick.key);
    }
    return hover;
}

static void type_in_chat(Game *game, const InputEvent *event)
{
    Windows *windows = &game->windows;
    bool pressed = event->kind == INPUT_KEY_DOWN && !event->repeat;
    if (!pressed || (event->key != KEY_ENTER && event->key != KEY_ESCAPE)) {
        text_field_edit(&windows->chat_line, event);
        return;
    }
    if (event->key == KEY_ENTER)
        intent_submit_line(game, windows->chat_line.text);
    windows->chat_open = false;
    windows->chat_line = (TextField){0};
}

static Intent intent_of(Game *game, const InputEvent *event)
{
    if (event->kind == INPUT_KEY_DOWN && !event->repeat) {
        for (size_t i = 0; i < COUNT_OF(BINDINGS); i++)
            if (BINDINGS[i].key == event->key && BINDINGS[i].control == event->control)
                return (Intent){.kind = BINDINGS[i].intent};
    } else if (event->kind == INPUT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
        return hover_at(game, event->x, event->y, event->shift).click;
    } else if (event->kind == INPUT_WHEEL && !ui_covers(game->ui, event->x, event->y)) {
        return (Intent){.kind = INTENT_ZOOM, .steps = event->notches};
    }
    return (Intent){0};
}

static ScreenPoint keys_direction(const bool *keys, int up, int left, int down, int right)
{
    return (ScreenPoint){(float)(keys[right] - keys[left]), (float)(keys[down] - keys[up])};
}

static void steer(Game *game, const Input *input, const bool *keys)
{
    ScreenPoint direction = keys_direction(keys, 'w', 'a', 's', 'd');
    ScreenPoint pointer = {(float)input->pointer_x, (float)input->pointer_y};
    WorldPoint middle = puppet_point(game_self(game), 0.4f);
    if (game->pointer_steers && texels_apart(game, pointer, middle) > STEERING_DEAD_ZONE) {
        ScreenPoint from = view_to_screen(&game->camera.view, middle);
        direction = (ScreenPoint){pointer.x - from.x, pointer.y - from.y};
    }
    game->pointer_steers = game->pointer_steers && input->buttons[MOUSE_RIGHT];

    if (direction.x != 0 || direction.y != 0)
        player_run(game->player, controls_heading(direction));
    else
        player_stop_running(game->player);
}

void controls_update(Game *game, const Input *input, float elapsed)
{
    // A key that was tapped between two frames counts as held for one.
    bool keys[KEY_COUNT] = {0};
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (game->windows.chat_open &&
            (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_TEXT)) {
            type_in_chat(game, event);
            continue;
        }
        if (event->kind == INPUT_KEY_DOWN)
            keys[event->key] = true;
        if (event->kind == INPUT_MOUSE_DOWN && event->button == MOUSE_RIGHT)
            game->pointer_steers = !ui_covers(game->ui, event->x, event->y);
        Intent intent = intent_of(game, event);
        intent_apply(game, &intent);
    }
    for (int key = 0; key < KEY_COUNT && !game->windows.chat_open; key++)
        keys[key] = keys[key] || input->keys[key];

    steer(game, input, keys);
    camera_pan(&game->camera, keys_direction(keys, KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT), elapsed);
    bool pointing = input->has_pointer && !game->pointer_steers && !game->windows.grabbed;
    Place hovered_before = game->hover.pick.place;
    game->hover = pointing
                      ? hover_at(game, input->pointer_x, input->pointer_y, input->keys[KEY_SHIFT])
                      : (Hover){0};
    if (!place_equal(game->hover.pick.place, hovered_before))
        game->hover_since = game->now;
}

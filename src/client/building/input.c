// The pointer and the keys in build mode, and clicks on what has been built.
#include "base/projection.h"
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/mason.h"
#include "client/building/windows.h"
#include "client/controls/digging.h"
#include "world/estate/laid.h"

enum {
    GROUND_ROUNDS = 4 // of finding the ground under the pointer
};

static const EstatePiece *piece_shown_by(const Game *game, Place place, const char *key,
                                         const Estate **estate)
{
    const WorldMap *map = player_shard(game->player)->map;
    const Static *fixture = world_find_static(map, place, key);
    return fixture ? world_piece_of(map, fixture, estate) : NULL;
}

// A footing or ivy stands for the wall that it is in.
static EstatePiece piece_at(Game *game, ScreenPoint pixel)
{
    Pick pick = renderer_pick(game->renderer, pixel);
    const Estate *estate = mason_estate(game);
    const EstatePiece *piece = NULL;
    if (pick.kind == PICK_STATIC && estate) {
        piece = piece_shown_by(game, pick.place, pick.key, NULL);
        if (!piece && (text_ends_with(pick.key, "_x") || text_ends_with(pick.key, "_y")))
            piece = estate_standing(estate, pick.place,
                                    text_ends_with(pick.key, "_x") ? ESTATE_NORTH : ESTATE_WEST);
    }
    return piece ? *piece : (EstatePiece){0};
}

static bool is_laid_out(const Estate *estate, WorldPoint point)
{
    Place at = aim_tile(&(Aim){point.x, point.y}, 0);
    bool any = estate_at(estate, at, ESTATE_FLOOR);
    for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2)
        any = any || estate_edge(estate, at, side);
    return any;
}

// A roof is drawn over the tops of the walls, and a drag keeps to the plane on which it began.
static Aim aim_at(Game *game, int x, int y)
{
    const Mason *mason = game->mason;
    const Gesture *gesture = &mason->gesture;
    const View *view = &game->camera.view;
    const Estate *estate = mason->tool == TOOL_CLAIM ? NULL : mason_estate(game);
    ScreenPoint pixel = {(float)x, (float)y};
    int32_t storeys =
        gesture->level + (mason->tool == TOOL_PIECE && mason->piece->shape == PIECE_ROOF);
    float floor = estate ? (float)(estate->claim.height + storeys * STOREY_TEXELS)
                         : game_self(game)->feet.height;
    WorldPoint point =
        view_to_world(view, pixel, floor + (gesture->held ? (float)gesture->from.lift : 0));
    bool on_ground = !gesture->held && storeys == 0 && !(estate && is_laid_out(estate, point));
    for (int i = 0; on_ground && i < GROUND_ROUNDS; i++)
        point = view_to_world(
            view, pixel,
            view_standing_point(player_shard(game->player)->map, point.x, point.y, 0).height);
    return (Aim){fmax(point.x, 0), fmax(point.y, 0), maths_round(point.height - floor),
                 piece_at(game, pixel)};
}

static void take_like(Game *game)
{
    Mason *mason = game->mason;
    const Aim *aim = &mason->gesture.to;
    const EstatePiece *piece =
        aim->struck.def
            ? &aim->struck
            : estate_at(mason_estate(game), aim_tile(aim, mason->gesture.level), ESTATE_FLOOR);
    if (!piece)
        return;
    mason->colour = piece->def->coloured ? piece->colour : mason->colour;
    mason_take_piece(game, piece->def);
}

static void take_button(Game *game, const InputEvent *event)
{
    Mason *mason = game->mason;
    bool down = event->kind == INPUT_MOUSE_DOWN;
    if (down ? ui_covers(game->ui, event->x, event->y) || game->ui->menu.id : !mason->gesture.held)
        return;
    mason->shift = event->shift;
    mason_point(game, aim_at(game, event->x, event->y));
    if (!down)
        mason_release(game);
    else if (event->control && mason->tool <= TOOL_REMOVE)
        take_like(game);
    else
        mason_press(game);
}

bool building_has_pointer(const Game *game)
{
    return game->mason && game->mason->tool != TOOL_NONE;
}

static void follow_windows(Game *game)
{
    Mason *mason = game->mason;
    Desk *desk = &game->ui->desk;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(game->player)->events) {
        if (event->type == PROTO_EVENT_CLAIMED && text_equal(event->how, "granted")) {
            desk_show(desk, "claim", false);
            desk_show(desk, "build", true);
        }
    }
    // Of a piece and a spade, the hand keeps the one that it took last.
    if (mason->tool && mason->digging)
        digging_put_away(game);
    mason->digging = digging_of(game)->work != NULL;
    mason->open = desk_is_open(desk, "build") || desk_is_open(desk, "claim");
    if (!mason->open || mason->digging || player_self(game->player)->dead)
        mason_take_tool(game, TOOL_NONE);
    if (!mason->open)
        mason->gesture.level = maths_clamp(mason->standing_on, 0, ESTATE_LEVELS - 1);
}

void building_follow_input(Game *game, const Input *input)
{
    Mason *mason = game->mason;
    mason_find_claim(game);
    follow_windows(game);
    for (int i = 0; mason->tool && i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if ((event->kind == INPUT_MOUSE_DOWN || event->kind == INPUT_MOUSE_UP) &&
            event->button == MOUSE_LEFT)
            take_button(game, event);
    }
    mason->shift = input->keys[KEY_SHIFT];
    mason->pointing =
        mason->tool && input->has_pointer &&
        (mason->gesture.held || !ui_covers(game->ui, input->pointer_x, input->pointer_y));
    if (mason->pointing)
        mason_point(game, aim_at(game, input->pointer_x, input->pointer_y));
}

bool building_takes_intent(Game *game, const Intent *intent)
{
    Mason *mason = game->mason;
    if (!mason || !mason->open)
        return false;
    if (intent->kind == INTENT_HOLD && mason->tool)
        mason_turn(game);
    else if (intent->kind == INTENT_CYCLE_ROOFS && mason->claim)
        mason->cutaway = (mason->cutaway + 1) % CUTAWAY_COUNT;
    else
        return intent->kind == INTENT_CANCEL && mason_put_away(game);
    return true;
}

static Intent deed_on(const Thing *thing, EstateDeed deed)
{
    Intent intent = {INTENT_ESTATE, deed, .place = thing->place};
    TEXT_COPY(intent.text, thing->key);
    return intent;
}

static bool marks_free_plot(const Game *game, const Thing *thing)
{
    return (text_equal(thing->key, "shop_sign_plot") || text_equal(thing->key, "plot_stake")) &&
           !world_estate_at(player_shard(game->player)->map, thing->place.x, thing->place.y);
}

Intent building_click_on(const Game *game, const Thing *thing)
{
    const WorldMap *map = player_shard(game->player)->map;
    const Static *fixture = world_find_static(map, thing->place, thing->key);
    const EstatePiece *piece = fixture ? world_piece_of(map, fixture, NULL) : NULL;
    const LandDef *land = &game_catalog(game)->ruleset.land;
    if (piece && piece->item)
        return deed_on(thing, piece->def->sells ? ESTATE_SHOP : ESTATE_OPEN);
    if (fixture && fixture->built &&
        (text_equal(thing->key, land->stone_prop) || text_equal(thing->key, land->plot_prop)))
        return deed_on(thing, ESTATE_READ);
    return marks_free_plot(game, thing) ? deed_on(thing, ESTATE_BUY) : (Intent){0};
}

Intent building_lock_of(const Game *game, const Thing *thing)
{
    const EstatePiece *door = piece_shown_by(game, thing->place, thing->key, NULL);
    if (!door || door->def->shape != PIECE_DOOR)
        return (Intent){0};
    return deed_on(thing, door->locked ? ESTATE_UNLOCK : ESTATE_LOCK);
}

Deed building_deed(const Intent *click)
{
    static const Deed deeds[] = {
        [ESTATE_OPEN] = {"open", SYMBOL_CHEST, CURSOR_HAND},
        [ESTATE_SHOP] = {"look over", SYMBOL_SCALES, CURSOR_HAND},
        [ESTATE_READ] = {"read", SYMBOL_FLAG, CURSOR_HAND},
        [ESTATE_BUY] = {"claim", SYMBOL_FLAG, CURSOR_HAND},
        [ESTATE_LOCK] = {"Lock", SYMBOL_DOOR},
        [ESTATE_UNLOCK] = {"Unlock", SYMBOL_DOOR},
    };
    return deeds[click->number];
}

static void use_static(Game *game, const Intent *intent)
{
    const Static *fixture =
        world_find_static(player_shard(game->player)->map, intent->place, intent->text);
    const Estate *estate = NULL;
    const EstatePiece *piece = piece_shown_by(game, intent->place, intent->text, &estate);
    if (!piece)
        return;
    if (intent->number == ESTATE_SHOP)
        stall_expect(game, piece);
    if (intent->number < ESTATE_LOCK) {
        player_use_chest(game->player, fixture);
        return;
    }
    Place at = piece->place;
    player_send(game->player,
                &(ProtoCommand){PROTO_COMMAND_LOCK, .lock = {estate->claim.id, at.x, at.y, at.level,
                                                             .way = (Direction)piece->way,
                                                             .on = intent->number == ESTATE_LOCK}});
}

void building_apply(Game *game, const Intent *intent)
{
    Mason *mason = game->mason;
    EstateDeed deed = (EstateDeed)intent->number;
    if (!mason || (deed < ESTATE_STAKE && !(mason->open && mason->claim)))
        return;
    if (deed == ESTATE_UP || deed == ESTATE_DOWN) {
        mason_climb(game, deed == ESTATE_UP ? 1 : -1);
    } else if (deed == ESTATE_UNDO) {
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_UNDO, .undo = {mason->claim}});
    } else if (deed == ESTATE_REMOVE) {
        mason_take_tool(game, mason->tool == TOOL_REMOVE ? TOOL_NONE : TOOL_REMOVE);
    } else if (deed == ESTATE_STAKE || deed == ESTATE_BUY) {
        desk_show(&game->ui->desk, "claim", !desk_is_open(&game->ui->desk, "build"));
        mason_take_tool(game, TOOL_CLAIM);
    } else if (deed == ESTATE_READ) {
        desk_show(&game->ui->desk, "claim", true);
        if (!mason->claim)
            player_walk_to(game->player, place_toward(intent->place, DIRECTION_S));
    } else {
        use_static(game, intent);
    }
}

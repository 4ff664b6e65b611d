#include "client/controls/intent.h"

#include <math.h>

#include "base/text.h"
#include "catalog/crafts.h"
#include "client/belongings.h"
#include "client/building/building.h"
#include "client/controls/controls.h"
#include "client/controls/digging.h"
#include "client/controls/engines.h"
#include "client/controls/fighting.h"
#include "client/controls/gathering.h"
#include "client/controls/script.h"
#include "client/controls/skilling.h"
#include "client/hud/hud.h"
#include "client/pets.h"
#include "client/quests/guide.h"
#include "client/windows/windows.h"
#include "world/passages.h"
#include "world/step.h"

enum {
    LOOT_SEARCH_TILES = 8,
    OWN_ROUTE_TILES = 64, // further than this, the shard finds the way, since it knows the roads
};

// Lower comes first; INFINITY rules a puppet out.
static double prefer_unsearched(const Game *game, const Puppet *puppet, double distance)
{
    if (puppet->entity.kind != PROTO_KIND_ITEM || distance > LOOT_SEARCH_TILES ||
        puppet->entity.id == player_view(game->player)->opened)
        return INFINITY;
    return (puppet->searched ? LOOT_SEARCH_TILES : 0) + distance;
}

static Id nearest_loot(const Game *game)
{
    Place here = player_place(game->player);
    Id chosen = 0;
    double best = INFINITY;
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets) {
        Place there = proto_entity_place(&puppet->entity);
        if (puppet->gone || there.level != here.level)
            continue;
        double score = prefer_unsearched(game, puppet, hypot(there.x - here.x, there.y - here.y));
        if (score < best) {
            best = score;
            chosen = puppet->entity.id;
        }
    }
    return chosen;
}

static void loot(Game *game, const Intent *intent)
{
    if (!intent->entity && player_belongings(game->player)->opened.count > 0) {
        player_take_all(game->player);
        return;
    }
    Id item = intent->entity ? intent->entity : nearest_loot(game);
    const Puppet *found = stage_find(&game->stage, item);
    if (!intent->entity && (!found || found->searched) && guide_use_what_is_near(game))
        return;
    if (item)
        player_loot(game->player, item);
    else
        journal_alert(&game->journal, "There is nothing to pick up nearby.");
}

static void walk(Game *game, const Intent *intent)
{
    if (place_distance(player_place(game->player), intent->place) > OWN_ROUTE_TILES)
        player_travel(game->player, intent->place);
    else
        player_walk_to(game->player, intent->place);
    game->destination = intent->place;
    game->destination_at = game->now;
}

static void pass(Game *game, const Intent *intent)
{
    Passages ways = passages_near(player_shard(game->player)->map, intent->place, 0);
    if (ways.count == 1)
        player_pass(game->player, ways.items[0]);
    else if (ways.count > 1)
        travel_open(game, intent->place);
    ARRAY_FREE(&ways);
}

static void step(Game *game, const Intent *intent)
{
    Direction way = (Direction)intent->number;
    Place to, from = player_place(game->player);
    Direction heading =
        controls_heading((ScreenPoint){(float)direction_dx(way), (float)direction_dy(way)});
    game->stepped_at = game->now;
    if (world_step(player_shard(game->player)->map, from, heading, &to))
        player_walk_to(game->player, to);
}

static void approach(Game *game, const Intent *intent)
{
    player_approach(game->player, intent->entity, NULL);
}

static void talk(Game *game, const Intent *intent)
{
    player_talk(game->player, intent->entity, "");
}

static void deal(Game *game, const Intent *intent)
{
    if (shop_keeper_of(game, live_view_entity(player_view(game->player), intent->entity)))
        shop_bring(game, intent->entity, 0);
    else
        trade_offer(game, intent->entity, 0);
}

static void work_static(Game *game, const Intent *intent)
{
    static void (*const orders[INTENT_KIND_COUNT])(Player * player, Place place,
                                                   const char *key) = {
        [INTENT_STRIKE] = player_strike,
        [INTENT_DOOR] = player_work_door,
        [INTENT_PRAY] = player_pray,
        [INTENT_BANK] = player_bank,
    };
    orders[intent->kind](game->player, intent->place, intent->text);
}

static void visit_station(Game *game, const Intent *intent)
{
    const CraftDef *craft = craft_at(game_catalog(game), intent->text);
    if (craft)
        crafting_open(game, craft->key);
    player_visit_station(game->player, intent->place, intent->text);
}

// A world lists its dungeons' mouths right after its settlements.
static Place mouth_above(const WorldManifest *world, Place below)
{
    Place nearest = {below.x, below.y, 0};
    int32_t least = INT32_MAX;
    size_t first = (size_t)world->counts.settlements, end = first + (size_t)world->counts.dungeons;
    for (size_t i = first; i < MIN(end, world->places.count); i++) {
        Place mouth = {world->places.items[i].x, world->places.items[i].y, 0};
        if (place_distance(mouth, below) < least) {
            least = place_distance(mouth, below);
            nearest = mouth;
        }
    }
    return nearest;
}

// No route takes a passage, so the run ends where one is needed.
static void run_to_corpse(Game *game, const Intent *intent)
{
    (void)intent;
    const ProtoEntity *self = player_self(game->player);
    Place corpse = {self->corpse_x, self->corpse_y, self->corpse_level};
    if (!self->corpse_until) {
        journal_alert(&game->journal, "You have no corpse to go back to.");
    } else if (MIN(corpse.level, 0) == MIN(self->level, 0)) {
        walk(game, &(Intent){.place = corpse});
    } else if (self->level >= 0) {
        journal_alert(&game->journal, "It lies on floor %d of a dungeon.", -corpse.level);
        walk(game, &(Intent){.place = mouth_above(player_shard(game->player)->world, corpse)});
    } else {
        journal_alert(&game->journal, "It is not on this floor. Find the way %s.",
                      corpse.level < self->level ? "down" : "up");
    }
}

static void select_entity(Game *game, const Intent *intent)
{
    game->selected = intent->entity;
}

static void pin(Game *game, const Intent *intent)
{
    Id id = intent->entity ? intent->entity : game->selected, *vacant = NULL;
    for (Id *pinned = game->pinned + GAME_MAX_PINNED; id && pinned-- > game->pinned;) {
        if (*pinned == id) {
            *pinned = 0;
            return;
        }
        vacant = *pinned ? vacant : pinned;
    }
    if (vacant)
        *vacant = id;
    else
        journal_alert(&game->journal, id ? "Unpin another first." : "Select someone first.");
}

static void examine(Game *game, const Intent *intent)
{
    (void)intent;
    Thing thing = game->pointed.kind ? game->pointed : game->hover.thing;
    if (thing.kind == THING_NONE || (thing.kind == THING_GROUND && game->selected))
        thing = thing_of_entity(game->selected ? game->selected : player_self(game->player)->id);
    examine_open(game, thing);
}

static void use_or_equip(Game *game, const Intent *intent)
{
    const ProtoItem *item = belongings_with_key(game, intent->text);
    if (!item)
        journal_alert(&game->journal, "You have no %s.",
                      naming_item(game_catalog(game), intent->text, 2).text);
    else if (intent->kind == INTENT_USE)
        belongings_use(game, item->id);
    else if (!item->in.slot[0])
        belongings_equip(game, item->id);
}

static void quaff(Game *game, const Intent *intent)
{
    (void)intent;
    Id best = 0;
    int32_t most = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, &player_belongings(game->player)->held) {
        const ItemDef *def = catalog_item(game_catalog(game), item->key);
        if (def && def->use.ms == 0 && def->use.heal_max > most &&
            !item_list_is_banked(&player_belongings(game->player)->held, item)) {
            most = def->use.heal_max;
            best = item->id;
        }
    }
    if (best)
        belongings_use(game, best);
    else
        journal_alert(&game->journal, "You have nothing that heals at once.");
}

static void speak(Game *game, const Intent *intent)
{
    if (intent->kind == INTENT_SAY)
        script_say(game, intent->text);
    else if (intent->kind == INTENT_LINE)
        intent_submit_line(game, intent->text);
    else if (game->playbill && game->playbill->verdict[0])
        game->logging_out = true;
    else
        chat_begin_line(game, intent->text);
}

static void toggle_window(Game *game, const Intent *intent)
{
    Desk *desk = &game->ui->desk;
    desk_show(desk, intent->text, game->hud_hidden || !desk_is_open(desk, intent->text));
    game->hud_hidden = false;
}

static void focus(Game *game, const Intent *intent)
{
    (void)intent;
    windows_focus_front(game);
}

static void cancel(Game *game, const Intent *intent)
{
    (void)intent;
    if (digging_put_away(game))
        return;
    if (game->armed.power || game->skilling.skill || game->engine) {
        game->engine = 0;
        game->armed = (Casting){0};
        game->skilling = (Skilling){0};
    } else if (game->run.next < game->run.macro.step_count) {
        game->run = (MacroRun){0};
    } else if (player_sheet(game->player)->work_until || player_ground_order(game->player)) {
        player_cease(game->player);
    } else if (game->hud_hidden) {
        game->hud_hidden = false;
    } else if (!windows_close_front(game)) {
        game->selected = 0;
        player_cease(game->player);
    }
}

static void hide_hud(Game *game, const Intent *intent)
{
    (void)intent;
    game->hud_hidden = !game->hud_hidden;
}

static void cycle_roofs(Game *game, const Intent *intent)
{
    static const char *const told[ROOF_MODE_COUNT] = {
        [ROOFS_AUTO] = "Roofs open when you walk in.",
        [ROOFS_HIDDEN] = "Roofs are hidden.",
        [ROOFS_GROUND_FLOOR] = "Roofs and upper storeys are hidden.",
    };
    (void)intent;
    int32_t mode = (game_setting(game, SETTING_ROOFS) + 1) % ROOF_MODE_COUNT;
    settings_put(game->settings, SETTING_ROOFS, mode);
    journal_alert(&game->journal, "%s", told[mode]);
}

static void zoom(Game *game, const Intent *intent)
{
    camera_zoom_by(&game->camera, intent->number);
}

static void quit(Game *game, const Intent *intent)
{
    (void)intent;
    game->quitting = true;
}

void intent_apply(Game *game, const Intent *intent)
{
    // clang-format off
    static void (*const handlers[INTENT_KIND_COUNT])(Game *game, const Intent *intent) = {
        [INTENT_STEP] = step,                     [INTENT_WALK] = walk,
        [INTENT_PASS] = pass,                     [INTENT_APPROACH] = approach,
        [INTENT_SELECT] = select_entity,          [INTENT_PIN] = pin,
        [INTENT_ATTACK] = fighting_attack,        [INTENT_ATTACK_NEXT] = fighting_attack,
        [INTENT_TARGET] = fighting_cycle_target,  [INTENT_CAST] = fighting_cast,
        [INTENT_RELEASE] = fighting_release,      [INTENT_GUARD] = fighting_take_stance,
        [INTENT_HOLD] = fighting_take_stance,     [INTENT_MEDITATE] = fighting_take_stance,
        [INTENT_CORPSE] = run_to_corpse,          [INTENT_STRIKE] = work_static,
        [INTENT_DOOR] = work_static,              [INTENT_GATHER] = gathering_begin,
        [INTENT_PRAY] = work_static,              [INTENT_LOOT] = loot,
        [INTENT_EXAMINE] = examine,               [INTENT_USE] = use_or_equip,
        [INTENT_EQUIP] = use_or_equip,            [INTENT_QUAFF] = quaff,
        [INTENT_BANK] = work_static,              [INTENT_BELT] = hud_use_belt,
        [INTENT_SKILL] = skilling_begin,          [INTENT_POINT] = skilling_point,
        [INTENT_CRAFT] = visit_station,
        [INTENT_SLOT] = script_use_slot,          [INTENT_MACRO] = script_start_macro,
        [INTENT_WAIT] = script_wait,              [INTENT_SAY] = speak,
        [INTENT_CHAT] = speak,                    [INTENT_WINDOW] = toggle_window,
        [INTENT_FOCUS] = focus,                   [INTENT_CANCEL] = cancel,
        [INTENT_HIDE_HUD] = hide_hud,             [INTENT_CYCLE_ROOFS] = cycle_roofs,
        [INTENT_TALK] = talk,
        [INTENT_QUEST] = guide_apply,
        [INTENT_DEAL] = deal,
        [INTENT_ZOOM] = zoom,                     [INTENT_QUIT] = quit,
        [INTENT_LINE] = speak,
        [INTENT_SIEGE] = engines_apply,
        [INTENT_ESTATE] = building_apply,
        [INTENT_PET] = pets_apply,
    };
    // clang-format on
    if (handlers[intent->kind])
        handlers[intent->kind](game, intent);
}

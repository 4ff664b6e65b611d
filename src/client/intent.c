#include "client/intent.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "client/game.h"
#include "ui/theme.h"

#define GM_PREFIX "/gm "

enum {
    ATTACK_SEARCH_TILES = 12,
    LOOT_SEARCH_TILES = 8,
};

// Lower comes first; INFINITY rules a puppet out.
typedef double Preference(const Game *game, const Puppet *puppet, double distance);

static double prefer_threats(const Game *game, const Puppet *puppet, double distance)
{
    const ProtoEntity *entity = &puppet->entity;
    if (entity->kind != PROTO_KIND_CREATURE || entity->dead || distance > ATTACK_SEARCH_TILES)
        return INFINITY;
    int rank = entity->target == player_self(game->player)->id ? 0 : entity->hostile ? 1 : 2;
    return rank * ATTACK_SEARCH_TILES + distance;
}

static double prefer_unsearched(const Game *game, const Puppet *puppet, double distance)
{
    if (puppet->entity.kind != PROTO_KIND_ITEM || distance > LOOT_SEARCH_TILES ||
        puppet->entity.id == player_view(game->player)->opened)
        return INFINITY;
    return (puppet->searched ? LOOT_SEARCH_TILES : 0) + distance;
}

static Id choose_nearby(const Game *game, Preference *preference)
{
    Place here = player_place(game->player);
    Id chosen = 0;
    double best = INFINITY;
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets) {
        Place there = proto_entity_place(&puppet->entity);
        if (puppet->gone || there.level != here.level)
            continue;
        double score = preference(game, puppet, hypot(there.x - here.x, there.y - here.y));
        if (score < best) {
            best = score;
            chosen = puppet->entity.id;
        }
    }
    return chosen;
}

static void attack_nearest(Game *game)
{
    Id target = choose_nearby(game, prefer_threats);
    if (target)
        player_attack(game->player, target);
    else
        journal_alert(&game->journal, "There is nothing to attack nearby.");
}

static void loot_nearest(Game *game)
{
    if (player_view(game->player)->opened_items.count > 0) {
        player_take_all(game->player);
        return;
    }
    Id item = choose_nearby(game, prefer_unsearched);
    if (item)
        player_loot(game->player, item);
    else
        journal_alert(&game->journal, "There is nothing to pick up nearby.");
}

static void cancel(Game *game)
{
    if (player_view(game->player)->opened)
        player_close_container(game->player);
    else if (game->windows.pack_open)
        game->windows.pack_open = false;
    else
        player_cease(game->player);
}

static void cycle_roofs(Game *game)
{
    static const char *const told[ROOF_MODE_COUNT] = {
        [ROOFS_AUTO] = "Roofs open when you walk in.",
        [ROOFS_HIDDEN] = "Roofs are hidden.",
        [ROOFS_GROUND_FLOOR] = "Roofs and upper storeys are hidden.",
    };
    game->settings.roofs = (game->settings.roofs + 1) % ROOF_MODE_COUNT;
    journal_alert(&game->journal, "%s", told[game->settings.roofs]);
}

void intent_apply(Game *game, const Intent *intent)
{
    switch (intent->kind) {
    case INTENT_NONE:
        break;
    case INTENT_WALK:
        player_walk_to(game->player, intent->place);
        game->destination = intent->place;
        game->destination_at = game->now;
        break;
    case INTENT_ATTACK:
        player_attack(game->player, intent->entity);
        break;
    case INTENT_LOOT:
        player_loot(game->player, intent->entity);
        break;
    case INTENT_STRIKE:
        player_strike(game->player, intent->place, intent->key);
        break;
    case INTENT_ATTACK_NEAREST:
        attack_nearest(game);
        break;
    case INTENT_LOOT_NEAREST:
        loot_nearest(game);
        break;
    case INTENT_CANCEL:
        cancel(game);
        break;
    case INTENT_CHAT:
        game->windows.chat_open = true;
        break;
    case INTENT_TOGGLE_PACK:
        game->windows.pack_open = !game->windows.pack_open;
        break;
    case INTENT_CYCLE_ROOFS:
        cycle_roofs(game);
        break;
    case INTENT_ZOOM:
        camera_zoom_by(&game->camera, intent->steps);
        break;
    case INTENT_QUIT:
        game->quitting = true;
        break;
    }
}

void intent_submit_line(Game *game, const char *line)
{
    line += strspn(line, " ");
    if (text_starts_with(line, GM_PREFIX) && line[strlen(GM_PREFIX)]) {
        ProtoCommand gm = {.type = PROTO_COMMAND_GM};
        TEXT_COPY(gm.gm.line, line + strlen(GM_PREFIX));
        player_halt(game->player);
        player_send(game->player, &gm);
    } else if (text_equal(line, "/where")) {
        Place place = player_place(game->player);
        journal_say(&game->journal, COLOUR_BRASS, "You are at %d, %d on level %d.", place.x,
                    place.y, place.level);
    } else if (text_equal(line, "/quit")) {
        game->quitting = true;
    } else if (line[0] == '/') {
        journal_say(&game->journal, COLOUR_WARNING, "The commands are /where, /quit and /gm LINE.");
    } else if (line[0]) {
        ProtoCommand say = {.type = PROTO_COMMAND_SAY};
        TEXT_COPY(say.say.text, line);
        player_send(game->player, &say);
    }
}

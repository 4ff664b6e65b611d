// Advice for a newcomer, one piece at a time, each when it first becomes useful. A hint goes for
// good once it is followed or dismissed.
#include "base/memory.h"
#include "base/text.h"
#include "client/belongings.h"
#include "client/hud/hud.h"
#include "client/pets.h"
#include "client/quests/guide.h"

enum {
    HINT_HEIGHT = 30,
    ABOVE_GAUGE = 42,
    NEAR_TILES = 8,
    STEPS_TO_FOLLOW = 2, // of a quest
    STEPS_TO_LEARN = 5
};

typedef enum Stand {
    NOT_YET,
    DUE,
    FOLLOWED
} Stand;

typedef struct Hint {
    const char *key;
    const char *action; // whose key is shown; optional
    const char *text;
    Stand (*stand)(const Game *game);
} Hint;

static bool is_near(const Game *game, bool remains)
{
    IDMAP_FOR_EACH (const Puppet, puppet, &game->stage.puppets)
        if ((remains ? puppet_is_remains(puppet) : puppet->entity.hostile) &&
            place_distance(player_place(game->player), proto_entity_place(&puppet->entity)) <=
                NEAR_TILES)
            return true;
    return false;
}

static Stand wounds(const Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    ARRAY_FOR_EACH (const ProtoCooldown, cooldown, &player_sheet(game->player)->cooldowns)
        if (text_equal(cooldown->key, "potion"))
            return FOLLOWED;
    return !self->dead && self->hits < self->max_hits / 2 ? DUE : NOT_YET;
}

static bool is_a_caster(const Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    return self->max_mana > self->max_stamina / 2;
}

static Stand foes(const Game *game)
{
    if (game->selected && game->selected == player_self(game->player)->target)
        return FOLLOWED;
    return is_near(game, false) && !is_a_caster(game) ? DUE : NOT_YET;
}

static Stand powers(const Game *game)
{
    if (player_self(game->player)->casting[0])
        return FOLLOWED;
    return is_near(game, false) ? DUE : NOT_YET;
}

static Stand aiming(const Game *game)
{
    return game->armed.power ? DUE : NOT_YET;
}

static Stand guarding(const Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    if (game->guarding)
        return FOLLOWED;
    return player_in_fight(game->player) && self->hits < self->max_hits ? DUE : NOT_YET;
}

static Stand cycling(const Game *game)
{
    int attackers = 0;
    Id self = player_self(game->player)->id;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities)
        attackers += naming_notoriety(entity, self) == NOTORIETY_ATTACKER;
    if (attackers < 2)
        return NOT_YET;
    return game->cycled ? FOLLOWED : DUE;
}

static Stand resting(const Game *game)
{
    const ProtoEntity *self = player_self(game->player);
    if (text_equal(self->stance, "meditate"))
        return FOLLOWED;
    return self->mana < self->max_mana / 2 && !player_in_fight(game->player) ? DUE : NOT_YET;
}

static Stand spellbook(const Game *game)
{
    return desk_is_open(&game->ui->desk, "spellbook") ? FOLLOWED : DUE;
}

static Stand spoils(const Game *game)
{
    return player_view(game->player)->opened ? FOLLOWED : is_near(game, true) ? DUE : NOT_YET;
}

static Stand horses(const Game *game)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities) {
        const TamingDef *taming = pets_tameable(game, entity);
        if (pets_is_own(game, entity))
            return FOLLOWED;
        if (taming && taming->ride_step_ms &&
            place_distance(player_place(game->player), proto_entity_place(entity)) <= NEAR_TILES)
            return DUE;
    }
    return NOT_YET;
}

static Stand riding(const Game *game)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(game->player)->entities)
        if (pets_is_own_mount(game, entity))
            return DUE;
    return player_self(game->player)->mount[0] ? FOLLOWED : NOT_YET;
}

static Stand smelting(const Game *game)
{
    if (!belongings_with_key(game, "iron_ore"))
        return NOT_YET;
    return desk_is_open(&game->ui->desk, "crafting") ? FOLLOWED : DUE;
}

static Stand earning(const Game *game)
{
    return belongings_with_key(game, "gold") ? FOLLOWED : DUE;
}

static Stand settling(const Game *game)
{
    const Desk *desk = &game->ui->desk;
    const LandDef *land = &game_catalog(game)->ruleset.land;
    if (desk_is_open(desk, "build") || desk_is_open(desk, "claim"))
        return FOLLOWED;
    const ItemDef *stone = catalog_item(game_catalog(game), land->stone);
    int64_t gold = item_list_total(&player_belongings(game->player)->held, "gold");
    return stone && (gold >= stone->value || belongings_with_key(game, land->stone)) ? DUE
                                                                                     : NOT_YET;
}

static Stand greeting(const Game *game)
{
    const ProtoQuest *quest = guide_followed(game);
    if (quest && quest_is_under_way(quest))
        return FOLLOWED;
    return quest && guide_next(game, quest).deed == GUIDE_TALK ? DUE : NOT_YET;
}

static Stand following(const Game *game)
{
    const ProtoQuest *quest = guide_followed(game);
    if (!quest || !quest_is_under_way(quest))
        return NOT_YET;
    if (quest->step > STEPS_TO_FOLLOW)
        return FOLLOWED;
    return guide_next(game, quest).deed == GUIDE_WALK ? DUE : NOT_YET;
}

static Stand seeking(const Game *game)
{
    if (!player_follow_quests(game->player)->rows.count)
        return NOT_YET;
    return desk_is_open(&game->ui->desk, "quests") && !guide_followed(game) ? FOLLOWED
           : guide_followed(game)                                           ? NOT_YET
                                                                            : DUE;
}

static Stand raising(const Game *game)
{
    if (!player_self(game->player)->points)
        return NOT_YET;
    return desk_is_open(&game->ui->desk, "stats") ? FOLLOWED : DUE;
}

static Stand walking(const Game *game)
{
    return player_prediction(game->player)->steps >= STEPS_TO_LEARN ? FOLLOWED : DUE;
}

static Stand pack(const Game *game)
{
    return desk_is_open(&game->ui->desk, "pack") ? FOLLOWED : DUE;
}

static Stand menus(const Game *game)
{
    return game->menu.kind != THING_NONE ? FOLLOWED : DUE;
}

static Stand help(const Game *game)
{
    return desk_is_open(&game->ui->desk, "help") ? FOLLOWED : DUE;
}

// The most urgent first.
static const Hint HINTS[] = {
    {"aiming", NULL, "Click what to aim at. A right click puts it away.", aiming},
    {"wounds", "quaff", "drinks a potion. Bandages are slower, but cheap.", wounds},
    {"foes", "attack", "attacks the nearest foe, and so does a click on it.", foes},
    {"powers", "slot_1", "uses the first spell or ability on your bar against it.", powers},
    {"guarding", "guard", "blocks while you hold it. Tap it just before a blow to parry.",
     guarding},
    {"cycling", "target_next", "picks the next foe.", cycling},
    {"resting", "meditate", "meditates, which brings mana back twice as fast.", resting},
    {"spoils", "loot", "searches remains. Press it again to take all.", spoils},
    {"greeting", NULL, "Click the person under the gold sign, who has work for you.", greeting},
    {"following", "quest_go", "walks where the arrow points, and then does what is wanted there.",
     following},
    {"raising", "stats", "opens your character, where a new level's point is spent.", raising},
    {"seeking", "quests", "lists the work on offer in this town. Look for a ! overhead.", seeking},
    {"riding", "ride", "mounts your horse, and dismounts again.", riding},
    {"settling", "build", "shows how to get land, and builds on it.", settling},
    {"horses", NULL, "Right-click a horse to tame it. Anyone can, with patience.", horses},
    {"smelting", NULL, "Click a forge or a bloomery to smelt your ore.", smelting},
    {"walking", NULL, "Click the ground to walk, or hold the right button to run.", walking},
    {"pack", "pack", "opens your pack. Drag things to wear, move or drop them.", pack},
    {"spellbook", "spellbook", "opens your spells and abilities.", spellbook},
    {"menus", NULL, "Right-click anything to see what you can do with it.", menus},
    {"help", "help", "lists every key.", help},
    {"earning", NULL, "Quests pay in gold, and so do shopkeepers, for ore and hides.", earning},
};

static void draw_hint(Game *game, Rect area, Rect timeline, const Hint *hint)
{
    Ui *ui = game->ui;
    ChordName key = settings_key_name(game->settings, hint->action ? hint->action : "");
    float cap = key.text[0] ? widget_keycap_width(ui, key.text) + THEME_GAP : 0;
    float width = roundf(cap + label_width(ui, STYLE_BODY, hint->text) + 2 * HINT_HEIGHT);
    Rect rect = {roundf(rect_centre(area).x - width / 2),
                 rect_bottom(area) - ABOVE_GAUGE - HINT_HEIGHT, width, HINT_HEIGHT};
    Rect shared = rect_overlap(rect, timeline);
    if (shared.width > 0 && shared.height > 0)
        rect.y = timeline.y - THEME_GAP - HINT_HEIGHT;
    // It waits rather than lie half under a pane.
    for (size_t i = 0; i < ui->desk.count; i++) {
        Rect covered = rect_overlap(rect, ui->desk.panes[i].shown);
        if (ui->desk.panes[i].drawn && covered.width > 0 && covered.height > 0)
            return;
    }
    Rect cross = {rect_right(rect) - HINT_HEIGHT, rect.y, HINT_HEIGHT, HINT_HEIGHT};
    widget_glass(ui, rect, 1);
    ui_claim(ui, cross);
    symbol_draw(ui, rect_centre(rect_cut_left(&rect, HINT_HEIGHT)), 9, SYMBOL_DIAMOND,
                COLOUR_BRASS);
    if (cap > 0)
        widget_keycap(ui, (Point){rect.x, rect_centre(rect).y}, key.text, 1);
    label_draw(ui, (Point){rect.x + cap, rect_centre(rect).y}, STYLE_BODY, hint->text);
    if (widget_button(ui, rect_inset(cross, 5, 5),
                      &(ButtonDesc){.symbol = SYMBOL_CLOSE, .flat = true}))
        settings_see_hint(game->settings, hint->key);
}

void hud_draw_hint(Game *game, Rect area, Rect timeline)
{
    const Hint *shown = NULL;
    for (size_t i = 0; i < COUNT_OF(HINTS) && game_setting(game, SETTING_HINTS); i++) {
        const Hint *hint = &HINTS[i];
        Stand stand =
            settings_hint_was_seen(game->settings, hint->key) ? NOT_YET : hint->stand(game);
        bool has_key = !hint->action || settings_key_name(game->settings, hint->action).text[0];
        if (stand == FOLLOWED)
            settings_see_hint(game->settings, hint->key);
        else if (stand == DUE && has_key && !shown)
            shown = hint;
    }
    if (shown && !(game->playbill && game->playbill->plays_itself) &&
        !player_self(game->player)->dead)
        draw_hint(game, area, timeline, shown);
}

// Two rows of slots on each side of the gauge. Spells, items, actions and macros are dragged onto
// them.
#include <inttypes.h>

#include "base/text.h"
#include "client/belongings.h"
#include "client/controls/skilling.h"
#include "client/hud/hud.h"
#include "client/powers.h"
#include "client/skills.h"
#include "ui/popup.h"

enum {
    SLOT_SIDE = 50,
    UPPER_HEIGHT = 28,
    SLOT_GAP = 4,
    FEW_CASTS = 5,
    ROW_SLOTS = ACTION_BAR_SLOTS / 2,
    WING_SLOTS = ROW_SLOTS / 2
};

void hud_put_on_bar(Game *game, const char *intent)
{
    ActionBar bar = hud_action_bar(game);
    for (int i = 0; i < ACTION_BAR_SLOTS; i++) {
        if (!bar.slots[i].text[0]) {
            TEXT_COPY(bar.slots[i].text, intent);
            settings_keep_bar(game->settings, &bar);
            return;
        }
    }
    journal_alert(&game->journal, "The action bar is full. Drag it onto a slot instead.");
}

static void draw_corner_figure(Ui *ui, Rect slot, Align side, Colour colour, int64_t number)
{
    char figures[24];
    TEXT_FORMAT(figures, number > 999 ? "%" PRId64 "k" : "%" PRId64,
                number > 999 ? number / 1000 : number);
    label_draw(
        ui, (Point){side == ALIGN_LEFT ? slot.x + 3 : rect_right(slot) - 3, rect_bottom(slot) - 8},
        (LabelStyle){FONT_MONO, 11, colour, .halo = true, .align = side}, figures);
}

static void draw_power(Game *game, Rect slot, const PowerDef *power)
{
    powers_draw_state(game, slot, power);
    int64_t casts = powers_casts_left(game, power);
    if (casts >= 0 && (casts < FEW_CASTS || slot.height >= SLOT_SIDE))
        draw_corner_figure(game->ui, slot, ALIGN_RIGHT,
                           casts < FEW_CASTS ? COLOUR_FOE : COLOUR_TEXT, casts);
    if (slot.height >= SLOT_SIDE && (power->mana || power->stamina))
        draw_corner_figure(game->ui, slot, ALIGN_LEFT,
                           power->mana ? COLOUR_MANA_TEXT : COLOUR_STAMINA,
                           power->mana ? power->mana : power->stamina);
}

static void draw_item(Game *game, Rect slot, const char *key)
{
    int64_t count = item_list_total(&player_belongings(game->player)->held, key);
    const ItemDef *def = catalog_item(game_catalog(game), key);
    float share = 0;
    bool ready = count > 0 && !(def && sheet_cooldown(player_sheet(game->player), def->use.cooldown,
                                                      game_now_ms(game), &share));
    thing_draw_icon(game, rect_inset(slot, 2, 2), key,
                    colour_faded(COLOUR_WHITE, ready ? 1 : 0.4f));
    if (!def || !def->stackable)
        return;
    powers_draw_cooldown(game, rect_inset(slot, 1, 1), def->use.cooldown);
    draw_corner_figure(game->ui, slot, ALIGN_RIGHT, count > 0 ? COLOUR_TEXT : COLOUR_FOE, count);
}

static const PowerDef *power_in(const Game *game, const char *text)
{
    Intent intent;
    return intent_parse(text, &intent, NULL) && intent.kind == INTENT_CAST
               ? catalog_power(game_catalog(game), intent.text)
               : NULL;
}

static const SkillDef *skill_in(const Game *game, const char *text)
{
    Intent intent;
    return intent_parse(text, &intent, NULL) ? skilling_skill_of(game, &intent) : NULL;
}

// A bow shows its arrows on the slot that attacks.
static void draw_ammunition(Game *game, Rect slot)
{
    const char *key = odds_attack_of(game->player, player_self(game->player))->ammunition;
    int64_t count = item_list_total(&player_belongings(game->player)->held, key);
    if (key[0])
        draw_corner_figure(game->ui, slot, ALIGN_RIGHT, count ? COLOUR_TEXT : COLOUR_FOE, count);
}

void hud_draw_intent(Game *game, Rect slot, const char *text)
{
    Ui *ui = game->ui;
    const Action *action = action_find(text);
    Intent intent = {0};
    bool known = intent_parse(text, &intent, NULL);
    if (power_in(game, text)) {
        draw_power(game, slot, power_in(game, text));
    } else if (skill_in(game, text)) {
        skills_draw_icon(game, slot, skill_in(game, text), COLOUR_WHITE);
        powers_draw_cooldown(game, rect_inset(slot, 1, 1), "skill");
    } else if (known && (intent.kind == INTENT_USE || intent.kind == INTENT_EQUIP)) {
        draw_item(game, slot, intent.text);
    } else if (known && intent.kind == INTENT_MACRO) {
        symbol_draw(ui, (Point){rect_centre(slot).x, slot.y + slot.height * 0.4f},
                    slot.height * 0.45f, SYMBOL_BOLT, COLOUR_BRASS);
        label_draw_in(ui, rect_inset(rect_cut_bottom(&slot, 16), 2, 0),
                      (LabelStyle){FONT_SERIF, 12, COLOUR_TEXT, .align = ALIGN_CENTRE},
                      intent.text);
    } else if (text[0]) {
        symbol_draw(ui, rect_centre(slot), fmaxf(slot.height * 0.55f, 18),
                    action && action->symbol ? action->symbol : SYMBOL_HELP, COLOUR_TEXT);
        if (known && intent.kind == INTENT_ATTACK)
            draw_ammunition(game, slot);
    }
}

static void explain(Game *game, Rect slot, const char *text, const char *key)
{
    Intent intent = {0};
    const Action *action = action_find(text);
    if (!ui_rests_on(game->ui, slot))
        return;
    if (power_in(game, text)) {
        Tooltip tip;
        powers_describe(game, power_in(game, text), &tip);
        tooltip_show(game->ui, &tip, 1);
    } else if (skill_in(game, text)) {
        Tooltip tip;
        skills_describe(game, skill_in(game, text), &tip);
        tooltip_show(game->ui, &tip, 1);
    } else if (intent_parse(text, &intent, NULL) &&
               (intent.kind == INTENT_USE || intent.kind == INTENT_EQUIP)) {
        Thing item = thing_of_item(0, intent.text);
        thing_show_tooltip(game, &item);
    } else {
        const char *name = action                        ? action->label
                           : intent.kind == INTENT_MACRO ? intent.text
                                                         : text;
        tooltip_hint(game->ui, slot,
                     name[0] ? name : "Drag a spell, a skill, an item or a macro here", key);
    }
}

// True if the bar has changed.
static bool take_drop(Game *game, Rect slot, ActionBar *bar, int index)
{
    IntentText *text = &bar->slots[index];
    Cargo cargo;
    if (ui_dropped_on(game->ui, slot, CARGO_INTENT, &cargo)) {
        if (cargo.id)
            bar->slots[cargo.id - 1] = *text;
        return TEXT_COPY(text->text, cargo.text);
    }
    if (!ui_dropped_on(game->ui, slot, CARGO_ITEM, &cargo))
        return false;
    const ItemDef *def = catalog_item(game_catalog(game), cargo.text);
    if (def && (def->use.verb[0] || def->slot != SLOT_NONE))
        return TEXT_FORMAT(text->text, "%s %s", def->use.verb[0] ? "use" : "equip", def->key);
    journal_alert(&game->journal, "That can be neither used nor worn.");
    return false;
}

// Whether what the slot does is under way, waiting its turn, or on the pointer.
static bool is_in_use(const Game *game, const char *text)
{
    const ProtoEntity *self = player_self(game->player);
    const PowerDef *power = power_in(game, text);
    if (power)
        return power == game->armed.power || power == player_next_power(game->player) ||
               text_equal(power->key, self->casting);
    if (skill_in(game, text))
        return skill_in(game, text) == game->skilling.skill;
    return text[0] && (text_equal(text, self->stance) ||
                       (text_equal(text, "attack") && self->target && !self->stance[0]));
}

// An action that has a key of its own shows that.
static ChordName key_of(const Game *game, const char *slot_action, const char *text)
{
    ChordName own = action_find(text) ? settings_key_name(game->settings, text) : (ChordName){0};
    return own.text[0] ? own : settings_key_name(game->settings, slot_action);
}

void hud_draw_key(Ui *ui, Rect slot, const char *key)
{
    Point at = {slot.x + 3, slot.y + 7};
    if (text_starts_with(key, "Shift+")) {
        symbol_draw(ui, (Point){at.x + 4, at.y}, 10, SYMBOL_SHIFT, COLOUR_BRASS);
        at.x += 9;
        key += sizeof "Shift+" - 1;
    }
    label_draw(ui, at, (LabelStyle){FONT_MONO, 10, COLOUR_BRASS, .halo = true}, key);
}

static bool draw_slot(Game *game, Rect slot, ActionBar *bar, int index)
{
    Ui *ui = game->ui;
    const char *text = bar->slots[index].text;
    char action[KEY_SIZE];
    TEXT_FORMAT(action, "slot_%d", index + 1);
    ChordName key = key_of(game, action, text);
    Control control = ui_handle(ui, ui_id(ui, action), slot);
    widget_well(ui, slot, control.hovered || (ui->dragging && ui_hovered(ui, slot)));
    hud_draw_intent(game, (Rect){rect_right(slot) - slot.height, slot.y, slot.height, slot.height},
                    text);
    if (is_in_use(game, text)) {
        canvas_outline(ui->canvas, slot, COLOUR_ELITE);
        canvas_outline(ui->canvas, rect_inset(slot, -1, -1), COLOUR_BRASS);
    }
    hud_draw_key(ui, slot, key.text);
    explain(game, slot, text, key.text);
    if (control.hovered)
        game->weighed = power_in(game, text);

    if (control.pressed && text[0]) {
        Cargo cargo = {CARGO_INTENT, (uint64_t)index + 1};
        TEXT_COPY(cargo.text, text);
        ui_offer(ui, cargo);
    }
    if (control.clicked)
        intent_apply(game, &(Intent){INTENT_SLOT, index});
    if (control.menu)
        menu_open(ui, "slot", (uint64_t)index);
    return take_drop(game, slot, bar, index);
}

// Every action with a symbol can be chosen from a slot's menu.
static bool draw_slot_menu(Game *game, ActionBar *bar)
{
    if (!menu_is_open(game->ui, "slot"))
        return false;
    IntentText *text = &bar->slots[game->ui->menu.subject];
    MenuItem items[MENU_MAX_ITEMS] = {{"Clear", SYMBOL_CLOSE, .disabled = !text->text[0]}};
    const char *intents[MENU_MAX_ITEMS] = {""};
    int count = 1;
    for (size_t i = 0; i < action_count() && count < MENU_MAX_ITEMS; i++) {
        const Action *action = action_at(i);
        if (action->symbol) {
            intents[count] = action->key;
            items[count] = (MenuItem){action->label, action->symbol, .ruled = count == 1};
            count++;
        }
    }
    int chosen = menu_draw(game->ui, "slot", NULL, items, count);
    return chosen != MENU_NO_ITEM && TEXT_COPY(text->text, intents[chosen]);
}

void hud_draw_action_bar(Game *game, Point gauge)
{
    Ui *ui = game->ui;
    hud_keep_first_bar(game);
    ActionBar bar = hud_action_bar(game);
    float wing = HUD_BAR_HALF_WIDTH - HUD_GAUGE_RADIUS;
    Rect panel = {gauge.x - HUD_BAR_HALF_WIDTH, gauge.y + HUD_GAUGE_RADIUS - HUD_BAR_HEIGHT,
                  2 * HUD_BAR_HALF_WIDTH, HUD_BAR_HEIGHT};
    widget_panel(ui, panel);
    bool changed = false;
    for (int i = 0; i < ACTION_BAR_SLOTS; i++) {
        float x = i % ROW_SLOTS < WING_SLOTS ? panel.x : rect_right(panel) - wing;
        Rect slot = {x + SLOT_GAP + (float)(i % WING_SLOTS) * (SLOT_SIDE + SLOT_GAP),
                     panel.y + SLOT_GAP, SLOT_SIDE, UPPER_HEIGHT};
        if (i < ROW_SLOTS)
            slot = (Rect){slot.x, rect_bottom(slot) + SLOT_GAP, SLOT_SIDE, SLOT_SIDE};
        changed = draw_slot(game, slot, &bar, i) || changed;
    }
    Cargo cargo;
    if (ui_dropped_outside(ui, CARGO_INTENT, &cargo) && cargo.id)
        changed = TEXT_COPY(bar.slots[cargo.id - 1].text, "");
    if (draw_slot_menu(game, &bar) || changed)
        settings_keep_bar(game->settings, &bar);
}

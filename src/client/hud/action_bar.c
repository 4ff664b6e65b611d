// Eight slots, four on each side of the gauge. Items, actions and macros are dragged onto them.
#include <inttypes.h>

#include "base/text.h"
#include "client/belongings.h"
#include "client/hud/hud.h"
#include "ui/popup.h"

enum {
    SLOT_SIDE = 40,
    SLOT_GAP = 4,
    WING_SLOTS = ACTION_BAR_SLOTS / 2
};

ActionBar hud_action_bar(const Game *game)
{
    const char *name = player_self(game->player)->name;
    const ActionBar *kept = settings_find_bar(game->settings, name);
    if (kept)
        return *kept;
    ActionBar bar = {.slots = {{"attack_next"}, {"hold"}, {"loot"}, {"examine"}}};
    TEXT_COPY(bar.character, name);
    const CallingDef *calling = catalog_calling(game_catalog(game), "");
    for (int32_t i = 0, slot = WING_SLOTS; i < calling->kit_count && slot < ACTION_BAR_SLOTS; i++) {
        const ItemDef *def = catalog_item(game_catalog(game), calling->kit[i].item);
        if (def && def->use.verb[0]) {
            TEXT_FORMAT(bar.slots[slot].text, "use %s", def->key);
            slot++;
        }
    }
    return bar;
}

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

static void draw_cooldown(Game *game, Rect slot, const ItemDef *def)
{
    float share = 0;
    int64_t left =
        sheet_cooldown(player_sheet(game->player), def->use.cooldown, game_now_ms(game), &share);
    if (left <= 0)
        return;
    canvas_sweep(game->ui->canvas, rect_inset(slot, 1, 1), share,
                 colour_faded(COLOUR_NIGHT, 0.78f));
    char seconds[24];
    TEXT_FORMAT(seconds, "%" PRId64, (left + 999) / 1000);
    label_draw(game->ui, rect_centre(slot),
               (LabelStyle){FONT_MONO, 16, COLOUR_WHITE, .halo = true, .align = ALIGN_CENTRE},
               seconds);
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
    draw_cooldown(game, slot, def);
    char figures[24];
    TEXT_FORMAT(figures, count > 999 ? "%" PRId64 "k" : "%" PRId64,
                count > 999 ? count / 1000 : count);
    LabelStyle style = {FONT_MONO, 11, count > 0 ? COLOUR_TEXT : COLOUR_FOE, .halo = true,
                        .align = ALIGN_RIGHT};
    label_draw(game->ui, (Point){rect_right(slot) - 3, rect_bottom(slot) - 8}, style, figures);
}

void hud_draw_intent(Game *game, Rect slot, const char *text)
{
    Ui *ui = game->ui;
    const Action *action = action_find(text);
    Intent intent = {0};
    bool known = intent_parse(text, &intent, NULL);
    if (known && (intent.kind == INTENT_USE || intent.kind == INTENT_EQUIP)) {
        draw_item(game, slot, intent.text);
    } else if (known && intent.kind == INTENT_MACRO) {
        symbol_draw(ui, (Point){rect_centre(slot).x, slot.y + 16}, 18, SYMBOL_BOLT, COLOUR_BRASS);
        label_draw_in(ui, rect_inset(rect_cut_bottom(&slot, 16), 2, 0),
                      (LabelStyle){FONT_SERIF, 12, COLOUR_TEXT, .align = ALIGN_CENTRE},
                      intent.text);
    } else if (text[0]) {
        symbol_draw(ui, rect_centre(slot), 22,
                    action && action->symbol ? action->symbol : SYMBOL_HELP, COLOUR_TEXT);
    }
}

static void explain(Game *game, Rect slot, const char *text, const char *key)
{
    Intent intent = {0};
    const Action *action = action_find(text);
    if (!ui_rests_on(game->ui, slot))
        return;
    if (intent_parse(text, &intent, NULL) &&
        (intent.kind == INTENT_USE || intent.kind == INTENT_EQUIP)) {
        Thing item = thing_of_item(0, intent.text);
        thing_show_tooltip(game, &item);
    } else {
        const char *name = action                        ? action->label
                           : intent.kind == INTENT_MACRO ? intent.text
                                                         : text;
        tooltip_hint(game->ui, slot, name[0] ? name : "Drag an item or a macro here", key);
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

static bool draw_slot(Game *game, Rect slot, ActionBar *bar, int index)
{
    Ui *ui = game->ui;
    const char *text = bar->slots[index].text;
    char action[KEY_SIZE];
    TEXT_FORMAT(action, "slot_%d", index + 1);
    ChordName key = settings_key_name(game->settings, action);
    Control control = ui_handle(ui, ui_id(ui, action), slot);
    widget_well(ui, slot, control.hovered || (ui->dragging && ui_hovered(ui, slot)));
    hud_draw_intent(game, slot, text);
    Rect corner = rect_inset(slot, 3, 2);
    label_draw_in(ui, rect_cut_top(&corner, 11),
                  (LabelStyle){FONT_MONO, 10, COLOUR_BRASS, .halo = true}, key.text);
    explain(game, slot, text, key.text);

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
    ActionBar bar = hud_action_bar(game);
    float wing = WING_SLOTS * (SLOT_SIDE + SLOT_GAP) + SLOT_GAP, height = SLOT_SIDE + 2 * SLOT_GAP;
    Rect panel = {gauge.x - HUD_GAUGE_RADIUS - wing, gauge.y + HUD_GAUGE_RADIUS - height,
                  2 * (HUD_GAUGE_RADIUS + wing), height};
    widget_panel(ui, panel);
    bool changed = false;
    for (int i = 0; i < ACTION_BAR_SLOTS; i++) {
        float x = i < WING_SLOTS ? panel.x : rect_right(panel) - wing;
        Rect slot = {x + SLOT_GAP + (float)(i % WING_SLOTS) * (SLOT_SIDE + SLOT_GAP),
                     panel.y + SLOT_GAP, SLOT_SIDE, SLOT_SIDE};
        changed = draw_slot(game, slot, &bar, i) || changed;
    }
    Cargo cargo;
    if (ui_dropped_outside(ui, CARGO_INTENT, &cargo) && cargo.id)
        changed = TEXT_COPY(bar.slots[cargo.id - 1].text, "");
    if (draw_slot_menu(game, &bar) || changed)
        settings_keep_bar(game->settings, &bar);
}

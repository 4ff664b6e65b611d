// The belt: four slots for things to use, which the shard keeps with the character.
#include "base/text.h"
#include "client/belongings.h"
#include "client/hud/hud.h"
#include "client/item_card.h"

enum {
    SLOT_SIDE = 39,
    SLOT_GAP = 4,
};

static const char *key_in(const Game *game, int32_t index)
{
    const ProtoKeys *belt = &player_view(game->player)->belt;
    return index < belt->count ? belt->keys[index] : "";
}

static void fill_slot(Game *game, int32_t index, const char *key)
{
    ProtoCommand command = {PROTO_COMMAND_BELT, .belt.slot = index + 1};
    TEXT_COPY(command.belt.key, key);
    player_send(game->player, &command);
}

void hud_put_on_belt(Game *game, Id item)
{
    for (int32_t i = 0; i < PROTO_BELT_SLOTS; i++) {
        if (!key_in(game, i)[0]) {
            fill_slot(game, i, belongings_find(game, item)->key);
            return;
        }
    }
    journal_alert(&game->journal, "Your belt is full. Drag it onto a slot instead.");
}

void hud_use_belt(Game *game, const Intent *intent)
{
    Intent use = {INTENT_USE};
    TEXT_COPY(use.text, key_in(game, intent->number));
    if (use.text[0])
        intent_apply(game, &use);
    else
        journal_alert(&game->journal, "That slot of your belt is empty.");
}

static void draw_slot(Game *game, Rect slot, int32_t index)
{
    Ui *ui = game->ui;
    const char *key = key_in(game, index);
    char action[KEY_SIZE];
    TEXT_FORMAT(action, "belt_%d", index + 1);
    ChordName chord = settings_key_name(game->settings, action);
    Control control = ui_handle(ui, ui_id(ui, action), slot);
    widget_well(ui, slot, control.hovered || (ui->dragging && ui_hovered(ui, slot)));
    if (key[0]) {
        IntentText use;
        TEXT_FORMAT(use.text, "use %s", key);
        hud_draw_intent(game, slot, use.text);
        if (ui_rests_on(ui, slot))
            item_card_show(game, key, NULL, 1);
    } else {
        symbol_draw(ui, rect_centre(slot), 20, SYMBOL_FLASK, colour_faded(COLOUR_FAINT, 0.6f));
        tooltip_hint(ui, slot, "Drag a potion onto your belt", chord.text);
    }
    hud_draw_key(ui, slot, chord.text);

    Cargo cargo;
    if (ui_dropped_on(ui, slot, CARGO_ITEM, &cargo))
        fill_slot(game, index, cargo.text);
    else if (control.menu && key[0])
        fill_slot(game, index, "");
    else if (control.clicked)
        hud_use_belt(game, &(Intent){INTENT_BELT, index});
}

// In two rows, as the action bar's slots are, so that Shift means the upper one in both.
void hud_draw_belt(Game *game, Point bottom_right)
{
    Rect panel = {bottom_right.x - HUD_BELT_WIDTH, bottom_right.y - HUD_BAR_HEIGHT, HUD_BELT_WIDTH,
                  HUD_BAR_HEIGHT};
    widget_panel(game->ui, panel);
    for (int32_t i = 0; i < PROTO_BELT_SLOTS; i++) {
        float x = panel.x + SLOT_GAP + (i % 2 ? SLOT_SIDE + SLOT_GAP : 0);
        float y = panel.y + SLOT_GAP + (i < 2 ? SLOT_SIDE + SLOT_GAP : 0);
        draw_slot(game, (Rect){x, y, SLOT_SIDE, SLOT_SIDE}, i);
    }
}

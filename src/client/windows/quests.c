// The quest log: what is under way, on offer in this town, and done.
#include "catalog/quests.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/item_card.h"
#include "client/quests/guide.h"
#include "client/windows/windows.h"

enum {
    LIST_WIDTH = 210,
    REWARD_HEIGHT = 30,
    BUTTON_WIDTH = 112,
};

typedef struct QuestsView {
    char chosen[KEY_SIZE];
} QuestsView;

typedef enum Shelf {
    SHELF_UNDER_WAY,
    SHELF_OFFERED,
    SHELF_LATER,
    SHELF_DONE,
    SHELF_COUNT
} Shelf;

static Shelf shelf_of(const ProtoQuest *quest)
{
    if (quest_is_under_way(quest))
        return SHELF_UNDER_WAY;
    if (text_equal(quest->state, PROTO_QUEST_LOCKED))
        return SHELF_LATER;
    return text_equal(quest->state, PROTO_QUEST_DONE) ? SHELF_DONE : SHELF_OFFERED;
}

static void draw_line(Game *game, Rect row, const ProtoQuest *quest, bool chosen)
{
    Ui *ui = game->ui;
    Control control = ui_control(ui, quest->key, row);
    if (control.clicked)
        TEXT_COPY(WINDOW_STATE(game, QuestsView)->chosen, quest->key);
    if (chosen || control.hovered || control.focused)
        canvas_fill(ui->canvas, row, chosen ? COLOUR_CHOSEN : COLOUR_HOVER);
    Point sign = rect_centre(rect_cut_left(&row, row.height + 2));
    bool done = shelf_of(quest) == SHELF_DONE;
    if (done)
        symbol_draw(ui, sign, 13, SYMBOL_CHECK, COLOUR_MUTED);
    else
        guide_draw_sign(ui, sign, 13, quest);
    bool dim = done || text_equal(quest->state, PROTO_QUEST_LOCKED);
    label_draw_in(ui, row, label_coloured(STYLE_BODY, dim ? COLOUR_MUTED : COLOUR_TEXT),
                  quest->name);
}

static void draw_list(Game *game, Rect area, const QuestLog *log, const ProtoQuest *chosen)
{
    static const char *const HEADINGS[SHELF_COUNT] = {"Under way", "On offer", "At a higher level",
                                                      "Done"};
    Ui *ui = game->ui;
    Rect page = scroll_begin(ui, "list", area);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        bool headed = false;
        ARRAY_FOR_EACH (const ProtoQuest, quest, &log->rows) {
            if (shelf_of(quest) != shelf)
                continue;
            if (!headed)
                widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), HEADINGS[shelf]);
            headed = true;
            draw_line(game, rect_cut_top(&page, THEME_ROW_HEIGHT), quest, quest == chosen);
        }
    }
    if (log->orders.count)
        widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Your orders");
    ARRAY_FOR_EACH (const ProtoMembership, each, &log->orders) {
        const OrderDef *order = catalog_order(game_catalog(game), each->key);
        Rect row = rect_cut_top(&page, THEME_ROW_HEIGHT);
        label_draw_in(ui, row, STYLE_BODY, order ? order->name : each->key);
        if (order && order->text[0])
            tooltip_hint(ui, row, order->text, NULL);
    }
    scroll_end(ui, page);
}

static void add_paragraph(Ui *ui, Rect *page, LabelStyle style, const char *text)
{
    if (!text[0])
        return;
    float height = label_paragraph(ui, (Rect){0, 0, page->width}, style, text);
    label_paragraph(ui, rect_cut_row(page, height + 1, THEME_GAP), style, text);
}

static void draw_rewards(Game *game, Rect *page, const QuestLog *log, const ProtoQuest *quest)
{
    Ui *ui = game->ui;
    bool any = quest->xp > 0;
    ARRAY_FOR_EACH (const ProtoReward, reward, &log->rewards)
        any |= text_equal(reward->quest, quest->key);
    if (any)
        widget_heading(ui, rect_cut_top(page, THEME_ROW_HEIGHT),
                       quest->steps > 1 ? "For this step" : "Reward");
    ARRAY_FOR_EACH (const ProtoReward, reward, &log->rewards) {
        if (!text_equal(reward->quest, quest->key))
            continue;
        ProtoItem item = {.amount = reward->amount, .make = reward->make};
        TEXT_COPY(item.key, reward->key);
        Rect row = rect_cut_top(page, REWARD_HEIGHT);
        if (ui_rests_on(ui, row))
            item_card_show(game, item.key, &item.make, item.amount);
        thing_draw_item(game, rect_inset(rect_cut_left(&row, REWARD_HEIGHT), 1, 1), &item);
        label_draw_in(ui, rect_inset(row, THEME_GAP, 0),
                      label_coloured(STYLE_BODY, item_card_colour(game, item.key, &item.make)),
                      item_card_name(game, item.key, &item.make, item.amount).text);
    }
    char experience[32];
    TEXT_FORMAT(experience, "%d experience", quest->xp);
    if (quest->xp)
        label_draw_in(ui, rect_cut_top(page, THEME_ROW_HEIGHT), STYLE_NOTE, experience);
}

static void draw_buttons(Game *game, Rect row, const ProtoQuest *quest)
{
    Ui *ui = game->ui;
    bool followed = quest == guide_followed(game);
    if (widget_button(ui, rect_cut_left(&row, BUTTON_WIDTH),
                      &(ButtonDesc){followed ? "Followed" : "Follow", SYMBOL_COMPASS,
                                    .tip = "Point the way to it", .lit = !followed,
                                    .disabled = followed})) {
        guide_follow(game, quest);
    }
    ProtoCommand abandon = {PROTO_COMMAND_QUEST, .quest.deed = PROTO_DEED_ABANDON};
    TEXT_COPY(abandon.quest.key, quest->key);
    if (quest_is_under_way(quest) &&
        widget_button(ui, rect_cut_right(&row, BUTTON_WIDTH),
                      &(ButtonDesc){"Abandon", SYMBOL_CLOSE,
                                    .tip = "Its giver will let you go on from this step"}))
        player_send(game->player, &abandon);
}

static void draw_page(Game *game, Rect area, const QuestLog *log, const ProtoQuest *quest)
{
    Ui *ui = game->ui;
    bool locked = text_equal(quest->state, PROTO_QUEST_LOCKED);
    if (shelf_of(quest) != SHELF_DONE && !locked) {
        draw_buttons(game, rect_cut_bottom(&area, THEME_CONTROL_HEIGHT), quest);
        rect_cut_bottom(&area, THEME_GAP);
    }
    Rect page = scroll_begin(ui, "page", area);
    label_draw_in(ui, rect_cut_top(&page, THEME_TITLE_HEIGHT),
                  (LabelStyle){FONT_SERIF, 21, COLOUR_BRASS}, quest->name);
    char line[PROTO_TEXT_MAX];
    if (quest_is_under_way(quest) && quest->steps > 1)
        TEXT_FORMAT(line, "Step %d of %d", quest->step, quest->steps);
    else if (locked)
        TEXT_FORMAT(line, "Not before level %d",
                    quest->xp_level - game_catalog(game)->ruleset.quests.levels_ahead);
    else
        TEXT_FORMAT(line, "%s \u00b7 level %d",
                    shelf_of(quest) == SHELF_DONE         ? "Done"
                    : text_equal(quest->kind, "contract") ? "Contract"
                                                          : "Quest",
                    quest->xp_level);
    label_draw_in(ui, rect_cut_row(&page, THEME_ROW_HEIGHT - 4, THEME_GAP), STYLE_HEADING, line);
    add_paragraph(ui, &page, STYLE_BODY, quest->text);
    add_paragraph(ui, &page, label_coloured(STYLE_BODY, guide_colour(quest)),
                  guide_task(quest).text);
    guide_name_keys(game, quest->hint, line, sizeof line);
    add_paragraph(ui, &page, label_coloured(STYLE_NOTE, COLOUR_FRIEND), line);
    draw_rewards(game, &page, log, quest);
    scroll_end(ui, page);
}

static void draw_quests(Game *game, Rect body)
{
    const QuestLog *log = player_follow_quests(game->player);
    const ProtoQuest *chosen = quest_log_find(log, WINDOW_STATE(game, QuestsView)->chosen);
    chosen = chosen ? chosen : guide_followed(game);
    if (!log->rows.count) {
        label_paragraph(game->ui, body, STYLE_NOTE,
                        "You have no quests. In a town, those who have work for you have a ! over "
                        "their heads.");
        return;
    }
    draw_list(game, rect_cut_left(&body, fminf(LIST_WIDTH, body.width * 0.4f)), log, chosen);
    canvas_fill(game->ui->canvas, (Rect){body.x + THEME_GAP, body.y, 1, body.height},
                COLOUR_HAIRLINE);
    rect_cut_left(&body, 2 * THEME_PADDING);
    draw_page(game, body, log, chosen ? chosen : log->rows.items);
}

static void forget_choice(Game *game, Name *title)
{
    (void)title;
    if (!desk_is_open(&game->ui->desk, "quests"))
        WINDOW_STATE(game, QuestsView)->chosen[0] = '\0';
}

const WindowDef QUESTS_WINDOW = {
    {"quests", "Quests", SYMBOL_QUEST, .size = {580, 400}, .least = {420, 220},
     .anchor = {0.2f, 0.2f}},
    draw_quests,
    RAIL_TOP,
    .prepare = forget_choice,
};

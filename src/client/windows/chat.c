// The journal in tabs, and the line being typed.
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/acquaintance.h"
#include "client/windows/windows.h"
#include "ui/popup.h"

enum {
    TAB_ALL,
    TAB_COUNT = 1 + TOPIC_COUNT,
    LINE_HEIGHT = 18,
    TIME_WIDTH = 38,
    HISTORY = 32,
    BAR_ROOM = 9
};

// Its name in the protocol and on the button, and what the empty field says.
static const char *const CHANNELS[][3] = {
    {"say", "Say", "To those nearby"},
    {"province", "Province", "To the whole province"},
    {"party", "Party", "To your party"},
    {"realm", "Realm", "To your realm"},
};

typedef struct Chat {
    int tab;                    // TAB_ALL, or 1 + a topic
    uint64_t seen[TOPIC_COUNT]; // as Journal.told
    float hidden_below;         // points; 0 follows the latest line
    TextField line;
    char history[HISTORY][TEXT_FIELD_SIZE];
    int sent, recalled; // lines ever, and how far back Up has gone
    char copied[sizeof(JournalLine){0}.text];
} Chat;

void chat_begin_line(Game *game, const char *start)
{
    Chat *chat = WINDOW_STATE(game, Chat);
    game->hud_hidden = false;
    desk_show(&game->ui->desk, "chat", true);
    if (start[0])
        text_field_set(&chat->line, start);
    text_field_focus(game->ui, &chat->line);
}

void chat_begin_whisper(Game *game, const char *name)
{
    Name start;
    TEXT_FORMAT(start.text, "/w %s ", naming_in_one_word(name).text);
    chat_begin_line(game, start.text);
}

const char *chat_channel(Game *game)
{
    return CHANNELS[game->journal.channel][0];
}

void chat_choose_channel(Game *game, const char *channel)
{
    for (int i = 0; i < (int)COUNT_OF(CHANNELS); i++)
        if (text_equal(CHANNELS[i][0], channel))
            game->journal.channel = i;
    chat_begin_line(game, "");
}

static void draw_channel(Game *game, Rect *row)
{
    Ui *ui = game->ui;
    const char *const *channel = CHANNELS[game->journal.channel];
    LabelStyle style = label_coloured(STYLE_NOTE, journal_channel_colour(channel[0]));
    Rect rect = rect_cut_left(row, label_width(ui, style, channel[1]) + 26);
    rect_cut_left(row, 3);
    if (widget_button(ui, rect, &(ButtonDesc){"", .tip = "Choose who hears you"}))
        menu_open_beside(ui, "channel", rect, 0);
    symbol_draw(ui, rect_centre(rect_cut_right(&rect, 18)), 9, SYMBOL_UP, style.colour);
    label_draw_in(ui, rect, label_aligned(style, ALIGN_RIGHT), channel[1]);
    MenuItem items[COUNT_OF(CHANNELS)];
    for (size_t i = 0; i < COUNT_OF(CHANNELS); i++)
        items[i] = (MenuItem){CHANNELS[i][1]};
    int chosen = menu_draw(ui, "channel", NULL, items, COUNT_OF(items));
    if (chosen != MENU_NO_ITEM)
        chat_choose_channel(game, CHANNELS[chosen][0]);
}

static void draw_input(Game *game, Chat *chat, Rect rect)
{
    Ui *ui = game->ui;
    draw_channel(game, &rect);
    bool focused = text_field_has_focus(ui, &chat->line);
    for (int step; focused && (step = ui_key(ui, KEY_UP) ? 1 : ui_key(ui, KEY_DOWN) ? -1 : 0);) {
        chat->recalled = maths_clamp(chat->recalled + step, 0, MIN(chat->sent, HISTORY));
        text_field_set(&chat->line, chat->recalled
                                        ? chat->history[(chat->sent - chat->recalled) % HISTORY]
                                        : "");
    }
    char hint[64];
    TEXT_COPY(hint, CHANNELS[game->journal.channel][2]);
    ChordName key = settings_key_name(game->settings, "speak");
    if (!focused && key.text[0])
        TEXT_FORMAT(hint, "%s to speak", key.text);
    bool submitted =
        text_field(ui, rect, &chat->line, &(FieldDesc){hint, .max_size = PROTO_TEXT_MAX}).submitted;
    if (!submitted && !(focused && ui_key(ui, KEY_ESCAPE)))
        return;
    TextField line = chat->line;
    chat->line = (TextField){0};
    chat->recalled = 0;
    ui_focus(ui, 0);
    if (submitted && line.text[0]) {
        memcpy(chat->history[chat->sent++ % HISTORY], line.text, sizeof line.text);
        chat->hidden_below = 0;
        intent_submit_line(game, line.text);
    }
}

static bool is_shown(const Chat *chat, const JournalLine *line)
{
    return chat->tab == TAB_ALL || (int)line->topic == chat->tab - 1;
}

// `first` is the line's first row, which starts at `at`.
static void offer_person(Game *game, Point at, const char *first, const JournalLine *line)
{
    Ui *ui = game->ui;
    char before[LABEL_LINE_SIZE];
    TEXT_FORMAT(before, "%.*s", (int)line->person_at, first);
    Rect rect = {at.x + label_width(ui, STYLE_BODY, before), at.y - LINE_HEIGHT / 2.0f,
                 label_width(ui, STYLE_BODY, line->person), LINE_HEIGHT};
    if (!ui_hovered(ui, rect))
        return;
    ui->cursor = CURSOR_HAND;
    canvas_fill(ui->canvas, (Rect){rect.x, rect_bottom(rect) - 2, rect.width, 1}, line->colour);
    Control control = ui_handle(ui, ui_id(ui, "person"), rect);
    if (control.clicked)
        acquaintance_ask(game, line->person);
}

static void draw_line(Game *game, Chat *chat, Rect rect, const JournalLine *line, float text_width)
{
    Ui *ui = game->ui;
    if (ui->right_pressed && ui_hovered(ui, rect)) {
        TEXT_COPY(chat->copied, line->text);
        menu_open(ui, "line", 0);
    }
    Point at = {rect.x, rect.y + LINE_HEIGHT / 2.0f};
    if (game_setting(game, SETTING_TIMESTAMPS)) {
        label_draw(ui, (Point){at.x, at.y + 1}, STYLE_SMALL, naming_hour(line->hour).text);
        at.x += TIME_WIDTH;
    }
    LabelLines wrapped;
    label_wrap(ui, STYLE_BODY, line->text, text_width, &wrapped);
    if (line->person[0] && wrapped.count)
        offer_person(game, at, wrapped.lines[0], line);
    for (int i = 0; i < wrapped.count; i++, at.y += LINE_HEIGHT) {
        const char *text = wrapped.lines[i];
        size_t coloured = !line->speaker_size ? strlen(text)
                          : i == 0            ? MIN(line->speaker_size, strlen(text))
                                              : 0;
        char start[LABEL_LINE_SIZE];
        TEXT_FORMAT(start, "%.*s", (int)coloured, text);
        float width = label_draw(ui, at, label_coloured(STYLE_BODY, line->colour), start);
        label_draw(ui, (Point){at.x + width, at.y}, STYLE_BODY, text + coloured);
    }
}

// The height of the tab's lines. Each is wrapped only when the width changes.
static float measure(Game *game, Chat *chat, float width)
{
    uint64_t shape =
        (uint64_t)(width * 16) << 16 | (uint64_t)(canvas_scale(game->ui->canvas) * 100);
    float height = 0;
    ARRAY_FOR_EACH (JournalLine, line, &game->journal.lines) {
        if (!is_shown(chat, line))
            continue;
        bool is_new = line->wrapped_for == 0;
        if (line->wrapped_for != shape) {
            LabelLines wrapped;
            label_wrap(game->ui, STYLE_BODY, line->text, width, &wrapped);
            line->rows = wrapped.count;
            line->wrapped_for = shape;
        }
        // Whoever has scrolled back goes on reading the same lines.
        if (is_new && chat->hidden_below > 0)
            chat->hidden_below += (float)line->rows * LINE_HEIGHT;
        height += (float)line->rows * LINE_HEIGHT;
    }
    return height;
}

static void draw_lines(Game *game, Chat *chat, Rect area)
{
    Ui *ui = game->ui;
    rect_cut_top(&area, fmodf(area.height, LINE_HEIGHT));
    float text_width =
        area.width - BAR_ROOM - (game_setting(game, SETTING_TIMESTAMPS) ? TIME_WIDTH : 0);
    float height = measure(game, chat, text_width), most = fmaxf(height - area.height, 0);
    float offset = most - chat->hidden_below;
    widget_scroll_bar(ui, ui_id(ui, "bar of lines"), &area, height, &offset);
    chat->hidden_below = most - offset;

    ui_push_clip(ui, area);
    float bottom = rect_bottom(area) + roundf(chat->hidden_below / LINE_HEIGHT) * LINE_HEIGHT;
    for (size_t i = game->journal.lines.count; i-- > 0 && bottom > area.y;) {
        const JournalLine *line = &game->journal.lines.items[i];
        if (!is_shown(chat, line))
            continue;
        Rect rect = {area.x, bottom - (float)line->rows * LINE_HEIGHT, area.width,
                     (float)line->rows * LINE_HEIGHT};
        if (rect.y < rect_bottom(area))
            draw_line(game, chat, rect, line, text_width);
        bottom = rect.y;
    }
    ui_pop(ui);
    if (menu_draw(ui, "line", NULL, &(MenuItem){"Copy the line", SYMBOL_SCROLL}, 1) != MENU_NO_ITEM)
        ui_copy(ui, chat->copied);
}

static void draw_chat(Game *game, Rect body)
{
    static const char *const tabs[TAB_COUNT] = {"All", "Speech", "Combat", "System"};
    Chat *chat = WINDOW_STATE(game, Chat);
    uint32_t unread = 0;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (chat->tab == TAB_ALL || chat->tab == topic + 1)
            chat->seen[topic] = game->journal.told[topic];
        unread |= (uint32_t)(chat->seen[topic] != game->journal.told[topic]) << (topic + 1);
    }
    if (widget_tabs(game->ui, pane_bar(game->ui), tabs, TAB_COUNT, unread, &chat->tab))
        chat->hidden_below = 0;
    body = rect_inset(body, 0, -2);
    draw_input(game, chat, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT));
    rect_cut_bottom(&body, 4);
    draw_lines(game, chat, body);
}

const WindowDef CHAT_WINDOW = {
    {"chat", "Chat", SYMBOL_SPEECH, .size = {320, 174}, .least = {260, 104}, .anchor = {0, 1},
     .starts_open = true, .faint = true, .tabbed = true},
    draw_chat,
    RAIL_TOP,
    .stays = true,
};

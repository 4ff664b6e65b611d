// The staff's desk: what an order has found, and buttons for the orders about one player.
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"

enum {
    TAB_REPORTS = 1,
    ROW_PADDING = 4,
    SPAN_WIDTH = 104,
    ACTS_IN_ROW = 5,
};

static const char *const TABS[] = {"Players", "Reports", "Sanctions", "Log", "Orders"};
static const char *const TAB_ORDERS[] = {"who", "reports", "sanctions", "log 100", "help"};
static const char *const SPANS[] = {"15 minutes", "1 hour", "1 day", "1 week", "For good"};
static const char *const SPAN_WORDS[] = {"15m", "1h", "1d", "7d", "forever"};

typedef struct Act {
    const char *label, *verb;
    bool timed, worded;
} Act;

static const Act ACTS[][ACTS_IN_ROW] = {
    {{"Inspect", "inspect"},
     {"Go to", "goto"},
     {"Summon", "summon"},
     {"Tell", "tell", .worded = true},
     {"Resolve", "resolve", .worded = true}},
    {{"Mute", "mute", true, true},
     {"Unmute", "unmute"},
     {"Kick", "kick", .worded = true},
     {"Ban", "ban", true, true},
     {"Unban", "unban"}},
};

typedef struct Staff {
    uint32_t answers; // as Findings.answers, when it last looked
    int tab, span;
    size_t chosen; // one more than the row's index; 0 for none
    TextField words;
} Staff;

static void give_order(Game *game, const char *line)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_COPY(command.gm.line, line);
    player_send(game->player, &command);
}

void staff_desk_open(Game *game)
{
    give_order(game, TAB_ORDERS[WINDOW_STATE(game, Staff)->tab]);
}

static int tab_of(const char *line)
{
    size_t length = strcspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(TAB_ORDERS); i++)
        if (strcspn(TAB_ORDERS[i], " ") == length && strncmp(TAB_ORDERS[i], line, length) == 0)
            return (int)i;
    return -1;
}

// It opens only on an answer, so a player never sees it. One line goes to the journal.
static void follow_answers(Game *game, Name *title)
{
    (void)title;
    Staff *staff = WINDOW_STATE(game, Staff);
    const Findings *findings = player_findings(game->player);
    if (!findings->answers)
        desk_show(&game->ui->desk, "staff", false);
    if (findings->answers == staff->answers)
        return;
    staff->answers = findings->answers;
    staff->chosen = 0;
    int tab = tab_of(findings->order.line);
    if (tab >= 0 || findings->rows.count > 1) {
        staff->tab = tab >= 0 ? tab : staff->tab;
        staff->chosen = text_starts_with(findings->order.line, "inspect");
        game->hud_hidden = false;
        desk_show(&game->ui->desk, "staff", true);
    } else if (findings->rows.count == 1) {
        journal_say(&game->journal, COLOUR_BRASS, "%s", findings->rows.items[0].text);
        if (desk_is_open(&game->ui->desk, "staff"))
            staff_desk_open(game);
    }
}

static void draw_rows(Game *game, Staff *staff, Rect area)
{
    Ui *ui = game->ui;
    const Findings *findings = player_findings(game->player);
    widget_well(ui, area, false);
    Rect page = scroll_begin(ui, findings->order.line, rect_inset(area, 2, 2));
    // The log is read from its newest entry.
    bool reversed = text_starts_with(findings->order.line, "log");
    for (size_t i = 0; i < findings->rows.count; i++) {
        size_t index = reversed ? findings->rows.count - 1 - i : i;
        const ProtoFinding *finding = &findings->rows.items[index];
        Rect measure = {.width = page.width - 4 * ROW_PADDING};
        float height = label_paragraph(ui, measure, STYLE_BODY, finding->text);
        Rect row = rect_cut_top(&page, height + ROW_PADDING);
        if (rect_bottom(row) < area.y || row.y > rect_bottom(area))
            continue;
        Control control = finding->id ? ui_control(ui, "row", row) : (Control){0};
        if (control.clicked)
            staff->chosen = index + 1;
        if (staff->chosen == index + 1 || control.hovered)
            canvas_fill(ui->canvas, row,
                        colour_faded(COLOUR_BRASS, staff->chosen == index + 1 ? 0.25f : 0.1f));
        label_paragraph(ui, rect_inset(row, 2 * ROW_PADDING, ROW_PADDING / 2.0f), STYLE_BODY,
                        finding->text);
    }
    scroll_end(ui, page);
}

static void draw_act(Game *game, Staff *staff, Rect rect, const Act *act)
{
    const Findings *findings = player_findings(game->player);
    const ProtoFinding *about = staff->chosen && staff->chosen <= findings->rows.count
                                    ? &findings->rows.items[staff->chosen - 1]
                                    : NULL;
    bool resolves = text_equal(act->verb, "resolve");
    bool possible = about && (!resolves || tab_of(findings->order.line) == TAB_REPORTS);
    if (!widget_button(game->ui, rect, &(ButtonDesc){act->label, .disabled = !possible}) ||
        !possible)
        return;
    char line[PROTO_TEXT_MAX + 1];
    TEXT_FORMAT(line, "%s %s%" PRIu64 " %s %s", act->verb, resolves ? "" : "#",
                resolves ? (uint64_t)about->number : about->id,
                act->timed ? SPAN_WORDS[staff->span] : "", act->worded ? staff->words.text : "");
    give_order(game, line);
    if (act->worded)
        text_field_set(&staff->words, "");
}

static void draw_staff(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Staff *staff = WINDOW_STATE(game, Staff);
    Rect head = rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP);
    bool renew =
        widget_button(ui, rect_cut_right(&head, 64), &(ButtonDesc){"Refresh", .flat = true});
    if (widget_tabs(ui, head, TABS, COUNT_OF(TABS), 0, &staff->tab) || renew)
        staff_desk_open(game);

    for (size_t i = COUNT_OF(ACTS); i-- > 0;) {
        Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
        rect_cut_bottom(&body, ROW_PADDING);
        float width = (row.width + ROW_PADDING) / ACTS_IN_ROW;
        for (size_t j = 0; j < ACTS_IN_ROW; j++) {
            Rect place = {row.x + (float)j * width, row.y, width - ROW_PADDING, row.height};
            draw_act(game, staff, place, &ACTS[i][j]);
        }
    }
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&body, THEME_GAP);
    widget_choice(ui, rect_cut_right(&row, SPAN_WIDTH), "span", SPANS, COUNT_OF(SPANS),
                  &staff->span);
    rect_cut_right(&row, ROW_PADDING);
    text_field(ui, row, &staff->words,
               &(FieldDesc){staff->chosen ? "The reason, or what to say" : "Choose a line above",
                            .max_size = PROTO_SPEECH_CHARACTERS});
    draw_rows(game, staff, body);
}

const WindowDef STAFF_WINDOW = {
    {"staff", "Staff", SYMBOL_SHIELD, .size = {540, 400}, .least = {460, 260},
     .anchor = {0.5f, 0.2f}},
    draw_staff,
    .prepare = follow_answers,
};

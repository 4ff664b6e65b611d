// Where a player asks for help: a report to the staff, or a way out when stuck.
#include "base/text.h"
#include "client/windows/windows.h"

typedef struct Report {
    bool asked; // in this sitting, and not by a saved layout
    TextField name, text;
    uint32_t taken; // as Findings.reports_taken, when it last looked
} Report;

void report_open(Game *game, const char *name)
{
    Report *report = WINDOW_STATE(game, Report);
    report->asked = true;
    text_field_set(&report->name, name);
    game->hud_hidden = false;
    desk_show(&game->ui->desk, "report", true);
    text_field_focus(game->ui, &report->text);
}

// What was written is kept until the shard has taken it.
static void close_if_taken(Game *game, Name *title)
{
    (void)title;
    Report *report = WINDOW_STATE(game, Report);
    uint32_t taken = player_findings(game->player)->reports_taken;
    if (!report->asked)
        desk_show(&game->ui->desk, "report", false);
    if (taken == report->taken)
        return;
    *report = (Report){.taken = taken};
    journal_say(&game->journal, COLOUR_BRASS, "Your report is with the staff. Thank you.");
}

static void draw_report(Game *game, Rect body)
{
    Ui *ui = game->ui;
    Report *report = WINDOW_STATE(game, Report);
    Rect buttons = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP), &report->name,
               &(FieldDesc){"About whom, if anyone?", SYMBOL_PERSON, .max_size = PROTO_NAME_MAX});
    bool send = text_field(ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP), &report->text,
                           &(FieldDesc){"What has happened?", SYMBOL_SCROLL,
                                        .max_size = PROTO_SPEECH_CHARACTERS})
                    .submitted;
    label_paragraph(ui, body, STYLE_NOTE,
                    "Only this shard's staff read it, with your name and place.");

    bool written = report->text.text[0];
    if (widget_button(
            ui, rect_cut_left(&buttons, 120),
            &(ButtonDesc){"I am stuck", .tip = "Stand still a while, and be put at your shrine"})) {
        player_halt(game->player);
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_UNSTUCK});
        desk_show(&ui->desk, "report", false);
        ui_focus(ui, 0);
    }
    send |= widget_button(ui, rect_cut_right(&buttons, 120),
                          &(ButtonDesc){"Send", .lit = written, .disabled = !written});
    if (!send || !written)
        return;
    ProtoCommand command = {PROTO_COMMAND_REPORT};
    TEXT_COPY(command.report.text, report->text.text);
    TEXT_COPY(command.report.name, report->name.text);
    player_send(game->player, &command);
    ui_focus(ui, 0);
}

const WindowDef REPORT_WINDOW = {
    {"report", "Call for help", SYMBOL_HELP, .size = {420, 176}, .least = {380, 176},
     .anchor = {0.5f, 0.3f}},
    draw_report,
    .prepare = close_if_taken,
};

// The latest lines of the journal, and the line being typed.
#include "client/hud/hud.h"

enum {
    LINE_HEIGHT = 20,
    FIELD_HEIGHT = 28,
    FIELD_GAP = 6,
    BACKING_TAIL = 36
};

#define LINE_SECONDS 18.0

static void draw_backing(Ui *ui, Rect row, float text_width, float opacity)
{
    Colour glass = colour_faded(COLOUR_GLASS_BOTTOM, 0.9f * opacity);
    Rect solid = {row.x - FIELD_GAP, row.y, text_width + FIELD_GAP, row.height};
    canvas_fill(ui->canvas, solid, glass);
    canvas_shade_across(ui->canvas, (Rect){solid.x + solid.width, row.y, BACKING_TAIL, row.height},
                        glass, colour_faded(glass, 0));
}

static void draw_lines(Game *game, Rect area, bool in_panel)
{
    const Journal *journal = &game->journal;
    for (size_t i = journal->lines.count; i-- > 0;) {
        const JournalLine *line = &journal->lines.items[i];
        float opacity = in_panel ? 1 : (float)(LINE_SECONDS - (game->now - line->at));
        if (opacity <= 0 || area.height < LINE_HEIGHT)
            return;
        LabelStyle style = label_coloured(STYLE_BODY, colour_faded(line->colour, opacity));
        LabelLines wrapped;
        label_wrap(game->ui, style, line->text, area.width, &wrapped);
        for (int n = wrapped.count; n-- > 0 && area.height >= LINE_HEIGHT;) {
            Rect row = rect_cut_bottom(&area, LINE_HEIGHT);
            if (!in_panel)
                draw_backing(game->ui, row, label_width(game->ui, style, wrapped.lines[n]),
                             opacity);
            label_draw_in(game->ui, row, style, wrapped.lines[n]);
        }
    }
}

void hud_draw_chat(Game *game, Rect area)
{
    if (!game->windows.chat_open) {
        draw_lines(game, rect_inset(area, FIELD_GAP, 0), false);
        return;
    }
    Rect inside = widget_panel(game->ui, area);
    text_field_draw(game->ui, &game->windows.chat_line, rect_cut_bottom(&inside, FIELD_HEIGHT),
                    "Say something to those nearby");
    rect_cut_bottom(&inside, FIELD_GAP);
    draw_lines(game, inside, true);
}

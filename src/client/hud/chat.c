// The latest lines of the journal, and the line being typed.
#include "client/hud/hud.h"

enum { LINE_HEIGHT = 20, FIELD_HEIGHT = 28, FIELD_GAP = 6 };

#define LINE_SECONDS 18.0

static void draw_lines(Game *game, Rect area, bool in_panel)
{
    const Journal *journal = &game->journal;
    for (size_t i = journal->lines.count; i-- > 0;) {
        const JournalLine *line = &journal->lines.items[i];
        float opacity = in_panel ? 1 : (float)(LINE_SECONDS - (game->now - line->at));
        if (opacity <= 0 || area.height < LINE_HEIGHT)
            return;
        LabelStyle style = label_coloured(STYLE_BODY, colour_faded(line->colour, opacity));
        style.halo = !in_panel;
        LabelLines wrapped;
        label_wrap(game->ui, style, line->text, area.width, &wrapped);
        for (int n = wrapped.count; n-- > 0 && area.height >= LINE_HEIGHT;) {
            Rect row = rect_cut_bottom(&area, LINE_HEIGHT);
            if (!in_panel)
                canvas_shade_across(game->ui->canvas, rect_inset(row, -FIELD_GAP, 0),
                                    colour_faded(COLOUR_WELL, opacity),
                                    colour_faded(COLOUR_WELL, 0));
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

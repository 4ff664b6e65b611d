// What has been paid: a line through each period's mean, a whisker from its lowest price to its
// highest, and beneath a bar for how many were sold. Periods without a sale take no room.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/windows/market/parts.h"

enum {
    MAX_PERIODS = 48,
    MIN_SLOTS = 8,
    AXIS_WIDTH = 40,
    AXIS_HEIGHT = 14,
};

typedef struct Chart {
    ProtoPrice periods[MAX_PERIODS]; // the latest first
    int count;
    double low, high, most_sold;
    Rect plot, bars;
    float slot; // the width of one period
} Chart;

// Materials are taken together. The prices come oldest first.
static void gather(Chart *chart, const ProtoPrice *prices, size_t count)
{
    for (size_t i = count; i-- > 0;) {
        ProtoPrice *period = chart->count ? &chart->periods[chart->count - 1] : NULL;
        if (period && period->time == prices[i].time) {
            period->low = MIN(period->low, prices[i].low);
            period->high = MAX(period->high, prices[i].high);
            period->amount = MIN(period->amount + prices[i].amount, JSON_INT_MAX);
            period->gold = MIN(period->gold + prices[i].gold, JSON_INT_MAX);
        } else if (chart->count < MAX_PERIODS) {
            chart->periods[chart->count++] = prices[i];
        }
    }
    chart->low = INT32_MAX;
    for (const ProtoPrice *period = chart->periods; period < chart->periods + chart->count;
         period++) {
        chart->low = fmin(chart->low, period->low);
        chart->high = fmax(chart->high, period->high);
        chart->most_sold = fmax(chart->most_sold, (double)period->amount);
    }
    // The three lines of the grid fall on whole coins.
    double half = fmax(ceil((chart->high - chart->low) / 2), 1);
    chart->low -= chart->high == chart->low;
    chart->high = chart->low + 2 * half;
}

static double mean_of(const ProtoPrice *period)
{
    return (double)period->gold / (double)period->amount;
}

static Point point_of(const Chart *chart, int index, double price)
{
    double share = (price - chart->low) / (chart->high - chart->low);
    return (Point){rect_right(chart->plot) - ((float)index + 0.5f) * chart->slot,
                   rect_bottom(chart->plot) - (float)fmin(fmax(share, 0), 1) * chart->plot.height};
}

static void draw_grid(Ui *ui, const Chart *chart)
{
    for (int line = 0; line <= 2; line++) {
        double price = chart->low + (chart->high - chart->low) * line / 2;
        float y = point_of(chart, 0, price).y;
        char figures[16];
        TEXT_FORMAT(figures, "%.0f", price);
        canvas_fill(ui->canvas, (Rect){chart->plot.x, y, chart->plot.width, 0},
                    colour_faded(COLOUR_HAIRLINE, 0.45f));
        label_draw_in(ui, (Rect){rect_right(chart->plot), y - 7, AXIS_WIDTH - 4, 14},
                      label_aligned(STYLE_SMALL, ALIGN_RIGHT), figures);
    }
}

static void draw_period(Ui *ui, const Chart *chart, int index, bool lit)
{
    const ProtoPrice *period = &chart->periods[index];
    Point mean = point_of(chart, index, mean_of(period));
    float width = fminf(fmaxf(chart->slot - 3, 2), 16);
    float sold = (float)((double)period->amount / chart->most_sold) * chart->bars.height;
    canvas_fill(ui->canvas,
                (Rect){mean.x - width / 2, rect_bottom(chart->bars) - sold, width, sold},
                colour_faded(COLOUR_MANA, lit ? 0.9f : 0.5f));
    float top = point_of(chart, index, period->high).y;
    canvas_fill(ui->canvas,
                (Rect){mean.x - 1.5f, top, 3, point_of(chart, index, period->low).y - top},
                COLOUR_HAIRLINE);
    if (index + 1 < chart->count)
        canvas_line(ui->canvas, mean, point_of(chart, index + 1, mean_of(period + 1)), 1.5f,
                    COLOUR_BRASS);
    float radius = lit ? 3.5f : 2.2f;
    canvas_arc(ui->canvas, mean, radius, radius, 0, 1, lit ? COLOUR_TEXT : COLOUR_BRASS);
}

static void draw_caption(Game *game, Rect rect, const ProtoPrice *period)
{
    int64_t age = session_shard_time(player_session(game->player)) - period->time;
    Name when = {"now"}, text;
    if (age >= (int64_t)game_catalog(game)->ruleset.market_period_minutes * 60 * 1000)
        TEXT_FORMAT(when.text, "%s ago", orders_name_span(age).text);
    TEXT_FORMAT(text.text, "%" PRId64 " sold   mean %.1f   low %d   high %d", period->amount,
                mean_of(period), period->low, period->high);
    label_draw_in(game->ui, rect, label_coloured(STYLE_SMALL, COLOUR_TEXT), text.text);
    label_draw_in(game->ui, rect, label_aligned(STYLE_SMALL, ALIGN_RIGHT), when.text);
}

void chart_draw(Game *game, Rect area, const ProtoPrice *prices, size_t count)
{
    Ui *ui = game->ui;
    widget_well(ui, area, false);
    if (!count) {
        label_draw_in(ui, area, label_aligned(STYLE_NOTE, ALIGN_CENTRE), "None has sold here yet.");
        return;
    }
    Chart chart = {.plot = rect_inset(area, THEME_GAP, 3)};
    gather(&chart, prices, count);
    Rect caption = rect_cut_row(&chart.plot, AXIS_HEIGHT, THEME_PADDING);
    rect_cut_right(&chart.plot, AXIS_WIDTH);
    chart.bars = rect_cut_bottom(&chart.plot, roundf(chart.plot.height * 0.2f));
    rect_cut_bottom(&chart.plot, 5);
    chart.slot = chart.plot.width / (float)MAX(chart.count, MIN_SLOTS);

    int lit = 0;
    if (ui_hovered(ui, area))
        lit = maths_clamp((int)((rect_right(chart.plot) - ui->pointer.x) / chart.slot), 0,
                          chart.count - 1);
    draw_grid(ui, &chart);
    for (int i = chart.count; i-- > 0;)
        draw_period(ui, &chart, i, i == lit);
    draw_caption(game, caption, &chart.periods[lit]);
}

// The icons of what lies on a body: poisons, blessings and an elite's gifts.
#include "base/maths.h"
#include "base/text.h"
#include "client/hud/hud.h"
#include "sdk/tempo.h"
#include "ui/picture.h"

enum {
    TIME_HEIGHT = 12,
    WARNING_MS = 3000, // it blinks for the last of its time
};

static void explain(Game *game, const StatusDef *def, const ProtoStatus *status)
{
    Tooltip tip = {.colour = def->harmful ? COLOUR_FOE : COLOUR_GAIN};
    TEXT_COPY(tip.title, naming_status(def).text);
    TEXT_COPY(tip.caption, def->harmful ? "Harmful" : "Helpful");
    if (def->text[0])
        tooltip_note(&tip, COLOUR_TEXT, "%s", def->text);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int64_t sum = def->bonus.values[stat] + (int64_t)def->each.values[stat] * status->amount;
        if (sum)
            tooltip_fact(&tip, naming_key(stat_key(stat)).text, "%+lld", (long long)sum);
    }
    if (def->slow > 0)
        tooltip_fact(&tip, "Slower by", "%d %%", def->slow);
    if (def->absorbs != ABSORBS_NOTHING)
        tooltip_fact(&tip, "Absorbs", "%d more", status->amount);
    if (status->until)
        tooltip_fact(
            &tip, "Ends in", "%s",
            naming_duration((tempo_until(game->player, status->until) + 999) / 1000 * 1000).text);
    tooltip_show(game->ui, &tip, 1);
}

static void draw_status(Game *game, Rect box, const StatusDef *def, const ProtoStatus *status,
                        bool timed)
{
    Ui *ui = game->ui;
    int32_t left = tempo_until(game->player, status->until);
    bool dim = status->until && left < WARNING_MS && left / 250 % 2;
    Colour rim = def->harmful ? COLOUR_FOE : COLOUR_GAIN;
    char key[KEY_SIZE + 8];
    TEXT_FORMAT(key, "status_%s", def->key);
    canvas_fill(ui->canvas, box, colour_faded(COLOUR_NIGHT, 0.9f));
    if (!picture_sprite(ui, rect_inset(box, 0.5f, 0.5f), player_shard(game->player)->art, key,
                        colour_faded(COLOUR_WHITE, dim ? 0.5f : 1)))
        symbol_draw(ui, rect_centre(box), box.height * 0.6f, def->harmful ? SYMBOL_DOWN : SYMBOL_UP,
                    rim);
    canvas_outline(ui->canvas, box, colour_faded(rim, 0.75f));
    if (timed && status->until) {
        char time[16];
        int32_t seconds = (left + 999) / 1000;
        TEXT_FORMAT(time, seconds < 100 ? "%d" : "%dm", seconds < 100 ? seconds : seconds / 60);
        label_draw(ui, (Point){rect_right(box) - 2, rect_bottom(box) - TIME_HEIGHT / 2.0f - 1},
                   (LabelStyle){FONT_MONO, 11, COLOUR_WHITE, .halo = true, .align = ALIGN_RIGHT},
                   time);
    }
    ui_claim(ui, box);
    if (ui_rests_on(ui, box))
        explain(game, def, status);
}

void hud_draw_statuses(Game *game, Rect first, float step, const ProtoEntity *body,
                       StatusFilter filter)
{
    for (int32_t i = 0; i < body->statuses.count; i++) {
        const StatusDef *def = catalog_status(game_catalog(game), body->statuses.list[i].key);
        if (!def || text_equal(def->look, "none") ||
            filter == (def->harmful ? STATUSES_HELPFUL : STATUSES_HARMFUL))
            continue;
        draw_status(game, first, def, &body->statuses.list[i], first.height > 2 * TIME_HEIGHT);
        first.x += step;
    }
}

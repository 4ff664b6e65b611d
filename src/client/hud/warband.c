// How the fight with a warband stands.
#include <math.h>

#include "base/text.h"
#include "client/hud/hud.h"
#include "world/estate/laid.h"

enum {
    TOP = 62, // under the target's card
    WIDTH = 340,
    LINE = 21,
    BAR = 6,
};

void hud_draw_warband(Game *game)
{
    Ui *ui = game->ui;
    const ProtoEvent *news = player_warband(game->player);
    const Estate *estate = news ? world_estate(player_shard(game->player)->map, news->item) : NULL;
    if (!estate)
        return;
    int32_t waves = charter_tier(&game_catalog(game)->ruleset.charters, estate->claim.tier)->waves;
    const char *way = direction_word(
        direction_between((Place){news->x, news->y}, (Place){news->from_x, news->from_y}));
    Name clock = naming_duration(news->ms / 1000 * INT64_C(1000)), title, line;
    bool beaten = text_equal(news->how, "beaten");
    if (news->text[0]) {
        TEXT_COPY(title.text, beaten ? "Victory" : "Sacked");
        TEXT_COPY(line.text, beaten ? "The warband is broken." : "The orcs held the stone.");
    } else if (!news->change) {
        TEXT_COPY(title.text, "A warband is coming");
        TEXT_FORMAT(line.text, "From the %s, in %s. Shut the gates.", way, clock.text);
    } else {
        TEXT_FORMAT(title.text, "Wave %d of %d", news->change, waves);
        TEXT_FORMAT(line.text,
                    news->change < waves ? "%d left. More in %s." : "%d left. Hold out for %s.",
                    news->amount, clock.text);
    }
    if (news->damage)
        TEXT_COPY(line.text, "They are at the stone! Drive them off it.");

    Rect box = {roundf((ui->screen.width - WIDTH) / 2), TOP, WIDTH,
                2 * LINE + THEME_PADDING + (news->damage ? BAR + 2 : 0)};
    widget_glass(ui, box, 0.95f);
    box = rect_inset(box, THEME_PADDING, THEME_PADDING / 2.0f);
    label_draw_in(ui, rect_cut_top(&box, LINE),
                  label_aligned(label_coloured(STYLE_HEADING, beaten ? COLOUR_GAIN : COLOUR_FOE),
                                ALIGN_CENTRE),
                  title.text);
    label_draw_in(ui, rect_cut_top(&box, LINE), label_aligned(STYLE_BODY, ALIGN_CENTRE), line.text);
    if (news->damage)
        widget_bar(ui, rect_cut_top(&box, BAR), (float)news->damage / 100, COLOUR_FOE, 1);
}

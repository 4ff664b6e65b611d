// The arrow that shows the way.
#include "base/maths.h"
#include "client/hud/hud.h"

enum {
    POINTER_ORBIT = 86
};

void hud_draw_arrow(Ui *ui, Point at, float angle, float size, Colour colour)
{
    Point tip = {at.x + size * cosf(angle), at.y + size * sinf(angle)};
    for (int pass = 0; pass < 2; pass++)
        for (int side = -1; side <= 1; side += 2)
            canvas_line(ui->canvas, tip,
                        (Point){at.x + size * cosf(angle + 2.1f * (float)side),
                                at.y + size * sinf(angle + 2.1f * (float)side)},
                        pass ? 3 : 6, pass ? colour : colour_faded(COLOUR_NIGHT, 0.7f));
}

float hud_point_the_way(Game *game, Place goal, Colour colour)
{
    Ui *ui = game->ui;
    WorldPoint feet = game_self(game)->feet;
    const WorldMap *map = player_shard(game->player)->map;
    WorldPoint end = {goal.x + 0.5, goal.y + 0.5, feet.height};
    if (goal.level == 0 && world_map_region_at(map, goal.x, goal.y))
        end = view_standing_point(map, end.x, end.y, 0);
    Point here = hud_point_of(game, feet), there = hud_point_of(game, end);
    float angle = atan2f(there.y - here.y, there.x - here.x), bob = 4 * sinf((float)game->now * 5);
    ui_push_layer(ui, LAYER_WORLD);
    if (rect_contains(rect_inset(ui->screen, POINTER_ORBIT, POINTER_ORBIT), there))
        hud_draw_arrow(ui, (Point){there.x, there.y - 44 + bob}, MATHS_PI / 2, 11, colour);
    else
        hud_draw_arrow(ui,
                       (Point){here.x + (POINTER_ORBIT + bob) * cosf(angle),
                               here.y - 20 + (POINTER_ORBIT + bob) * sinf(angle)},
                       angle, 11, colour);
    ui_pop(ui);
    return angle;
}

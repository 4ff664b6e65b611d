// The signs of quests: over heads, and on maps.
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/quests/guide.h"

enum {
    SIGN_SIZE = 26,
    QUARRY_SIZE = 13,
    PIN_SIZE = 17,
};

#define SYMBOL_ANSWER                                                                         \
    "M6.5 8 7.2 5 9.5 3 12.5 2.5 15.5 3.5 17.2 6 17 9 15 11 12.7 12.7 12 15.5M7.5 8 8.2 5.5 " \
    "10 4 12.5 3.5 15 4.4 16.2 6.3 16 8.6 14.3 10.3 11.8 12.2 11.2 15.5D11.7 20 2.2"

static bool is_offer(const ProtoQuest *quest)
{
    return text_equal(quest->verb, "accept");
}

void guide_draw_sign(Ui *ui, Point centre, float size, const ProtoQuest *quest)
{
    bool asks = quest->role[0] || text_equal(quest->verb, "investigate");
    const char *path = is_offer(quest) ? SYMBOL_QUEST : asks ? SYMBOL_ANSWER : SYMBOL_DIAMOND;
    Colour colour = guide_colour(quest);
    canvas_arc(ui->canvas, centre, size * 0.62f, size * 0.62f, 0, 1,
               colour_faded(COLOUR_NIGHT, 0.82f));
    canvas_arc(ui->canvas, centre, size * 0.62f, 1.2f, 0, 1, colour);
    symbol_draw(ui, centre, size * 0.84f, path, colour);
}

static int urgency(const ProtoQuest *quest)
{
    return 4 * !is_offer(quest) + 2 * text_equal(quest->kind, "chain") +
           !text_equal(quest->kind, "contract");
}

// A roof may hide the person, and never the sign.
static void take_click(Game *game, Rect sign, const ProtoQuest *quest, Id person)
{
    ui_claim(game->ui, sign);
    tooltip_hint(game->ui, sign, quest->name, NULL);
    if (ui_handle(game->ui, ui_id(game->ui, quest->key), sign).clicked)
        player_talk(game->player, person, quest->key);
}

float guide_draw_mark(Game *game, Point above, const Puppet *puppet)
{
    const ProtoEntity *entity = &puppet->entity;
    const ProtoQuest *most = NULL, *hunted = NULL;
    if (entity->kind != PROTO_KIND_CREATURE || entity->dead || entity->master || puppet->gone)
        return 0;
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(game->player)->rows) {
        if (quest->role[0] && text_equal(quest->role, entity->key) &&
            place_equal(quest_goal(quest), proto_entity_place(entity)) &&
            guide_is_signed(game, quest) && (!most || urgency(quest) > urgency(most)))
            most = quest;
        if (quest->species[0] && text_equal(quest->species, entity->species) &&
            place_distance(quest_goal(quest), player_place(game->player)) <=
                game_catalog(game)->ruleset.quests.kill_range)
            hunted = quest;
    }
    float size = most ? SIGN_SIZE : QUARRY_SIZE;
    float bob = most && most == guide_followed(game) && !game->stage.frozen
                    ? roundf(2 * sinf((float)game->now * 4))
                    : 0;
    if (!most && !hunted)
        return 0;
    Point centre = {above.x, above.y - size * 0.62f - 3 + bob};
    guide_draw_sign(game->ui, centre, size, most ? most : hunted);
    if (most)
        take_click(game, rect_around(centre, size, size), most, entity->id);
    return size * 1.3f + 3;
}

void guide_draw_pin(Game *game, Point at, const ProtoQuest *quest)
{
    float size = guide_is_tracked(quest) ? PIN_SIZE : QUARRY_SIZE - 2;
    guide_draw_sign(game->ui, at, size, quest);
    char text[sizeof(Name) + NAME_SIZE + 2];
    TEXT_FORMAT(text, "%s: %s", quest->name, guide_task(quest).text);
    tooltip_hint(game->ui, rect_around(at, size, size), text, NULL);
}

#include "client/hud/party.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/acquaintance.h"
#include "client/hud/hud.h"
#include "client/hud/question.h"
#include "client/item_card.h"

enum {
    FRAME_WIDTH = 186,
    FRAME_HEIGHT = 38,
    MOST_CARDS = 4,
};

// What is in view is fresher than what the party is told.
static Comrade refreshed(const Game *game, const Comrade *comrade)
{
    const ProtoEntity *seen = live_view_entity(player_view(game->player), comrade->member.id);
    return seen ? (Comrade){comrade->member, true,           proto_entity_place(seen),
                            seen->hits,      seen->max_hits, seen->xp_level}
                : *comrade;
}

bool party_find(const Game *game, const Comrade *comrade, Place *place)
{
    Comrade now = refreshed(game, comrade);
    *place = now.place;
    return now.heard_from && now.member.online && now.member.id != player_self(game->player)->id;
}

void party_draw_pin(Game *game, Point at, const Comrade *comrade)
{
    char initial[2] = {comrade->member.name[0]};
    canvas_arc(game->ui->canvas, at, 7.5f, 7.5f, 0, 1, COLOUR_NIGHT);
    canvas_arc(game->ui->canvas, at, 7.5f, 1.5f, 0, 1, COLOUR_PARTY);
    label_draw(game->ui, at, (LabelStyle){FONT_MONO, 9, COLOUR_PARTY, .align = ALIGN_CENTRE},
               initial);
    tooltip_hint(game->ui, rect_around(at, 15, 15), comrade->member.name, NULL);
}

static Name describe(const Game *game, const Comrade *comrade)
{
    Name said = {""};
    Place own = player_place(game->player);
    if (!comrade->member.online)
        TEXT_COPY(said.text, "offline");
    else if (comrade->heard_from && !comrade->hits)
        TEXT_COPY(said.text, "fallen");
    else if (live_view_entity(player_view(game->player), comrade->member.id))
        TEXT_FORMAT(said.text, "%d/%d", comrade->hits, comrade->max_hits);
    else if (comrade->heard_from)
        TEXT_FORMAT(said.text, "%d m %s", place_distance(own, comrade->place),
                    direction_name(direction_between(own, comrade->place)));
    return said;
}

static void take_click(Game *game, const Comrade *comrade)
{
    Id id = comrade->member.id;
    Place place;
    if (game->armed.power || game->skilling.skill)
        intent_apply(game,
                     &(Intent){game->armed.power ? INTENT_RELEASE : INTENT_POINT, .entity = id});
    else if (game->ui->doubled && party_find(game, comrade, &place))
        intent_apply(game, &(Intent){INTENT_WALK, .place = place});
    else
        game->selected = id;
}

static void draw_frame(Game *game, Rect rect, Comrade comrade)
{
    Ui *ui = game->ui;
    const ProtoPartyMember *member = &comrade.member;
    Control control = ui_handle(ui, ui_id(ui, "comrade") + member->id, rect);
    widget_panel(ui, rect);
    if (member->id == game->selected)
        canvas_outline(ui->canvas, rect, colour_faded(COLOUR_PARTY, 0.8f));
    tooltip_hint(ui, rect, "Click to target, twice to walk there; right-click for more", NULL);

    rect = rect_inset(rect, 7, 5);
    float share =
        comrade.max_hits && member->online ? (float)comrade.hits / (float)comrade.max_hits : 0;
    widget_bar(ui, rect_cut_bottom(&rect, 6), share, COLOUR_HITS, 10);
    rect_cut_bottom(&rect, 3);
    Name state = describe(game, &comrade);
    LabelStyle small = label_aligned(STYLE_SMALL, ALIGN_RIGHT);
    label_draw_in(ui, rect_cut_right(&rect, label_width(ui, small, state.text) + 2), small,
                  state.text);
    char level[16] = "";
    if (comrade.heard_from)
        TEXT_FORMAT(level, "%d", comrade.level);
    label_draw_in(ui, rect_cut_left(&rect, 16), STYLE_SMALL, level);
    if (member->leader)
        symbol_draw(ui, rect_centre(rect_cut_right(&rect, 18)), 12, SYMBOL_CROWN, COLOUR_ELITE);
    label_draw_in(ui, rect,
                  label_coloured(STYLE_BODY, member->online ? COLOUR_PARTY : COLOUR_FAINT),
                  member->name);
    if (control.pressed)
        take_click(game, &comrade);
    if (control.menu)
        acquaintance_ask(game, member->name);
}

void party_draw_frames(Game *game, Point corner)
{
    ARRAY_FOR_EACH (const Comrade, comrade, &player_company(game->player)->party) {
        draw_frame(game, (Rect){corner.x, corner.y, FRAME_WIDTH, FRAME_HEIGHT},
                   refreshed(game, comrade));
        corner.y += FRAME_HEIGHT + 2;
    }
}

static Rect begin_card(Game *game, Point *top, int32_t ms, int32_t whole_seconds)
{
    int64_t left = ms - (game_now_ms(game) - player_company(game->player)->told_at);
    return question_begin(game->ui, top, (float)left / 1000 / (float)whole_seconds);
}

static void draw_invitation(Game *game, Point *top, const ProtoInvitation *invitation)
{
    Ui *ui = game->ui;
    Rect card =
        begin_card(game, top, invitation->ms, game_catalog(game)->ruleset.invitation_seconds);
    ProtoCommand answer = {.type = PROTO_COMMAND_PARTY};
    TEXT_COPY(answer.party.name, invitation->name);
    if (question_answer(ui, &card, (ButtonDesc){"Decline"}))
        TEXT_COPY(answer.party.deed, "decline");
    if (question_answer(ui, &card, (ButtonDesc){"Join", .lit = true}))
        TEXT_COPY(answer.party.deed, "accept");
    symbol_draw(ui, rect_centre(rect_cut_left(&card, 34)), 20, SYMBOL_PEOPLE, COLOUR_PARTY);
    Name question;
    TEXT_FORMAT(question.text, "%s asks you into a party", invitation->name);
    label_draw_in(ui, card, STYLE_BODY, question.text);
    if (answer.party.deed[0])
        player_send(game->player, &answer);
}

static void draw_prize(Game *game, Point *top, const ProtoPrize *prize)
{
    static const char *const CHOICES[][3] = {
        {"pass", "Pass", "Leave it to the others"},
        {"greed", "Greed", "Roll for it, unless someone needs it"},
        {"need", "Need", "Roll for it, ahead of any greed"},
    };
    Ui *ui = game->ui;
    Rect card = begin_card(game, top, prize->ms, game_catalog(game)->ruleset.roll_seconds);
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        ProtoCommand roll = {PROTO_COMMAND_ROLL, .roll = {prize->item}};
        TEXT_COPY(roll.roll.choice, CHOICES[i][0]);
        if (question_answer(ui, &card, (ButtonDesc){CHOICES[i][1], .tip = CHOICES[i][2]}))
            player_send(game->player, &roll);
    }
    ProtoItem item = {.amount = prize->amount, .make = prize->make};
    TEXT_COPY(item.key, prize->key);
    if (ui_rests_on(ui, card))
        item_card_show_item(game, &item);
    Rect icon = rect_cut_left(&card, card.height);
    widget_well(ui, icon, false);
    thing_draw_item(game, rect_inset(icon, 1, 1), &item);
    rect_cut_left(&card, THEME_GAP);
    Name name = item_card_name(game, item.key, &item.make, item.amount), counted;
    TEXT_FORMAT(counted.text, "%d %s", item.amount, name.text);
    label_draw_in(ui, card,
                  label_coloured(STYLE_BODY, item_card_colour(game, item.key, &item.make)),
                  item.amount > 1 ? counted.text : name.text);
}

void party_draw_questions(Game *game, Point *top)
{
    const Company *company = player_company(game->player);
    ARRAY_FOR_EACH (const ProtoInvitation, invitation, &company->invitations)
        draw_invitation(game, top, invitation);
    int cards = 0;
    ARRAY_FOR_EACH (const ProtoPrize, prize, &company->prizes)
        if (!prize->choice[0] && cards++ < MOST_CARDS)
            draw_prize(game, top, prize);
}

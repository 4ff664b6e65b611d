#include "client/realms/realms.h"

#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "client/hud/question.h"
#include "client/realms/pages.h"

enum {
    PLATE_HEIGHT = 15,
    OATH_MS = 5 * 60 * 1000,
    MOST_CARDS = 2,
};

typedef struct Pending {
    ProtoCommand deed;
    const char *verb; // NULL unless it is being asked
    char question[400];
} Pending;

const ProtoRealm *realms_own(const Game *game)
{
    const RealmView *view = player_realms(game->player);
    const ProtoOath *oath = realm_view_oath(view, player_self(game->player)->id);
    return oath ? realm_view_realm(view, oath->realm) : NULL;
}

const char *realms_stance_of(const Game *game, const ProtoEntity *entity)
{
    const ProtoRealm *realm =
        entity->realm ? realm_view_realm(player_realms(game->player), entity->realm) : NULL;
    return realm ? realm->stance : "";
}

ProtoCommand page_deed(const char *deed, const char *name, const char *key, int32_t amount)
{
    ProtoCommand command = {PROTO_COMMAND_REALM, .realm.amount = amount};
    TEXT_COPY(command.realm.deed, deed);
    TEXT_COPY(command.realm.name, name);
    TEXT_COPY(command.realm.key, key);
    return command;
}

void page_send(Game *game, ProtoCommand deed)
{
    player_send(game->player, &deed);
}

void page_confirm(Game *game, ProtoCommand deed, const char *verb, const char *format, ...)
{
    Pending *pending = WINDOW_STATE(game, Pending);
    *pending = (Pending){deed, verb};
    va_list args;
    va_start(args, format);
    text_format_list(pending->question, sizeof pending->question, format, args);
    va_end(args);
}

bool page_button(Ui *ui, Rect *row, ButtonDesc desc)
{
    Rect rect = rect_cut_right(row, roundf(label_width(ui, STYLE_HEADING, desc.text)) +
                                        (desc.symbol ? 46 : 22));
    rect_cut_right(row, 4);
    return widget_button(ui, rect, &desc);
}

Name page_span(int64_t ms)
{
    int64_t minutes = (MAX(ms, 0) + 59999) / 60000, hours = minutes / 60;
    Name span;
    if (hours >= 48)
        TEXT_FORMAT(span.text, "%" PRId64 " days", hours / 24);
    else if (hours && minutes % 60)
        TEXT_FORMAT(span.text, "%" PRId64 " h %" PRId64 " min", hours, minutes % 60);
    else
        TEXT_FORMAT(span.text, "%" PRId64 " %s", hours ? hours : minutes, hours ? "h" : "min");
    return span;
}

static void confirm_oath(Game *game, ProtoCommand deed)
{
    const ProtoRealm *own = realms_own(game);
    const RealmsDef *rules = &game_catalog(game)->ruleset.realms;
    page_confirm(game, deed, "Swear",
                 "Swear fealty to %s? You will join their realm and its wars, and owe up to %d %% "
                 "of what you earn. "
                 "To renounce costs %d gold or more.%s",
                 deed.realm.name, rules->most_tribute_percent, rules->renounce_gold,
                 own && own->sovereign == player_self(game->player)->id
                     ? " Your own realm and its treasury become part of theirs."
                     : "");
}

void realms_offer_oath(Game *game, const char *deed, const char *name)
{
    if (text_equal(deed, "swear"))
        confirm_oath(game, page_deed(deed, name, "", 0));
    else
        page_send(game, page_deed(deed, name, "", 0));
}

static void draw_overture(Game *game, Point *top, const ProtoOverture *overture)
{
    Ui *ui = game->ui;
    bool summons = text_equal(overture->kind, "summons");
    int64_t left = overture->until - session_shard_time(player_session(game->player));
    Rect card = question_begin(ui, top, (float)left / OATH_MS);
    ProtoCommand accept = page_deed("accept", overture->name, overture->kind, 0);
    if (question_answer(ui, &card, (ButtonDesc){"Decline"}))
        page_send(game, page_deed("decline", overture->name, overture->kind, 0));
    if (question_answer(ui, &card, (ButtonDesc){summons ? "Swear" : "Accept", .lit = true})) {
        if (summons)
            confirm_oath(game, accept);
        else
            page_send(game, accept);
    }
    symbol_draw(ui, rect_centre(rect_cut_left(&card, 34)), 20, SYMBOL_CROWN, COLOUR_ELITE);
    Name line;
    TEXT_FORMAT(line.text, summons ? "%s asks for your oath" : "%s offers you an oath",
                overture->name);
    label_draw_in(ui, rect_cut_top(&card, 18), STYLE_BODY, line.text);
    TEXT_FORMAT(line.text, "with a tribute of %d %%", overture->tribute);
    label_draw_in(ui, card, STYLE_NOTE, line.text);
}

static void draw_pending(Game *game, Pending *pending)
{
    Ui *ui = game->ui;
    float height = label_paragraph(ui, (Rect){.width = 380}, STYLE_BODY, pending->question);
    Rect body = dialog_begin(ui, pending->verb, (Point){400, height + 84});
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    label_paragraph(ui, body, STYLE_BODY, pending->question);
    bool no = page_button(ui, &row, (ButtonDesc){"Not now"}) || ui_key(ui, KEY_ESCAPE);
    bool yes = page_button(ui, &row, (ButtonDesc){pending->verb, .lit = true});
    if (yes)
        page_send(game, pending->deed);
    if (yes || no) {
        pending->verb = NULL;
        dialog_close(ui);
    }
    dialog_end(ui);
}

void realms_draw_questions(Game *game, Point *top)
{
    int cards = 0;
    ARRAY_FOR_EACH (const ProtoOverture, overture, &player_realms(game->player)->overtures)
        if (overture->to == player_self(game->player)->id && cards++ < MOST_CARDS)
            draw_overture(game, top, overture);
    Pending *pending = WINDOW_STATE(game, Pending);
    if (pending->verb)
        draw_pending(game, pending);
}

float realms_draw_plate(Game *game, Point bottom, const ProtoEntity *entity, float opacity)
{
    const ProtoRealm *realm =
        entity->realm ? realm_view_realm(player_realms(game->player), entity->realm) : NULL;
    if (!realm)
        return 0;
    Name text;
    TEXT_FORMAT(text.text, "%s%s%s", entity->peerage, entity->peerage[0] ? " of " : "",
                realm->name);
    LabelStyle style = {FONT_SERIF, 14, colour_faded(COLOUR_WHITE, opacity), .halo = true,
                        .align = ALIGN_CENTRE};
    Point at = {bottom.x + 7, bottom.y - PLATE_HEIGHT / 2.0f};
    float width = label_draw(game->ui, at, style, text.text);
    heraldry_draw(game->ui, (Point){at.x - width / 2 - 10, at.y}, 16, realm->banner);
    return PLATE_HEIGHT;
}

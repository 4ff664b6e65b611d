// The claim that the character is on: its upkeep and coffer, who may do what, and parting with it.
#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/building/windows.h"
#include "client/windows/amount.h"
#include "ui/popup.h"

enum {
    RIGHT_COUNT = 4,
    RIGHT_WIDTH = 52,
    RIGHT_INDENT = 18, // puts a box under the middle of its heading
    BUTTON_WIDTH = 84,
    MS_AN_HOUR = 3600000,
    HOURS_A_DAY = 24,
};

typedef enum Parting {
    PARTING_NONE,
    PARTING_GIVE,
    PARTING_ABANDON
} Parting;

typedef struct ClaimWindow {
    int page;
    Amount gold;
    TextField name, person, heir;
    Parting parting;
} ClaimWindow;

static void PRINTF_LIKE(5)
    add_fact(Ui *ui, Rect *page, const char *name, Colour colour, const char *format, ...)
{
    char value[96];
    va_list args;
    va_start(args, format);
    text_format_list(value, sizeof value, format, args);
    va_end(args);
    widget_fact(ui, rect_cut_top(page, THEME_ROW_HEIGHT), name, value, colour);
}

static Name name_span(int64_t ms)
{
    int64_t hours = MAX(ms, 0) / MS_AN_HOUR;
    Name name;
    if (hours >= 2 * HOURS_A_DAY)
        TEXT_FORMAT(name.text, "%" PRId64 " days", (hours + HOURS_A_DAY / 2) / HOURS_A_DAY);
    else
        TEXT_FORMAT(name.text, "%" PRId64 " h", hours);
    return name;
}

static void draw_upkeep(Game *game, Rect *page, const ProtoClaim *claim, const ProtoTenure *tenure)
{
    Ui *ui = game->ui;
    int64_t now = session_shard_time(player_session(game->player));
    int32_t hours = game_catalog(game)->ruleset.land.upkeep_hours;
    int64_t term_ms = (int64_t)hours * MS_AN_HOUR;
    int64_t left = tenure->paid_until - now + tenure->coffer / tenure->upkeep * term_ms;
    add_fact(ui, page, "Upkeep", COLOUR_TEXT, "%d gold in %d h", tenure->upkeep, hours);
    add_fact(ui, page, "Coffer", COLOUR_BRASS, "%" PRId64 " gold", tenure->coffer);
    if (claim->lapsed)
        add_fact(ui, page, "Lapsed: it falls in", COLOUR_FOE, "%s",
                 name_span(tenure->falls_at - now).text);
    else
        add_fact(ui, page, "Paid up for", left < 2 * term_ms ? COLOUR_WARNING : COLOUR_GAIN, "%s",
                 name_span(left).text);
}

static void draw_coffer(Game *game, Rect *page, ClaimWindow *window, const ProtoTenure *tenure)
{
    Ui *ui = game->ui;
    int64_t purse = item_list_total(&player_belongings(game->player)->held, "gold");
    int64_t drawable = tenure->manage ? tenure->coffer : 0;
    rect_cut_top(page, THEME_GAP);
    amount_draw(ui, rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP), &window->gold, 1,
                (int32_t)MIN(MAX(purse, drawable), PROTO_AMOUNT_MAX));
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP);
    int32_t gold = window->gold.value, paid = 0;
    if (widget_button(
            ui, building_cut_share(&row, 2),
            &(ButtonDesc){"Pay in", SYMBOL_COINS, .lit = gold <= purse, .disabled = gold > purse}))
        paid = gold;
    if (widget_button(ui, row, &(ButtonDesc){"Draw out", .disabled = gold > drawable}))
        paid = -gold;
    if (paid)
        player_send(game->player, &(ProtoCommand){PROTO_COMMAND_CLAIM_PAY,
                                                  .claim_pay = {game->mason->claim, paid}});
}

static void draw_accounts(Game *game, Rect page, ClaimWindow *window, const LandView *land)
{
    Ui *ui = game->ui;
    const Estate *estate = mason_estate(game);
    const ProtoClaim *claim = &estate->claim;
    const ProtoTenure *tenure = &land->tenure;
    add_fact(ui, &page, "Held by", COLOUR_TEXT, "%s", claim->holder);
    add_fact(ui, &page, claim->plot ? "A town's plot" : "A holding", COLOUR_TEXT, "%d \u00d7 %d",
             claim->width, claim->depth);
    add_fact(ui, &page, "Pieces", COLOUR_TEXT, "%zu of %zu", estate->pieces.count,
             estate_piece_limit(claim, &game_catalog(game)->ruleset.land));
    add_fact(ui, &page, "You may", COLOUR_TEXT, "%s%s%s%s%s", tenure->enter ? " enter" : "",
             tenure->store ? " store" : "", tenure->build ? " build" : "",
             tenure->manage ? " manage" : "",
             tenure->enter || tenure->store || tenure->build || tenure->manage ? "" : "look");
    if (tenure->upkeep)
        draw_upkeep(game, &page, claim, tenure);
    draw_coffer(game, &page, window, tenure);

    static const char *const keys[] = {"build", "town"};
    Rect row = rect_cut_bottom(&page, THEME_CONTROL_HEIGHT + 2);
    for (int i = 0; i < 2; i++) {
        const WindowDef *other = windows_find(keys[i]);
        Rect box = building_cut_share(&row, 3 - i);
        if (other && widget_button(ui, box, &(ButtonDesc){other->pane.title, other->pane.symbol}))
            desk_show(&ui->desk, keys[i], true);
    }
    bool growing = game->mason->tool == TOOL_GROW;
    if (widget_button(ui, row,
                      &(ButtonDesc){"Enlarge", SYMBOL_PLUS, .lit = growing,
                                    .tip = "Then click the land to take in",
                                    .disabled = claim->plot || !tenure->manage}))
        mason_take_tool(game, growing ? TOOL_NONE : TOOL_GROW);
}

static void send_grant(Game *game, const ProtoGrant *grant)
{
    ProtoCommand command = {PROTO_COMMAND_CLAIM_GRANT,
                            .claim_grant = {game->mason->claim, .enter = grant->enter,
                                            .store = grant->store, .build = grant->build,
                                            .manage = grant->manage}};
    TEXT_COPY(command.claim_grant.name, grant->name);
    TEXT_COPY(command.claim_grant.group, grant->group);
    player_send(game->player, &command);
}

static void draw_grant(Game *game, Rect row, ProtoGrant grant)
{
    bool *rights[RIGHT_COUNT] = {&grant.enter, &grant.store, &grant.build, &grant.manage};
    ui_push_name(game->ui, grant.group[0] ? grant.group : grant.name);
    for (int i = RIGHT_COUNT; i-- > 0;) {
        Rect box = rect_cut_right(&row, RIGHT_WIDTH);
        rect_cut_left(&box, RIGHT_INDENT);
        if ((!grant.group[0] || rights[i] != &grant.manage) &&
            widget_checkbox(game->ui, box, "", rights[i]))
            send_grant(game, &grant);
    }
    ui_pop(game->ui);
    label_draw_in(game->ui, row, grant.group[0] ? STYLE_NOTE : STYLE_BODY,
                  grant.group[0] ? naming_key(grant.group).text : grant.name);
}

// True once the button or Enter is pressed, with something typed.
static bool ask_name(Ui *ui, Rect row, TextField *field, const char *hint, const char *deed)
{
    bool asked = widget_button(ui, rect_cut_right(&row, BUTTON_WIDTH),
                               &(ButtonDesc){deed, .disabled = !field->text[0]});
    rect_cut_right(&row, THEME_GAP);
    asked |= text_field(ui, row, field, &(FieldDesc){hint, .max_size = PROTO_NAME_MAX}).submitted;
    return asked && field->text[0];
}

static void draw_rights(Game *game, Rect body, ClaimWindow *window, const LandView *land)
{
    static const char *const groups[] = {"everyone", "party", "vassals", "realm", "allies"};
    static const char *const rights[RIGHT_COUNT][2] = {
        {"Enter", "Work locked doors"},
        {"Store", "Use chests, build from them, and keep stalls"},
        {"Build", "Build, take down, repair and set locks"},
        {"Manage", "Give rights, rename, enlarge, and draw on the coffer"}};
    Ui *ui = game->ui;
    if (ask_name(ui, rect_cut_bottom(&body, THEME_CONTROL_HEIGHT), &window->person,
                 "A character's name", "Let in")) {
        ProtoGrant grant = {.enter = true};
        TEXT_COPY(grant.name, window->person.text);
        send_grant(game, &grant);
        text_field_set(&window->person, "");
    }
    rect_cut_bottom(&body, THEME_GAP);
    Rect page = scroll_begin(ui, "grants", body), row = rect_cut_top(&page, THEME_ROW_HEIGHT);
    for (int i = RIGHT_COUNT; i-- > 0;) {
        Rect box = rect_cut_right(&row, RIGHT_WIDTH);
        label_draw_in(ui, box, label_aligned(STYLE_NOTE, ALIGN_CENTRE), rights[i][0]);
        tooltip_hint(ui, box, rights[i][1], NULL);
    }
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        ProtoGrant grant = {0};
        TEXT_COPY(grant.group, groups[i]);
        ARRAY_FOR_EACH (const ProtoGrant, given, &land->grants)
            grant = text_equal(given->group, groups[i]) ? *given : grant;
        draw_grant(game, rect_cut_top(&page, THEME_CONTROL_HEIGHT), grant);
    }
    ARRAY_FOR_EACH (const ProtoGrant, given, &land->grants)
        if (!given->group[0])
            draw_grant(game, rect_cut_top(&page, THEME_CONTROL_HEIGHT), *given);
    scroll_end(ui, page);
}

static void confirm_parting(Game *game, ClaimWindow *window, const ProtoClaim *claim)
{
    Ui *ui = game->ui;
    bool giving = window->parting == PARTING_GIVE;
    char text[256];
    TEXT_FORMAT(text,
                giving ? "%s will belong to %.32s, with all that is on it."
                       : "%s will be free for anyone. You get only its coffer back.%.0s",
                claim->name, window->heir.text);
    Rect body = dialog_begin(ui, giving ? "Give it away?" : "Abandon it?", (Point){340, 140});
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT + 2);
    label_paragraph(ui, body, STYLE_BODY, text);
    bool kept =
        widget_button(ui, building_cut_share(&row, 2), &(ButtonDesc){"Keep it", .lit = true});
    bool parted = widget_button(ui, row, &(ButtonDesc){giving ? "Give it" : "Abandon it"});
    ProtoCommand give = {PROTO_COMMAND_CLAIM_GIVE, .claim_give = {claim->id}};
    TEXT_COPY(give.claim_give.name, window->heir.text);
    if (parted)
        player_send(game->player, giving ? &give
                                         : &(ProtoCommand){PROTO_COMMAND_CLAIM_ABANDON,
                                                           .claim_abandon = {claim->id}});
    if (kept || parted || ui_key(ui, KEY_ESCAPE)) {
        window->parting = PARTING_NONE;
        dialog_close(ui);
    }
    dialog_end(ui);
}

static void draw_deed(Game *game, Rect page, ClaimWindow *window, const LandView *land)
{
    Ui *ui = game->ui;
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Its name");
    if (ask_name(ui, rect_cut_row(&page, THEME_CONTROL_HEIGHT, THEME_GAP), &window->name,
                 land->claim.name, "Rename")) {
        ProtoCommand command = {PROTO_COMMAND_CLAIM_NAME, .claim_name = {land->claim.id}};
        TEXT_COPY(command.claim_name.name, window->name.text);
        player_send(game->player, &command);
        text_field_set(&window->name, "");
    }
    if (land->claim.owner != player_self(game->player)->id)
        return;
    widget_heading(ui, rect_cut_top(&page, THEME_ROW_HEIGHT), "Parting with it");
    if (window->parting)
        confirm_parting(game, window, &land->claim);
    if (ask_name(ui, rect_cut_row(&page, THEME_CONTROL_HEIGHT, THEME_GAP), &window->heir,
                 "One who may manage it", "Give\u2026"))
        window->parting = PARTING_GIVE;
    if (widget_button(ui, rect_cut_top(&page, THEME_CONTROL_HEIGHT),
                      &(ButtonDesc){"Abandon\u2026", .tip = "Nothing may stand on it"}))
        window->parting = PARTING_ABANDON;
}

static void draw_more_land(Game *game, Rect page, ClaimWindow *window, const LandView *land)
{
    (void)window, (void)land;
    landless_draw(game, page);
}

static void draw_claim(Game *game, Rect body)
{
    static const char *const names[] = {"Upkeep", "Land", "Rights", "Deed"};
    static void (*const pages[])(Game *, Rect, ClaimWindow *, const LandView *) = {
        draw_accounts, draw_more_land, draw_rights, draw_deed};
    ClaimWindow *window = WINDOW_STATE(game, ClaimWindow);
    const LandView *land = mason_accounts(game);
    if (!mason_estate(game)) {
        landless_draw(game, body);
    } else if (!land) {
        label_paragraph(game->ui, body, STYLE_NOTE, "Step onto the land to see its accounts.");
    } else {
        int count = land->tenure.manage ? (int)COUNT_OF(names) : 2;
        window->page = window->page < count ? window->page : 0;
        widget_tabs(game->ui, rect_cut_row(&body, THEME_CONTROL_HEIGHT, THEME_GAP), names, count, 0,
                    &window->page);
        pages[window->page](game, body, window, land);
    }
}

static void name_claim(Game *game, Name *title)
{
    const Estate *estate = mason_estate(game);
    if (estate)
        TEXT_COPY(title->text, estate->claim.name);
}

const WindowDef CLAIM_WINDOW = {
    {"claim", "Land", SYMBOL_FLAG, .size = {350, 350}, .least = {330, 340}, .anchor = {1, 0.7f}},
    draw_claim,
    .prepare = name_claim,
};

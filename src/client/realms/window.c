// The realm window: a banner and a name, over one of its pages.
#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"

enum {
    HEAD_HEIGHT = 58,
    TAB_DIPLOMACY = 3
};

static void draw_head(const RealmPage *page, Rect head)
{
    Ui *ui = page->game->ui;
    const ProtoRealm *realm = page->realm;
    heraldry_draw(ui, rect_centre(rect_cut_left(&head, 52)), 54, realm->banner);
    rect_cut_left(&head, THEME_PADDING);
    Rect purse = rect_inset(rect_cut_right(&head, 110), 0, 6);
    Name text;
    TEXT_FORMAT(text.text, "%" PRId64, realm->treasury);
    label_draw_in(ui, rect_cut_top(&purse, 26),
                  (LabelStyle){FONT_MONO, 18, COLOUR_BRASS, .align = ALIGN_RIGHT}, text.text);
    label_draw_in(ui, purse, label_aligned(STYLE_NOTE, ALIGN_RIGHT), "in the treasury");
    head = rect_inset(head, 0, 4);
    label_draw_in(ui, rect_cut_top(&head, 28),
                  (LabelStyle){FONT_SERIF, 24, COLOUR_TEXT, .small_caps = true}, realm->name);
    const ProtoOath *liege = realm_view_oath(page->view, page->oath->liege);
    if (liege)
        TEXT_FORMAT(text.text, "%s %s, sworn to %s for a tribute of %d %%", page->oath->title,
                    page->oath->name, liege->name, liege->tribute);
    else
        TEXT_FORMAT(text.text, "%s %s, its sovereign", page->oath->title, page->oath->name);
    label_draw_in(ui, head, STYLE_NOTE, text.text);
}

static bool wants_attention(const RealmPage *page)
{
    ARRAY_FOR_EACH (const ProtoOverture, overture, &page->view->overtures)
        if (overture->to == page->realm->id)
            return true;
    return page->realm->closes_at != 0;
}

static void draw_realm(Game *game, Rect body)
{
    static const char *const TABS[] = {"Fealty", "Treasury", "Fiefs", "Diplomacy", "Banner"};
    static void (*const PAGES[])(const RealmPage *page, Rect body) = {
        page_draw_fealty, page_draw_treasury, page_draw_fiefs, page_draw_diplomacy,
        page_draw_founding};
    Ui *ui = game->ui;
    RealmPage page = {game, player_follow_realms(game->player), &game_catalog(game)->ruleset.realms,
                      realms_own(game), .now = session_shard_time(player_session(game->player))};
    int *tab = WINDOW_STATE(game, int);
    if (!page.realm) {
        *tab = 0;
        widget_title(ui, pane_bar(ui), "Realms");
        if (page.view->known)
            page_draw_founding(&page, body);
        return;
    }
    page.oath = realm_view_oath(page.view, player_self(game->player)->id);
    page.powers = proto_oath_powers(page.oath);
    int count = (int)COUNT_OF(TABS) - !(page.powers & RANK_CROWN);
    *tab = *tab < count ? *tab : 0;
    widget_tabs(ui, pane_bar(ui), TABS, count, (uint32_t)wants_attention(&page) << TAB_DIPLOMACY,
                tab);
    draw_head(&page, rect_cut_row(&body, HEAD_HEIGHT, 2));
    widget_rule(ui, body.x, rect_cut_top(&body, THEME_GAP).y, body.width);
    PAGES[*tab](&page, body);
}

const WindowDef REALM_WINDOW = {
    {"realm", "Realm", SYMBOL_CROWN, .size = {620, 440}, .least = {580, 420},
     .anchor = {0.45f, 0.1f}, .tabbed = true},
    draw_realm,
    RAIL_TOP,
};

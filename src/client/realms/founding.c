// For one who has no realm: founding one, or swearing to another's. For a sovereign: its style.
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/realms/pages.h"

enum {
    NAME,
    RULER,
    MEMBERS,
    PREVIEW_WIDTH = 170,
    DESIGNER_HEIGHT = 4 * 32 + THEME_CONTROL_HEIGHT + THEME_GAP,
};

static const TableColumn COLUMNS[] = {
    [NAME] = {"Realm"}, [RULER] = {"Sovereign", 170}, [MEMBERS] = {"Members", 84, true}};

typedef struct Founding {
    bool begun;
    Id begun_for; // the realm
    TextField name, liege;
    int32_t banner;
} Founding;

static void fill_cell(const void *context, size_t row, int column, TableCell *cell)
{
    const ProtoRealm *realm = &((const RealmView *)context)->realms.items[row];
    cell->number = realm->members;
    if (column == MEMBERS)
        TEXT_FORMAT(cell->text, "%d", realm->members);
    else
        TEXT_COPY(cell->text, column == NAME ? realm->name : realm->ruler);
}

static void draw_swearing(const RealmPage *page, Founding *founding, Rect body)
{
    Ui *ui = page->game->ui;
    widget_heading(ui, rect_cut_top(&body, THEME_TITLE_HEIGHT), "Or swear to any member of one");
    Rect row = rect_cut_bottom(&body, THEME_CONTROL_HEIGHT);
    rect_cut_bottom(&body, 4);
    TableDesc desc = {"realms",
                      COLUMNS,
                      COUNT_OF(COLUMNS),
                      page->view->realms.count,
                      page->view,
                      fill_cell,
                      .sorted_by = -(MEMBERS + 1),
                      .icon_width = 24,
                      .empty = "There is no realm yet. Yours would be the first."};
    Table *table = table_begin(ui, body, &desc);
    for (TableRow each; table_next(ui, table, &each);) {
        const ProtoRealm *realm = &page->view->realms.items[each.index];
        heraldry_draw(ui, rect_centre(each.icon), 19, realm->banner);
        if (each.clicked)
            text_field_set(&founding->liege, realm->ruler);
    }
    table_end(ui, table);
    bool asked =
        page_button(ui, &row, (ButtonDesc){"Swear fealty", .disabled = !founding->liege.text[0]});
    asked |= text_field(ui, row, &founding->liege,
                        &(FieldDesc){"Your liege, who must be online", .max_size = PROTO_NAME_MAX})
                 .submitted;
    if (asked && founding->liege.text[0])
        realms_offer_oath(page->game, "swear", founding->liege.text);
}

static void begin(const RealmPage *page, Founding *founding)
{
    const ProtoEntity *self = player_self(page->game->player);
    uint64_t dice = hash_text(self->name);
    Name name;
    TEXT_FORMAT(name.text, "House %s", self->name);
    *founding = (Founding){true, page->realm ? page->realm->id : 0};
    text_field_set(&founding->name, page->realm ? page->realm->name : name.text);
    // A dark field with a bright division.
    founding->banner = page->realm ? page->realm->banner : (int32_t)(dice & 0x7707) | 0x80;
}

void page_draw_founding(const RealmPage *page, Rect body)
{
    Ui *ui = page->game->ui;
    Founding *founding = WINDOW_STATE(page->game, Founding);
    if (!founding->begun || founding->begun_for != (page->realm ? page->realm->id : 0))
        begin(page, founding);
    if (!page->realm)
        rect_cut_top(
            &body,
            THEME_GAP +
                label_paragraph(
                    ui, body, STYLE_NOTE,
                    "A realm takes vassals and their tribute, holds provinces as fiefs, and makes "
                    "war. Its holdings can be besieged, in the hour that it chooses."));
    Rect form = rect_cut_row(&body, DESIGNER_HEIGHT, 2),
         preview = rect_cut_right(&form, PREVIEW_WIDTH);
    Name verb;
    TEXT_FORMAT(verb.text, "Found for %d gold", page->rules->found_gold);
    Rect button = rect_cut_bottom(&preview, THEME_CONTROL_HEIGHT + 2);
    heraldry_draw(ui, rect_centre(preview), 116, founding->banner);
    form.width = 364;
    Rect row = rect_cut_row(&form, THEME_CONTROL_HEIGHT, THEME_GAP);
    label_draw_in(ui, rect_cut_left(&row, 64), STYLE_NOTE, "Name");
    text_field(ui, row, &founding->name, &(FieldDesc){.max_size = PROTO_NAME_MAX});
    heraldry_draw_designer(ui, &form, &founding->banner);
    if (widget_button(ui, button,
                      &(ButtonDesc){page->realm ? "Proclaim" : verb.text, .lit = true})) {
        ProtoCommand deed =
            page_deed(page->realm ? "restyle" : "found", founding->name.text, "", 0);
        deed.realm.banner = founding->banner;
        page_send(page->game, deed);
    }
    if (!page->realm)
        draw_swearing(page, founding, body);
}

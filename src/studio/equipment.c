// The page of the sets: which there are, and which one is being edited.
#include "base/text.h"
#include "paperdoll/wardrobe.h"
#include "studio/studio.h"

enum {
    CREATE = -1,
    BACK = -2,
    REMOVE = -3,
    RENDER = -4, // a tag from 0 up is a set
};

bool equipment_store(Studio *studio)
{
    Fitting *fitting = &studio->fitting;
    Error err;
    if (fitting->changed &&
        !studio_check(studio, wardrobe_store(&studio->project, &fitting->preset, &err), &err))
        return false;
    fitting->changed = false;
    return true;
}

static void close_set(Fitting *fitting)
{
    preset_free(&fitting->preset);
    *fitting = (Fitting){0};
}

static bool create(Studio *studio, Error *err)
{
    Fitting *fitting = &studio->fitting;
    if (!preset_check_name(fitting->new_name, err))
        return false;
    if (wardrobe_find(&studio->project, fitting->new_name) != WARDROBE_NONE)
        return error_set(err, "there is a set \"%s\" already", fitting->new_name);
    TEXT_COPY(fitting->preset.name, fitting->new_name);
    return wardrobe_store(&studio->project, &fitting->preset, err);
}

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    Fitting *fitting = &studio->fitting;
    Error err;
    studio_notify(studio, "");
    studio_show(studio, PAGE_EQUIPMENT);
    if (tag == CREATE) {
        fitting->open = studio_check(studio, create(studio, &err), &err);
    } else if (tag == RENDER) {
        rendering_start(studio, &(RenderChoice){.set = fitting->preset.name});
    } else if (tag == REMOVE) {
        ARRAY_REMOVE(&studio->project.presets,
                     (size_t)wardrobe_find(&studio->project, fitting->preset.name));
        close_set(fitting);
    } else if (tag == BACK && equipment_store(studio)) {
        close_set(fitting);
    } else if (tag >= 0 && !fitting->open) {
        fitting->open = studio_check(
            studio, wardrobe_load(&studio->project, (size_t)tag, &fitting->preset, NULL, &err),
            &err);
    }
}

static void take_name(Studio *studio, int tag, const char *text)
{
    (void)tag;
    TEXT_COPY(studio->fitting.new_name, text);
    g_strdelimit(studio->fitting.new_name, " ", '-');
    for (char *at = studio->fitting.new_name; *at; at++)
        *at = g_ascii_tolower(*at);
}

static void add_list(Form side)
{
    Studio *studio = side.studio;
    form_heading(side, "Sets of equipment");
    form_text(side, "hint",
              "Each set is rendered as a layer of its own, which a game lays over the body.");
    for (size_t i = 0; i < studio->project.presets.count; i++) {
        char name[PRESET_NAME_SIZE];
        wardrobe_name(&studio->project, i, name);
        form_button(side, name, press, (int)i);
    }
    form_heading(side, "New set");
    GtkWidget *name = form_entry(side, studio->fitting.new_name, "Such as helmet", take_name, 0);
    g_signal_connect_swapped(name, "activate", G_CALLBACK(gtk_widget_activate),
                             form_button(side, "Create", press, CREATE));
}

void equipment_make(Form page)
{
    Studio *studio = page.studio;
    const Doll *doll = studio_doll(studio);
    Form side = form_sidebar(page);
    studio_add_sexes(side);
    viewport_make(form_main(page));
    if (!doll || (doll->asset.clips.count == 0 && asset_joint_count(&doll->asset) == 0)) {
        form_text(side, "problem",
                  doll ? "This body is static: it has no bones to put equipment on."
                       : "There is no such body yet.");
        return;
    }
    if (!studio->fitting.open) {
        add_list(side);
        return;
    }
    Form title = form_create(studio, GTK_ORIENTATION_HORIZONTAL);
    form_add(side, title.box);
    form_icon_button(title, "go-previous-symbolic", "All sets", press, BACK);
    gtk_widget_set_hexpand(form_text(title, "title-3", "%s", studio->fitting.preset.name), TRUE);
    form_button(title, "Render", press, RENDER);
    form_icon_button(title, "user-trash-symbolic", "Remove this set", press, REMOVE);
    parts_make(side, form_sidebar(page));
}

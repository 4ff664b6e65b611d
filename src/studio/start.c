// The first page: make a project, or open one.
#include "studio/launch.h"
#include "studio/recent.h"
#include "studio/studio.h"

enum {
    CREATE = -1,
    CHOOSE_PARENT = -2,
    OPEN = -3, // a tag from 0 up is a recent project
    NAME = -4,
};

static void create(Studio *studio)
{
    const char *name = g_strstrip(studio->new_name.text);
    FilePath folder = files_path("%s/%s", studio->new_parent.text, name);
    Project project = {0};
    Error err;
    bool begun = project_check_name(name, &err) && project_begin(folder.text, &project, &err);
    bool ok = begun && doll_adopt_starter(&project, SEX_MALE, &err) &&
              doll_adopt_starter(&project, SEX_FEMALE, &err) && project_save(&project, &err);
    if (studio_check(studio, ok, &err))
        studio_adopt(studio, &project);
    else if (begun) // so that the name can be tried again
        files_remove(files_path("%s/assets", folder.text).text, NULL);
    project_free(&project);
}

static void take_text(Studio *studio, int tag, const char *text)
{
    if (tag == OPEN) {
        studio_open(studio, text);
    } else if (tag == NAME) {
        studio->new_name = files_path("%s", text);
    } else {
        studio->new_parent = files_path("%s", text);
        studio_show(studio, PAGE_START);
    }
}

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    FilePaths recent = recent_load();
    if (tag == CREATE)
        studio_when_saved(studio, create);
    else if (tag == CHOOSE_PARENT)
        form_pick(studio, "Where to keep the project", NULL, take_text, tag);
    else if (tag == OPEN)
        form_pick(studio, "Open a project", "*.ppd", take_text, tag);
    else if ((size_t)tag < recent.count)
        studio_open(studio, recent.items[tag].text);
    ARRAY_FREE(&recent);
}

static void add_recent(Form column)
{
    FilePaths recent = recent_load();
    for (size_t i = 0; i < recent.count; i++) {
        bool found = files_exists(recent.items[i].text);
        FilePath label = files_path("%s%s", files_parent(recent.items[i].text).text,
                                    found ? "" : " (not found)");
        GtkWidget *button = form_button(column, label.text, press, (int)i);
        gtk_widget_add_css_class(button, "flat");
        gtk_widget_set_sensitive(button, found);
        gtk_widget_set_halign(gtk_button_get_child(GTK_BUTTON(button)), GTK_ALIGN_START);
    }
    ARRAY_FREE(&recent);
}

void start_make(Form page)
{
    Studio *studio = page.studio;
    if (!studio->new_parent.text[0])
        studio->new_parent = files_path("%s", g_get_home_dir());
    Form column = form_main(page);
    g_object_set(column.box, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                 "width-request", 440, NULL);
    g_object_set(form_add(column, gtk_image_new_from_icon_name(STUDIO_PROGRAM)), "pixel-size", 96,
                 NULL);
    gtk_widget_set_halign(form_text(column, "title-1", "Paperdoll Studio"), GTK_ALIGN_CENTER);
    gtk_widget_set_halign(form_text(column, "hint", "Animated 3D models to layered sprites"),
                          GTK_ALIGN_CENTER);

    form_heading(column, "New project");
    GtkWidget *name = form_entry(form_labelled(column, "Name"), studio->new_name.text,
                                 "Such as Heroes", take_text, NAME);
    gtk_widget_set_hexpand(form_button(form_labelled(column, "In the folder"),
                                       studio->new_parent.text, press, CHOOSE_PARENT),
                           TRUE);
    GtkWidget *button = form_button(column, "Create", press, CREATE);
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(name, "activate", G_CALLBACK(gtk_widget_activate), button);

    form_heading(column, "Your projects");
    add_recent(column);
    form_button(column, "Open…", press, OPEN);
}

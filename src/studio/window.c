// The window: its bar, its notices, and the tick that makes and moves the page.
#include "base/memory.h"
#include "studio/launch.h"
#include "studio/studio.h"

enum {
    TICK_MS = 33
};

static const char STYLE[] =
    ".notice { background: #6b4f1d; padding: 6px 14px; }"
    ".problem { color: #ffb07a; } .hint { opacity: 0.65; font-size: 0.92em; }"
    ".bone { min-height: 20px; padding: 1px 6px; border-radius: 0; }"
    ".bone:checked { background: #2a62b8; }";

static const struct {
    const char *name;
    void (*make)(Form page);
} PAGES[PAGE_COUNT] = {
    {"Bodies", bodies_make},    {"Equipment", equipment_make},
    {"Render", rendering_make}, {"Preview", preview_make},
    {NULL, start_make},
};

void studio_show(Studio *studio, StudioPage page)
{
    studio->page = page;
    studio->remake = true;
}

void studio_touch(Studio *studio)
{
    studio->touched = true;
}

void studio_notify(Studio *studio, const char *text)
{
    char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    valid[0] = g_ascii_toupper(valid[0]);
    gtk_label_set_text(GTK_LABEL(studio->notice_text), valid);
    gtk_widget_set_visible(studio->notice, *valid != '\0');
    g_free(valid);
}

bool studio_check(Studio *studio, bool ok, const Error *err)
{
    if (!ok)
        studio_notify(studio, err->text);
    return ok;
}

static void choose_sex(Studio *studio, int sex, double unused)
{
    (void)unused;
    studio->sex = (Sex)sex;
    preview_free(&studio->preview);
    studio_show(studio, studio->page);
}

void studio_add_sexes(Form form)
{
    Form row = form_row(form);
    form_toggle(row, "Male", form.studio->sex == SEX_MALE, choose_sex, SEX_MALE);
    form_toggle(row, "Female", form.studio->sex == SEX_FEMALE, choose_sex, SEX_FEMALE);
}

static void remake_page(Studio *studio)
{
    GtkWidget *old = gtk_widget_get_first_child(studio->holder);
    if (old) {
        gtk_window_set_focus(studio->window, NULL); // so that a number being typed is taken
        gtk_box_remove(GTK_BOX(studio->holder), old);
    }
    studio->shown = (Shown){0};
    Form page = form_create(studio, GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_set_vexpand(page.box, TRUE);
    gtk_box_set_spacing(GTK_BOX(page.box), 0);
    PAGES[studio->page].make(page);
    gtk_box_append(GTK_BOX(studio->holder), page.box);
    for (StudioPage tab = 0; tab < PAGE_START; tab++) {
        gtk_widget_set_visible(studio->tabs[tab], studio->saved.size > 0);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(studio->tabs[tab]), tab == studio->page);
    }
    gtk_widget_set_visible(studio->tools, studio->saved.size > 0);
    studio->remake = false;
    studio->touched = true;
}

static gboolean tick(gpointer data)
{
    Studio *studio = data;
    gint64 now = g_get_monotonic_time();
    double seconds = (double)(now - studio->last_tick) / G_USEC_PER_SEC;
    studio->last_tick = now;
    if (studio->remake)
        remake_page(studio);
    if (studio->touched) {
        bool changed = studio_is_changed(studio);
        gtk_widget_set_sensitive(studio->save, changed);
        gtk_window_set_title(
            studio->window,
            studio->saved.size == 0
                ? "Paperdoll Studio"
                : files_path("%s%s – Paperdoll Studio", changed ? "• " : "", studio->project.name)
                      .text);
    }
    rendering_tick(studio);
    if (studio->page == PAGE_PREVIEW)
        preview_tick(studio, seconds);
    else if (studio->page == PAGE_BODIES || studio->page == PAGE_EQUIPMENT)
        viewport_tick(studio, seconds);
    studio->touched = false;
    return G_SOURCE_CONTINUE;
}

static void go_to(Studio *studio, int page, double unused)
{
    (void)unused;
    studio_notify(studio, "");
    preview_free(&studio->preview);
    studio_show(studio, equipment_store(studio) ? (StudioPage)page : studio->page);
}

enum {
    SAVE,
    RENDER_ALL,
    DISMISS
};

static void press(Studio *studio, int tag, double unused)
{
    (void)unused;
    studio_notify(studio, "");
    if (tag == SAVE)
        studio_save(studio);
    else if (tag == RENDER_ALL)
        rendering_start(studio, &(RenderChoice){0});
}

static gboolean on_key(GtkWidget *widget, GVariant *tag, gpointer data)
{
    (void)widget;
    Studio *studio = data;
    if (studio->saved.size > 0)
        press(studio, g_variant_get_int32(tag), 0);
    return TRUE;
}

static void add_key(Studio *studio, guint key, int tag)
{
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_keyval_trigger_new(key, GDK_CONTROL_MASK),
                                             gtk_callback_action_new(on_key, studio, NULL));
    gtk_shortcut_set_arguments(shortcut, g_variant_new_int32(tag));
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
    gtk_widget_add_controller(GTK_WIDGET(studio->window), keys);
}

static void quit(Studio *studio)
{
    studio->closed = true;
}

static gboolean on_close(GtkWindow *window, gpointer studio)
{
    (void)window;
    studio_when_saved(studio, quit);
    return TRUE;
}

static void make_bar(Studio *studio)
{
    Form tabs = form_create(studio, GTK_ORIENTATION_HORIZONTAL),
         tools = form_create(studio, GTK_ORIENTATION_HORIZONTAL);
    Form home = form_create(studio, GTK_ORIENTATION_HORIZONTAL);
    form_icon_button(home, "document-open-symbolic", "Another project", go_to, PAGE_START);
    gtk_box_set_spacing(GTK_BOX(tabs.box), 0);
    gtk_widget_add_css_class(tabs.box, "linked");
    for (StudioPage tab = 0; tab < PAGE_START; tab++)
        studio->tabs[tab] = form_toggle(tabs, PAGES[tab].name, false, go_to, (int)tab);
    form_add(home, tabs.box);
    studio->save = form_button(tools, "Save", press, SAVE);
    gtk_widget_add_css_class(form_button(tools, "Render all", press, RENDER_ALL),
                             "suggested-action");
    studio->tools = tools.box;
    GtkWidget *bar = gtk_header_bar_new();
    gtk_header_bar_pack_start(GTK_HEADER_BAR(bar), home.box);
    gtk_header_bar_pack_end(GTK_HEADER_BAR(bar), tools.box);
    gtk_window_set_titlebar(studio->window, bar);
}

static void make_window(Studio *studio)
{
    GdkDisplay *display = gdk_display_get_default();
    GtkCssProvider *style = gtk_css_provider_new();
    gtk_css_provider_load_from_data(style, STYLE, -1);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_unref(style);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE, NULL);
    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(display),
                                   files_path("%s/icons", studio_shared_files().text).text);

    studio->window = GTK_WINDOW(gtk_window_new());
    gtk_window_set_icon_name(studio->window, STUDIO_PROGRAM);
    gtk_window_set_default_size(studio->window, 1240, 780);
    make_bar(studio);
    Form all = {studio, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)},
         notice = form_create(studio, GTK_ORIENTATION_HORIZONTAL);
    studio->notice = form_add(all, notice.box);
    gtk_widget_add_css_class(notice.box, "notice");
    studio->notice_text = form_text(notice, NULL, "%s", "");
    gtk_widget_set_hexpand(studio->notice_text, TRUE);
    gtk_widget_add_css_class(
        form_icon_button(notice, "window-close-symbolic", "Close", press, DISMISS), "flat");
    studio->holder = form_add(all, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_window_set_child(studio->window, all.box);
    studio_notify(studio, "");

    add_key(studio, GDK_KEY_s, SAVE);
    add_key(studio, GDK_KEY_r, RENDER_ALL);
    g_signal_connect(studio->window, "close-request", G_CALLBACK(on_close), studio);
}

bool studio_run(const char *project, Error *err)
{
    g_set_prgname(STUDIO_PROGRAM);
    gtk_disable_setlocale(); // files are read and written with a point, not a comma
    // All is drawn on the processor anyway, and OpenGL in software would only slow it.
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (!gtk_init_check())
        return error_set(err, "there is no display; `paperdoll` does the same without one");
    Studio *studio = MEMORY_NEW(Studio);
    make_window(studio);
    studio_show(studio, PAGE_START);
    if (project)
        studio_open(studio, project);
    tick(studio);
    gtk_window_present(studio->window);
    guint timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MS, tick, studio, NULL);
    while (!studio->closed)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    gtk_window_destroy(studio->window);
    studio_close(studio);
    free(studio);
    return true;
}

#include "studio/form.h"

#include "base/memory.h"
#include "base/text.h"
#include "studio/studio.h"

enum {
    GAP = 6,
    MARGIN = 14,
    SIDEBAR_WIDTH = 340,
    LABEL_WIDTH = 104,
    MAX_CHOICE_SIZE = 34,
};

typedef struct Wire {
    Studio *studio;
    FormAct *act;
    FormActOnText *act_on_text;
    int tag;
} Wire;

static Wire *wire_up(gpointer owner, Wire wire)
{
    Wire *kept = memory_copy(&wire, sizeof wire);
    g_object_set_data_full(owner, "wire", kept, free);
    return kept;
}

static void on_change(GtkWidget *widget)
{
    const Wire *wire = g_object_get_data(G_OBJECT(widget), "wire");
    if (GTK_IS_ENTRY(widget))
        wire->act_on_text(wire->studio, wire->tag, gtk_editable_get_text(GTK_EDITABLE(widget)));
    else if (GTK_IS_SPIN_BUTTON(widget))
        wire->act(wire->studio, wire->tag, gtk_spin_button_get_value(GTK_SPIN_BUTTON(widget)));
    else if (GTK_IS_CHECK_BUTTON(widget))
        wire->act(wire->studio, wire->tag, gtk_check_button_get_active(GTK_CHECK_BUTTON(widget)));
    else if (GTK_IS_DROP_DOWN(widget))
        wire->act(wire->studio, wire->tag, gtk_drop_down_get_selected(GTK_DROP_DOWN(widget)));
    else if (wire->act)
        wire->act(wire->studio, wire->tag, 0);
    studio_touch(wire->studio);
}

static GtkWidget *add_wired(Form form, GtkWidget *widget, const char *signal, Wire wire)
{
    wire.studio = form.studio;
    wire_up(widget, wire);
    g_signal_connect(widget, signal, G_CALLBACK(on_change), NULL);
    return form_add(form, widget);
}

Form form_create(Studio *studio, GtkOrientation orientation)
{
    return (Form){studio, gtk_box_new(orientation, GAP)};
}

GtkWidget *form_add(Form form, GtkWidget *widget)
{
    gtk_box_append(GTK_BOX(form.box), widget);
    return widget;
}

Form form_row(Form form)
{
    Form row = form_create(form.studio, GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_homogeneous(GTK_BOX(form_add(form, row.box)), TRUE);
    return row;
}

Form form_labelled(Form form, const char *label)
{
    Form row = form_create(form.studio, GTK_ORIENTATION_HORIZONTAL);
    form_add(form, row.box);
    gtk_widget_set_size_request(form_text(row, NULL, "%s", label), LABEL_WIDTH, -1);
    return row;
}

static Form padded_column(Studio *studio)
{
    Form column = form_create(studio, GTK_ORIENTATION_VERTICAL);
    g_object_set(column.box, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top", MARGIN,
                 "margin-bottom", MARGIN, NULL);
    return column;
}

static GtkWidget *add_scrolled(Form form, GtkWidget *child)
{
    GtkWidget *window = gtk_scrolled_window_new();
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(window), GTK_POLICY_NEVER,
                                   GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(window), child);
    return form_add(form, window);
}

Form form_sidebar(Form form)
{
    Form column = padded_column(form.studio);
    GtkWidget *window = add_scrolled(form, column.box);
    gtk_widget_set_size_request(window, SIDEBAR_WIDTH, -1);
    gtk_widget_set_hexpand(window, FALSE);
    return column;
}

Form form_main(Form form)
{
    Form column = padded_column(form.studio);
    g_object_set(form_add(form, column.box), "hexpand", TRUE, "vexpand", TRUE, NULL);
    return column;
}

Form form_scroller(Form form, int height)
{
    Form column = {form.studio, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
    GtkWidget *window = add_scrolled(form, column.box);
    g_object_set(window, "has-frame", TRUE, "min-content-height", height, "vexpand", TRUE, NULL);
    return column;
}

GtkWidget *form_text(Form form, const char *style, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args), *valid = g_utf8_make_valid(text, -1);
    va_end(args);
    GtkWidget *label = gtk_label_new(valid);
    g_free(text);
    g_free(valid);
    g_object_set(label, "xalign", 0.0f, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return form_add(form, label);
}

GtkWidget *form_heading(Form form, const char *text)
{
    GtkWidget *label = form_text(form, "heading", "%s", text);
    gtk_widget_set_margin_top(label, GAP + 2);
    return label;
}

// A long name must not widen the sidebar.
static GtkWidget *shortening_label(const char *text)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_MIDDLE);
    return label;
}

// For widgets that cannot shorten their own.
static FilePath shortened(const char *name)
{
    FilePath start;
    bool whole = text_copy(start.text, MAX_CHOICE_SIZE, name);
    return whole ? start : files_path("%s…", start.text);
}

GtkWidget *form_button(Form form, const char *label, FormAct *act, int tag)
{
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(button), shortening_label(label));
    return add_wired(form, button, "clicked", (Wire){.act = act, .tag = tag});
}

GtkWidget *form_icon_button(Form form, const char *icon, const char *tip, FormAct *act, int tag)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_set_tooltip_text(button, tip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
    return add_wired(form, button, "clicked", (Wire){.act = act, .tag = tag});
}

GtkWidget *form_toggle(Form form, const char *label, bool on, FormAct *act, int tag)
{
    GtkWidget *button = gtk_toggle_button_new(), *first = gtk_widget_get_first_child(form.box);
    gtk_button_set_child(GTK_BUTTON(button), shortening_label(label));
    if (first && GTK_IS_TOGGLE_BUTTON(first))
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), GTK_TOGGLE_BUTTON(first));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), on);
    return add_wired(form, button, "clicked", (Wire){.act = act, .tag = tag});
}

GtkWidget *form_check(Form form, const char *label, bool on, FormAct *act, int tag)
{
    GtkWidget *check = gtk_check_button_new();
    gtk_check_button_set_label(GTK_CHECK_BUTTON(check), shortened(label).text);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), on);
    return add_wired(form, check, "toggled", (Wire){.act = act, .tag = tag});
}

GtkWidget *form_choice(Form form, const char *const *names, int count, int chosen, FormAct *act,
                       int tag)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    for (int i = 0; i < count; i++)
        gtk_string_list_append(list, shortened(names[i]).text);
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(list), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), (guint)chosen);
    gtk_widget_set_hexpand(choice, TRUE);
    return add_wired(form, choice, "notify::selected", (Wire){.act = act, .tag = tag});
}

GtkWidget *form_entry(Form form, const char *text, const char *hint, FormActOnText *act, int tag)
{
    GtkWidget *entry = gtk_entry_new();
    g_object_set(entry, "text", text, "placeholder-text", hint, "hexpand", TRUE, "width-chars", 6,
                 NULL);
    return add_wired(form, entry, "changed", (Wire){.act_on_text = act, .tag = tag});
}

GtkWidget *form_number(Form form, FormRange range, double value, FormAct *act, int tag)
{
    GtkWidget *number = gtk_spin_button_new_with_range(range.min, range.max, range.step);
    g_object_set(number, "digits", range.digits, "value", value, "hexpand", TRUE, "width-chars", 3,
                 "max-width-chars", 3, NULL);
    return add_wired(form, number, "value-changed", (Wire){.act = act, .tag = tag});
}

static void on_picked(GtkNativeDialog *dialog, int response, gpointer data)
{
    const Wire *wire = data;
    GFile *file = response == GTK_RESPONSE_ACCEPT
                      ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                      : NULL;
    if (file && g_file_peek_path(file)) {
        wire->act_on_text(wire->studio, wire->tag, g_file_peek_path(file));
        studio_touch(wire->studio);
    }
    if (file)
        g_object_unref(file);
    g_object_unref(dialog);
}

void form_pick(Studio *studio, const char *title, const char *patterns, FormActOnText *act, int tag)
{
    GtkFileChooserNative *picker = gtk_file_chooser_native_new(
        title, studio->window,
        patterns ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
        NULL);
    if (patterns) {
        GtkFileFilter *filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, patterns);
        char **endings = g_strsplit(patterns, " ", 0);
        for (char **ending = endings; *ending; ending++)
            gtk_file_filter_add_suffix(filter, *ending + strlen("*."));
        g_strfreev(endings);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(picker), filter);
        g_object_unref(filter);
    }
    g_signal_connect(picker, "response", G_CALLBACK(on_picked),
                     wire_up(picker, (Wire){studio, NULL, act, tag}));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(picker), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(picker));
}

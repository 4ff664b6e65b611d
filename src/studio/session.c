// Opening, saving and closing the project.
#include <string.h>

#include "studio/recent.h"
#include "studio/studio.h"

const Doll *studio_doll(const Studio *studio)
{
    const Doll *doll = &studio->dolls[studio->sex];
    return doll->asset.triangles.count > 0 ? doll : NULL;
}

void studio_load_doll(Studio *studio, Sex sex)
{
    doll_free(&studio->dolls[sex]);
    studio->doll_problems[sex].text[0] = '\0';
    if (studio->project.bodies[sex].model.text[0])
        doll_load(&studio->project, sex, &studio->dolls[sex], &studio->doll_problems[sex]);
}

void studio_close(Studio *studio)
{
    rendering_free(&studio->rendering);
    preview_free(&studio->preview);
    preset_free(&studio->fitting.preset);
    view_painter_destroy(studio->viewport.painter);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        doll_free(&studio->dolls[sex]);
    project_free(&studio->project);
    buffer_free(&studio->saved);
    studio->fitting = (Fitting){0};
}

void studio_adopt(Studio *studio, Project *project)
{
    studio_close(studio);
    studio->project = *project;
    *project = (Project){0};
    project_encode(&studio->project, &studio->saved);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        studio_load_doll(studio, sex);
    bool only_female = !studio->project.bodies[SEX_MALE].model.text[0] &&
                       studio->project.bodies[SEX_FEMALE].model.text[0];
    studio->sex = only_female ? SEX_FEMALE : SEX_MALE;
    studio->viewport = (Viewport){view_painter_create(), .pitch = 15, .yaw = 30, .zoom = 1};
    recent_add(studio->project.manifest.text);
    studio_notify(studio, "");
    studio_show(studio, PAGE_BODIES);
}

static void open_chosen(Studio *studio)
{
    Project project;
    Error err;
    if (studio_check(studio, project_load(studio->to_open.text, &project, &err), &err))
        studio_adopt(studio, &project);
}

void studio_open(Studio *studio, const char *path)
{
    studio->to_open = files_path("%s", path);
    studio_when_saved(studio, open_chosen);
}

bool studio_is_changed(const Studio *studio)
{
    if (studio->saved.size == 0 || studio->fitting.changed)
        return studio->fitting.changed;
    Buffer now = {0};
    project_encode(&studio->project, &now);
    bool changed = strcmp(buffer_text(&now), buffer_text(&studio->saved)) != 0;
    buffer_free(&now);
    return changed;
}

bool studio_save(Studio *studio)
{
    Error err;
    gtk_window_set_focus(studio->window, NULL); // so that a number being typed is taken
    if (studio->saved.size == 0 || !equipment_store(studio) ||
        !studio_check(studio, project_save(&studio->project, &err), &err))
        return false;
    buffer_clear(&studio->saved);
    project_encode(&studio->project, &studio->saved);
    studio_touch(studio);
    return true;
}

static void on_answer(GtkWindow *dialog, int response, gpointer data)
{
    Studio *studio = data;
    gtk_window_destroy(dialog);
    void (*then)(Studio *) = studio->once_saved;
    studio->once_saved = NULL;
    if (response == GTK_RESPONSE_NO || (response == GTK_RESPONSE_YES && studio_save(studio)))
        then(studio);
}

void studio_when_saved(Studio *studio, void (*then)(Studio *))
{
    if (studio->once_saved)
        return;
    if (!studio_is_changed(studio)) {
        then(studio);
        return;
    }
    studio->once_saved = then;
    GtkWidget *dialog =
        gtk_message_dialog_new(studio->window, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION,
                               GTK_BUTTONS_NONE, "Save the changes to %s?", studio->project.name);
    gtk_dialog_add_buttons(GTK_DIALOG(dialog), "_Cancel", GTK_RESPONSE_CANCEL, "_Don't save",
                           GTK_RESPONSE_NO, "_Save", GTK_RESPONSE_YES, NULL);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_YES);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), studio);
    gtk_window_present(GTK_WINDOW(dialog));
}

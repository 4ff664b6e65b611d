// `verify` and `sheets`.
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/memory.h"
#include "paperdoll/result/sheets.h"

int paperdoll_verify(int argc, char **argv)
{
    const char *path = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"RESULT_DIR", NULL, "Such as renders/male-body-atlas", .text = &path, .required = true},
        {"--json", NULL, "Print the outcome as JSON", .present = &as_json},
    };
    FlagsDesc usage = {PAPERDOLL " verify",
                       "Checks a render's checksums, and its atlases against its loose files.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    Result result;
    if (!result_verify(path, &result, &err))
        return failure_report(&err, as_json);
    const Layout *layout = &result.layout;
    if (as_json)
        printf("{\"ok\":true,\"clips\":%zu,\"frames\":%d,\"views\":%d,\"files\":%zu}\n",
               layout->clips.count, layout->row_count, views_count(&layout->views),
               layout_file_count(layout));
    else
        printf("Whole: %zu clips, %d frames, %d views, %zu loose files and 4 atlases\n",
               layout->clips.count, layout->row_count, views_count(&layout->views),
               layout_file_count(layout));
    result_free(&result);
    return EXIT_SUCCESS;
}

int paperdoll_sheets(int argc, char **argv)
{
    const char *path = NULL, *out = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"RESULT_DIR", NULL, "Such as renders/male-body-atlas", .text = &path, .required = true},
        {"--out", "DIR", "Where to write; it may be inside a Godot project", .text = &out,
         .required = true},
        {"--json", NULL, "Print the outcome as JSON", .present = &as_json},
    };
    FlagsDesc usage = {PAPERDOLL " sheets", "Writes a render as sheets for Aseprite and Godot 4.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    Result result;
    bool ok = result_open(path, &result, &err) && sheets_write(&result, out, &err);
    if (ok && !as_json)
        printf("%s/%s: .json for Aseprite, .tres and .tscn for Godot\n", out,
               layout_folder(&result.layout).text);
    result_free(&result);
    return ok ? paperdoll_succeed(as_json) : failure_report(&err, as_json);
}

// paperdoll-studio: paperdoll with a window.
#include "apps/common/failure.h"
#include "base/flags.h"
#include "base/memory.h"
#include "studio/launch.h"

int main(int argc, char **argv)
{
    const char *project = NULL;
    bool install = false;
    const Flag flags[] = {
        {"PROJECT", NULL, "A character.ppd, or its folder", .text = &project},
        {"--install-desktop", NULL, "Add this build to your menu and to \"Open with\"",
         .present = &install},
    };
    FlagsDesc usage = {STUDIO_PROGRAM, "Renders animated 3D models to layered sprites.", flags,
                       COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    return (install ? studio_install_desktop(&err) : studio_run(project, &err))
               ? EXIT_SUCCESS
               : failure_report(&err, false);
}

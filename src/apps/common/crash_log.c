#include "apps/common/crash_log.h"

#include "base/crash.h"
#include "base/folders.h"
#include "base/text.h"
#include "base/version.h"

void crash_log_install(const char *program)
{
    char heading[64];
    TEXT_FORMAT(heading, "%s " FELUCCA_VERSION, program);
    FilePath data = folders_data();
    FilePath log = files_path("%s/crash.log", data.text);
    crash_note_install(log.text, heading);
}

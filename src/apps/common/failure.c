#include "apps/common/failure.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/json_writer.h"
#include "base/log.h"

int failure_report(const Error *err, bool as_json)
{
    log_error("%s", err->text);
    if (as_json) {
        Buffer text = {0};
        JsonWriter json = {.out = &text};
        json_begin_object(&json, NULL);
        json_put_bool(&json, "ok", false);
        json_put_string(&json, "error", err->text);
        json_end_object(&json);
        puts(buffer_text(&text));
        buffer_free(&text);
    }
    return EXIT_FAILURE;
}

// How a subcommand fails.
#ifndef APPS_TOOL_FAILURE_H
#define APPS_TOOL_FAILURE_H

#include "base/error.h"

// Logs the error, and with `as_json` prints {"ok":false,"error":...} too. Returns EXIT_FAILURE.
int tool_fail(const Error *err, bool as_json);

#endif

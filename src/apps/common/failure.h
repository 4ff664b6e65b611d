// How a program fails.
#ifndef APPS_COMMON_FAILURE_H
#define APPS_COMMON_FAILURE_H

#include "base/error.h"

// Logs the error, and with `as_json` prints {"ok":false,"error":...} too. Returns EXIT_FAILURE.
int failure_report(const Error *err, bool as_json);

#endif

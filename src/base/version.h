// The release that every program reports with --version.
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define FELUCCA_VERSION "0.1.0"

#endif

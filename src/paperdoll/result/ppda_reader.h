// Reads a .ppda, and checks that all it says of files and cells follows from its layout.
#ifndef PAPERDOLL_RESULT_PPDA_READER_H
#define PAPERDOLL_RESULT_PPDA_READER_H

#include "import/document.h"
#include "paperdoll/result/result.h"

void ppda_read(Document *doc, Result *result);

#endif

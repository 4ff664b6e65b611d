// Linked into the sanitised client and tests. Mesa keeps memory in globals, and once it is unloaded
// LeakSanitizer reports that as a leak from an unknown module, which no suppression can name.
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

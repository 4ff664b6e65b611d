#ifndef PLATFORM_DRIVER_ADVICE_H
#define PLATFORM_DRIVER_ADVICE_H

// Ends every message about a graphics context that could not be made.
#define DRIVER_ADVICE                                                                       \
    "Felucca needs an OpenGL ES 3.0 driver; on Debian, install libegl-mesa0, libgles2 and " \
    "libgl1-mesa-dri"

#endif

#include "platform/offscreen.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/driver_advice.h"

enum {
    MAX_DEVICES = 8
};

struct Offscreen {
    EGLDisplay display;
    EGLSurface surface;
    EGLContext context;
};

static void close_display(Offscreen *offscreen)
{
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (offscreen->context != EGL_NO_CONTEXT)
        eglDestroyContext(offscreen->display, offscreen->context);
    if (offscreen->surface != EGL_NO_SURFACE)
        eglDestroySurface(offscreen->display, offscreen->surface);
    eglTerminate(offscreen->display);
    *offscreen = (Offscreen){0};
}

static bool make_context(Offscreen *offscreen, int width, int height)
{
    // clang-format off
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
        EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_NONE,
    };
    // clang-format on
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};

    EGLDisplay display = offscreen->display;
    EGLConfig config = NULL;
    EGLint found = 0;
    if (!eglBindAPI(EGL_OPENGL_ES_API) || !eglChooseConfig(display, wanted, &config, 1, &found) ||
        found == 0)
        return false;
    offscreen->surface = eglCreatePbufferSurface(display, config, size);
    offscreen->context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    return offscreen->surface != EGL_NO_SURFACE && offscreen->context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, offscreen->surface, offscreen->surface, offscreen->context);
}

static bool try_display(Offscreen *offscreen, EGLenum platform, void *native, int width, int height)
{
    EGLDisplay display = eglGetPlatformDisplay(platform, native, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL))
        return false;
    offscreen->display = display;
    if (make_context(offscreen, width, height))
        return true;
    close_display(offscreen);
    return false;
}

// For drivers that lack the surfaceless platform, such as NVIDIA's older ones.
static bool try_each_device(Offscreen *offscreen, int width, int height)
{
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!query_devices || !query_devices(MAX_DEVICES, devices, &count))
        return false;
    for (EGLint i = 0; i < count; i++)
        if (try_display(offscreen, EGL_PLATFORM_DEVICE_EXT, devices[i], width, height))
            return true;
    return false;
}

Offscreen *offscreen_create(int width, int height, Error *err)
{
    Offscreen opened = {0};
    if (!try_display(&opened, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, width, height) &&
        !try_each_device(&opened, width, height)) {
        error_set(err, "no EGL driver can draw %dx%d offscreen. " DRIVER_ADVICE, width, height);
        return NULL;
    }
    Offscreen *offscreen = MEMORY_NEW(Offscreen);
    *offscreen = opened;
    return offscreen;
}

void offscreen_destroy(Offscreen *offscreen)
{
    if (!offscreen)
        return;
    close_display(offscreen);
    free(offscreen);
}

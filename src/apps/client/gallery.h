// `felucca gallery`: looks at the art, or at a world, without a server.
#ifndef APPS_CLIENT_GALLERY_H
#define APPS_CLIENT_GALLERY_H

// argv[0] is "gallery". Returns the exit status.
int gallery_main(int argc, char **argv);

#endif

// What Android's C library has otherwise than glibc. The game finds all the rest in glibc itself.
//
// This is C and a library of its own, because these names must replace glibc's for the game alone.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GLIBC(name) ((__typeof__(&name))dlsym(RTLD_DEFAULT, #name))
// Exports bionic_NAME as NAME, which keeps it clear of the declaration in glibc's headers.
#define EXPORT(name) __asm__(".globl " #name "\n.type " #name ",@function\n.set " #name ", bionic_" #name)

enum { BIONIC_CLK_TCK = 0x06, BIONIC_PAGESIZE = 0x27, BIONIC_PAGE_SIZE, BIONIC_NPROCESSORS_CONF = 0x60, BIONIC_NPROCESSORS_ONLN };

int *__errno(void) { return &errno; }

void android_set_abort_message(const char *text) { fprintf(stderr, "%s\n", text); }

int __system_property_get(const char *name, char *value) {
    return strlen(strcpy(value, strcmp(name, "ro.build.version.sdk") ? "" : getenv("RIG_SDK")));
}

long bionic_sysconf(int name) {
    switch (name) {
    case BIONIC_CLK_TCK: return GLIBC(sysconf)(_SC_CLK_TCK);
    case BIONIC_PAGESIZE: case BIONIC_PAGE_SIZE: return GLIBC(sysconf)(_SC_PAGESIZE);
    case BIONIC_NPROCESSORS_CONF: case BIONIC_NPROCESSORS_ONLN: return GLIBC(sysconf)(_SC_NPROCESSORS_ONLN);
    }
    fprintf(stderr, "sysconf(%#x) has no stand-in\n", name);
    return -1;
}
EXPORT(sysconf);

int bionic_strerror_r(int number, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(number));
    return 0;
}
EXPORT(strerror_r);

// An import with no version gets glibc's oldest, and these two have changed since.
char *bionic_realpath(const char *path, char *result) { return GLIBC(realpath)(path, result); }
EXPORT(realpath);

int bionic_sched_getaffinity(pid_t id, size_t size, cpu_set_t *set) {
    return ((__typeof__(&sched_getaffinity))dlvsym(RTLD_DEFAULT, "sched_getaffinity", "GLIBC_2.3.4"))(id, size, set);
}
EXPORT(sched_getaffinity);

// Android has no library with a version in its name, and takes RTLD_NOLOAD without a mode.
void *bionic_dlopen(const char *name, int flags) {
    return GLIBC(dlopen)(name && strstr(name, ".so.") ? "/no/such/library" : name, flags & RTLD_LAZY ? flags : flags | RTLD_NOW);
}
EXPORT(dlopen);

// The pause lets the thread that logs the standard streams finish its lines.
void bionic__exit(int status) {
    usleep(20000);
    GLIBC(_exit)(status);
}
EXPORT(_exit);

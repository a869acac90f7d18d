/* bench-release LIBRARY BASELINE: prints one Markdown table, of a backend's library against the
 * same backend of another release. Both are opened by path, so that they are called alike. */
#include "bench.h"

#include <dlfcn.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>

typedef struct release {
    portError_t (*count)(int *count);
    portError_t (*properties)(portDeviceProp_t *prop, int device);
    portError_t (*attribute)(int *value, portDeviceAttribute_t attr, int device);
    const char *(*backend_name)(void);
} release;

static release ours;
static release theirs;

/* `function` points to a pointer to a function. */
static void find_call(void *function, void *library, const char *call)
{
    static const char *const prefixes[] = {
#define BACKEND(name, prefix) #prefix,
#include "model/backends.def"
    };
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        char symbol[64];
        snprintf(symbol, sizeof symbol, "%s%s", prefixes[i], call);
        void *address = dlsym(library, symbol);
        if (address != NULL) {
            memcpy(function, &address, sizeof address);
            return;
        }
    }
    errx(EXIT_FAILURE, "a library has no %s of a backend with a runtime", call);
}

static release open_release(const char *path)
{
    void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (library == NULL) {
        errx(EXIT_FAILURE, "%s", dlerror());
    }
    release calls;
    find_call(&calls.count, library, "GetDeviceCount");
    find_call(&calls.properties, library, "GetDeviceProperties");
    find_call(&calls.attribute, library, "DeviceGetAttribute");
    find_call(&calls.backend_name, library, "GetBackendName");
    return calls;
}

static bool query_device(const release *calls)
{
    int count;
    portDeviceProp_t prop;
    return calls->count(&count) == portSuccess && calls->properties(&prop, 0) == portSuccess;
}

/* Never inlined, so that both releases run the same loop at the same address. */
__attribute__((noinline)) static void get_properties(const release *from, long calls, void *out)
{
    while (calls-- > 0) {
        from->properties(out, 0);
    }
}

__attribute__((noinline)) static void get_attribute(const release *from, long calls, void *out)
{
    while (calls-- > 0) {
        from->attribute(out, portDeviceAttributeMaxThreadsPerBlock, 0);
    }
}

static void our_properties(long calls, void *out)
{
    get_properties(&ours, calls, out);
}

static void their_properties(long calls, void *out)
{
    get_properties(&theirs, calls, out);
}

static void our_attribute(long calls, void *out)
{
    get_attribute(&ours, calls, out);
}

static void their_attribute(long calls, void *out)
{
    get_attribute(&theirs, calls, out);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: bench-release LIBRARY BASELINE");
    }
    if (strcmp(argv[1], FIRST_CALL_OPTION) == 0) {
        ours = open_release(argv[2]);
        const double start = nanoseconds();
        return finish_fresh_run(start, query_device(&ours));
    }
    const struct fresh_run our_run = {argv[0], argv[1]};
    const struct fresh_run their_run = {argv[0], argv[2]};
    const struct comparison on_idle_driver = compare_fresh_runs(our_run, their_run);
    ours = open_release(argv[1]);
    theirs = open_release(argv[2]);
    if (on_idle_driver.rounds == 0 || !query_device(&ours) || !query_device(&theirs)) {
        printf("%s: not measured, since a release finds no device.\n\n", ours.backend_name());
        return EXIT_SUCCESS;
    }
    const double most = 1.02;
    const char *baseline = "the other release";
    printf("%s\n\n", ours.backend_name());
    print_table_head();
    report_cost("warm `portGetDeviceProperties`", baseline,
                compare_loops(our_properties, their_properties), most);
    report_cost("warm `portDeviceGetAttribute`", baseline,
                compare_loops(our_attribute, their_attribute), most);
    report_cost("first call, driver idle", baseline, on_idle_driver, most);
    report_cost("first call, driver in use", baseline, compare_fresh_runs(our_run, their_run),
                most);
    putchar('\n');
    return EXIT_SUCCESS;
}

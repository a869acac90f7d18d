/* PROGRAM [OPTION]... operations|words|bugs|build|run|width <SOURCE
 *
 * Builds portGetDeviceHeader and the source, and then runs that suite, stops, runs two
 * threads, or prints the kernel's width.
 *   -k                takes portGetKernelHeader instead
 *   -r REQUIREMENTS   chooses the device, as PORTPROP_DEVICE also does
 *   -s SNAPSHOT       describes it by that file
 *   -w WIDTH          uses its sub-groups of that width, also if hasWarpOps is 0
 *   -l LANES          adds -DPORT_LANES. A kernel that is in the program must have been built so
 *   -t TYPE           takes only that type of operations.h, which PoCL builds much faster
 *   -o OPTIONS        adds other build options
 */
#include "runner.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct suite {
    const char *name;
    long (*check)(const struct target *target);
} suites[] = {{"operations", check_operations}, {"words", check_words}, {"bugs", check_bugs}};

uint64_t random_bits(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    const uint64_t mixed = (state ^ state >> 32) * 0xd6e8feb86659fd93U;
    return mixed ^ mixed >> 32;
}

static void require(portError_t result)
{
    if (result != portSuccess) {
        errx(EXIT_FAILURE, "%s", portGetErrorDetail());
    }
}

static void describe(struct target *target, const char *file)
{
    portSnapshot_t *snapshot = NULL;
    if (file == NULL) {
        require(portGetDeviceProperties(&target->prop, target->device));
        return;
    }
    require(portSnapshotLoad(&snapshot, file));
    require(portSnapshotGetDeviceProperties(&target->prop, snapshot, 0));
    portSnapshotFree(snapshot);
}

static void use_sub_groups(struct target *target, int width)
{
    if ((target->prop.subGroupSizes & (unsigned)width) == 0) {
        errx(EXIT_FAILURE, "subGroupSizes, %#x, lacks that width", target->prop.subGroupSizes);
    }
    target->is_in_step = !target->prop.arch.hasWarpOps;
    target->prop.arch.hasWarpOps = true;
    target->prop.warpSize = width;
}

static void build(const struct target *target, const char *header, bool chooses_lanes,
                  const char *more)
{
    static char source[1 << 18];
    if (fread(source, 1, sizeof source - 1, stdin) == 0 || !feof(stdin)) {
        errx(EXIT_FAILURE, "the source is empty, or too long");
    }
    char *translated = NULL;
    if (target->prop.backend == portBackendOpenCL) {
        require(portTranslateToOpenCL(&translated, source, &target->prop));
    }
    static char text[2 * sizeof source];
    snprintf(text, sizeof text, "%s%s", header, translated != NULL ? translated : source);
    free(translated);
    char options[2 * PORTPROP_BUILD_OPTIONS_SIZE];
    require(portGetBuildOptions(options, sizeof options, &target->prop));
    const size_t end = strlen(options);
    snprintf(options + end, sizeof options - end, " -D%s=%d -DONLY_TYPE=%d%s %s",
             chooses_lanes ? "PORT_LANES" : "DEFAULT_LANES", target->lanes, target->only_type,
             target->is_in_step ? " -DIN_STEP" : "", more);
    api_build(target, text, options);
}

int main(int argc, char **argv)
{
    const char *given[128] = {['t'] = "-1", ['o'] = ""};
    for (int option; (option = getopt(argc, argv, "kr:s:w:l:t:o:")) != -1;) {
        given[option] = option != '?' && option != 'k' ? optarg : "";
    }
    if (given['?'] != NULL || optind != argc - 1) {
        errx(EXIT_FAILURE, "the head of tests/warp/main.c has the usage");
    }

    static struct target target;
    require(portSelectDevice(&target.device, given['r']));
    require(portSetDevice(target.device));
    describe(&target, given['s']);
    if (given['w'] != NULL) {
        use_sub_groups(&target, (int)strtol(given['w'], NULL, 10));
    }
    target.lanes = target.prop.arch.hasWarpOps ? target.prop.warpSize : 1;
    target.only_type = (int)strtol(given['t'], NULL, 10);
    if (given['l'] != NULL) {
        target.lanes = (int)strtol(given['l'], NULL, 10);
    }
    build(&target, given['k'] != NULL ? portGetKernelHeader() : portGetDeviceHeader(),
          given['l'] != NULL, given['o']);

    if (strcmp(argv[optind], "build") == 0) {
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[optind], "run") == 0) {
        int zeros[64] = {0};
        api_run(zeros, sizeof zeros, 1, (const size_t[]){2, 1, 1});
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[optind], "width") == 0) {
        printf("%zu\n", api_width());
        return EXIT_SUCCESS;
    }
    for (const struct suite *suite = suites; suite < suites + COUNT_OF(suites); suite++) {
        if (strcmp(argv[optind], suite->name) == 0) {
            const long results = suite->check(&target);
            printf("%s, %s: %ld results are right with %d lanes\n", target.prop.name,
                   target.prop.driverVersion, results, target.lanes);
            return EXIT_SUCCESS;
        }
    }
    errx(EXIT_FAILURE, "there is no suite %s", argv[optind]);
}

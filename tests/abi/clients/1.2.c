/* A program written against release 1.2. It never changes. It expects an H100 or an MI210. */
#include "portprop.h"

#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) ((condition) ? (void)0 : fail(#condition))

static void fail(const char *condition)
{
    printf("not true: %s (%s)\n", condition, portGetErrorDetail());
    exit(EXIT_FAILURE);
}

int main(void)
{
    portDeviceProp_t prop;
    int devices[2] = {-1, -1};
    const char *const bindings[2] = {"0", NULL};
    char cpus[4096];
    EXPECT(portGetVersion() >= PORTPROP_VERSION);
    EXPECT(portGetDeviceProperties(&prop, 0) == portSuccess);

    EXPECT(!prop.arch.hasFp8Fnuz && !prop.arch.hasFp4);
    EXPECT(portCheckBackend(prop.backend) == portSuccess);
    EXPECT(portPlanRanks(devices, bindings, 2, NULL) == portSuccess);
    EXPECT(devices[0] == 0 && devices[1] == 0);
    EXPECT(portGetCpuBinding(cpus, sizeof cpus) == portSuccess && *cpus != '\0');
    EXPECT(portDeviceGetByUuid(devices, NULL) == portErrorInvalidValue);
    EXPECT(portFuncSetMaxDynamicSharedSize(NULL, 0) == portErrorInvalidValue);
    EXPECT(strstr(portGetDeviceHeader(), "portBlockScratch") != NULL);
    char *translated = NULL;
    EXPECT(portTranslateToOpenCL(&translated, "1ULL", &prop) == portSuccess &&
           strstr(translated, "1UL\n"));
    free(translated);
    return EXIT_SUCCESS;
}

/* Prints the chip, and in a replay the NUMA node, by HIP 7's attributes through compat/. With a
 * live runtime it checks portprop's limit of registers against the runtime's. */
#include <hip/hip_runtime_api.h>

#include "expect.h"

static int blocks_with(const portDeviceProp_t *prop, int regs)
{
    int blocks = -1;
    EXPECT(portOccupancyMaxActiveBlocks(&blocks, prop, prop->warpSize, regs, 0) == portSuccess);
    return blocks;
}

int main(void)
{
    portDeviceProp_t prop;
    int chip = 0;
    int regs = 0;
    EXPECT(portGetDeviceProperties(&prop, 0) == portSuccess);
    EXPECT(hipDeviceGetAttribute(&chip, hipDeviceAttributePciChipId, 0) == hipSuccess);
    printf("%#x", (unsigned)chip);
    if (portIsReplaying()) {
        int node = -1;
        EXPECT(hipDeviceGetAttribute(&node, hipDeviceAttributeHostNumaId, 0) == hipSuccess);
        printf(" %d", node);
        EXPECT(hipDeviceGetAttribute(&regs, hipDeviceAttributeMaxAvailableVgprsPerThread, 0) ==
               hipErrorInvalidValue);
    } else {
        EXPECT(hipDeviceGetAttribute(&regs, hipDeviceAttributeMaxAvailableVgprsPerThread, 0) ==
               hipSuccess);
        EXPECT(blocks_with(&prop, regs) > 0 && blocks_with(&prop, regs + 1) == 0);
    }
    putchar('\n');
    return 0;
}

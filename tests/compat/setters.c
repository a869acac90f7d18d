/* The settings that start-up code changes, on a node whose GPUs are all peers. The expected codes
 * are those that CUDA's runtime header documents, and gpu.test runs this over that runtime too. */
#include <cuda_runtime.h>

#include "expect.h"

int main(void)
{
    const unsigned chosen = cudaDeviceScheduleBlockingSync | cudaDeviceMapHost;
    unsigned flags = 1;
    int count = 0;
    EXPECT(cudaGetDeviceCount(&count) == cudaSuccess);
    EXPECT(cudaSetDevice(count - 1) == cudaSuccess && cudaSetDeviceFlags(chosen) == cudaSuccess);
    EXPECT(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield) ==
           cudaErrorInvalidValue);
    EXPECT(cudaSetDeviceFlags(0x100) == cudaErrorInvalidValue);
    EXPECT(cudaGetDeviceFlags(&flags) == cudaSuccess && flags == chosen);

    if (count > 1) {
        EXPECT(cudaSetDevice(0) == cudaSuccess && cudaGetDeviceFlags(&flags) == cudaSuccess &&
               (flags & cudaDeviceScheduleMask) == cudaDeviceScheduleAuto);
        EXPECT(cudaDeviceEnablePeerAccess(1, 1) == cudaErrorInvalidValue);
    }
    for (int peer = 1; peer < count; peer++) {
        EXPECT(cudaDeviceEnablePeerAccess(peer, 0) == cudaSuccess);
    }
    EXPECT(cudaDeviceEnablePeerAccess(0, 0) == cudaErrorInvalidDevice);
    EXPECT(cudaDeviceEnablePeerAccess(count, 0) == cudaErrorInvalidDevice);
    EXPECT(cudaGetLastError() == cudaErrorInvalidDevice);
    return 0;
}

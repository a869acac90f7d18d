/* The settings that start-up code changes, on a node whose GPUs are all peers. gpu.test runs this
 * over CUDA's own runtime too. What differs in HIP is as in AMD's hip_device_runtime.cpp. */
#define CUDA_ENABLE_DEPRECATED
#include <cuda_runtime.h>

#include "expect.h"

#define IS_HIP 0

static void set_flags(void)
{
    const unsigned chosen = cudaDeviceScheduleBlockingSync | cudaDeviceMapHost;
    unsigned flags = 1;
    EXPECT(cudaSetDeviceFlags(chosen) == cudaSuccess);
    EXPECT(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield) ==
           cudaErrorInvalidValue);
    EXPECT(cudaSetDeviceFlags(IS_HIP ? 0x20 : 0x100) == cudaErrorInvalidValue);
    EXPECT(cudaGetDeviceFlags(&flags) == cudaSuccess);
    EXPECT(flags == (IS_HIP ? cudaDeviceScheduleBlockingSync : chosen));
    EXPECT(cudaSetDeviceFlags(IS_HIP ? 0x10 : 0xf0) == cudaSuccess);
    EXPECT(cudaGetDeviceFlags(&flags) == cudaSuccess && flags == (IS_HIP ? 0 : 0x98));
    EXPECT(cudaSetDeviceFlags(chosen) == cudaSuccess);
}

static void set_limits(void)
{
#if !IS_HIP || HIP_VERSION >= 50300000
    const size_t chosen = (size_t)64 << 20;
    size_t bytes = 0;
    EXPECT(cudaDeviceSetLimit(cudaLimitMallocHeapSize, chosen) == cudaSuccess);
    EXPECT(cudaDeviceGetLimit(&bytes, cudaLimitMallocHeapSize) == cudaSuccess && bytes == chosen);
    const int negative = -1;
    EXPECT(cudaDeviceSetLimit(negative, chosen) ==
           (IS_HIP ? cudaErrorUnsupportedLimit : cudaErrorInvalidValue));
    const int no_limit = cudaLimitMallocHeapSize + (IS_HIP ? 1 : 100);
    EXPECT(cudaDeviceSetLimit(no_limit, chosen) == cudaErrorInvalidValue);
    EXPECT(cudaDeviceGetLimit(&bytes, no_limit) == cudaErrorInvalidValue);
    EXPECT(cudaGetLastError() == cudaErrorInvalidValue);
#endif
}

static void set_memory_configs(void)
{
    enum cudaSharedMemConfig banks = cudaSharedMemBankSizeDefault;
    EXPECT(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte) == cudaSuccess);
    EXPECT(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte + 1) ==
           cudaErrorInvalidValue);
    EXPECT(cudaDeviceGetSharedMemConfig(&banks) == cudaSuccess &&
           banks == cudaSharedMemBankSizeFourByte);

    enum cudaFuncCache cache = cudaFuncCachePreferNone;
    EXPECT(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1) == cudaSuccess);
    EXPECT(cudaDeviceSetCacheConfig(cudaFuncCachePreferEqual + 1) == cudaErrorInvalidValue);
    EXPECT(cudaDeviceGetCacheConfig(&cache) == cudaSuccess && cache == cudaFuncCachePreferL1);
}

static void expect_default_cache(void)
{
    enum cudaFuncCache cache = cudaFuncCachePreferL1;
    EXPECT(cudaDeviceGetCacheConfig(&cache) == cudaSuccess && cache == cudaFuncCachePreferNone);
}

static void set_peers(int count)
{
    for (int peer = 1; peer < count; peer++) {
        EXPECT(cudaDeviceEnablePeerAccess(peer, 1) == cudaErrorInvalidValue);
        EXPECT(cudaDeviceEnablePeerAccess(peer, 0) == cudaSuccess);
        EXPECT(cudaDeviceEnablePeerAccess(peer, 0) == cudaErrorPeerAccessAlreadyEnabled);
        EXPECT(cudaDeviceDisablePeerAccess(peer) == cudaSuccess);
        EXPECT(cudaDeviceDisablePeerAccess(peer) == cudaErrorPeerAccessNotEnabled);
    }
    EXPECT(cudaDeviceEnablePeerAccess(0, 0) ==
           (IS_HIP ? cudaErrorInvalidDevice : cudaErrorPeerAccessUnsupported));
    EXPECT(cudaDeviceDisablePeerAccess(0) ==
           (IS_HIP ? cudaErrorInvalidDevice : cudaErrorPeerAccessNotEnabled));
    EXPECT(cudaDeviceEnablePeerAccess(count, 0) == cudaErrorInvalidDevice);
    EXPECT(cudaDeviceDisablePeerAccess(-1) == cudaErrorInvalidDevice);
    EXPECT(cudaGetLastError() == cudaErrorInvalidDevice);
}

int main(void)
{
    int count = 0;
    EXPECT(cudaGetDeviceCount(&count) == cudaSuccess && cudaSetDevice(count - 1) == cudaSuccess);
    set_flags();
    set_limits();
    set_memory_configs();
    if (count > 1) {
        unsigned flags = 1;
        EXPECT(cudaSetDevice(0) == cudaSuccess && cudaGetDeviceFlags(&flags) == cudaSuccess);
        EXPECT(flags == (IS_HIP ? cudaDeviceScheduleAuto : cudaDeviceMapHost));
        expect_default_cache();
    }
    set_peers(count);
    EXPECT(cudaSetDevice(count - 1) == cudaSuccess && cudaDeviceReset() == cudaSuccess);
    expect_default_cache();
    return 0;
}

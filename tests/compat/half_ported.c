/* Both dialects in one file, on a replayed machine: the calls that the other programs
 * leave out. A second file reads the last error. */
#include <hip/hip_runtime.h>

#include <cuda.h>
#include <cuda_runtime_api.h>

#include "expect.h"

cudaError_t last_error_elsewhere(void);

#ifdef SECOND_FILE
cudaError_t last_error_elsewhere(void)
{
    return cudaGetLastError();
}
#else
int main(void)
{
    struct cudaDeviceProp as_cuda;
    hipDeviceProp_t as_hip;
    EXPECT(cudaGetDeviceProperties(&as_cuda, 1) == cudaSuccess && as_cuda.major == 6);
    EXPECT(hipGetDeviceProperties(&as_hip, 1) == hipSuccess && as_hip.major == 9);
    EXPECT(as_hip.arch.hasFunnelShift && strncmp(as_hip.gcnArchName, "gfx90a", 6) == 0);

    int value = -1;
    memset(&as_cuda, 0, sizeof as_cuda);
    memset(&as_hip, 0, sizeof as_hip);
    as_cuda.major = 7;
    as_hip.warpSize = 64;
    EXPECT(cudaChooseDevice(&value, &as_cuda) == cudaSuccess && value == 0);
    EXPECT(hipChooseDevice(&value, &as_hip) == hipSuccess && value == 1);
    EXPECT(cudaDeviceGetP2PAttribute(&value, cudaDevP2PAttrPerformanceRank, 0, 1) == cudaSuccess &&
           value == 2);
    EXPECT(hipDeviceGetP2PAttribute(&value, hipDevP2PAttrAccessSupported, 0, 1) == hipSuccess &&
           value == 1);

    char name[] = "xx";
    EXPECT(hipDeviceGetName(name, 1, 0) == hipSuccess && name[0] == '\0' && name[1] == 'x');

    size_t bytes;
    unsigned flags = 1;
    enum cudaFuncCache cache = cudaFuncCachePreferL1;
    hipSharedMemConfig banks = hipSharedMemBankSizeDefault;
    EXPECT(hipGetDeviceFlags(&flags) == hipSuccess && flags == hipDeviceScheduleAuto);
    EXPECT(cudaGetDeviceFlags(&flags) == cudaSuccess && flags == cudaDeviceMapHost);
    EXPECT(cudaGetDeviceFlags(NULL) == cudaErrorInvalidValue);
    EXPECT(cudaDeviceGetCacheConfig(&cache) == cudaSuccess && cache == cudaFuncCachePreferNone);
    EXPECT(hipDeviceGetSharedMemConfig(&banks) == hipSuccess &&
           banks == hipSharedMemBankSizeFourByte);
    EXPECT(hipDeviceGetLimit(&bytes, hipLimitMallocHeapSize) == hipErrorUnsupportedLimit);
    EXPECT(cudaDeviceGetLimit(&bytes, cudaLimitStackSize) == cudaErrorUnsupportedLimit);
    EXPECT(last_error_elsewhere() == cudaErrorUnsupportedLimit);

    size_t total;
    EXPECT(cudaMemGetInfo(&bytes, &total) == cudaSuccess && bytes == total && total > 1U << 30);
    EXPECT(hipDeviceSynchronize() == hipSuccess && cudaDeviceReset() == cudaSuccess);
    EXPECT(cudaSetDevice(4) == cudaErrorInvalidDevice);
    EXPECT(cudaGetDevice(&value) == cudaSuccess &&
           last_error_elsewhere() == cudaErrorInvalidDevice);

    CUdevice device;
    EXPECT(cuDeviceGet(&device, 1) == CUDA_SUCCESS); /* the runtime has started the driver */

    unsigned *flush = &flags;
    EXPECT(hipGetDeviceProperties(&as_hip, 1) == hipSuccess);
    EXPECT(hipDeviceGetAttribute((int *)&flush, hipDeviceAttributeHdpMemFlushCntl, 1) ==
           hipSuccess);
    EXPECT(flush == NULL);
    return 0;
}
#endif

/* The CUDA runtime's queries. In an overlay they call the vendor's functions, unless a snapshot is
 * replayed.  */
#ifndef PORTPROP_COMPAT_CUDA_RUNTIME_CALLS_H
#define PORTPROP_COMPAT_CUDA_RUNTIME_CALLS_H

#include "answers.h"
#include "settings.h"
#if !PORT_CUDA_IS_REAL
#include "cuda_runtime_types.h"
#endif
#include "cuda_prop.h"

#define PORT_CALL(name, parameters, arguments, answer)        \
    static inline cudaError_t portCompatCuda##name parameters \
    {                                                         \
        PORT_CUDA_IF_LIVE(cuda##name arguments)               \
        return (cudaError_t)(answer);                         \
    }

#if defined(__CUDA_ARCH__)
#define PORT_KERNEL_CALL(name, parameters, arguments, answer)                     \
    __host__ __device__ static inline cudaError_t portCompatCuda##name parameters \
    {                                                                             \
        return cuda##name arguments;                                              \
    }
#elif defined(__CUDACC__)
#define PORT_KERNEL_CALL(...) __host__ __device__ PORT_CALL(__VA_ARGS__)
#else
#define PORT_KERNEL_CALL PORT_CALL
#endif

/* clang-format off */
PORT_KERNEL_CALL(DeviceGetAttribute, (int *value, enum cudaDeviceAttr attr, int device), (value, attr, device),
    portCompatRemember(portCompatCudaValue(value, (int)attr, device)))
PORT_CALL(ChooseDevice, (int *device, const struct PORT_CUDA_PROP *prop), (device, (const struct cudaDeviceProp *)prop),
    portCompatRemember(portCompatCudaChoose(device, prop)))
/* clang-format on */

#define PORT_BACKEND portBackendCuda
#define PORT_VERSION CUDART_VERSION
#define PORT_LINK_ATTRIBUTE enum cudaDeviceP2PAttr
#define PORT_FIRST_LINK_ATTRIBUTE cudaDevP2PAttrPerformanceRank
#define PORT_LIMIT enum cudaLimit
#define PORT_CACHE_CONFIG enum cudaFuncCache
#define PORT_BANK_CONFIG enum cudaSharedMemConfig
#define PORT_CAN_SET PORT_CUDA_CAN_SET
#define PORT_HAS_SET_LIMIT 1
#include "runtime_calls.h"

#if PORT_CUDA_IS_REAL
/* The runtime needs 360 microseconds for every clock query. So this reads portprop's cache if the
 * backend is CUDA, where the ordinals match. */
static inline int portCompatCudaRemoved(int number, int device)
{
    int value = 0;
#ifdef PORTPROP_BACKEND_CUDA
    portCompatCudaValue(&value, number, device);
#else
    /* CUDA 13 refuses the last of the eight attributes, and that error would become the program's
     * last error. */
    if (portCompatCudaAttribute(number) != portDeviceAttributeCooperativeMultiDeviceLaunch) {
        cudaDeviceGetAttribute(&value, (enum cudaDeviceAttr)number, device);
    }
#endif
    return value;
}

static inline cudaError_t portCompatCudaLiveProperties(struct PORT_CUDA_PROP *prop, int device)
{
#if defined(PORT_CUDA_PROP_IS_VENDORS) && defined(PORTPROP_BACKEND_CUDA)
    /* CUDA 12's call takes a millisecond. Use it only if portprop fails, to get CUDA's error. */
    if (portCompatCudaFill(prop, device) == portSuccess) {
        return cudaSuccess;
    }
#endif
    const cudaError_t error = cudaGetDeviceProperties((struct cudaDeviceProp *)prop, device);
#ifndef PORT_CUDA_PROP_IS_VENDORS
    if (error == cudaSuccess) {
        const int multiDeviceLaunch = 96;
        prop->clockRate = portCompatCudaRemoved(cudaDevAttrClockRate, device);
        prop->deviceOverlap = portCompatCudaRemoved(cudaDevAttrGpuOverlap, device);
        prop->kernelExecTimeoutEnabled =
            portCompatCudaRemoved(cudaDevAttrKernelExecTimeout, device);
        prop->computeMode = portCompatCudaRemoved(cudaDevAttrComputeMode, device);
        prop->maxTexture1DLinear =
            portCompatCudaRemoved(cudaDevAttrMaxTexture1DLinearWidth, device);
        prop->memoryClockRate = portCompatCudaRemoved(cudaDevAttrMemoryClockRate, device);
        prop->singleToDoublePrecisionPerfRatio =
            portCompatCudaRemoved(cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
        prop->cooperativeMultiDeviceLaunch = portCompatCudaRemoved(multiDeviceLaunch, device);
    }
#endif
    return error;
}
#else
static inline const char *cudaGetErrorName(cudaError_t error)
{
    return
#define PORT_ERROR(name, code) error == (name) ? #name:
#include "cuda_errors.def"
        "unrecognized error code";
}

static inline const char *cudaGetErrorString(cudaError_t error)
{
    return portCompatWords((int)error, cudaGetErrorName(error));
}

#define PORT_NAME(name) cuda##name
#include "kernel_calls.h"
#endif

static inline cudaError_t portCompatCudaGetDeviceProperties(struct PORT_CUDA_PROP *prop, int device)
{
    PORT_CUDA_IF_LIVE(portCompatCudaLiveProperties(prop, device))
    return (cudaError_t)portCompatRemember(portCompatCudaFill(prop, device));
}

#if PORT_CUDA_IS_REAL && !defined(PORT_CUDA_PROP_IS_VENDORS)
#define cudaDeviceProp portCompatCudaDeviceProp
#define cudaDevAttrCooperativeMultiDeviceLaunch ((enum cudaDeviceAttr)96)
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#endif
#define cudaThreadSynchronize cudaDeviceSynchronize
#define cudaThreadExit cudaDeviceReset
#undef cudaGetDeviceProperties
#define cudaGetDeviceCount portCompatCudaGetDeviceCount
#define cudaGetDevice portCompatCudaGetDevice
#define cudaSetDevice portCompatCudaSetDevice
#define cudaMemGetInfo portCompatCudaMemGetInfo
#define cudaDeviceSynchronize portCompatCudaDeviceSynchronize
#define cudaDeviceReset portCompatCudaDeviceReset
#define cudaDeviceCanAccessPeer portCompatCudaDeviceCanAccessPeer
#define cudaDeviceGetP2PAttribute portCompatCudaDeviceGetP2PAttribute
#define cudaDeviceGetPCIBusId portCompatCudaDeviceGetPCIBusId
#define cudaDeviceGetByPCIBusId portCompatCudaDeviceGetByPCIBusId
#define cudaDriverGetVersion portCompatCudaDriverGetVersion
#define cudaRuntimeGetVersion portCompatCudaRuntimeGetVersion
#define cudaDeviceGetLimit portCompatCudaDeviceGetLimit
#define cudaGetDeviceFlags portCompatCudaGetDeviceFlags
#define cudaDeviceGetCacheConfig portCompatCudaDeviceGetCacheConfig
#define cudaDeviceGetSharedMemConfig portCompatCudaDeviceGetSharedMemConfig
#define cudaGetLastError portCompatCudaGetLastError
#define cudaPeekAtLastError portCompatCudaPeekAtLastError
#define cudaDeviceGetAttribute portCompatCudaDeviceGetAttribute
#define cudaChooseDevice portCompatCudaChooseDevice
#define cudaGetDeviceProperties portCompatCudaGetDeviceProperties
#if PORT_CUDA_CAN_SET
#define cudaSetDeviceFlags portCompatCudaSetDeviceFlags
#define cudaDeviceSetLimit portCompatCudaDeviceSetLimit
#define cudaDeviceSetCacheConfig portCompatCudaDeviceSetCacheConfig
#define cudaDeviceSetSharedMemConfig portCompatCudaDeviceSetSharedMemConfig
#define cudaDeviceEnablePeerAccess portCompatCudaDeviceEnablePeerAccess
#define cudaDeviceDisablePeerAccess portCompatCudaDeviceDisablePeerAccess
#endif

#endif

/* A part of <portprop/device.h>: the little that CUDA and HIP lack. */

#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
/* They have no C library. These are the types that their own headers choose. */
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned uint32_t;
typedef long long int64_t;
typedef unsigned long long uint64_t;
#else
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <float.h>
#include <limits.h>
#include <stdint.h>
#endif

/* One declaration serves all kernels: two of one name could not differ in type. */
PORT_FUNCTION_ void *port_dynamic_shared_(void)
{
    extern __shared__ uint4 port_dynamic_memory_[];
    return port_dynamic_memory_;
}

#define PORT_SHARED_PARAMETER(type, name)
#define PORT_SHARED_ARRAY(type, name) type *const name = static_cast<type *>(port_dynamic_shared_())

/* OpenCL C has no long long, so a portable kernel says uint64_t. Where that is unsigned long,
 * CUDA's atomics refuse it. These are templates, so that they yield to any that exist. */
#ifdef __LP64__
__device__ long long port_as_long_long_(long *);
__device__ unsigned long long port_as_long_long_(unsigned long *);
#define PORT_LONG_LONG_(T) decltype(port_as_long_long_(static_cast<T *>(nullptr)))
#define PORT_FOR_LONG_(name)                                                       \
    template <class T> PORT_FUNCTION_ T name(T *pointer, PORT_LONG_LONG_(T) value) \
    {                                                                              \
        return name(reinterpret_cast<decltype(value) *>(pointer), value);          \
    }
PORT_FOR_LONG_(atomicAdd)
PORT_FOR_LONG_(atomicExch)
PORT_FOR_LONG_(atomicMin)
PORT_FOR_LONG_(atomicMax)
PORT_FOR_LONG_(atomicAnd)
PORT_FOR_LONG_(atomicOr)
PORT_FOR_LONG_(atomicXor)

template <class T>
PORT_FUNCTION_ T atomicCAS(T *pointer, PORT_LONG_LONG_(T) old, PORT_LONG_LONG_(T) value)
{
    return atomicCAS(reinterpret_cast<decltype(value) *>(pointer), old, value);
}
#endif

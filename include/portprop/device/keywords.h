/* A part of <portprop/device.h>: CUDA's qualifiers and scalar types in OpenCL C. */

/* The parameter's type gives the memory the alignment that it has in CUDA. */
#define PORT_SHARED_PARAMETER(type, name) \
    , __local uint4 *port_dynamic_memory_ __attribute__((unused))
#define PORT_SHARED_ARRAY(type, name) \
    __local type *const name = (__local type *)port_dynamic_memory_

/* PoCL 3 and Mesa 22 pass a struct wrongly, unless the function or kernel is inlined. */
#if defined(__NV_CL_C_VERSION) || defined(__AMDGCN__)
#define __device__
#else
#define __device__ __forceinline__
#endif
#define __global__ __kernel __device__
#define __host__
#define __shared__ __local
#define __constant__ __constant
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __noinline__ /* only a hint, which makes Intel's driver 22.43 drop the kernel's width */
#define __forceinline__ __attribute__((always_inline))

/* Else a call that is not inlined would find no definition. */
#ifndef __cplusplus
#undef inline
#define inline __inline__ __attribute__((gnu_inline))
#endif

/* AMD's compiler builds for 256 threads unless it is told. The others need no bound. */
#if defined(__AMDGCN__)
#define PORT_BOUND_(threads, ...) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#define __launch_bounds__(...) PORT_BOUND_(__VA_ARGS__, 0)
#elif defined(__NV_CL_C_VERSION) && __OPENCL_C_VERSION__ < 300 /* it refuses variadic macros */
#define __launch_bounds__(threads)
#else
#define __launch_bounds__(...)
#endif

typedef char int8_t;
typedef uchar uint8_t;
typedef short int16_t;
typedef ushort uint16_t;
typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef ulong uint64_t;

/* A kernel may not take OpenCL's size_t. */
#define size_t ulong

/* `long long` has 128 bits here. Without portTranslateToOpenCL, this makes it an error. */
#define long long int

/* In `__shared__ PORT_SHARED float *p`, both would apply to the float. */
#pragma clang diagnostic error "-Wduplicate-decl-specifier"

/* The compiler would also make a float of 0.1. */
#if !PORT_ARCH_HAS_DOUBLES
#define double this_device_has_no_doubles_
#undef DBL_EPSILON
#pragma clang diagnostic error "-Wimplicit-float-conversion"
#pragma clang diagnostic ignored "-Wimplicit-int-float-conversion"
#endif

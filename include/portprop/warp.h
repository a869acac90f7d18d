/* Warp operations, the same in CUDA, HIP and OpenCL C. docs/warp.md is the manual.
 *
 *   PORT_LANES                 the lanes of a warp: the device's, 1, or N of -DPORT_LANES=N
 *   warp/votes.h               portLaneId, portWarpId, portWarpSync, the votes and their masks
 *   warp/shuffles.h            portShfl, portShflUp, portShflDown, portShflXor
 *   warp/sums.h                portWarpSum, Min, Max, InclusiveSum, ExclusiveSum
 *   warp/atomics.h             portAtomicAdd
 *
 * OpenCL C needs the options of portGetBuildOptions. A name that ends in an underscore is private.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef PORTPROP_WARP_H
#define PORTPROP_WARP_H

#if defined(__CUDACC__) || defined(__HIP__)
#include <portprop/kernel.h>
#elif defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__) || \
    defined(__OPENCL_CPP_VERSION__)
#define PORT_OPENCL_
#else
#error "portprop/warp.h is device code: it needs a compiler for CUDA, HIP or OpenCL C"
#endif
#if !defined(PORT_WARP_SIZE) || !defined(PORT_ARCH_HAS_WARP_OPS)
#error "portprop/warp.h needs all the options of portGetBuildOptions"
#endif

/* ---- The device, and the lanes of its own warps ---- */

/* NVIDIA's OpenCL does not tell its target, so the build options do. */
#if !defined(PORT_PTX_TARGET) && defined(__CUDA_ARCH__) && !defined(__HIP__)
#define PORT_PTX_TARGET (__CUDA_ARCH__ / 10)
#endif

#if !defined(PORT_OPENCL_) && !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define PORT_ON_HOST_ /* this pass only parses the functions, so it takes those of one lane */
#define PORT_DEVICE_LANES_ PORT_WARP_SIZE
#elif !PORT_ARCH_HAS_WARP_OPS
#define PORT_DEVICE_LANES_ 1
#else
#define PORT_DEVICE_LANES_ PORT_WARP_SIZE
#if defined(__AMDGCN__)
#define PORT_BY_AMDGCN_
#elif defined(PORT_PTX_TARGET)
#define PORT_BY_PTX_
#else
#define PORT_BY_SUB_GROUPS_
#endif
#endif

#include <portprop/warp/language.h>

/* ---- The lanes of the program's warps ---- */

#define PORT_LANES_RULE_ "PORT_LANES must be a power of two, and at most this device's warp: "
#if !defined(PORT_LANES)
#define PORT_LANES PORT_DEVICE_LANES_
#elif defined(PORT_BY_PTX_) && PORT_LANES == 64
#define PORT_BY_PAIRS_
#elif defined(PORT_BY_PTX_)
PORT_ASSERT_(PORT_IS_WIDTH_(PORT_LANES, 32), PORT_LANES_RULE_ "32. It may also be 64");
#elif defined(PORT_BY_AMDGCN_) && defined(__SPIRV__)
PORT_ASSERT_(PORT_IS_WIDTH_(PORT_LANES, 32), PORT_LANES_RULE_ "32 on some targets of amdgcnspirv");
#elif !defined(PORT_ON_HOST_)
PORT_ASSERT_(PORT_IS_WIDTH_(PORT_LANES, PORT_DEVICE_LANES_),
             PORT_LANES_RULE_ PORT_TEXT_(PORT_DEVICE_LANES_));
#endif

#include <portprop/warp/steps.h>

#if defined(PORT_BY_PTX_)
#include <portprop/warp/nvidia.h>
#elif defined(PORT_BY_AMDGCN_)
#include <portprop/warp/amd.h>
#elif defined(PORT_BY_SUB_GROUPS_)
#include <portprop/warp/sub_groups.h>
#else
#include <portprop/warp/one_lane.h>
#endif
#ifdef PORT_BY_PAIRS_
#include <portprop/warp/pairs.h>
#endif

/* Every kernel's width is pinned without it. 1.1 documents the name. */
#define PORT_WARP_KERNEL

#include <portprop/warp/votes.h>

#include <portprop/warp/atomics.h>
#include <portprop/warp/shuffles.h>
#include <portprop/warp/sums.h>

#endif

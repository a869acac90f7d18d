/* portprop: what can this GPU do? One answer for CUDA, HIP and OpenCL.
 *
 *     portDeviceProp_t prop;
 *     if (portGetDeviceProperties(&prop, 0) == portSuccess) {
 *         printf("%s has warps of %d\n", prop.name, prop.warpSize);
 *     }
 *
 * This file has the struct, and then the functions by topic, each topic with its own types.
 *
 * A HIP device-query name with "hip" changed to "port" is the portprop name, with HIP's arguments
 * and units. There is no init call. Every function is thread-safe, and none prints, exits or
 * aborts. The first query of a device asks its runtime; later ones read memory.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef PORTPROP_H
#define PORTPROP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PORTPROP_VERSION_MAJOR 1
#define PORTPROP_VERSION_MINOR 2
#define PORTPROP_VERSION_PATCH 0
#define PORTPROP_VERSION \
    (PORTPROP_VERSION_MAJOR * 10000 + PORTPROP_VERSION_MINOR * 100 + PORTPROP_VERSION_PATCH)

#include "portprop/attributes.h"
#include "portprop/backend.h"

#ifdef __GNUC__
#define PORTPROP_ANONYMOUS __extension__
#else
#define PORTPROP_ANONYMOUS
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Types. Every enum only ever grows at its end. ---- */

typedef enum portError_t {
    portSuccess,
    portErrorInvalidValue,         /* an argument is NULL, out of range or malformed */
    portErrorInvalidDevice,        /* no device has this ordinal */
    portErrorNoDevice,             /* the driver works and lists no device */
    portErrorNoDriver,             /* no driver is installed */
    portErrorInsufficientDriver,   /* the driver does not fit the runtime */
    portErrorNotSupported,         /* this backend, device or build cannot do it */
    portErrorForked,               /* it needs a runtime that the parent process started */
    portErrorOutOfMemory,          /* the host is out of memory or threads */
    portErrorUnknown,              /* the runtime failed in another way: see the detail */
    portErrorInvalidConfiguration, /* a launch exceeds a limit of the device */
    portErrorNoMatch,              /* no device meets the requirements */
    portErrorInvalidSnapshot,      /* a snapshot cannot be found, read or understood */
    portErrorOperatingSystem       /* a file cannot be written */
} portError_t;

/* Where a value came from. */
typedef enum portSource_t {
    portSourceUnknown,  /* nowhere: the value is 0 or empty */
    portSourceReported, /* a runtime or driver said it, units aside */
    portSourceDerived,  /* computed from reported values */
    portSourceTable,    /* a published figure for this architecture */
    portSourceAssumed   /* a safe stand-in, not a fact */
} portSource_t;

typedef enum portBackend_t {
    portBackendUnknown,
    portBackendCuda,
    portBackendHip,
    portBackendOpenCL
} portBackend_t;

typedef enum portVendor_t {
    portVendorUnknown,
    portVendorOther,
    portVendorNvidia,
    portVendorAmd,
    portVendorIntel,
    portVendorApple,
    portVendorArm,
    portVendorQualcomm
} portVendor_t;

typedef enum portDeviceType_t {
    portDeviceTypeUnknown,
    portDeviceTypeGpu,
    portDeviceTypeAccelerator,
    portDeviceTypeCpu
} portDeviceType_t;

typedef enum portComputeMode {
    portComputeModeDefault,
    portComputeModeExclusive,
    portComputeModeProhibited,
    portComputeModeExclusiveProcess
} portComputeMode;

/* An ordinal, from 0 to one less than the device count. */
typedef int portDevice_t;

typedef struct portUUID_t {
    char bytes[16];
} portUUID;

/* True: a kernel built for this backend on this device can use the feature. The hardware may have
 * features that the API hides, as under NVIDIA's OpenCL. */
typedef struct portDeviceArch_t {
    bool hasGlobalInt32Atomics;    /* 32-bit integer atomics in global memory */
    bool hasGlobalFloatAtomicExch; /* float exchange in global memory */
    bool hasSharedInt32Atomics;    /* 32-bit integer atomics in shared memory */
    bool hasSharedFloatAtomicExch; /* float exchange in shared memory */
    bool hasFloatAtomicAdd;        /* in both memories; may be a compare-and-swap loop */
    bool hasGlobalInt64Atomics;    /* 64-bit add, exchange and swap in global memory */
    bool hasSharedInt64Atomics;    /* the same in shared memory */
    bool hasDoubles;               /* double precision, at any speed */
    bool hasWarpVote;              /* any and all across a warp */
    bool hasWarpBallot;            /* the mask has warpSize bits: 64 on some GPUs */
    bool hasWarpShuffle;           /* reading another lane's value */
    bool hasFunnelShift;           /* a shift across two words */
    bool hasThreadFenceSystem;     /* a fence that the host and other devices observe */
    bool hasSyncThreadsExt;        /* barriers that also count or vote */
    bool hasSurfaceFuncs;          /* writing to surfaces, or OpenCL images */
    bool has3dGrid;                /* three-dimensional grids */
    bool hasDynamicParallelism;    /* kernels launch kernels */
    bool hasHalf;                  /* half-precision arithmetic, at any speed */
    bool hasBfloat16;              /* outside NVIDIA, only matrix, dot or conversion instructions */
    bool hasTf32;                  /* TensorFloat-32 matrix instructions */
    bool hasFp8;                   /* the encodings differ: see hasFp8Fnuz */
    bool hasInt8DotProduct;        /* a dot product of four 8-bit integers */
    bool hasMatrixCores;           /* matrix multiply-accumulate instructions */
    bool hasDoubleAtomicAdd;       /* may be a compare-and-swap loop */
    bool hasIndependentThreadScheduling; /* the threads of a warp progress independently */
    bool hasWarpOps;                     /* <portprop/warp.h> spans warpSize lanes, and not 1 */
    bool hasFp8Fnuz;                     /* its FP8 is AMD's older encoding, not OCP's */
    bool hasFp4;                         /* FP4 matrix instructions; on NVIDIA, with sm_100a etc. */
    bool hasFastFloatAtomicAdd;          /* in global memory, one instruction by default */
    bool hasFastDoubleAtomicAdd;         /* the same for doubles */
    bool hasExactDivision;               /* a float quotient and root can be correctly rounded */
    bool reserved[33];
} portDeviceArch_t;

/* Always 2,048 bytes, without pointers: a copy is complete in itself. An unknown value is 0 or
 * empty; ask portGetSource to tell it from a true 0. Text is trimmed, terminated UTF-8. A value too
 * large for its member saturates. A multiprocessor is the unit that one block runs on: an SM, a CU,
 * a WGP where AMD's runtime counts those, an Intel sub-slice where the driver tells its size. */
typedef struct portDeviceProp_t {
    /* Identity */
    char name[256];              /* the product; the architecture if the driver has no name */
    char vendorName[48];         /* who made the hardware, not the driver: "NVIDIA", "AMD" */
    char archName[24];           /* "sm_90", "gfx90a": never a suffix */
    char archFamily[24];         /* "Hopper", "CDNA 2" */
    char gcnArchName[64];        /* AMD's whole target: "gfx90a:sramecc+:xnack-" */
    portUUID uuid;               /* binary, but 16 hexadecimal characters from HIP on AMD */
    char luid[8];                /* Windows's adapter identifier */
    unsigned luidDeviceNodeMask; /* the adapter's node, as a bit */
    portVendor_t vendor;         /* vendorName, to switch on */
    portDeviceType_t deviceType; /* GPU, accelerator or CPU */
    int major;                   /* the vendor's own version: gfx90a is 9.0, and so is Hopper */
    int minor;                   /* see major */
    int cudaEquivalentMajor;     /* for CUDA's "major >= N" tests; below 7 on other hardware */
    int cudaEquivalentMinor;     /* see cudaEquivalentMajor */
    int asicRevision;            /* AMD's silicon revision */
    unsigned gpuPciDeviceID;     /* PCI chip id << 16 | vendor id */
    unsigned gpuPciSubsystemID;  /* PCI subsystem id << 16 | subsystem vendor id */

    /* Software */
    char platformName[64];        /* "NVIDIA CUDA", "Portable Computing Language" */
    char driverVersion[96];       /* in the driver's own words: compare for equality only */
    char apiVersion[64];          /* "CUDA 13.0", "HIP 6.4", "OpenCL 3.0 CUDA" */
    char languageVersion[48];     /* "OpenCL C 1.2" */
    portBackend_t backend;        /* the API that these values describe, also in a replay */
    int isAvailable;              /* 1: the device accepts work */
    int hasCompiler;              /* 1: the driver builds kernels from source */
    int computeMode;              /* a portComputeMode */
    int tccDriver;                /* 1: Windows's compute-only driver */
    int mpsEnabled;               /* 1: shared through NVIDIA's Multi-Process Service */
    int kernelExecTimeoutEnabled; /* 1: a watchdog ends long kernels */
    int hasGLSharing;             /* 1: shares buffers with OpenGL */

    /* Compute */
    uint64_t peakFp32Flops;  /* FLOP/s of the vector units at clockRate; an FMA counts as 2 */
    uint64_t peakFp64Flops;  /* the same in double precision */
    int multiProcessorCount; /* never 0; half of the data sheet's CUs on RDNA */
    int physicalMultiProcessorCount;      /* the same before any CU mask */
    int computeUnitCount;                 /* the data sheet's count: SMs, CUs, EUs, CPU threads */
    int warpSize;                         /* never 0; differs between devices: never assume 32 */
    int clockRate;                        /* kHz, the boost clock; a card may run faster */
    int clockInstructionRate;             /* kHz of a kernel's clock() */
    int wallClockRate;                    /* kHz of a kernel's wall_clock64() */
    int fp32LanesPerMultiProcessor;       /* single-precision FMAs in a clock */
    int singleToDoublePrecisionPerfRatio; /* peakFp32Flops / peakFp64Flops */
    int maxThreadsPerMultiProcessor;      /* resident at once; never 0 */
    int maxBlocksPerMultiProcessor;       /* resident at once; AMD exempts blocks of one warp */
    int regsPerMultiprocessor;            /* 32-bit registers */

    /* Launch limits */
    size_t maxGlobalWorkSize[3]; /* blocks x threads; on AMD it is reached before maxGridSize */
    int maxGridSize[3];          /* blocks; never 0 */
    int maxThreadsDim[3];        /* never 0; each may exceed maxThreadsPerBlock */
    int maxThreadsPerBlock;      /* never 0; a kernel with many registers may get fewer */
    int maxThreadsPerBlockOptin; /* with a kernel attribute: AMD's OpenCL has 256, then 1024 */
    int maxWorkItemDimensions;   /* dimensions of a grid */
    int regsPerBlock;            /* 32-bit registers */

    /* Shared memory, which OpenCL calls local */
    size_t sharedMemPerBlock;      /* bytes; 0 only if the device has none */
    size_t sharedMemPerBlockOptin; /* bytes, with a kernel attribute */
    PORTPROP_ANONYMOUS union {
        size_t maxSharedMemoryPerMultiProcessor; /* bytes; 0 only if the device has none */
        size_t sharedMemPerMultiprocessor;       /* CUDA's spelling */
    };
    size_t reservedSharedMemPerBlock; /* bytes that the driver adds to each block's use */
    int sharedMemIsDedicated;         /* 0: emulated in ordinary memory, as on CPUs */

    /* Memory */
    int ECCEnabled;                /* 1: error correction is on; AMD's runtimes do not tell */
    size_t totalGlobalMem;         /* bytes, free or not */
    size_t maxAllocSize;           /* bytes in one allocation; on CUDA and HIP an upper bound */
    size_t totalConstMem;          /* bytes; gigabytes outside NVIDIA */
    size_t memPitch;               /* bytes in a row of a pitched copy */
    uint64_t peakMemoryBandwidth;  /* bytes/s */
    int memoryClockRate;           /* kHz; transfers in a clock vary: use peakMemoryBandwidth */
    int memoryBusWidth;            /* bits */
    int l2CacheSize;               /* bytes; on Intel GPUs and CPUs, the driver's global cache */
    int persistingL2CacheMaxSize;  /* bytes of L2 that can be set aside */
    int accessPolicyMaxWindowSize; /* bytes in an L2 access-policy window */
    int cacheLineSize;             /* bytes */
    int globalL1CacheSupported;    /* 1: global memory is cached in L1 */
    int localL1CacheSupported;     /* 1: a thread's private memory is cached in L1 */

    /* Sharing memory with the host; each is 0 or 1 */
    int integrated;                             /* the device's memory is the host's */
    int canMapHostMemory;                       /* kernels can use mapped host memory */
    int unifiedAddressing;                      /* one address space with the host */
    int managedMemory;                          /* one allocation serves both, unmapped */
    int concurrentManagedAccess;                /* both may use it at once */
    int directManagedMemAccessFromHost;         /* the host uses it without migration */
    int pageableMemoryAccess;                   /* kernels can use memory from malloc */
    int pageableMemoryAccessUsesHostPageTables; /* and do so through the host's page tables */
    int hostNativeAtomicSupported;              /* the link to the host has atomics */
    int hostRegisterSupported;                  /* host memory can be registered */
    int hostRegisterReadOnlySupported;          /* also when it is read-only */
    int canUseHostPointerForRegisteredMem;      /* registered memory keeps its address */
    int isLargeBar;                             /* the host can map all device memory */
    int fineGrainSupport;                       /* coherent device memory can be allocated */

    /* Location */
    int pciDomainID;          /* unknown under AMD's OpenCL */
    int pciBusID;             /* 0 to 255 */
    int pciDeviceID;          /* the slot in the address, not the chip's id */
    int pciFunctionID;        /* 0 to 7 */
    int numaNode;             /* the nearest, by the operating system; -1 for none */
    int hostNumaId;           /* the nearest, by CUDA; -1 for none */
    int deviceNumaConfig;     /* 1: the device's memory is a NUMA node */
    int deviceNumaId;         /* that node; -1 for none */
    int isMultiGpuBoard;      /* 1: the board has other GPUs */
    int multiGpuBoardGroupID; /* equal for the GPUs of one board */
    int aliasOf;              /* an earlier ordinal of the same physical device; -1 for none */

    /* Scheduling; each is 0 or 1, except the count */
    int concurrentKernels;                        /* several kernels run at once */
    int deviceOverlap;                            /* copies run beside kernels */
    int asyncEngineCount;                         /* copy engines */
    int streamPrioritiesSupported;                /* streams have priorities */
    int canUseStreamWaitValue;                    /* a stream can wait on a value in memory */
    int computePreemptionSupported;               /* running kernels can be pre-empted */
    int clusterLaunch;                            /* blocks can form clusters */
    int cooperativeLaunch;                        /* a whole grid can synchronise */
    int cooperativeMultiDeviceLaunch;             /* also across devices; gone from CUDA 13 */
    int cooperativeMultiDeviceUnmatchedFunc;      /* such a launch may mix kernels */
    int cooperativeMultiDeviceUnmatchedGridDim;   /* or grid sizes */
    int cooperativeMultiDeviceUnmatchedBlockDim;  /* or block sizes */
    int cooperativeMultiDeviceUnmatchedSharedMem; /* or amounts of shared memory */

    /* Interoperation; each is 0 or 1 unless it says otherwise */
    int memoryPoolsSupported;                 /* stream-ordered allocation */
    unsigned memoryPoolSupportedHandleTypes;  /* the runtime's mask of exportable handles */
    int virtualMemoryManagementSupported;     /* reserving and mapping address ranges */
    int gpuDirectRDMASupported;               /* network cards reach device memory */
    unsigned gpuDirectRDMAFlushWritesOptions; /* the runtime's mask of ways to flush */
    int gpuDirectRDMAWritesOrdering;          /* the runtime's code for who sees writes in order */
    int ipcEventSupported;                    /* processes can share events */
    int hostNumaMultinodeIpcSupported;        /* nodes can share host allocations */
    int timelineSemaphoreInteropSupported;    /* external timeline semaphores */
    int unifiedFunctionPointers;              /* function pointers hold across contexts */
    PORTPROP_ANONYMOUS union {
        int sparseHipArraySupported;  /* arrays may be partly resident */
        int sparseCudaArraySupported; /* CUDA's spelling */
    };
    PORTPROP_ANONYMOUS union {
        int deferredMappingHipArraySupported;  /* arrays may get their memory later */
        int deferredMappingCudaArraySupported; /* CUDA's spelling */
    };

    /* Textures and surfaces, which OpenCL calls images; sizes are in elements */
    size_t textureAlignment;         /* bytes, of the base address */
    size_t texturePitchAlignment;    /* bytes, of a row */
    size_t surfaceAlignment;         /* bytes, of the base address */
    int imageSupport;                /* 0: there are none, and the limits below are 0 */
    int maxReadImageArgs;            /* images that one kernel reads */
    int maxWriteImageArgs;           /* images that one kernel writes */
    int maxTexture1D;                /* width */
    int maxTexture1DMipmap;          /* width */
    int maxTexture1DLinear;          /* width, over linear memory; HIP itself gives bytes */
    int maxTexture1DLayered[2];      /* width, layers */
    int maxTexture2D[2];             /* width, height */
    int maxTexture2DMipmap[2];       /* width, height */
    int maxTexture2DLinear[3];       /* width, height, pitch in bytes */
    int maxTexture2DGather[2];       /* width, height */
    int maxTexture2DLayered[3];      /* width, height, layers */
    int maxTexture3D[3];             /* width, height, depth */
    int maxTexture3DAlt[3];          /* a second allowed shape */
    int maxTextureCubemap;           /* width */
    int maxTextureCubemapLayered[2]; /* width, layers */
    int maxSurface1D;                /* width */
    int maxSurface1DLayered[2];      /* width, layers */
    int maxSurface2D[2];             /* width, height */
    int maxSurface2DLayered[3];      /* width, height, layers */
    int maxSurface3D[3];             /* width, height, depth */
    int maxSurfaceCubemap;           /* width */
    int maxSurfaceCubemapLayered[2]; /* width, layers */

    portDeviceArch_t arch; /* gate kernel code on these, not on major and minor */

    uint8_t sources[292]; /* read them with portGetSource */

    /* Dense rates of the matrix units at clockRate; 0 where there are none */
    uint64_t peakMatrixFp64Flops;
    uint64_t peakMatrixTf32Flops;
    uint64_t peakMatrixFp16Flops;
    uint64_t peakMatrixBf16Flops;
    uint64_t peakMatrixFp8Flops;
    uint64_t peakMatrixInt8Ops;

    size_t memBaseAddrAlign; /* bytes to which every allocation is aligned */
    int l3CacheSize;         /* bytes of AMD's Infinity Cache */
    int isPartition;         /* a slice of a GPU; every other member describes the slice */
    int partitionCount;      /* slices of that GPU; 1 for a whole one */
    int pcieGeneration;      /* the highest that both the card and its slot allow */
    int pcieWidth;           /* lanes in use */
    unsigned subGroupSizes;  /* the widths that a kernel can ask for, ORed together */
    int apiVersionMajor;     /* apiVersion as numbers */
    int apiVersionMinor;

    /* Elements of a vector type, as OpenCL gives them; 1 on CUDA and HIP */
    int nativeVectorWidthFloat;
    int nativeVectorWidthDouble; /* 0 without doubles */
    int nativeVectorWidthInt;
    int preferredVectorWidthFloat;
    int preferredVectorWidthDouble; /* 0 without doubles */
    int preferredVectorWidthInt;

    uint8_t reserved[160]; /* zero; new members come from here */
} portDeviceProp_t;

/* ---- Devices ---- */

/* Counts the devices; writes 0 on failure. A failure is not cached. CUDA and HIP keep their own
 * ordinals; OpenCL lists GPUs, then accelerators, then CPUs. */
PORTPROP_API portError_t portGetDeviceCount(int *count);

/* Copies everything known of a device. On failure *prop is left as it was. */
PORTPROP_API portError_t portGetDeviceProperties(portDeviceProp_t *prop, int device);

/* Reads one number, saturated at INT_MAX. An unknown value gives 0 and portSuccess; text and
 * identifiers give portErrorInvalidValue. */
PORTPROP_API portError_t portDeviceGetAttribute(int *value, portDeviceAttribute_t attr, int device);

/* The same, exact for every size. */
PORTPROP_API portError_t portDeviceGetAttribute64(int64_t *value, portDeviceAttribute_t attr,
                                                  int device);

/* Checks an ordinal and returns it: a device is its ordinal. */
PORTPROP_API portError_t portDeviceGet(portDevice_t *device, int ordinal);

/* Copies as many whole characters of the name as fit in len bytes, and terminates them. */
PORTPROP_API portError_t portDeviceGetName(char *name, int len, portDevice_t device);

/* Reads totalGlobalMem, in bytes. */
PORTPROP_API portError_t portDeviceTotalMem(size_t *bytes, portDevice_t device);

/* Reads major and minor: the vendor's own version, not cudaEquivalentMajor. */
PORTPROP_API portError_t portDeviceComputeCapability(int *major, int *minor, portDevice_t device);

/* Reads cudaEquivalentMajor and cudaEquivalentMinor. On hardware other than NVIDIA's,
 * PORTPROP_CUDA_CAPABILITY=7.0 in the environment overrides them. */
PORTPROP_API portError_t portDeviceGetCudaCapability(int *major, int *minor, int device);

/* Reads the UUID. An unknown one is no identity: zeros and portErrorNotSupported. */
PORTPROP_API portError_t portDeviceGetUuid(portUUID *uuid, portDevice_t device);

/* Writes "0000:3b:00.0", for which 20 bytes are enough; "3b:00.0" if the domain is unknown. An
 * unknown function is written as 0. Without a known address: "" and portErrorNotSupported. */
PORTPROP_API portError_t portDeviceGetPCIBusId(char *pciBusId, int len, int device);

/* Finds the first device at [domain:]bus:device[.function], in hexadecimal. A part that is unknown
 * matches any; if that leaves two GPUs, it gives portErrorInvalidValue. */
PORTPROP_API portError_t portDeviceGetByPCIBusId(int *device, const char *pciBusId);

/* Finds the device with this UUID, such as one from SYCL or Level Zero. Intel's tiles share an
 * address, but not a UUID. If several partitions have it, it gives portErrorInvalidValue. */
PORTPROP_API portError_t portDeviceGetByUuid(int *device, const portUUID *uuid);

/* Finds the device that reaches most of the non-zero members of *prop; the first on a tie. It
 * always finds one: to insist on something, use portSelectDevice. */
PORTPROP_API portError_t portChooseDevice(int *device, const portDeviceProp_t *prop);

/* Writes 1 if kernels on device can reach peer's memory. Always 0 for itself, and on OpenCL. */
PORTPROP_API portError_t portDeviceCanAccessPeer(int *canAccessPeer, int device, int peer);

typedef enum portDeviceP2PAttr {
    portDevP2PAttrPerformanceRank,        /* of the link; lower is faster */
    portDevP2PAttrAccessSupported,        /* 1: kernels reach the peer's memory */
    portDevP2PAttrNativeAtomicSupported,  /* 1: the link has atomics */
    portDevP2PAttrHipArrayAccessSupported /* 1: kernels reach the peer's arrays */
} portDeviceP2PAttr;

/* Describes the link between two different devices. */
PORTPROP_API portError_t portDeviceGetP2PAttribute(int *value, portDeviceP2PAttr attr, int device,
                                                   int peer);

/* Returns 1 if the device lists this whole OpenCL extension name; else, or on failure, 0. */
PORTPROP_API int portDeviceHasExtension(int device, const char *name);

/* Points at the extension names, one blank between each two; "" on CUDA and HIP. Never freed. */
PORTPROP_API portError_t portDeviceGetExtensions(const char **extensions, int device);

/* Gives the cl_device_id and the cl_platform_id; either pointer may be NULL. On CUDA and HIP the
 * ordinal is the handle: NULL and portErrorNotSupported, as in a replay. */
PORTPROP_API portError_t portDeviceGetNativeHandles(void **nativeDevice, void **nativePlatform,
                                                    int device);

/* Finds the ordinal of a cl_device_id; a sub-device gives its root's. On CUDA and HIP, and in a
 * replay: portErrorNotSupported. */
PORTPROP_API portError_t portDeviceGetByNativeHandle(int *device, void *nativeDevice);

/* Gives the device's ordinal in the API that its backend member names, as cudaSetDevice takes it.
 * It differs from device only where several APIs are listed, as under auto and system. */
PORTPROP_API portError_t portDeviceGetBackendOrdinal(int *ordinal, int device);

/* Tests whether the list has devices of this API. If not, the error and its detail say why: under
 * auto, a backend is left out if it is missing, fails, or cannot share a process with another. */
PORTPROP_API portError_t portCheckBackend(portBackend_t backend);

/* Points at the one query, formula or table that gave this device its value; in a replay, the file.
 * For an unknown value, the reason. Printable, never freed, and "" on failure. */
PORTPROP_API portError_t portDeviceGetOrigin(const char **text, portDeviceAttribute_t attr,
                                             int device);

/* Points at the CPUs that are near the device, as Linux lists them: "0-15,64-79". Never freed.
 * If they are not known: "" and portErrorNotSupported. */
PORTPROP_API portError_t portDeviceGetCpuList(const char **cpus, int device);

typedef enum portLinkType_t {
    portLinkUnknown,
    portLinkPcie,
    portLinkNvlink,
    portLinkXgmi,       /* AMD's Infinity Fabric */
    portLinkSamePackage /* partitions of one GPU */
} portLinkType_t;

/* The fastest way from one device to another. */
typedef struct portLinkInfo_t {
    portLinkType_t type;
    int hops;           /* 1 if direct, and 1 more for each chip on the way; else 0 */
    uint64_t bandwidth; /* the peak in bytes a second, one way; 0 if unknown */
    uint64_t reserved[4];
} portLinkInfo_t;

/* Reads how two different devices are connected. A link that nothing tells of is portLinkUnknown,
 * and no error. The first call describes every device, and may load NVML. */
PORTPROP_API portError_t portDeviceGetLinkInfo(portLinkInfo_t *link, int device, int peer);

/* ---- The live runtime. These are not cached, run on the calling thread, may create a context,
 * and may change the runtime's last error. ---- */

/* Sets this thread's current device. OpenCL has none, so portprop keeps the number. */
PORTPROP_API portError_t portSetDevice(int device);

/* Reads this thread's current device: 0 until it is set. */
PORTPROP_API portError_t portGetDevice(int *device);

/* Reads the current device's free and total bytes. OpenCL knows them only on AMD's driver, on
 * NVIDIA's GPUs and on CPUs; elsewhere this gives portErrorNotSupported. */
PORTPROP_API portError_t portMemGetInfo(size_t *freeBytes, size_t *totalBytes);

/* Waits for the current device. OpenCL has no default queue: there it waits for nothing. */
PORTPROP_API portError_t portDeviceSynchronize(void);

/* Destroys the current device's context. OpenCL has no default one: there it destroys nothing. */
PORTPROP_API portError_t portDeviceReset(void);

/* ---- Versions and errors ---- */

/* Reads the newest API version that the driver offers, 0 without a driver. CUDA and OpenCL give
 * 1000 x major + 10 x minor; HIP on AMD gives its own, larger number. */
PORTPROP_API portError_t portDriverGetVersion(int *driverVersion);

/* Reads the runtime's version, in the same form. For OpenCL, the one that portprop targets. */
PORTPROP_API portError_t portRuntimeGetVersion(int *runtimeVersion);

/* Returns the PORTPROP_VERSION of the library in use. */
PORTPROP_API int portGetVersion(void);

/* Returns "cuda", "hip", "opencl", "auto", "system" or "offline": the library in use, also in a
 * replay. */
PORTPROP_API const char *portGetBackendName(void);

/* Returns the enumerator's name: "portErrorNoDevice". */
PORTPROP_API const char *portGetErrorName(portError_t error);

/* Returns a few words on the error: "no device found". */
PORTPROP_API const char *portGetErrorString(portError_t error);

/* Returns one printable line on this thread's last failure: the vendor's call, its code, and what
 * to try. It is "" before any failure, and holds until the next. */
PORTPROP_API const char *portGetErrorDetail(void);

/* ---- Fields. These need no device. ---- */

typedef enum portFieldType_t {
    portFieldTypeInt,      /* int */
    portFieldTypeUnsigned, /* unsigned */
    portFieldTypeSize,     /* size_t or uint64_t */
    portFieldTypeBool,     /* bool */
    portFieldTypeWord,     /* an enum that is written as a word: "amd", "gpu" */
    portFieldTypeText,     /* a string */
    portFieldTypeBytes     /* an identifier that is written in hexadecimal */
} portFieldType_t;

typedef enum portUnit_t {
    portUnitNone,
    portUnitFlag, /* 0 or 1 */
    portUnitBytes,
    portUnitBits,
    portUnitKilohertz,
    portUnitFlops,
    portUnitBytesPerSecond,
    portUnitMask,
    portUnitOps /* integer operations a second */
} portUnit_t;

/* One member of portDeviceProp_t. The library owns it, and may add to its end. */
typedef struct portField_t {
    const char *name;                /* "warpSize", "arch.hasDoubles" */
    const char *alias;               /* the member's other spelling, or NULL */
    const char *group;               /* "Compute" */
    const char *meaning;             /* one line */
    portDeviceAttribute_t attribute; /* of the first element; the others follow it */
    portFieldType_t type;
    portUnit_t unit;
    int count; /* elements: 1, except for arrays of numbers */
} portField_t;

/* Says where a value came from; portSourceUnknown also for a bad argument. */
PORTPROP_API portSource_t portGetSource(const portDeviceProp_t *prop, portDeviceAttribute_t attr);

/* Returns "unknown", "reported", "derived", "table" or "assumed". */
PORTPROP_API const char *portGetSourceName(portSource_t source);

/* Walks the queries, formulas or tables that can give a value this source on this backend, from
 * index 0; NULL after the last. For portSourceUnknown, the possible reasons. */
PORTPROP_API const char *portGetOrigin(portDeviceAttribute_t attr, portSource_t source, int index);

/* Walks the fields from index 0; NULL after the last. Indices may differ between releases. */
PORTPROP_API const portField_t *portGetField(int index);

/* Finds a field by either spelling, in any letter case, with or without "arch.". If there is none:
 * NULL, and the error detail suggests the name that was meant. */
PORTPROP_API const portField_t *portFindField(const char *name);

/* Reads one number from a struct, as portDeviceGetAttribute64 does from a device. */
PORTPROP_API portError_t portGetFieldValue(int64_t *value, const portDeviceProp_t *prop,
                                           portDeviceAttribute_t attr);

/* Writes a whole field as printable text: "32", "1024 1024 64", "amd"; control characters become
 * \xNN. PORTPROP_FIELD_TEXT_SIZE bytes are enough; too few give portErrorInvalidValue. */
#define PORTPROP_FIELD_TEXT_SIZE 1024
PORTPROP_API portError_t portFormatField(char *buffer, size_t size, const portDeviceProp_t *prop,
                                         portDeviceAttribute_t attr);

/* ---- Launches. These work on a filled struct, and need no device. ---- */

/* Checks a launch against the default limits; grid counts blocks, on OpenCL too. If it gives
 * portErrorInvalidConfiguration, the detail names the limit, and says if an opt-in would do. */
PORTPROP_API portError_t portCheckLaunch(const portDeviceProp_t *prop, const size_t grid[3],
                                         const size_t block[3], size_t sharedBytes);

/* Counts the blocks resident on one multiprocessor: 0 if none fits. sharedBytes above the default
 * limit is taken as opted in. An unlisted architecture gives portErrorNotSupported. */
PORTPROP_API portError_t portOccupancyMaxActiveBlocks(int *blocks, const portDeviceProp_t *prop,
                                                      int blockSize, int regsPerThread,
                                                      size_t sharedBytes);

/* What stops one more block from being resident. */
typedef enum portOccupancyLimit_t {
    portOccupancyLimitThreads,
    portOccupancyLimitBlocks,
    portOccupancyLimitRegisters,
    portOccupancyLimitSharedMemory
} portOccupancyLimit_t;

/* Names the resource that sets that count. */
PORTPROP_API portError_t portOccupancyLimitingResource(portOccupancyLimit_t *limit,
                                                       const portDeviceProp_t *prop, int blockSize,
                                                       int regsPerThread, size_t sharedBytes);

/* Finds the block size with most resident threads, and the blocks that fill the device with it.
 * An unlisted architecture still gets a size that launches. */
PORTPROP_API portError_t portOccupancyBestBlockSize(int *blockSize, int *minGridSize,
                                                    const portDeviceProp_t *prop, int regsPerThread,
                                                    size_t sharedBytes);

/* Writes -DPORT_WARP_SIZE=, a -DPORT_ARCH_HAS_ for each flag, and the target, for the compiler of
 * prop->backend. PORTPROP_BUILD_OPTIONS_SIZE bytes are enough. */
#define PORTPROP_BUILD_OPTIONS_SIZE 4096
PORTPROP_API portError_t portGetBuildOptions(char *buffer, size_t size,
                                             const portDeviceProp_t *prop);

/* Gives the text of <portprop/warp.h>, which then includes no file. Put it before a kernel's source
 * for clCreateProgramWithSource, NVRTC or hipRTC. It is static. */
PORTPROP_API const char *portGetKernelHeader(void);

/* The same for <portprop/device.h>, which has CUDA's kernel language and includes warp.h. */
PORTPROP_API const char *portGetDeviceHeader(void);

/* Prepares the source of a CUDA kernel to follow that text in clCreateProgramWithSource, for that
 * device. It removes the #include, and gives `long long` and 1ULL their 64 bits. Release the result
 * with free(). */
PORTPROP_API portError_t portTranslateToOpenCL(char **translated, const char *source,
                                               const portDeviceProp_t *prop);

/* Writes a key for tuning tables and kernel caches: equal for equal cards, the same in every
 * release, and safe as a file name. PORTPROP_TUNING_KEY_SIZE bytes are enough. */
#define PORTPROP_TUNING_KEY_SIZE 256
PORTPROP_API portError_t portGetTuningKey(char *buffer, size_t size, const portDeviceProp_t *prop);

/* Tests whether code built for any of "sm_80,compute_90" or "gfx90a:xnack+" runs on the device. If
 * none does: portErrorNoMatch, and the detail says why and what to add. If that depends on a value
 * that is unknown: portErrorNotSupported. Malformed: portErrorInvalidValue. */
PORTPROP_API portError_t portCheckTargets(const portDeviceProp_t *prop, const char *targets);

/* ---- Kernels. func is a __global__ function on CUDA and HIP, and a cl_kernel on OpenCL. These ask
 * the live runtime about the current device; without one they give portErrorNotSupported. ---- */

/* One kernel on the current device. A member that the runtime does not tell is 0. */
typedef struct portFuncAttributes {
    int maxThreadsPerBlock;        /* within its launch bound, required size and registers */
    int numRegs;                   /* for each thread; VGPRs on AMD */
    size_t sharedSizeBytes;        /* static; on OpenCL also the local arguments that are set */
    size_t constSizeBytes;         /* constant memory */
    size_t localSizeBytes;         /* for each thread: stack and spills */
    int maxDynamicSharedSizeBytes; /* what a launch may add to sharedSizeBytes */
    int warpSize;                  /* this kernel's, which may differ from the device's */
    int requiredBlockSize[3];      /* OpenCL's reqd_work_group_size; zeros if none */
    int reserved[19];
} portFuncAttributes;

/* Reads a kernel's limits and resources. On failure *attr is left as it was. */
PORTPROP_API portError_t portFuncGetAttributes(portFuncAttributes *attr, const void *func);

/* Counts its blocks that are resident on one multiprocessor: 0 if none fits. CUDA and HIP give
 * their own count. On OpenCL it is an upper bound if numRegs is unknown. */
PORTPROP_API portError_t portOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                                       const void *func,
                                                                       int blockSize,
                                                                       size_t dynamicShared);

/* Finds the block size with most resident threads that the kernel can launch with, and the blocks
 * that fill the device. A limit of 0 is none. If none fits: portErrorInvalidConfiguration. */
PORTPROP_API portError_t portOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize,
                                                            const void *func, size_t dynamicShared,
                                                            int blockSizeLimit);

/* As portCheckLaunch, but with this kernel's own limits: its launch bound, registers, required
 * size, and the shared memory that it has opted in to. */
PORTPROP_API portError_t portCheckKernelLaunch(const void *func, const size_t grid[3],
                                               const size_t block[3], size_t dynamicShared);

/* Lets the kernel launch with this much dynamic shared memory: CUDA's opt-in, and elsewhere a check
 * of the size. It never lowers the limit. Too much: portErrorInvalidConfiguration. */
PORTPROP_API portError_t portFuncSetMaxDynamicSharedSize(const void *func, size_t bytes);

/* As portFuncGetAttributes, for a CUfunction, a hipFunction_t or, again, a cl_kernel. */
PORTPROP_API portError_t portModuleFuncGetAttributes(portFuncAttributes *attr,
                                                     const void *function);

/* As portOccupancyMaxActiveBlocksPerMultiprocessor, for the same handles. */
PORTPROP_API portError_t portModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                                             const void *function,
                                                                             int blockSize,
                                                                             size_t dynamicShared);

/* As portOccupancyMaxPotentialBlockSize, for the same handles. */
PORTPROP_API portError_t portModuleOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize,
                                                                  const void *function,
                                                                  size_t dynamicShared,
                                                                  int blockSizeLimit);

/* As portCheckKernelLaunch, for the same handles. */
PORTPROP_API portError_t portModuleCheckKernelLaunch(const void *function, const size_t grid[3],
                                                     const size_t block[3], size_t dynamicShared);

/* As portFuncSetMaxDynamicSharedSize, for the same handles. */
PORTPROP_API portError_t portModuleFuncSetMaxDynamicSharedSize(const void *function, size_t bytes);

/* ---- Choosing a device. None of these makes it current: call portSetDevice. ---- */

/* Tests a device against "arch.hasDoubles,totalGlobalMem>=16GiB,vendor=amd". An unknown value
 * meets nothing. Unmet: portErrorNoMatch. Malformed: portErrorInvalidValue. */
PORTPROP_API portError_t portCheckRequirements(const portDeviceProp_t *prop,
                                               const char *requirements);

/* Finds the best device that meets the requirements; with NULL, the best of all. PORTPROP_DEVICE
 * in the environment (an ordinal, a PCI address or a UUID) overrides the choice. */
PORTPROP_API portError_t portSelectDevice(int *device, const char *requirements);

/* Assigns the node's GPUs to its MPI or Slurm ranks in turn, and gives this rank's. It needs no MPI
 * library, and works before MPI_Init. */
PORTPROP_API portError_t portSelectDeviceForRank(int *device);

/* Gives this rank's GPU in one plan for the node: as evenly shared, and then as near to the ranks'
 * CPUs, as can be. Every rank should call it: a process's first call waits for the others, for at
 * most 5 seconds (PORTPROP_MEETING_SECONDS). If one is missing, each goes by its rank number. */
PORTPROP_API portError_t portSelectNearestDeviceForRank(int *device);

/* Reads this process's rank on its node, and the node's number of ranks, from the launcher's
 * variables. size may be NULL, and is 0 if it is not told. Without a launcher: portErrorNoMatch. */
PORTPROP_API portError_t portGetLocalRank(int *rank, int *size);

/* portSelectNearestDeviceForRank for a caller that knows its own rank on the node, among the
 * devices that meet the requirements. Those may be NULL. */
PORTPROP_API portError_t portSelectDeviceForLocalRank(int *device, int rank,
                                                      const char *requirements);

/* Writes the CPUs that the calling thread may run on, as Linux lists them: "1-7,65-71". On other
 * systems: "" and portErrorNotSupported. */
PORTPROP_API portError_t portGetCpuBinding(char *cpus, size_t size);

/* The same plan for a program that gathers the bindings itself: it asks no launcher, and does not
 * wait. It writes a device for each of up to 4,096 ranks, which must all see this process's
 * devices. NULL or "" stands for a rank that is not bound. bindings and requirements may be NULL.
 */
PORTPROP_API portError_t portPlanRanks(int devices[], const char *const bindings[], int rankCount,
                                       const char *requirements);

/* ---- Snapshots. With PORTPROP_SNAPSHOT=FILE in the environment, every query above answers from
 * that file. A library built without Jansson gives portErrorNotSupported instead. ---- */

/* A stored copy of a machine's devices. It never changes, so threads may share it. */
typedef struct portSnapshot_t portSnapshot_t;

typedef enum portSnapshotText_t {
    portSnapshotTextHost,   /* the machine's name */
    portSnapshotTextOrigin, /* "recorded" from hardware, or "rebuilt" from published figures */
    portSnapshotTextCredit  /* whose measurements or figures they are */
} portSnapshotText_t;

/* Returns 1 if queries go to PORTPROP_SNAPSHOT, even if it cannot be read. The first query
 * that succeeds fixes this for the process. A setuid program ignores the variable. */
PORTPROP_API int portIsReplaying(void);

/* Captures count devices, numbered anew from 0; with NULL, all of them, and then one that fails
 * keeps its place and its error. On failure *snapshot is NULL. */
PORTPROP_API portError_t portSnapshotCapture(portSnapshot_t **snapshot, const int *devices,
                                             int count);

/* Reads a file, or an entry of the catalogue such as "h100". It starts no replay. On failure
 * *snapshot is NULL, and the detail names the file and the place. */
PORTPROP_API portError_t portSnapshotLoad(portSnapshot_t **snapshot, const char *name);

/* Replaces a file in one step; on failure an existing one stays whole. */
PORTPROP_API portError_t portSnapshotSave(const portSnapshot_t *snapshot, const char *path);

/* Writes the same JSON to a stream, and flushes it. */
PORTPROP_API portError_t portSnapshotWrite(const portSnapshot_t *snapshot, FILE *stream);

/* Frees a snapshot and the text that was read from it. NULL is fine. */
PORTPROP_API void portSnapshotFree(portSnapshot_t *snapshot);

/* Counts its devices. A machine without any gives 0 and portSuccess. */
PORTPROP_API portError_t portSnapshotGetDeviceCount(int *count, const portSnapshot_t *snapshot);

/* As portGetDeviceProperties. A device that failed when it was captured gives portErrorUnknown. */
PORTPROP_API portError_t portSnapshotGetDeviceProperties(portDeviceProp_t *prop,
                                                         const portSnapshot_t *snapshot,
                                                         int device);

/* As portDeviceGetExtensions. */
PORTPROP_API portError_t portSnapshotGetExtensions(const char **extensions,
                                                   const portSnapshot_t *snapshot, int device);

/* As portDeviceGetP2PAttribute. An unknown one gives portErrorNotSupported. */
PORTPROP_API portError_t portSnapshotGetP2PAttribute(int *value, const portSnapshot_t *snapshot,
                                                     portDeviceP2PAttr attr, int device, int peer);

/* As portDeviceGetCpuList. The text belongs to the snapshot. */
PORTPROP_API portError_t portSnapshotGetCpuList(const char **cpus, const portSnapshot_t *snapshot,
                                                int device);

/* As portDeviceGetLinkInfo. */
PORTPROP_API portError_t portSnapshotGetLinkInfo(portLinkInfo_t *link,
                                                 const portSnapshot_t *snapshot, int device,
                                                 int peer);

/* As portDriverGetVersion and portRuntimeGetVersion; 0 if unknown. */
PORTPROP_API portError_t portSnapshotGetVersions(int *driverVersion, int *runtimeVersion,
                                                 const portSnapshot_t *snapshot);

/* Points at UTF-8 that may hold control characters; "" if unknown. */
PORTPROP_API portError_t portSnapshotGetText(const char **text, const portSnapshot_t *snapshot,
                                             portSnapshotText_t which);

#if defined(__ELF__) && !defined(PORTPROP_LIBRARY) &&                    \
    (defined(PORTPROP_BACKEND_CUDA) || defined(PORTPROP_BACKEND_AUTO) || \
     (defined(PORTPROP_BACKEND_HIP) && defined(__HIP_PLATFORM_NVIDIA__)))
#include "portprop/static_cudart.h"
#endif

#ifdef __cplusplus
}
#endif

#endif

/* A part of <portprop/device.h>: CUDA's indices, barriers and fences in OpenCL C. */

#define PORT_AXES_(query) ((uint3){(uint)query(0U), (uint)query(1U), (uint)query(2U)})
#define threadIdx PORT_AXES_(get_local_id)
#define blockIdx PORT_AXES_(get_group_id)
#define blockDim PORT_AXES_(get_local_size)
#define gridDim PORT_AXES_(get_num_groups)

#define PORT_MEMORY_ (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
PORT_WORD_(void, port_barrier_, (void), barrier(PORT_MEMORY_))
#define __syncthreads() port_barrier_() /* so that a program may have its own `barrier` */
#define __ldg(pointer) (*(pointer))
#define __trap() port_trap_if_(true)

#if defined(PORT_BY_PTX_)
#define PORT_FENCE_(ptx, amd, scope) ({ __asm__ volatile("membar." ptx ";" : : : "memory"); })
#elif defined(PORT_BY_AMDGCN_)
#define PORT_FENCE_(ptx, amd, scope) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, amd)
#elif defined(__opencl_c_atomic_order_seq_cst) && defined(__opencl_c_atomic_scope_device)
#define PORT_FENCE_(ptx, amd, scope) \
    atomic_work_item_fence(PORT_MEMORY_, memory_order_seq_cst, scope)
#else /* OpenCL C 1.2 has one fence */
#define PORT_FENCE_(ptx, amd, scope) mem_fence(PORT_MEMORY_)
#endif

#define __threadfence_block() PORT_FENCE_("cta", "workgroup", memory_scope_work_group)
#define __threadfence() PORT_FENCE_("gl", "agent", memory_scope_device)
#if defined(PORT_BY_PTX_) || defined(PORT_BY_AMDGCN_)
#define __threadfence_system() PORT_FENCE_("sys", "", )
#endif

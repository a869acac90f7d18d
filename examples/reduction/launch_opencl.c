#include "launcher.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A member is NULL until it has been created. */
struct objects {
    cl_context context;
    cl_command_queue queue;
    cl_mem data;
    cl_program program;
    cl_kernel kernels[KERNEL_COUNT];
};

static cl_int open_device(struct objects *cl, const struct plan *plan)
{
    void *handle = NULL;
    if (portDeviceGetNativeHandles(&handle, NULL, plan->device) != portSuccess) {
        fprintf(stderr, "reduction: %s\n", portGetErrorDetail());
        return CL_INVALID_DEVICE;
    }
    cl_device_id device = handle;
    cl_int error;
    cl->context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    if (error == CL_SUCCESS) {
        cl->queue = clCreateCommandQueue(cl->context, device, 0, &error);
    }
    return error;
}

static cl_int build_program(struct objects *cl, const struct plan *plan)
{
    /* reduction.mk makes kernels.inc from data.h and kernels.cuh. */
    static const char kernels[] = {
#include "kernels.inc"
        '\0'};
    char options[PORTPROP_BUILD_OPTIONS_SIZE];
    char *translated = NULL;
    if (portGetBuildOptions(options, sizeof options, &plan->prop) != portSuccess ||
        portTranslateToOpenCL(&translated, kernels, &plan->prop) != portSuccess) {
        fprintf(stderr, "reduction: %s\n", portGetErrorDetail());
        return CL_BUILD_PROGRAM_FAILURE;
    }
    const char *source[] = {portGetDeviceHeader(), translated};
    cl_int error;
    cl->program = clCreateProgramWithSource(cl->context, COUNT_OF(source), source, NULL, &error);
    free(translated);
    return error == CL_SUCCESS ? clBuildProgram(cl->program, 0, NULL, options, NULL, NULL) : error;
}

static cl_int first_error(cl_int earlier, cl_int later)
{
    return earlier != CL_SUCCESS ? earlier : later;
}

static cl_int run_kernel(const struct objects *cl, cl_kernel kernel, const struct plan *plan)
{
    const size_t threads = (size_t)plan->threads;
    const size_t all_threads = threads * (size_t)plan->blocks;
    const cl_int error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &cl->data);
    return error == CL_SUCCESS ? clEnqueueNDRangeKernel(cl->queue, kernel, 1, NULL, &all_threads,
                                                        &threads, 0, NULL, NULL)
                               : error;
}

static cl_int release_objects(const struct objects *cl)
{
    cl_int error = CL_SUCCESS;
    for (int i = 0; i < KERNEL_COUNT; i++) {
        error = first_error(error, cl->kernels[i] ? clReleaseKernel(cl->kernels[i]) : CL_SUCCESS);
    }
    error = first_error(error, cl->program ? clReleaseProgram(cl->program) : CL_SUCCESS);
    error = first_error(error, cl->data ? clReleaseMemObject(cl->data) : CL_SUCCESS);
    error = first_error(error, cl->queue ? clReleaseCommandQueue(cl->queue) : CL_SUCCESS);
    return first_error(error, cl->context ? clReleaseContext(cl->context) : CL_SUCCESS);
}

int run_kernels(struct data *data, struct plan *plan)
{
    static const char *const names[KERNEL_COUNT] = {"reduce", "prefix_sum", "compact",
                                                    "moving_sum"};
    struct objects cl = {0};
    cl_int error = open_device(&cl, plan);
    if (error == CL_SUCCESS) {
        cl.data = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, sizeof *data, data, &error);
    }
    if (error == CL_SUCCESS) {
        error = build_program(&cl, plan);
    }
    for (int i = 0; i < KERNEL_COUNT && error == CL_SUCCESS; i++) {
        cl.kernels[i] = clCreateKernel(cl.program, names[i], &error);
    }
    if (error == CL_SUCCESS) {
        plan_launch(plan, (const void *const[]){cl.kernels[0], cl.kernels[1], cl.kernels[2],
                                                cl.kernels[3]});
        /* Dynamic shared memory is a kernel's last argument. */
        error = clSetKernelArg(cl.kernels[TILED_KERNEL], 1, plan->tile_bytes, NULL);
    }
    for (int i = 0; i < KERNEL_COUNT && error == CL_SUCCESS; i++) {
        error = run_kernel(&cl, cl.kernels[i], plan);
    }
    if (error == CL_SUCCESS) {
        error =
            clEnqueueReadBuffer(cl.queue, cl.data, CL_TRUE, 0, sizeof *data, data, 0, NULL, NULL);
    }
    return first_error(error, release_objects(&cl));
}

#include "opencl/query.h"

#include "model/error.h"
#include "model/text.h"

#include <stdlib.h>
#include <string.h>

/* Far above any real extension list, which is the longest text. */
enum {
    LONGEST_TEXT = 1 << 20
};

portError_t pp_cl_check(const char *call, cl_int code)
{
    switch (code) {
    case CL_SUCCESS:
        return portSuccess;
    case CL_PLATFORM_NOT_FOUND_KHR:
        return pp_fail(portErrorNoDriver,
                       "%s returned CL_PLATFORM_NOT_FOUND_KHR (%d); install the GPU's OpenCL "
                       "driver, or PoCL for the CPU, and check OCL_ICD_VENDORS",
                       call, code);
    case CL_OUT_OF_HOST_MEMORY:
        return pp_fail(portErrorOutOfMemory, "%s returned CL_OUT_OF_HOST_MEMORY (%d)", call, code);
    default:
        return pp_fail(portErrorUnknown, "%s returned %d; see whether clinfo works", call, code);
    }
}

static cl_int ask(pp_cl_device *device, bool of_platform, cl_uint token, size_t capacity,
                  void *answer, size_t *size)
{
    *size = 0;
    const cl_int code = of_platform
                            ? clGetPlatformInfo(device->platform, token, capacity, answer, size)
                            : clGetDeviceInfo(device->id, token, capacity, answer, size);
    device->lacks_memory |= code == CL_OUT_OF_HOST_MEMORY;
    return code;
}

bool pp_cl_bytes(void *answer, size_t size, pp_cl_device *device, cl_uint token)
{
    size_t answered;
    memset(answer, 0, size);
    return ask(device, false, token, size, answer, &answered) == CL_SUCCESS && answered == size;
}

int64_t pp_cl_number(pp_cl_device *device, cl_uint token, size_t size)
{
    union {
        uint32_t narrow;
        uint64_t wide;
    } answer;
    if (!pp_cl_bytes(&answer, size, device, token)) {
        return PP_NO_VALUE;
    }
    return size == sizeof answer.narrow ? answer.narrow : pp_saturate(answer.wide);
}

size_t pp_cl_list(size_t list[PP_CL_LIST_SIZE], pp_cl_device *device, cl_uint token)
{
    const size_t capacity = PP_CL_LIST_SIZE * sizeof *list;
    size_t size;
    memset(list, 0, capacity);
    const bool is_proper = ask(device, false, token, capacity, list, &size) == CL_SUCCESS &&
                           size <= capacity && size % sizeof *list == 0;
    return is_proper ? size / sizeof *list : 0;
}

/* Reads an answer of any size, and terminates it. A driver that contradicts itself counts as one
 * that refuses. */
static cl_int read_whole(char **text, size_t *length, pp_cl_device *device, bool of_platform,
                         cl_uint token)
{
    size_t size;
    size_t answered;
    *text = NULL;
    cl_int code = ask(device, of_platform, token, 0, NULL, &size);
    if (code != CL_SUCCESS || size > LONGEST_TEXT) {
        return code != CL_SUCCESS ? code : CL_INVALID_VALUE;
    }
    char *buffer = calloc(size + 2, 1);
    if (buffer == NULL) {
        device->lacks_memory = true;
        return CL_OUT_OF_HOST_MEMORY;
    }
    code = ask(device, of_platform, token, size + 1, buffer, &answered);
    if (code != CL_SUCCESS || answered != size) {
        free(buffer);
        return code != CL_SUCCESS ? code : CL_INVALID_VALUE;
    }
    *text = buffer;
    *length = size;
    return CL_SUCCESS;
}

static cl_int read_text(char **text, pp_cl_device *device, bool of_platform, cl_uint token)
{
    size_t length;
    return read_whole(text, &length, device, of_platform, token);
}

size_t *pp_cl_long_list(size_t *count, pp_cl_device *device, cl_uint token)
{
    char *bytes;
    size_t size = 0;
    read_whole(&bytes, &size, device, false, token);
    *count = size % sizeof(size_t) == 0 ? size / sizeof(size_t) : 0;
    return (void *)bytes;
}

char *pp_cl_text(pp_cl_device *device, cl_uint token)
{
    char *text;
    read_text(&text, device, false, token);
    return text;
}

char *pp_cl_platform_text(pp_cl_device *device, cl_uint token)
{
    char *text;
    read_text(&text, device, true, token);
    return text;
}

/* From the text, since ROCm answers CL_DEVICE_NUMERIC_VERSION with its build number. */
int pp_cl_parse_version(const char *text)
{
    static const char prefix[] = "OpenCL ";
    text += strspn(text, PP_BLANKS);
    if (!pp_starts_with(text, prefix)) {
        return 0;
    }
    const char *number = text + strlen(prefix);
    if (!pp_is_digit(number[0]) || number[1] != '.' || !pp_is_digit(number[2])) {
        return 0;
    }
    return (number[0] - '0') * 100 + (number[2] - '0') * 10;
}

/* A simulator such as Oclgrind claims every type. It must not come before a real GPU. */
portDeviceType_t pp_cl_type(pp_cl_device *device)
{
    const int64_t bits = pp_cl_number(device, CL_DEVICE_TYPE, sizeof(cl_device_type));
    if (bits == PP_NO_VALUE || bits > UINT32_MAX) {
        return portDeviceTypeUnknown;
    }
    if (bits & CL_DEVICE_TYPE_CPU) {
        return portDeviceTypeCpu;
    }
    if (bits & CL_DEVICE_TYPE_GPU) {
        return portDeviceTypeGpu;
    }
    return bits & (CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM) ? portDeviceTypeAccelerator
                                                                       : portDeviceTypeUnknown;
}

portError_t pp_cl_open(pp_cl_device *device)
{
    if (device->type == portDeviceTypeUnknown &&
        (device->type = pp_cl_type(device)) == portDeviceTypeUnknown) {
        return pp_fail(portErrorUnknown, "CL_DEVICE_TYPE gives no type; see whether clinfo works");
    }
    char *version;
    cl_int code = read_text(&version, device, false, CL_DEVICE_VERSION);
    if (code != CL_SUCCESS) {
        return pp_cl_check("clGetDeviceInfo(CL_DEVICE_VERSION)", code);
    }
    device->version = pp_cl_parse_version(version);
    const portError_t result =
        device->version > 0
            ? portSuccess
            : pp_fail(portErrorUnknown,
                      "CL_DEVICE_VERSION is '%.64s', which is not an OpenCL version", version);
    free(version);
    if (result != portSuccess) {
        return result;
    }
    code = read_text(&device->extensions, device, false, CL_DEVICE_EXTENSIONS);
    if (code == CL_SUCCESS) {
        pp_squeeze_blanks(device->extensions);
    }
    return pp_cl_check("clGetDeviceInfo(CL_DEVICE_EXTENSIONS)", code);
}

bool pp_cl_has(const pp_cl_device *device, const char *extension)
{
    return pp_has_token(device->extensions, extension);
}

bool pp_cl_meets(const pp_cl_device *device, const pp_cl_precondition *precondition)
{
    return device->version >= precondition->since &&
           (precondition->before == 0 || device->version < precondition->before) &&
           (!precondition->gpu_only || device->type == portDeviceTypeGpu) &&
           (precondition->extension == NULL || pp_cl_has(device, precondition->extension));
}

/* The text that portTranslateToOpenCL makes. The expected one follows from C's grammar. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define REFUSED "#error no #include in OpenCL; if the file is yours, translate it and put it first:"

static const struct {
    const char *cuda, *opencl; /* NULL if it stays the same */
} texts[] = {
    {"", NULL},
    {"unsigned long long int x; long long y; long int z;", "unsigned long   x; long  y; long  z;"},
    {"long unsigned const long int x;", "long unsigned const   x;"},
    {"long /* really */\r\n long x;", "long /* really */\r\n  x;"},
    {"#define T long \\ \r\n long\n", "#define T long \\ \r\n \n"},
    {"#define T long\nint x; long f(int); long interval, long_long;", NULL},
    {"1ULL 2ll 0xffLLU 3uLL 4llu", "1UL 2l 0xffLU 3uL 4lu"},
    {"1UL + 1.5e+3L + .5 + ll + x1ULL + \303\2511ll", NULL},
    {"#define C(x) x ## LL + x##ull + x##all", "#define C(x) x ## L + x##ul + x##all"},
    {"JOIN(1, ULL) JOIN(1, ull)", "JOIN(1, Lu) JOIN(1, lU)"},
    {"9223372036854775808 11400714819323198485LL", "9223372036854775808U 11400714819323198485LU"},
    {"9223372036854775807 9223372036854775808U 01000000000000000000000 10000000000000000000.",
     NULL},
    {"\"%lld %-20llx %zu %*.*lld %.2lfs %lg\"", "\"%ld %-20lx %lu %*.*ld %.2fs %g\""},
    {"\"%%lld %ld 50% lld 5%llama 5%less %\"", NULL},
    {"static __global__ f(); __global__ static g(); extern \"C\"\n__global__ h();",
     " __global__ f(); __global__  g();  \n__global__ h();"},
    {"static __shared__ int a; __shared__ static int b;", " __shared__ int a; __shared__  int b;"},
    {"static __device__ int f(); extern __constant__ int x;", NULL},

    /* Comments and strings are no code, and code goes on after them. */
    {"\"long long \\\" 1ULL\" /* 1ULL */ // 1ULL \\\n 1ULL", NULL},
    {"'\"' 1LL '\\'' 1LL \"\\\\\" 1LL /*/ 1LL */ 1LL",
     "'\"' 1L '\\'' 1L \"\\\\\" 1L /*/ 1LL */ 1L"},
    {"#error don't\n1LL // x\r1LL", "#error don't\n1L // x\r1L"},

    {"\xef\xbb\xbf#include <portprop/device.h>\r\n", "# \r\n"},
    {" # include\"math.h\" // sqrtf", " #  // sqrtf"},
    {"#include \"mine.h\"\n#include <math.hpp>\n#include NAME",
     REFUSED " \"mine.h\"\n" REFUSED " <math.hpp>\n" REFUSED " NAME"},

    /* No pointer is shared here. */
    {"__shared__ float a[N * N], b[sizeof(*p)]; float *c;", NULL},
    {"__shared__ __align__(4 * 4) struct { float *p; } s;", NULL},
    {"#define TILE __shared__ float t[4]\nfloat *c;", NULL},
    {"DECLARE(__shared__ float t[4]) float *c;", NULL},
};

static const portDeviceProp_t with_doubles = {.arch.hasDoubles = true};
static const portDeviceProp_t without_doubles = {.deviceType = portDeviceTypeCpu};

static void assert_translated(const char *cuda, const char *opencl, const portDeviceProp_t *prop)
{
    char *text = NULL;
    char expected[512];
    snprintf(expected, sizeof expected, "#line 1\n%s\n", opencl);
    ck_assert_ok(portTranslateToOpenCL(&text, cuda, prop));
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(a_text_is_translated)
{
    const char *const cuda = texts[_i].cuda;
    assert_translated(cuda, texts[_i].opencl != NULL ? texts[_i].opencl : cuda, &with_doubles);
}
END_TEST

START_TEST(without_doubles_their_constants_name_the_type)
{
    assert_translated(
        "0.5 1. .5 1e-3 0x1p3 0x1.fP+1",
        "(double)0.5 (double)1. (double).5 (double)1e-3 (double)0x1p3 (double)0x1.fP+1",
        &without_doubles);
    const char *const others = "0.5f 1e3F 0x1p3f 0x1e 0xE0UL 15 v.x a1.e \"0.5\" /* 0.5 */";
    assert_translated(others, others, &without_doubles);
}
END_TEST

#define COPY(name) \
    " __attribute__((unused)) __typeof__(" name "_given_) " name " = " name "_given_;"

START_TEST(on_a_cpu_each_thread_copies_the_arguments)
{
    const portDeviceProp_t cpu = {.deviceType = portDeviceTypeCpu, .arch.hasDoubles = true};
    assert_translated(
        "__global__ void __launch_bounds__(8) k(P p, int *q, long long n, const P r,\n"
        "struct S s PORT_SHARED_PARAMETER(unsigned int, t))\n{ {} }",
        "__global__ void __launch_bounds__(8) k(P p_given_, int *q, long  n, const P r,\n"
        "struct S s_given_ PORT_SHARED_PARAMETER(unsigned int, t))\n{" COPY("p") COPY("s") " {} }",
        &cpu);
    const char *const others = "__global__ void k(P p); void f(P p) {}\n"
                               "#define K __global__ void k(P p)\n{}\n"
                               "#if A\n__global__ void k(P p)\n#endif\n{}";
    assert_translated(others, others, &cpu);
}
END_TEST

static const char *const shared_pointers[] = {
    "__shared__ float *p;",           "__shared__\r\nfloat\n*p[4];",
    "__shared__ float a[2 * 2], *p;", "__shared__ float (*row)[4];",
    "#define P __shared__ int *p",    "__shared__ struct { int a; } *p;"};

START_TEST(a_shared_pointer_is_refused)
{
    char *text = NULL;
    ck_assert_ok(portTranslateToOpenCL(&text, shared_pointers[_i], &with_doubles));
    ck_assert_ptr_nonnull(strstr(text, "_Pragma(\"GCC error"));
    free(text);
}
END_TEST

static size_t lines_of(const char *text)
{
    size_t lines = 0;
    for (; *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines;
}

/* Each text has a buffer of its own size, so that a sanitizer sees a read past its end. */
START_TEST(any_text_keeps_its_lines)
{
    static const char *const pieces[] = {"long",    "int",      "unsigned",
                                         "1",       "U",        "LL",
                                         "static",  "extern",   "\"C\"",
                                         "ULL",     "0x",       ".",
                                         "e",       "+",        "__shared__",
                                         "include", "<math.h>", "#",
                                         "\"",      "'",        "\\",
                                         "/",       "*",        "%",
                                         "l",       "(",        ")",
                                         "[",       ";",        " ",
                                         "\n",      "\r",       "__global__ k(",
                                         "P p",     ",",        "){",
                                         "{",       "]"};
    uint32_t state = 1;
    for (int round = 0; round < 20000; round++) {
        char text[512] = "";
        for (int count = round % 16; count > 0; count--) {
            state = state * 1664525U + 1013904223U;
            const char any_byte[2] = {(char)(state >> 8)};
            const size_t choice = (state >> 16) % (COUNT_OF(pieces) + 1);
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s",
                     choice < COUNT_OF(pieces) ? pieces[choice] : any_byte);
        }
        char *const source = strdup(text);
        char *result = NULL;
        if (portTranslateToOpenCL(&result, source, round % 2 ? &with_doubles : &without_doubles) !=
                portSuccess ||
            lines_of(result) != lines_of(text) + 2) {
            ck_abort_msg("%s", text);
        }
        free(result);
        free(source);
    }
}
END_TEST

SUITE(translate)
{
    tcase_add_loop_test(tc, a_text_is_translated, 0, COUNT_OF(texts));
    tcase_add_test(tc, without_doubles_their_constants_name_the_type);
    tcase_add_test(tc, on_a_cpu_each_thread_copies_the_arguments);
    tcase_add_loop_test(tc, a_shared_pointer_is_refused, 0, COUNT_OF(shared_pointers));
    tcase_add_test(tc, any_text_keeps_its_lines);
}

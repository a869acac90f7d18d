#include "model/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Well-formed UTF-8, from table 3-7 of the Unicode Standard. mbrlen would follow the locale. */
static const struct sequence {
    uint8_t first_low, first_high, second_low, second_high, length;
} sequences[] = {
    {0xc2, 0xdf, 0x80, 0xbf, 2}, {0xe0, 0xe0, 0xa0, 0xbf, 3}, {0xe1, 0xec, 0x80, 0xbf, 3},
    {0xed, 0xed, 0x80, 0x9f, 3}, {0xee, 0xef, 0x80, 0xbf, 3}, {0xf0, 0xf0, 0x90, 0xbf, 4},
    {0xf1, 0xf3, 0x80, 0xbf, 4}, {0xf4, 0xf4, 0x80, 0x8f, 4},
};

/* The length of the character at text, or 0 for a stray byte. */
static size_t character_length(const char *text, const char *end)
{
    const uint8_t *byte = (const uint8_t *)text;
    if (byte[0] < 0x80) {
        return 1;
    }
    for (const struct sequence *s = sequences; s < sequences + PP_COUNT(sequences); s++) {
        if (byte[0] < s->first_low || byte[0] > s->first_high || end - text < s->length) {
            continue;
        }
        bool is_whole = byte[1] >= s->second_low && byte[1] <= s->second_high;
        for (size_t i = 2; i < s->length; i++) {
            is_whole = is_whole && (byte[i] & 0xc0) == 0x80;
        }
        return is_whole ? s->length : 0;
    }
    return 0;
}

/* What a terminal acts on: C0, DEL and C1, and what breaks a line or changes its direction. */
static bool is_control(const char *character, size_t length)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {{0x00, 0x1f},     {0x7f, 0x9f},     {0x061c, 0x061c},
                  {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    const uint8_t *byte = (const uint8_t *)character;
    uint32_t code = length == 1 ? byte[0] : byte[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        code = code << 6 | (byte[i] & 0x3fU);
    }
    for (size_t i = 0; i < PP_COUNT(ranges); i++) {
        if (code >= ranges[i].first && code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_blank(char c)
{
    return c != '\0' && strchr(PP_BLANKS, c) != NULL;
}

bool pp_starts_alike(const char *a, const char *b, size_t size)
{
    size_t i = 0;
    while (i < size && a[i] != '\0' && pp_lower(a[i]) == pp_lower(b[i])) {
        i++;
    }
    return i == size || a[i] == b[i];
}

bool pp_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

const char *pp_after_byte_order_mark(const char *text)
{
    static const char mark[] = "\xef\xbb\xbf";
    return pp_starts_with(text, mark) ? text + strlen(mark) : text;
}

const char *pp_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool pp_has_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = text; *at != '\0'; at++) {
        if (pp_starts_alike(at, word, length) && (at == text || !pp_is_alphanumeric(at[-1])) &&
            !pp_is_alphanumeric(at[length])) {
            return true;
        }
    }
    return false;
}

size_t pp_copy_text(char *buffer, size_t size, const char *text, size_t text_size)
{
    const char *end = text + strnlen(text, text_size);
    while (text < end && is_blank(*text)) {
        text++;
    }
    size_t used = 0;
    while (text < end) {
        const size_t length = character_length(text, end);
        const size_t step = length > 0 ? length : 1;
        if (used + step >= size) {
            break;
        }
        memmove(buffer + used, length > 0 ? text : "?", step);
        used += step;
        text += step;
    }
    while (used > 0 && is_blank(buffer[used - 1])) {
        used--;
    }
    buffer[used] = '\0';
    return used;
}

bool pp_escape(char *buffer, size_t size, const char *text, size_t text_size)
{
    const char *end = text + strnlen(text, text_size);
    size_t used = 0;
    while (text < end) {
        char piece[sizeof "\\xff"] = "";
        size_t length = character_length(text, end);
        if (length == 0 || is_control(text, length)) {
            snprintf(piece, sizeof piece, "\\x%02x", (uint8_t)*text);
            length = 1;
        } else {
            memcpy(piece, text, length);
        }
        const size_t piece_length = strlen(piece);
        if (used + piece_length >= size) {
            break;
        }
        memcpy(buffer + used, piece, piece_length);
        used += piece_length;
        text += length;
    }
    buffer[used] = '\0';
    return text == end;
}

bool pp_has_token(const char *list, const char *token)
{
    const size_t wanted = strlen(token);
    while (*list != '\0') {
        const size_t length = strcspn(list, " ");
        if (length == wanted && memcmp(list, token, length) == 0) {
            return true;
        }
        list += length + (list[length] == ' ');
    }
    return false;
}

void pp_squeeze_blanks(char *list)
{
    char *out = list;
    for (const char *in = list + strspn(list, PP_BLANKS); *in != '\0'; in++) {
        if (!is_blank(*in)) {
            *out++ = (char)(*in > ' ' && *in <= '~' ? *in : '?');
        } else if (in[1] != '\0' && !is_blank(in[1])) {
            *out++ = ' ';
        }
    }
    *out = '\0';
}

void pp_append(char *buffer, size_t size, const char *format, ...)
{
    static const char cut[] = "...";
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
    if ((size_t)length >= size - used && size >= sizeof cut) {
        memcpy(buffer + size - sizeof cut, cut, sizeof cut);
    }
}

bool pp_parse_bytes(void *bytes, size_t size, const char *text)
{
    size_t count = 0;
    while (count < size && pp_is_hex_digit(text[0]) && pp_is_hex_digit(text[1])) {
        ((uint8_t *)bytes)[count++] =
            (uint8_t)strtoul((const char[]){text[0], text[1], '\0'}, NULL, 16);
        text += text[2] == '-' ? 3 : 2;
    }
    return *text == '\0' && count == size;
}

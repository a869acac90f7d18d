/* Text from drivers and users, which may be padded, unterminated, ill-formed or hostile. */
#ifndef PP_TEXT_H
#define PP_TEXT_H

#include "private.h"

#define PP_BLANKS " \t\n\v\f\r"
#define PP_DIGITS "0123456789"
#define PP_HEX_DIGITS PP_DIGITS "abcdefABCDEF"
#define PP_LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

/* ASCII only. libc's versions follow the program's locale, and in Turkish I is not a capital i. */
static inline char pp_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool pp_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool pp_is_hex_digit(char c)
{
    return pp_is_digit(c) || (pp_lower(c) >= 'a' && pp_lower(c) <= 'f');
}

static inline bool pp_is_alphanumeric(char c)
{
    return pp_is_digit(c) || (pp_lower(c) >= 'a' && pp_lower(c) <= 'z');
}

/* Whether the first size bytes, or all up to a terminator, are equal in any letter case. */
bool pp_starts_alike(const char *a, const char *b, size_t size);

static inline bool pp_is_alike(const char *a, const char *b)
{
    return pp_starts_alike(a, b, SIZE_MAX);
}

bool pp_starts_with(const char *text, const char *start);

/* Passes UTF-8's byte order mark, which some editors put before a file's text. */
const char *pp_after_byte_order_mark(const char *text);

/* What follows the last slash. */
const char *pp_base_name(const char *path);

/* Whether text has this whole word, in any letter case. */
bool pp_has_word(const char *text, const char *word);

/* Copies text, read to a terminator or to text_size bytes: trimmed, cut at a whole character and
 * terminated. A byte that is not UTF-8 becomes '?'. Returns the length. size is at least 1. */
size_t pp_copy_text(char *buffer, size_t size, const char *text, size_t text_size);

/* Copies text with each control character and stray byte as \xNN. False if it had to be cut. */
bool pp_escape(char *buffer, size_t size, const char *text, size_t text_size);

/* Reads exactly size bytes in hexadecimal, with or without dashes between them. */
bool pp_parse_bytes(void *bytes, size_t size, const char *text);

/* Whether a list that pp_squeeze_blanks has tidied has this whole token. */
bool pp_has_token(const char *list, const char *token);

/* Leaves one blank between each two tokens, and none at the ends. Tokens are identifiers, so a
 * byte that is not printable ASCII becomes '?'. */
void pp_squeeze_blanks(char *list);

/* Adds to the terminated text in buffer. If it does not fit, the text ends in "...". */
void pp_append(char *buffer, size_t size, const char *format, ...)
    __attribute__((format(PP_PRINTF, 3, 4)));

#endif

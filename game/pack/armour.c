/* The base64 is our own. libsodium's is made for secrets and is ten times slower than a table, and
 * its version 1.0.18 accepts bytes that are not base64. */
#include "pack/armour.h"

#include "text/message.h"

#include <string.h>

#define DASHES "-----"
#define BEGIN DASHES "BEGIN SOKOBAN PACK" DASHES
#define END DASHES "END SOKOBAN PACK" DASHES
static const char MAGIC[] = "U09LT1BB"; /* how every pack's base64 starts */
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { DIGIT_BITS = 6, DIGIT_COUNT = 1 << DIGIT_BITS, PAIR_COUNT = DIGIT_COUNT * DIGIT_COUNT };
enum { NOT_A_DIGIT = 1 << 24, LINES_AT_ONCE = 1024, MOST_INDENT = 80 };

/* The size of the white space that `text` starts with, which mail and web pages may have added. */
static size_t space_at(Span text)
{
    for (size_t size = 0;;) {
        Span rest = span_skip(text, size);
        int c = rest.size > 0 ? (uint8_t)rest.data[0] : 0;
        if (c == ' ' || c == '\t' || c == '\r' || c == '\n')
            size++;
        else if (c & 0x80 && span_starts_with(rest, "\xC2\xA0"))
            size += 2;
        else if (c & 0x80 && span_starts_with(rest, "\xEF\xBB\xBF"))
            size += 3;
        else
            return size;
    }
}

static Span skip_space(Span text)
{
    return span_skip(text, space_at(text));
}

/* Takes `words` off the front of `text`, wherever lines were broken in them. */
static bool take_words(Span *text, const char *words)
{
    Span rest = *text;
    for (; *words; words++) {
        size_t space = space_at(rest);
        if (*words == ' ' && space == 0)
            return false;
        rest = span_skip(rest, space);
        if (*words == ' ')
            continue;
        if (rest.size == 0 || rest.data[0] != *words)
            return false;
        rest = span_skip(rest, 1);
    }
    *text = rest;
    return true;
}

/* What stands before `at` in its line, as far back as any indentation goes. */
static Span line_before(Span text, const char *at)
{
    size_t size = 0;
    size_t most = (size_t)(at - text.data) < MOST_INDENT ? (size_t)(at - text.data) : MOST_INDENT;
    while (size < most && *(at - size - 1) != '\n' && *(at - size - 1) != '\r')
        size++;
    return (Span){at - size, size};
}

/* A reply's quotation marks count as indentation. */
static bool starts_line(Span text, const char *at)
{
    Span before = skip_space(line_before(text, at));
    while (span_starts_with(before, ">"))
        before = skip_space(span_skip(before, 1));
    return before.size == 0;
}

/* Blanks the quotation marks from `start` on, if the line that ends there has any. */
static void unquote(Buffer *text, const char *start)
{
    if (!span_starts_with(skip_space(line_before(buffer_span(text), start)), ">"))
        return;
    for (size_t i = (size_t)(start - text->data); i < text->size; i++)
        if (text->data[i] == '>')
            text->data[i] = ' ';
}

typedef enum Marker { MARKER_NONE, MARKER_BEGIN, MARKER_END } Marker;

/* Moves `rest` past the next marker. A title may quote one, so it counts only at the start of a
 * line or with a pack behind it. */
static Marker next_marker(Span text, Span *rest)
{
    for (const char *at; (at = memmem(rest->data, rest->size, DASHES, sizeof DASHES - 1));) {
        *rest = span_skip(*rest, (size_t)(at - rest->data));
        size_t extra = strspn(at, "-") - (sizeof DASHES - 1);
        *rest = span_skip(*rest, extra);
        if (take_words(rest, BEGIN)) {
            if (take_words(&(Span){rest->data, rest->size}, MAGIC) || starts_line(text, at))
                return MARKER_BEGIN;
        } else if (take_words(rest, END)) {
            if (starts_line(text, at))
                return MARKER_END;
        } else {
            *rest = span_skip(*rest, sizeof DASHES - 1);
        }
    }
    return MARKER_NONE;
}

bool armour_present(Span text)
{
    return next_marker(text, &(Span){text.data, text.size}) != MARKER_NONE;
}

typedef struct Decoder {
    uint32_t values[4][UINT8_MAX + 1]; /* by place in a group, shifted into it */
    Span rest;
    char *out;
} Decoder;

static void fill_values(Decoder *decoder)
{
    for (int place = 0; place < 4; place++) {
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            decoder->values[place][byte] = NOT_A_DIGIT;
        for (uint32_t digit = 0; digit < DIGIT_COUNT; digit++)
            decoder->values[place][(uint8_t)DIGITS[digit]] = digit << (DIGIT_BITS * (3 - place));
    }
}

static char *put_group(char *out, uint32_t group)
{
    out[0] = (char)(group >> 16);
    out[1] = (char)(group >> 8);
    out[2] = (char)group;
    return out + 3;
}

/* Whole groups, and the line breaks between them. */
static void decode_quickly(Decoder *decoder)
{
    const uint8_t *in = (const uint8_t *)decoder->rest.data;
    const uint8_t *end = in + decoder->rest.size;
    char *out = decoder->out;
    while (end - in >= 4) {
        uint32_t group = decoder->values[0][in[0]] | decoder->values[1][in[1]] |
                         decoder->values[2][in[2]] | decoder->values[3][in[3]];
        if (group < NOT_A_DIGIT) {
            out = put_group(out, group);
            in += 4;
        } else if (*in == '\n' || *in == '\r') {
            in++;
        } else {
            break;
        }
    }
    decoder->rest = (Span){(const char *)in, (size_t)(end - in)};
    decoder->out = out;
}

/* One group with white space in it. Returns how many digits it had. */
static int decode_slowly(Decoder *decoder, uint32_t *group)
{
    int count = 0;
    for (*group = 0; count < 4; count++) {
        decoder->rest = skip_space(decoder->rest);
        uint32_t value = decoder->values[count][(uint8_t)decoder->rest.data[0]];
        if (value == NOT_A_DIGIT)
            break;
        *group |= value;
        decoder->rest = span_skip(decoder->rest, 1);
    }
    return count;
}

/* Only one text stands for given bytes: the padding is required, and spare bits are 0. */
static bool decode_all(Decoder *decoder)
{
    for (;;) {
        decode_quickly(decoder);
        uint32_t group = 0;
        int count = decode_slowly(decoder, &group);
        if (count < 2)
            return count == 0;
        decoder->out = put_group(decoder->out, group) - (4 - count);
        if (count < 4)
            return !(group & (0xFFFFFFU >> 8 * (count - 1))) &&
                   take_words(&decoder->rest, count == 2 ? "==" : "=");
    }
}

static bool find_begin(Decoder *decoder, Buffer *text)
{
    *decoder = (Decoder){.rest = buffer_span(text), .out = text->data};
    if (next_marker(buffer_span(text), &decoder->rest) != MARKER_BEGIN)
        return false;
    unquote(text, decoder->rest.data);
    fill_values(decoder);
    return true;
}

bool armour_decode_start(Buffer *text)
{
    Decoder decoder;
    if (!find_begin(&decoder, text))
        return false;
    decode_all(&decoder);
    buffer_set_size(text, (size_t)(decoder.out - text->data));
    return true;
}

bool armour_decode(Buffer *text, Error *error)
{
    Decoder decoder;
    if (!find_begin(&decoder, text))
        return error_set(error, MSG_ARMOUR_NO_BEGIN);
    bool decoded = decode_all(&decoder);
    Span rest = skip_space(decoder.rest);
    if (rest.size < sizeof END - 1)
        return error_set(error, MSG_PACK_CUT);
    if (!decoded || !take_words(&rest, END) || (rest.size > 0 && space_at(rest) == 0))
        return error_set(error, MSG_ARMOUR_DAMAGED);
    if (armour_present(rest))
        return error_set(error, MSG_ARMOUR_TWO_PACKS);
    buffer_set_size(text, (size_t)(decoder.out - text->data));
    return true;
}

typedef struct Encoder {
    char pairs[PAIR_COUNT][2];
    char text[LINES_AT_ONCE * ARMOUR_LINE_SIZE];
    size_t size;
    ArmourSink *sink;
    void *target;
} Encoder;

/* `bytes` has ARMOUR_LINE_BYTES, with zeros after the first `count`. */
static void encode_line(Encoder *encoder, const char *bytes, size_t count)
{
    if (encoder->size == sizeof encoder->text) {
        encoder->sink(encoder->target, (Span){encoder->text, encoder->size});
        encoder->size = 0;
    }
    const uint8_t *in = (const uint8_t *)bytes;
    char *out = encoder->text + encoder->size;
    for (size_t i = 0; i < count; i += 3, out += 4) {
        uint32_t group = (uint32_t)(in[i] << 16 | in[i + 1] << 8 | in[i + 2]);
        memcpy(out, encoder->pairs[group / PAIR_COUNT], 2);
        memcpy(out + 2, encoder->pairs[group % PAIR_COUNT], 2);
    }
    for (size_t missing = (3 - count % 3) % 3; missing > 0; missing--)
        *(out - missing) = '=';
    *out = '\n';
    encoder->size = (size_t)(out + 1 - encoder->text);
}

static void encode_parts(Encoder *encoder, const Span *parts, size_t count)
{
    char line[ARMOUR_LINE_BYTES];
    size_t held = 0;
    for (const Span *part = parts; part < parts + count; part++) {
        for (size_t at = 0; at < part->size;) {
            if (held == 0 && part->size - at >= sizeof line) {
                encode_line(encoder, part->data + at, sizeof line);
                at += sizeof line;
                continue;
            }
            line[held++] = part->data[at++];
            held %= sizeof line;
            if (held == 0)
                encode_line(encoder, line, sizeof line);
        }
    }
    memset(line + held, 0, sizeof line - held);
    if (held > 0)
        encode_line(encoder, line, held);
}

void armour_encode(const Span *parts, size_t count, ArmourSink *sink, void *target)
{
    Encoder encoder = {.sink = sink, .target = target};
    for (size_t pair = 0; pair < PAIR_COUNT; pair++) {
        encoder.pairs[pair][0] = DIGITS[pair / DIGIT_COUNT];
        encoder.pairs[pair][1] = DIGITS[pair % DIGIT_COUNT];
    }
    sink(target, span_of(BEGIN "\n"));
    encode_parts(&encoder, parts, count);
    sink(target, (Span){encoder.text, encoder.size});
    sink(target, span_of(END "\n"));
}

size_t armour_size(size_t bytes)
{
    size_t lines = (bytes + ARMOUR_LINE_BYTES - 1) / ARMOUR_LINE_BYTES;
    return sizeof BEGIN + (bytes + 2) / 3 * 4 + lines + sizeof END;
}

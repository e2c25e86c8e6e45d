#include "text/particle.h"

#include "base/array.h"
#include "text/utf8.h"

#include <string.h>

typedef enum LastSound { ENDS_IN_VOWEL, ENDS_IN_L, ENDS_IN_CONSONANT, SOUND_COUNT } LastSound;

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_L = 8 };

static bool is_among(uint32_t character, const char *letters)
{
    return character > 0 && character < 0x80 && strchr(letters, (int)character);
}

/* As Korean writes English: "file" is 파일, "map" 맵 and "txt" 텍스트. A lone letter is spelt out.
 * `before` is 0 at the start of a word. */
static LastSound sound_of_letter(uint32_t before, uint32_t last)
{
    if (last == 'l' || (last == 'e' && before == 'l') || (last == 'r' && !before))
        return ENDS_IN_L;
    bool is_stop = is_among(last, "bckpt") && is_among(before, "aeiou");
    return is_stop || is_among(last, "mn") || (last == 'g' && before == 'n') ||
                   (last == 'k' && before == 'c')
               ? ENDS_IN_CONSONANT
               : ENDS_IN_VOWEL;
}

/* Signs are not read out, so the last letter, digit or syllable decides. */
static LastSound last_sound(Span word)
{
    LastSound sound = ENDS_IN_VOWEL;
    for (uint32_t before = 0; word.size > 0;) {
        uint32_t character = utf8_next(&word);
        uint32_t letter = character | 0x20;
        bool is_letter = letter >= 'a' && letter <= 'z';
        uint32_t final = (character - FIRST_SYLLABLE) % FINALS;
        if (is_letter)
            sound = sound_of_letter(before, letter);
        else if (is_among(character, "0123456789"))
            sound = is_among(character, "178")   ? ENDS_IN_L
                    : is_among(character, "036") ? ENDS_IN_CONSONANT
                                                 : ENDS_IN_VOWEL;
        else if (character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE)
            sound = final == 0 ? ENDS_IN_VOWEL : final == FINAL_L ? ENDS_IN_L : ENDS_IN_CONSONANT;
        before = is_letter ? letter : 0;
    }
    return sound;
}

const char *particle_after(Span word, Span name)
{
    static const struct {
        const char *name, *forms[SOUND_COUNT];
    } PARTICLES[] = {{"은", {"는", "은", "은"}},   {"이", {"가", "이", "이"}},
                     {"을", {"를", "을", "을"}},   {"과", {"와", "과", "과"}},
                     {"로", {"로", "로", "으로"}}, {"라는", {"라는", "이라는", "이라는"}}};
    for (size_t i = 0; i < COUNT_OF(PARTICLES); i++)
        if (span_equals(name, PARTICLES[i].name))
            return PARTICLES[i].forms[last_sound(word)];
    return "";
}

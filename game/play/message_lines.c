#include "play/message_lines.h"

#include "play/web_wording.h"

void speech_free(Speech *speech)
{
    buffer_free(&speech->lines);
    buffer_free(&speech->command);
}

void speech_forget(Speech *speech)
{
    buffer_clear(&speech->lines);
    speech->tone = SOKOBAN_TONE_PLAIN;
    speech->fresh = false;
}

static bool reaches(const Speech *speech, Audience audience)
{
    bool reads = speech->dialogue || speech->by_ear;
    const bool reached[] = {[TO_ALL] = true,
                            [TO_DIALOGUE] = speech->dialogue,
                            [TO_SCREEN] = !speech->dialogue,
                            [TO_READER] = reads,
                            [TO_VIEWER] = !reads,
                            [TO_LISTENER] = speech->by_ear};
    return reached[audience];
}

Message speech_wording(const Speech *speech, const Message *message)
{
    Message worded = *message;
    worded.id = speech->on_web ? web_wording(message->id) : message->id;
    return worded;
}

void speech_add(Speech *speech, Audience audience, uint32_t tone, const Message *message)
{
    if (!reaches(speech, audience))
        return;
    Message worded = speech_wording(speech, message);
    message_format(&speech->lines, speech->language, &worded);
    buffer_add_char(&speech->lines, '\n');
    speech->tone = tone > speech->tone ? tone : speech->tone;
    speech->fresh = true;
}

void speech_refuse(Speech *speech, Audience audience, const Message *reason)
{
    speech_add(speech, reason ? TO_DIALOGUE : audience, SOKOBAN_TONE_WARNING,
               MESSAGE_OF(MSG_REFUSED, buffer_text(&speech->command)));
    if (reason)
        speech_add(speech, audience, SOKOBAN_TONE_WARNING, reason);
}

bool speech_recite(Speech *speech, Span lines)
{
    if (!speech->dialogue)
        return false;
    buffer_add_span(&speech->lines, lines);
    speech->fresh = true;
    return true;
}

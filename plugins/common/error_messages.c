#include "common/error_messages.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *english, *korean;
} MESSAGES[] = {
    [FAILURE_MEMORY] = {"out of memory", "메모리가 부족합니다"},
    [FAILURE_OLD_GAME] =
        {"this front end needs a newer sokoban; use the one it was installed with",
         "이 프런트엔드에는 더 새로운 sokoban이 필요합니다. 함께 설치된 것을 쓰세요"},
    [FAILURE_NO_DISPLAY] = {"there is no display to open a window on; "
                            "to play in the terminal, use --ui=ansi",
                            "창을 열 디스플레이가 없습니다. 터미널에서 하려면 --ui=ansi를 쓰세요"},
    [FAILURE_WINDOW] = {"cannot draw in a window; to play in the terminal, use --ui=ansi",
                        "창에 그릴 수 없습니다. 터미널에서 하려면 --ui=ansi를 쓰세요"},
    [FAILURE_NO_FONT] =
        {"no font was found; install one, such as DejaVu or Nanum, or use --ui=ansi",
         "글꼴이 없습니다. 나눔 같은 글꼴을 설치하거나 --ui=ansi를 쓰세요"},
};

void report_failure(const SokobanHost *host, Failure failure, const char *detail)
{
    const char *message =
        strcmp(host->language, "ko") == 0 ? MESSAGES[failure].korean : MESSAGES[failure].english;
    char text[512];
    snprintf(text, sizeof text, "%s (%.200s)", message, detail);
    host->report_error(host, *detail ? text : message);
}

bool refuse_old_game(const SokobanHost *host)
{
    bool old = !SOKOBAN_HAS(SokobanHost, host, setting);
    if (old)
        report_failure(host, FAILURE_OLD_GAME, "");
    return old;
}

#include "app/modes/file_choice.h"

void file_choose(App *app, Span typed, const FileChoice *choice)
{
    if (typed.size > 0)
        choice->answer(app, app_top(app)->state, typed);
    else
        prompt_open(app, &(Prompt){MESSAGE_OF(choice->title), span_of(choice->new_name),
                                   .answer = choice->answer});
}

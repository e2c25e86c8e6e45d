#include "play/web_wording.h"

#include "base/array.h"

MessageId web_wording(MessageId id)
{
    static const MessageId PAIRS[][2] = {
        {MSG_RESUMED, MSG_WEB_RESUMED},
        {MSG_HINT_THINKING, MSG_WEB_THINKING},
        {MSG_REPLAY_ENDED, MSG_WEB_REPLAY_ENDED},
        {MSG_BOX_SELECTED, MSG_WEB_BOX_SELECTED},
        {MSG_BOX_SELECTED_PULL, MSG_WEB_BOX_SELECTED_PULL},
        {MSG_SMILE, MSG_WEB_HOW_TO_PLAY},
        {MSG_HELP_PLAY, MSG_WEB_HELP_PLAY},
        {MSG_DO_ACCEPT, MSG_WEB_DO_ACCEPT},
        {MSG_EDIT_ASK_WRITE, MSG_WEB_EDIT_ASK_WRITE},
        {MSG_EDIT_PLAYING, MSG_WEB_EDIT_PLAYING},
        {MSG_DO_WRITE, MSG_WEB_DO_WRITE},
        {MSG_DO_WRITE_AS, MSG_WEB_DO_WRITE_AS},
        {MSG_DO_BACKUP, MSG_WEB_DO_BACKUP},
        {MSG_DO_EXPORT_PACK, MSG_WEB_DO_EXPORT_PACK},
        {MSG_EDIT_WRITTEN, MSG_WEB_EDIT_WRITTEN},
        {MSG_EDIT_COPY_WRITTEN, MSG_WEB_DOWNLOADED},
        {MSG_EDIT_OPENED, MSG_WEB_EDIT_OPENED},
        {MSG_EDIT_NEW_FILE, MSG_WEB_EDIT_NEW_FILE},
        {MSG_EDIT_RECOVERED, MSG_WEB_EDIT_RECOVERED},
        {MSG_EDIT_IS_PACK, MSG_WEB_EDIT_IS_PACK},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (PAIRS[i][0] == id)
            return PAIRS[i][1];
    return id;
}
